#include "core/runtime/pages/page_renderer.h"

#include "core/runtime/data/reader_channel.h"
#include "core/runtime/data/reader_scratch.h"
#include "core/runtime/kernel.h"
#include "core/runtime/pages/rendered_page.h"
#include "core/runtime/pages/renderer_files.h"
#include "core/runtime/terminal_parser.h"

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr qsizetype htmlPieceBytes = 8 << 20;
constexpr qsizetype maxFaultBytes = 1000;
constexpr auto silenceBeyondPatience = 30s;

QString describeFailedStart(const Packet& message)
{
    const auto listed = [&](const char* key) {
        return terminalText(message.header[key].toStringList().join(' ').toUtf8(), maxFaultBytes);
    };
    if (listed("libraries").isEmpty())
        return PageRenderer::tr("The chart renderer could not start: %1")
            .arg(terminalText(message.payload.left(maxFaultBytes), maxFaultBytes));
    return PageRenderer::tr("The chart renderer needs system libraries that are missing: %1. On Debian or Ubuntu, run "
                            "“sudo apt install %2”.")
        .arg(listed("libraries"), listed("packages"));
}

} // namespace

PageRenderer::PageRenderer(QString dataFolder, const Rules& rules) : m_dataFolder(std::move(dataFolder)), m_rules(rules)
{
    m_silence.setSingleShot(true);
    m_silence.setInterval(rules.patience + silenceBeyondPatience);
    connect(&m_silence, &QTimer::timeout, this,
            [this] { onLost(tr("The chart renderer stopped answering, so it was ended.")); });
    m_idleness.setSingleShot(true);
    m_idleness.setInterval(rules.lingering);
    connect(&m_idleness, &QTimer::timeout, this, &PageRenderer::shutDown);
}

PageRenderer::~PageRenderer() = default;

int PageRenderer::add(RenderedPage* page, const PageSource& source)
{
    const int id = ++m_lastId;
    if (const Result<> started = m_kernel ? Result<>() : start(); !started) {
        page->end(started.error());
        return id;
    }
    m_pages.insert(id, page);
    m_idleness.stop();
    if (!m_silence.isActive())
        m_silence.start();
    for (const auto& [hash, script] : source.libraries.asKeyValueRange()) {
        if (!m_sentLibraries.contains(hash))
            post({{{"type", "library"}, {"hash", hash}}, script});
        m_sentLibraries << hash;
    }
    for (qsizetype start = 0; start < source.html.size(); start += htmlPieceBytes)
        post({{{"type", "html"}, {"id", id}}, source.html.mid(start, htmlPieceBytes)});
    return id;
}

void PageRenderer::remove(int id)
{
    if (!m_pages.remove(id))
        return;
    post({{{"type", "close"}, {"id", id}}});
    if (m_pages.isEmpty()) {
        m_silence.stop();
        m_idleness.start();
    }
}

void PageRenderer::post(const Packet& message)
{
    if (m_isReady)
        m_channel->post(message);
    else if (m_kernel)
        m_unsent << message;
}

Result<> PageRenderer::start()
{
    if (!rendererFiles::canRun())
        return failure(tr("Pages with scripts are drawn only in the local sandbox, which this system does not have."));
    const QString python = rendererFiles::python();
    if (python.isEmpty())
        return failure(tr("The chart renderer is not installed. “retort setup” gets it."));
    auto scratch = ReaderScratch::create(m_dataFolder + "/readers");
    if (!scratch)
        return failure(scratch.error());
    m_scratch = std::move(*scratch);
    // Whatever the chat runs in, a page's scripts run confined.
    m_kernel = std::make_unique<Kernel>(SandboxOptions{.kind = SandboxKind::Local,
                                                       .python = python,
                                                       .workDir = m_scratch->path(),
                                                       .limits = {.memoryMiB = m_rules.memoryMiB, .diskMiB = 1024}});
    m_channel = new ReaderChannel({{"patience", double(m_rules.patience.count()) / 1000}}, m_kernel.get(), "pages");
    m_kernel->addService(m_channel);

    // These may end the kernel, so they wait until its own call is over, and go with it.
    const auto later = [this](const auto* sender, auto signal, const auto& act) {
        connect(sender, signal, m_channel, act, Qt::QueuedConnection);
    };
    const auto lose = [this](const QString& reason) { onLost(reason); };
    later(m_channel, &ReaderChannel::arrived, [this](const Packet& message) { onMessage(message); });
    later(m_channel, &ReaderChannel::gone, [this] {
        onLost(tr("The chart renderer crashed, or needed more than %1 MiB of memory.").arg(m_rules.memoryMiB));
    });
    later(m_channel, &KernelService::failed, lose);
    later(m_kernel.get(), &Kernel::failedToStart, lose);
    later(m_kernel.get(), &Kernel::stateLost, lose);
    m_kernel->start();
    return {};
}

void PageRenderer::shutDown()
{
    m_silence.stop();
    m_idleness.stop();
    m_kernel.reset();
    m_channel = nullptr;
    m_scratch.reset();
    m_unsent.clear();
    m_sentLibraries.clear();
    m_isReady = false;
    emit wentDown();
}

void PageRenderer::onMessage(const Packet& message)
{
    if (!m_pages.isEmpty())
        m_silence.start();
    if (m_isReady) {
        if (RenderedPage* page = m_pages.value(message.header["id"].toInt()))
            page->receive(message);
    } else if (message.type() == "ready") {
        m_isReady = true;
        const QList<Packet> unsent = std::exchange(m_unsent, {});
        for (const Packet& each : unsent)
            post(each);
    } else {
        onLost(describeFailedStart(message));
    }
}

void PageRenderer::onLost(const QString& reason)
{
    const QHash<int, RenderedPage*> pages = std::exchange(m_pages, {});
    for (RenderedPage* page : pages)
        page->end(reason);
    shutDown();
}

} // namespace retort

#include "core/runtime/services/variables/saving_service.h"

#include "core/base/text.h"
#include "core/runtime/kernel.h"
#include "core/runtime/languages.h"

#include <QtConcurrentRun>
#include <QtEndian>

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr qsizetype lengthBytes = 4;
constexpr int mostPiecesUnwritten = 4;
constexpr int mostBeatsWaited = 6;
constexpr int longestLoadSeconds = 900;
constexpr qsizetype mostNamesTold = 20;
constexpr qint64 bytesBetweenTrims = 256 << 20;
constexpr qint64 statesOfLargestSize = 2;
constexpr qint64 roomLeftForFiles = 256 << 20;

QByteArray unsavedManifest(const char* problem)
{
    return JsonObject{{"problem", problem}}.dump();
}

/// The same state, after a run that only read the variables `used`.
QByteArray leftAlone(const QByteArray& manifest, const QStringList& used)
{
    JsonObject state = Json::fromText(manifest).toObject();
    state["used"] = used;
    state["bound"] = JsonArray();
    return state.dump();
}

QStringList shownWords(const Json& words)
{
    QStringList shown = words.toStringList().mid(0, mostNamesTold);
    for (QString& word : shown)
        word = revealHidden(word.left(100)).simplified();
    return shown;
}

QString causeInWords(const Json& cause)
{
    const QStringList words = shownWords(cause);
    if (words.value(0) == "version")
        return SavingService::tr("They were saved with %1, and the sandbox has %2.")
            .arg(words.value(1), words.value(2));
    if (words.value(0) == "damaged")
        return SavingService::tr("Their saved copy is damaged.");
    if (words.value(0) == "replaced")
        return SavingService::tr("The cells left %1 open, which is not the workspace's own file.").arg(words.value(1));
    return SavingService::tr("Loading them failed: %1.").arg(words.value(1));
}

Result<LoadReport> loadReportFrom(const Json& sent)
{
    if (sent["refused"].isArray())
        return failure(causeInWords(sent["refused"]));
    LoadReport report{.absent = shownWords(sent["absent"]),
                      .withheld = shownWords(sent["withheld"]),
                      .reopened = shownWords(sent["reopened"])};
    QMap<QString, QStringList> namesByCause;
    const JsonArray missed = sent["missed"].toArray();
    for (qsizetype index = 0; index < std::min(missed.size(), mostNamesTold); ++index)
        namesByCause[causeInWords(missed[index][1])] += shownWords(missed[index][0]);
    for (const auto& [cause, names] : namesByCause.asKeyValueRange())
        report.missed << SavingService::tr("These did not come back: %1. %2").arg(names.join(", "), cause);
    return report;
}

} // namespace

/// One connection from a process in the sandbox. What waits for the disk goes with it.
struct SavingService::Stream : QObject {
    qint64 number = 0;
    Expecting expecting = Expecting::Purpose;
    QByteArray received;
    QString key;
    QString sameAs; ///< The state before, if the run changed nothing.
    QStringList used;
    QByteArray manifest;
    QHash<QString, qint64> sizes;
    QStringList wanted; ///< The pieces yet to come or to go, in order.
    int unwritten = 0;
    std::optional<QByteArray> nextPiece;
};

SavingService::SavingService(Kernel& kernel, VariableStore store, Secrets secrets)
    : KernelService("saving"), m_kernel(kernel), m_store(std::move(store)), m_secrets(std::move(secrets)),
      m_maxBytes(2 * (qint64(kernel.options().limits.memoryMiB) << 20))
{
    kernel.addService(this);
    m_disk.setMaxThreadCount(1);
    m_patience.setInterval(10s);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        const bool isAtWork = m_stream || m_disk.activeThreadCount() > 0;
        if (!isAtWork || ++m_beatsWaited >= mostBeatsWaited)
            stopAwaiting(m_awaited.size());
    });
    // Savers outlive their worker, but it starts no more.
    connect(&kernel, &Kernel::workerEnded, this, [this](const QString& language) {
        if (languageOf(language).hasMainVariables() && isSaving())
            send({{{"type", "flush"}, {"through", m_awaited.last()}}});
    });
}

SavingService::~SavingService()
{
    stopAwaiting(m_awaited.size());
}

JsonObject SavingService::settings() const
{
    return {{"memory", m_maxBytes / 2}};
}

QFuture<bool> SavingService::settled()
{
    if (!isSaving())
        return readyFuture(true);
    m_beatsWaited = 0;
    m_patience.start();
    return m_waiting.emplace_back().future();
}

void SavingService::stopAwaiting(qsizetype count)
{
    m_awaited.remove(0, count);
    if (isSaving())
        return;
    m_patience.stop();
    for (const Promise<bool>& waiting : std::exchange(m_waiting, {}))
        waiting.give(true);
}

QFuture<Result<LoadReport>> SavingService::load(const LoadRequest& request)
{
    const Promise<Result<LoadReport>> outcome;
    m_loading = request;
    m_order = "load";
    // The report travels on this channel, which keeps no order with the run's end.
    const auto onFinished = [this, outcome, report = m_reported.emplace().future()](const RunOutcome& run) {
        if (run.output.status != RunStatus::Ok)
            return outcome.give(failure(lastLine(run.output.error.value_or(QString())).left(300)));
        whenDone(report, this, [outcome](const Json& sent) { outcome.give(loadReportFrom(sent)); });
        QTimer::singleShot(10s, this, [outcome] { outcome.give(failure(tr("The sandbox did not load them."))); });
    };
    connect(&m_kernel, &Kernel::finished, this, onFinished, Qt::SingleShotConnection);
    m_kernel.run({.language = mainLanguage().id, .timeoutSeconds = longestLoadSeconds});
    return outcome.future();
}

void SavingService::runBegan()
{
    const QByteArray order = std::exchange(m_order, {});
    if (!order.isEmpty() && order != "load")
        m_awaited << QString::fromLatin1(order);
    if (std::exchange(m_hasOrdered, !order.isEmpty()) || m_hasOrdered)
        send({{{"type", "order"}}, order});
}

void SavingService::sandboxEnded()
{
    m_stream.reset();
    stopAwaiting(m_awaited.size());
}

bool SavingService::receive(const Packet& message)
{
    const QString type = message.type();
    if (type == "open" && !m_stream) {
        m_stream = std::make_unique<Stream>();
        m_stream->number = message.header["stream"].toInteger();
    } else if (type == "data" && m_stream) {
        if (m_stream->expecting != Expecting::Nothing)
            m_stream->received += message.payload;
        if (!takeBlocks()) {
            m_stream->expecting = Expecting::Nothing;
            m_stream->received.clear();
            send({{{"type", "close"}, {"stream", m_stream->number}}});
        }
    } else if (type == "close" && m_stream) {
        onClosed();
    } else if (type == "flushed" || type == "unable") {
        const QString last =
            type == "unable" ? m_awaited.value(m_awaited.size() - 1) : message.header["through"].toString();
        whenDone(QtConcurrent::run(&m_disk, [] {}), this, [this, last] { stopAwaiting(m_awaited.indexOf(last) + 1); });
    } else {
        return false;
    }
    return true;
}

bool SavingService::takeBlocks()
{
    QByteArray& received = m_stream->received;
    while (received.size() >= lengthBytes) {
        const qint64 length = qFromBigEndian<quint32>(received.constData());
        if (length > VariableStore::maxManifestBytes)
            return false;
        if (received.size() < lengthBytes + length)
            break;
        const QByteArray block = received.sliced(lengthBytes, length);
        received.remove(0, lengthBytes + length);
        if (!onBlock(block))
            return false;
    }
    return true;
}

bool SavingService::onBlock(const QByteArray& block)
{
    Stream& stream = *m_stream;
    switch (std::exchange(stream.expecting, Expecting::Nothing)) {
    case Expecting::Purpose:
        onPurpose(block);
        return stream.expecting != Expecting::Nothing;
    case Expecting::Manifest:
        onManifest(block);
        return true;
    case Expecting::Pieces:
        if (stream.wanted.isEmpty() || block.size() != stream.sizes.value(stream.wanted.takeFirst()))
            return false;
        onPiece(block);
        return true;
    case Expecting::Wishes:
        stream.expecting = Expecting::Report;
        stream.wanted = Json::fromText(block).toStringList();
        readNextPiece();
        return true;
    case Expecting::Report:
        if (m_reported)
            m_reported->give(Json::fromText(block));
        return true;
    case Expecting::Nothing:
        break;
    }
    return false;
}

void SavingService::onPurpose(const QByteArray& purpose)
{
    if (purpose == "load" && m_loading) {
        const LoadRequest request = *std::exchange(m_loading, std::nullopt);
        JsonObject wishes{{"keep", request.keep.values()}, {"check", request.checksOpenFiles}};
        if (request.only)
            wishes["only"] = request.only->values();
        const QByteArray manifest = m_store.manifest(request.key);
        m_stream->expecting = Expecting::Wishes;
        sendBlock(wishes.dump());
        sendBlock(manifest.isEmpty() ? "null" : manifest);
    } else if (m_awaited.contains(QString::fromLatin1(purpose))) {
        // So the sandbox chooses no file's name, and cannot replace an earlier state.
        m_stream->key = QString::fromLatin1(purpose);
        m_stream->expecting = Expecting::Manifest;
        sendBlock(Json(m_secrets()).dump());
    } else if (const QStringList keys = QString::fromLatin1(purpose).split(' ');
               keys.size() >= 2 && m_awaited.contains(keys[0])) {
        // This key, the last one, and the names that a run which changed nothing has read.
        m_stream->key = keys[0];
        m_stream->used = keys.mid(2);
        m_stream->sameAs = keys[1] == m_lastKey ? m_lastKey : QString();
    }
}

void SavingService::onManifest(const QByteArray& manifest)
{
    struct Offer {
        QByteArray manifest;
        QHash<QString, qint64> lacking;
    };
    const auto weigh = [manifest, store = m_store, maxBytes = m_maxBytes] {
        Offer offer{manifest, SavedState::parse(manifest).pieces};
        const auto bytes = [&] { return std::reduce(offer.lacking.cbegin(), offer.lacking.cend(), qint64(0)); };
        if (bytes() > maxBytes)
            return Offer{unsavedManifest("size"), {}};
        offer.lacking.removeIf([&](const auto& piece) { return store.blobs().contains(piece.key(), piece.value()); });
        const bool fits = bytes() + std::min(bytes(), roomLeftForFiles) <= store.blobs().room();
        return fits ? offer : Offer{unsavedManifest("room"), {}};
    };
    whenDone(QtConcurrent::run(&m_disk, weigh), m_stream.get(), [this](const Offer& offer) {
        m_stream->manifest = offer.manifest;
        m_stream->sizes = offer.lacking;
        m_stream->wanted = offer.lacking.keys();
        m_stream->expecting = Expecting::Pieces;
        sendBlock(Json(m_stream->wanted).dump());
    });
}

void SavingService::onPiece(const QByteArray& piece)
{
    m_stream->expecting = Expecting::Pieces;
    m_beatsWaited = 0;
    m_bytesSinceTrim += piece.size();
    setReceiving(++m_stream->unwritten < mostPiecesUnwritten);
    const auto write = [piece, blobs = m_store.blobs()] { std::ignore = blobs.put(piece); };
    whenDone(QtConcurrent::run(&m_disk, write), m_stream.get(),
             [this] { setReceiving(--m_stream->unwritten < mostPiecesUnwritten); });
}

void SavingService::onClosed()
{
    const std::unique_ptr<Stream> stream = std::move(m_stream);
    setReceiving(true);
    if (stream->key.isEmpty())
        return;
    m_lastKey = stream->key;
    const bool trims = m_bytesSinceTrim >= bytesBetweenTrims;
    if (trims)
        m_bytesSinceTrim = 0;
    const auto commit = [store = m_store, key = stream->key, sent = stream->manifest, sameAs = stream->sameAs,
                         used = stream->used, sizes = stream->sizes, trims,
                         maxBytes = statesOfLargestSize * m_maxBytes] {
        const QByteArray manifest = sameAs.isEmpty() ? sent : leftAlone(store.manifest(sameAs), used);
        // A piece is stored under its true hash, so one that was not as announced is missing here.
        bool isWhole = !manifest.isEmpty();
        for (const auto& [hash, size] : sizes.asKeyValueRange())
            isWhole = isWhole && store.blobs().contains(hash, size);
        std::ignore = store.keep(key, isWhole ? manifest : unsavedManifest("unknown"));
        if (trims)
            store.trim(maxBytes);
    };
    whenDone(QtConcurrent::run(&m_disk, commit), this,
             [this, key = stream->key] { stopAwaiting(m_awaited.indexOf(key) + 1); });
}

void SavingService::sendBlock(const QByteArray& block)
{
    const JsonObject header{{"type", "data"}, {"stream", m_stream->number}};
    QByteArray length(lengthBytes, 0);
    qToBigEndian(quint32(block.size()), length.data());
    send({header, length});
    for (qsizetype start = 0; start < block.size(); start += maxFramePayload)
        send({header, block.mid(start, maxFramePayload)});
}

void SavingService::readNextPiece()
{
    if (m_stream->wanted.isEmpty())
        return;
    const auto read = [hash = m_stream->wanted.takeFirst(), blobs = m_store.blobs()] {
        return blobs.read(hash, BlobStore::largestWhole).value_or(QByteArray());
    };
    whenDone(QtConcurrent::run(&m_disk, read), m_stream.get(), [this](const QByteArray& piece) {
        m_stream->nextPiece = piece;
        sendNextPiece();
    });
}

void SavingService::sendNextPiece()
{
    if (!m_stream || !m_stream->nextPiece || isCongested())
        return;
    const QByteArray piece = *std::exchange(m_stream->nextPiece, std::nullopt);
    readNextPiece();
    sendBlock(piece);
}

} // namespace retort

// The file is a header and then edits to its texts. It is only appended to, so a crash can tear no more than its end.

#include "core/session/crash_journal.h"

#include "core/runtime/console_text.h"
#include "core/session/chat_session.h"

#include <QDataStream>

#include <filesystem>

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr auto streamVersion = QDataStream::Qt_6_0;
constexpr quint32 formatMark = 0x52544a01;
/// Longer output is written only now and then, so that a flood of it is not slowed.
constexpr qsizetype shortOutput = 16'000;
constexpr auto longOutputPause = 500ms;
/// A file's time says when a run was last seen. What changed later is not the run's work.
constexpr auto pulsePeriod = 1s;
constexpr QLatin1StringView pulseFile("/last-seen-running");
constexpr qint64 restartBytes = 2 << 20;
constexpr qint64 maxBytes = 256 << 20;

struct JournalHeader {
    EntryId after = 0; ///< The last entry of the log when this began.
    EntryId proposal = 0;
    EntryId reviews = 0;
    QString agent;
    QString model;
};

template <typename... Values>
QByteArray packed(const Values&... values)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(streamVersion);
    (stream << ... << values);
    return bytes;
}

bool awaitsReply(const ChatLog& log, EntryId after)
{
    const QList<Entry>& entries = log.entries();
    // Any code since then is the user's, since the model's would have come with a reply.
    const auto last = std::find_if(entries.crbegin(), entries.crend(), [&](const Entry& entry) {
        return entry.id == after ||
               !(entry.as<Notice>() || entry.as<Proposal>() || entry.as<RunStart>() || entry.as<RunResult>());
    });
    return last != entries.crend() && last->id == after;
}

} // namespace

RunResult unfinishedRun(EntryId proposal, const QString& console)
{
    RunOutput output{.status = RunStatus::Interrupted,
                     .console = console,
                     .error = CrashJournal::tr("Retort closed during this run. It was not run again."),
                     .stateLost = true};
    for (const auto& [text, fromStderr] : streamTexts(console))
        (fromStderr ? output.err : output.out) += text;
    if (!console.isEmpty())
        output.items = {{.isPrinted = true, .text = console}};
    return {.proposal = proposal, .output = output};
}

CrashJournal::CrashJournal(ChatSession& session, StoredChat& record, CodeRunner& runner)
    : QObject(&session), m_session(session), m_record(record), m_runner(runner), m_path(pathIn(session.folders().own))
{
    connect(&m_pulse, &QTimer::timeout, this, &CrashJournal::noteStillRunning);
    connect(&runner, &CodeRunner::aboutToRun, this, [this] { m_pulse.start(pulsePeriod); });
    connect(&runner, &CodeRunner::finished, &m_pulse, &QTimer::stop);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (m_outputWaits)
            keepOutput();
    });
    connect(&session, &ChatSession::loaded, this, &CrashJournal::recover);
    connect(&session, &ChatSession::activityChanged, this, &CrashJournal::beginStep);
    // Most steps save at once. This is for the others, and comes before the window paints.
    connect(&session, &ChatSession::entryAppended, this, &CrashJournal::saveEntries, Qt::QueuedConnection);
    connect(&session.responder(), &Responder::progressed, this, &CrashJournal::keepReply);
    connect(&session.sandbox(), &ChatSandbox::consoleChanged, this, &CrashJournal::keepOutput);
    // The snapshot that comes before the result may take a while.
    connect(&session.sandbox(), &ChatSandbox::finished, this, [this](const RunOutcome& outcome) {
        if (m_file.isOpen() && m_session.running())
            keepConsole(outcome.output.console);
    });
}

void CrashJournal::beginStep()
{
    m_file.close();
    m_pause.stop();
    m_console.clear();
    m_textLength = m_reasoningLength = 0;
    m_failed = m_outputWaits = false;
    // The user's code can begin or end while a reply streams, and outlast it.
    keepReply();
    keepOutput();
    if (!m_file.isOpen() && !m_record.hasUnsavedEntries() && std::exchange(m_exists, false))
        QFile::remove(m_path);
}

void CrashJournal::saveEntries()
{
    // A failure comes again at the session's own next save, which reports it.
    if (m_record.hasUnsavedEntries() && m_session.saveProblem().isEmpty())
        std::ignore = m_record.write();
}

void CrashJournal::keepReply()
{
    if (m_session.activity() != ChatSession::Activity::Asking || !m_session.asking().isShown())
        return;
    const auto keep = [this](Field field, const QString& text, qsizetype& length) {
        if (text.size() > length)
            write(field, length, text.sliced(length));
        length = text.size();
    };
    keep(Field::Reasoning, m_session.responder().partial().reasoning, m_reasoningLength);
    keep(Field::Text, m_session.responder().partial().text, m_textLength);
}

void CrashJournal::keepOutput()
{
    m_outputWaits = m_pause.isActive();
    if (m_outputWaits || !m_session.running())
        return;
    keepConsole(m_session.runner().console());
    if (m_console.size() > shortOutput)
        m_pause.start(longOutputPause);
}

void CrashJournal::keepConsole(const QString& console)
{
    if (console.isEmpty() || console == m_console)
        return;
    qsizetype kept = std::ranges::mismatch(console, std::as_const(m_console)).in1 - console.begin();
    if (m_file.isOpen() && m_file.pos() > restartBytes) {
        m_file.close();
        kept = m_textLength = m_reasoningLength = 0;
    }
    write(Field::Console, kept, console.sliced(kept));
    keepReply();
    m_console = console;
}

bool CrashJournal::open()
{
    JournalHeader header{.after = m_record.log().entries().constLast().id, .proposal = m_session.running()};
    if (m_session.activity() == ChatSession::Activity::Asking) {
        header.after = m_session.asking().after;
        header.reviews = m_session.asking().about;
        header.agent = m_session.asking().agent;
        if (header.agent.isEmpty())
            header.model = m_session.settings().model.value_or(ModelOptions()).model;
    }
    const QByteArray bytes =
        packed(formatMark, header.after, header.proposal, header.reviews, header.agent, header.model);
    // One that is there already stays until this one holds as much.
    m_file.setFileName(m_exists ? m_path + ".new" : m_path);
    m_exists = true;
    return m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && m_file.write(bytes) == bytes.size();
}

void CrashJournal::write(Field field, qsizetype kept, const QString& piece)
{
    if (m_failed)
        return;
    const bool begins = !m_file.isOpen();
    const QByteArray bytes = packed(quint8(field), qint64(kept), piece);
    m_failed = (begins && !open()) || m_file.write(bytes) != bytes.size();
    if (m_file.fileName() == m_path)
        return;
    m_file.close();
    std::error_code error;
    if (!m_failed)
        std::filesystem::rename(m_file.filesystemFileName(), QFileInfo(m_path).filesystemFilePath(), error);
    QFile::remove(m_file.fileName());
    m_file.setFileName(m_path);
    m_failed = m_failed || error || !m_file.open(QIODevice::Append | QIODevice::Unbuffered);
}

void CrashJournal::noteStillRunning() const
{
    if (QFile pulse(m_session.folders().own + pulseFile); pulse.open(QIODevice::WriteOnly))
        pulse.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
}

void CrashJournal::recover()
{
    if (!m_record.lock())
        return;
    // Nobody has been shown this log yet.
    const QSignalBlocker quiet(m_record);
    recoverTexts();
    // A run that printed nothing has no journal.
    for (const EntryId proposal : QList<EntryId>(m_record.log().openProposals()))
        recoverRun(proposal, {});
}

void CrashJournal::recoverRun(EntryId proposal, const QString& console)
{
    const Cell cell = m_record.log().cell(proposal);
    if (!cell.start || cell.result)
        return;
    const QDateTime lastSeen = std::max(m_record.log().entries().constLast().time,
                                        QFileInfo(m_session.folders().own + pulseFile).lastModified());
    m_record.append(m_runner.endLost(unfinishedRun(proposal, console), cell, lastSeen.addDuration(2 * pulsePeriod)));
}

void CrashJournal::recoverTexts()
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return;
    m_exists = true;
    QDataStream stream(file.read(maxBytes));
    stream.setVersion(streamVersion);
    quint32 mark = 0;
    JournalHeader header;
    stream >> mark >> header.after >> header.proposal >> header.reviews >> header.agent >> header.model;
    if (mark != formatMark)
        return;

    QMap<Field, QString> texts;
    while (true) {
        quint8 field = 0;
        qint64 kept = 0;
        QString piece;
        stream >> field >> kept >> piece;
        QString& text = texts[Field(field)];
        if (stream.status() != QDataStream::Ok || kept < 0 || kept > text.size())
            break;
        text.truncate(kept);
        text += piece;
    }

    const ModelReply reply{
        .text = texts[Field::Text], .reasoning = texts[Field::Reasoning], .ending = ModelReply::Ending::Broken};
    recoverRun(header.proposal, texts[Field::Console]);
    if (!(reply.text + reply.reasoning).isEmpty() && awaitsReply(m_record.log(), header.after)) {
        m_record.append(Reply{reply, header.model, header.agent, header.reviews, {}, header.after});
        // The code that was being reviewed still waits for the user.
        if (!header.reviews)
            m_record.append(TurnEnd{TurnEnd::Reason::Interrupted, tr("Retort closed before this turn was finished.")});
    }
}

} // namespace retort

#include "core/base/json.h"
#include "tests/e2e/crash_trial.h"

#include "core/base/platform/process_group.h"
#include "core/files/blob_store.h"
#include "core/session/chat_folders.h"
#include "tests/support/store_damage.h"
#include "tests/support/test_engine.h"

#include <QDir>
#include <QRandomGenerator>
#include <QThread>
#include <QTimer>

#include <filesystem>

using namespace std::chrono_literals;

namespace retort::testing {
namespace {

// The first turn is replies 0 to 2, the second 3 and 4. The last of each has no code.
constexpr int firstStepOfSecondTurn = 3;
constexpr int stepCount = 5;

bool hasCode(int step)
{
    return step != firstStepOfSecondTurn - 1 && step != stepCount - 1;
}

QString lastWord(int step)
{
    return QString("omega%1").arg(step);
}

ScriptedReply scripted(int step, bool lingers)
{
    ScriptedReply reply{.text =
                            QString("alpha%1 ").arg(step) + QString("żółw and words ").repeated(40) + lastWord(step)};
    // The child outlives the test's patience, but not by much.
    const QString code = "import os, subprocess, time\n"
                         "print('begin%1', file=open('tally', 'a'), flush=True)\n"
                         "child = subprocess.Popen(['sleep', '200'], start_new_session=True)\n"
                         "print('output%1', flush=True)\n"
                         "for n in range(8): open(f'file%1-{n}', 'wb').write(os.urandom(64) * 1000)\n"
                         "time.sleep(%2)\n"
                         "print('end%1', file=open('tally', 'a'), flush=True)";
    if (hasCode(step))
        reply.calls << code.arg(step).arg(lingers ? 200 : 0);
    return reply;
}

/// As `eventually`, but it answers at once to output, and within a millisecond to anything else.
bool promptly(const std::function<bool()>& condition)
{
    QTimer tick;
    tick.setTimerType(Qt::PreciseTimer);
    tick.start(1ms);
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired();) {
        if (condition())
            return true;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return false;
}

std::chrono::microseconds longestDelay(const CrashPoint& point)
{
    const bool isSlow = point.sandbox == "docker";
    switch (point.aim) {
    case CrashPhase::SandboxStart:
        return isSlow ? 600ms : 40ms;
    case CrashPhase::InRun:
        return 20ms;
    case CrashPhase::StartUp:
        return 15ms;
    case CrashPhase::StoreCreation:
    case CrashPhase::Streaming:
        return 4ms;
    case CrashPhase::Decided:
        return 500us;
    default:
        return 2ms;
    }
}

template <typename Body, typename Test>
bool hasAny(const ChatLog& log, const Test& test)
{
    return std::ranges::any_of(log.entries(),
                               [&](const Entry& entry) { return entry.as<Body>() && test(*entry.as<Body>()); });
}

void copyFolder(const QString& from, const QString& to)
{
    std::filesystem::copy(from.toStdString(), to.toStdString(), std::filesystem::copy_options::recursive);
}

} // namespace

CrashTrial::CrashTrial(CrashPoint point, QString afterFirstTurn)
    : m_point(std::move(point)), m_afterFirstTurn(std::move(afterFirstTurn))
{
    QRandomGenerator random(m_point.seed);
    m_json = random.bounded(2) == 0;
    m_continuesWithPrompt = random.bounded(3) == 0;
    m_secondTurn =
        random.bounded(3) == 0 && m_point.aim != CrashPhase::StoreCreation && m_point.aim != CrashPhase::Other;
    m_firstStep = m_secondTurn ? firstStepOfSecondTurn : 0;
    const int runs = m_secondTurn ? 1 : 2;
    m_step = m_firstStep + random.bounded(m_point.aim == CrashPhase::Streaming ? runs + 1 : runs);
    if (m_point.aim == CrashPhase::End)
        m_step = m_firstStep + runs;
    m_delay = std::chrono::microseconds(random.bounded(qint64(longestDelay(m_point).count())));
    if (m_point.sandbox == "docker")
        m_retort.environment.insert("DOCKER_HOST", qEnvironmentVariable("DOCKER_HOST"));
    m_retort.environment.insert("PATH", qEnvironmentVariable("PATH"));
}

QStringList CrashTrial::options() const
{
    QStringList all{"--yes", "--no-validate", "--sandbox", m_point.sandbox};
    if (m_point.sandbox == "docker")
        all << "--image" << testImage();
    return m_chat.isEmpty() ? all : all << "--chat" << m_chat;
}

void CrashTrial::begin()
{
    if (m_secondTurn) {
        copyFolder(m_afterFirstTurn, home());
        const Stored stored = readStore().value_or(Stored());
        m_chat = stored.id;
        m_earlierEntries = stored.log.entries().size();
    }
    QList<ScriptedReply> replies;
    for (int step = m_firstStep; step < stepCount; ++step) {
        replies << scripted(step, m_point.aim == CrashPhase::InRun && step == m_step);
        replies.last().hold = m_point.aim == CrashPhase::Streaming && step == m_step;
    }
    m_retort.server.setReplies(replies);
    m_retort.process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
    m_retort.start(m_retort.asking("Go") + options() + (m_json ? QStringList{"--json"} : QStringList()));
}

QStringList CrashTrial::tally() const
{
    const QDir workspaces(home() + "/workspaces");
    const QString chat = workspaces.entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0);
    return QString::fromUtf8(contents(workspaces.filePath(chat + "/tally"))).split('\n', Qt::SkipEmptyParts);
}

QByteArray CrashTrial::journal() const
{
    const QDir chats(home() + "/chats");
    const QString chat = chats.entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0);
    return contents(chats.filePath(chat + "/under-way")).replace('\0', "");
}

bool CrashTrial::hasReachedAim() const
{
    const bool replyIsShown = m_retort.out.contains(lastWord(m_step) + (m_json ? '"' : '\n'));
    switch (m_point.aim) {
    case CrashPhase::StartUp:
        return m_retort.process.state() == QProcess::Running;
    case CrashPhase::StoreCreation:
        return QFile::exists(home() + "/chats.db");
    case CrashPhase::SandboxStart:
        return (m_retort.out + m_retort.err).contains("workspaces");
    case CrashPhase::Streaming:
        return m_json ? m_retort.server.requests().size() > m_step - m_firstStep
                      : m_retort.out.contains(QString("alpha%1").arg(m_step));
    case CrashPhase::InRun:
        // A container may have only a copy of the files.
        if (m_point.sandbox == "docker")
            return journal().contains("output" + QByteArray::number(m_step));
        return tally().contains(QString("begin%1").arg(m_step));
    case CrashPhase::Snapshot:
        return tally().contains(QString("end%1").arg(m_step));
    case CrashPhase::Decided:
    case CrashPhase::End:
        return replyIsShown;
    case CrashPhase::Other:
        break;
    }
    return false;
}

Result<CrashTrial::Stored> CrashTrial::readStore() const
{
    const QTemporaryDir aside;
    for (const QString& name : QDir(home()).entryList({"chats.db*"}))
        QFile::copy(home() + '/' + name, aside.filePath(name));
    const QString path = aside.filePath("chats.db");
    if (!QFile::exists(path))
        return Stored();
    if (const Result<> whole = HistoryFile::checkLog(path); !whole)
        return failure(whole.error());
    return ChatStore::open(path).and_then([&](const auto& store) -> Result<Stored> {
        if (const QString integrity = integrityOf(path); integrity != "ok")
            return failure("Integrity: " + integrity);
        const QString id = store->list().value_or(QList<ChatInfo>()).value(0).id;
        return store->log(id).transform([&](const ChatLog& log) { return Stored{id, log}; });
    });
}

CrashPhase CrashTrial::phaseOf(const Stored& stored) const
{
    if (!QFile::exists(home() + "/chats.db"))
        return CrashPhase::StartUp;
    if (stored.id.isEmpty())
        return CrashPhase::StoreCreation;
    const QList<Entry> entries = stored.log.entries().mid(m_earlierEntries);
    if (entries.isEmpty())
        return CrashPhase::StartUp;
    const auto replies = std::ranges::count_if(entries, [](const Entry& entry) { return entry.as<Reply>(); });
    if (m_retort.server.requests().size() > replies)
        return CrashPhase::Streaming;
    if (replies == 0)
        return CrashPhase::SandboxStart;
    const Entry& last = entries.last();
    if (last.as<RunStart>()) {
        const bool codeEnded = tally().contains(QString("end%1").arg(m_firstStep + replies - 1));
        return codeEnded ? CrashPhase::Snapshot : CrashPhase::InRun;
    }
    return last.as<Decision>() ? CrashPhase::Decided : last.as<TurnEnd>() ? CrashPhase::End : CrashPhase::Other;
}

QString CrashTrial::checkEvents(const QString& shown, const Stored& stored) const
{
    const BlobStore blobs(ChatFolders(home(), {.id = stored.id}).blobs());
    const auto isStored = [&](const JsonObject& event) {
        const QString text = event["text"].toString();
        const auto isThatRun = [&](const RunResult& run) {
            const auto isKept = [&](const FileChange& change) { return QFile::exists(blobs.pathOf(change.file.hash)); };
            return event["stdout"] == run.output.out && event["status"] == "ok" && run.output.status == RunStatus::Ok &&
                   event["files"].toArray().size() == run.files.size() && std::ranges::all_of(run.files, isKept);
        };
        if (event["type"] == "chat")
            return event["id"] == stored.id;
        if (event["type"] == "message")
            return hasAny<Reply>(stored.log, [&](const Reply& reply) { return reply.content.text == text; });
        if (event["type"] == "run")
            return hasAny<RunResult>(stored.log, isThatRun);
        if (event["type"] == "notice")
            return hasAny<Notice>(stored.log, [&](const Notice& notice) { return notice.text == text; });
        return event["reason"] == "done" && stored.log.entries().constLast().as<TurnEnd>();
    };
    for (const QString& line : shown.split('\n', Qt::SkipEmptyParts)) {
        if (!isStored(Json::fromText(line.toUtf8()).toObject()))
            return "Shown but not stored: " + line.left(300);
    }
    return {};
}

QString CrashTrial::checkText(const QString& shown, const ChatLog& log) const
{
    QString stored;
    for (const Entry& entry : log.entries().mid(m_earlierEntries)) {
        if (const auto* reply = entry.as<Reply>())
            stored += reply->content.text + '\n';
        else if (const auto* result = entry.as<RunResult>())
            stored += result->output.out;
    }
    return stored.startsWith(shown) ? QString() : "Shown but not stored: …" + shown.right(100);
}

QString CrashTrial::checkRuns(const ChatLog& log) const
{
    QStringList marks = tally();
    if (marks.removeDuplicates() > 0)
        return "Something ran twice: " + tally().join(' ');
    for (int step = 0; step < stepCount; ++step) {
        const auto isOfStep = [&](const Entry& entry) {
            return entry.as<RunStart>() &&
                   log.cell(entry.as<RunStart>()->proposal).code().contains(QString("begin%1").arg(step));
        };
        const auto starts = std::ranges::count_if(log.entries(), isOfStep);
        if (starts > 1 || (starts == 0 && marks.contains(QString("begin%1").arg(step))))
            return QString("Run %1 is logged as started %2 times.").arg(step).arg(starts);
    }
    return log.openProposals().isEmpty() ? QString() : "A proposal has no result.";
}

QString CrashTrial::checkContainers() const
{
    // Other suites use the same engine. Each container of this trial mounts one of its folders.
    const auto countsNone = [this] {
        QProcess docker;
        docker.start("docker", {"ps", "--all", "--no-trunc", "--format", "{{.Mounts}}"});
        return docker.waitForFinished() && docker.exitCode() == 0 &&
               !docker.readAllStandardOutput().contains(m_retort.folder.path().toUtf8());
    };
    if (m_point.sandbox != "docker")
        return {};
    if (m_point.aim == CrashPhase::Streaming && m_retort.process.state() == QProcess::Running)
        return countsNone() ? "The test does not see the container." : QString();
    return promptly(countsNone) ? QString() : "A container is left.";
}

QString CrashTrial::rehearse()
{
    begin();
    if (m_retort.finish() != 0 || tally().join(' ') != "begin0 end0 begin1 end1")
        return "The script does not run: " + m_retort.out.right(1000) + m_retort.err.right(1000);
    copyFolder(home(), m_afterFirstTurn);
    return {};
}

CrashVerdict CrashTrial::run()
{
    const auto hasEnded = [this] { return m_retort.process.state() == QProcess::NotRunning; };
    begin();
    if (!promptly([&] { return hasReachedAim() || hasEnded(); }) || !hasReachedAim())
        return {.fault = "The point never came: " + m_retort.out.right(500) + m_retort.err.right(500)};
    QStringList faults;
    if (m_point.aim == CrashPhase::Streaming)
        faults << checkContainers();
    QThread::sleep(m_delay);
#ifdef __SANITIZE_ADDRESS__
    // Only under this sanitizer does Qt fork a child that waits for its parent's word, for ever if that never comes.
    // Children that got further have left the group.
    platform::killGroup(m_retort.process.processId());
#endif
    m_retort.process.kill();
    std::ignore = promptly(hasEnded);
    const bool wasKilled = m_retort.process.exitStatus() == QProcess::CrashExit;
    const QString shown = m_retort.out;

    const auto left = readStore();
    if (!left)
        return {.fault = left.error()};
    CrashVerdict verdict{.phase = wasKilled ? phaseOf(*left) : CrashPhase::Other};
    if (m_json)
        faults << checkEvents(shown, *left);
    faults << checkContainers();

    // Without a prompt the program does whatever is due, which is where a run could be repeated.
    m_chat = left->id;
    const bool asks = m_continuesWithPrompt || left->log.entries().isEmpty();
    m_retort.server.setReplies({{.text = "Continued."}});
    m_retort.start(m_retort.asking(asks ? "Go on" : "") + options());
    if (!promptly(hasEnded) || m_retort.process.exitCode() != 0 || !m_retort.out.contains("Continued."))
        faults << "The chat does not go on: " + m_retort.err.right(500);
    faults << m_retort.server.refusals();

    const auto continued = readStore();
    if (!continued)
        return {.fault = continued.error()};
    if (!m_json)
        faults << checkText(shown, continued->log);
    faults << checkRuns(continued->log) << checkContainers();
    verdict.keptHalfAReply = hasAny<Reply>(
        continued->log, [](const Reply& reply) { return reply.content.ending != ModelReply::Ending::Complete; });
    if (m_point.aim == CrashPhase::Streaming && !m_json && !verdict.keptHalfAReply)
        faults << "The reply is not marked as incomplete.";
    faults.removeAll(QString());
    verdict.fault = faults.join('\n');
    return verdict;
}

} // namespace retort::testing

#include "core/features/replay/new_data_run.h"

#include "core/base/text.h"
#include "core/chat/given_names.h"
#include "core/features/replay/layer_copy.h"
#include "core/features/replay/outside_changes.h"
#include "core/features/report/report_choice.h"
#include "core/files/content.h"
#include "core/files/protected_folders.h"
#include "core/files/removal.h"
#include "core/files/restore.h"
#include "core/session/attacher.h"
#include "core/session/chat_instructions.h"
#include "core/session/chat_session.h"
#include "core/session/turn_events.h"

#include <QTimer>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qsizetype maxOthersAttached = 40;
constexpr qsizetype maxGapsNamed = 10;
constexpr auto requestForAnswer =
    "The code above has just run on the new data. Answer my last request now, in its language, from these outputs "
    "alone, as a finished text for a report. The request and the code were written for earlier data, so a period or a "
    "file that they name may be out of date: go by the new data. Write no code, and state no figure that is not in the "
    "outputs.";

Notice newDataNotice(const NewData& data)
{
    QStringList sentences{NewDataRun::tr("An earlier analysis, run again on new data.")};
    for (const Substitute& substitute : data.substitutes) {
        const QString realName = data.files.attached.value(substitute.input).realName;
        const QString old = revealHidden(realName.isEmpty() ? substitute.input : realName);
        const QString name = revealHidden(QFileInfo(substitute.source).fileName());
        sentences << (name == old ? NewDataRun::tr("“%1” is a new version.").arg(name)
                                  : NewDataRun::tr("“%1” takes the place of “%2”.").arg(name, old));
    }
    sentences << NewDataRun::tr(
        "The questions, and the titles and labels that the code spells out, are as first written.");
    return {Notice::Kind::NewData, sentences.join(' ')};
}

QList<QStringList> descriptionsIn(const ReplayPlan& plan)
{
    QList<QStringList> rows;
    for (const RerunStep& step : plan.steps) {
        const Cell cell = plan.log.cell(step.id);
        if (const QString given = descriptionOf(plan.log, *cell.proposal); !given.isEmpty() && !cell.edited())
            rows << givenNameRow(cell.code(), given);
    }
    return rows;
}

/// No code has run in the folder yet.
Result<> copyInto(const QString& workspace, const QString& path, const QString& source)
{
    return openWithoutLinks(source).and_then([&](const OpenFile& opened) -> Result<> {
        QFile target(workspace + '/' + path);
        QDir().mkpath(QFileInfo(target).path());
        if (!target.open(QIODevice::WriteOnly | QIODevice::NewOnly))
            return failure(describeError(target));
        const Result<QString> copied = copyContent(*opened.file, opened.status.size, target);
        return copied && target.flush() ? Result<>() : failure(copied.error_or(describeError(target)));
    });
}

/// Returns sentences on the other inputs that could not be brought along, which the code may not need.
Result<QStringList> putInputs(const ReplayPlan& plan, const NewData& data, const QString& workspace)
{
    const BlobStore blobs(plan.folders.blobs());
    // Only a snapshot tells of empty folders, and of which files are programs.
    QMap<QString, PathState> wanted =
        Manifest::read(blobs, plan.steps.value(0).startSnapshot).value_or(Manifest()).paths;
    wanted.removeIf([&](const auto& each) {
        return each.value().kind == PathState::Kind::File && !data.files.inputs.contains(each.key());
    });
    for (const FileVersion& file : data.files.inputs)
        wanted[file.path] = {PathState::Kind::File, file.hash, file.size, wanted.value(file.path).executable};
    for (const Substitute& substitute : data.substitutes) {
        wanted.remove(substitute.input);
        if (const Result<> placed = copyInto(workspace, substitute.input, substitute.source); !placed)
            return failure(NewDataRun::tr("%1 could not be copied: %2.").arg(substitute.source, placed.error()));
    }
    return overwrite(workspace, blobs, Manifest().changesTo({wanted}), resolvedPath(plan.folders.workspace))
        .mid(0, maxGapsNamed);
}

} // namespace

bool NewDataRun::hasQueries(const ReplayPlan& plan)
{
    return std::ranges::any_of(plan.steps, [](const RerunStep& step) { return !step.original.queries.isEmpty(); });
}

bool NewDataRun::hasAnswers(const ReplayPlan& plan)
{
    return std::ranges::any_of(questionRounds(plan.chat, plan.log), &QuestionRound::hasAnswer);
}

Result<> NewDataRun::checkAnswering(const ReplayPlan& plan)
{
    if (!plan.settings.model)
        return failure(tr("The answers cannot be written anew, since the chat has no model."));
    if (plan.settings.sharing == DataSharing::NamesAndTypes)
        return failure(
            tr("The answers cannot be written anew, since the chat shares only names and types with the model."));
    return {};
}

NewDataRun::NewDataRun(ReplayPlan plan, NewData data, ChatSession& chat, Answers answers)
    : QObject(&chat), m_plan(std::move(plan)), m_data(std::move(data)), m_chat(chat), m_answers(answers),
      m_rounds(questionRounds(m_plan.chat, m_plan.log)), m_comparer(chat.data(), m_plan, chat.folders())
{
    const auto failed = [](const RerunStep& step) { return step.original.output.status != RunStatus::Ok; };
    if (const auto first = std::ranges::find_if(m_plan.steps, failed); first != m_plan.steps.end())
        m_firstFailure = first->id;
    m_plan.steps.removeIf(failed);
    // Queries go to the databases afresh, but no write is repeated.
    for (const DatabaseGrant& grant : std::as_const(m_plan.chat.databases)) {
        if (!chat.databases().find(grant.connection.name))
            chat.permissions().grantDatabase({grant.connection, false, grant.isSaved});
    }
    connect(&m_comparer, &RunComparer::compared, this,
            [this](qsizetype index, const RunResult& result, const RunComparison& comparison) {
                emit compared(index, result, comparison);
                QTimer::singleShot(0, this, &NewDataRun::next);
            });
}

NewDataRun::~NewDataRun()
{
    *m_isStopped = true;
}

QFuture<NewDataRun::Outcome> NewDataRun::start()
{
    const auto prepare = [plan = m_plan, data = m_data, folders = m_chat.folders(), isStopped = m_isStopped] {
        QDir().mkpath(folders.workspace);
        return ReportChoice::read(plan.folders)
            .forNewData({plan.chat, plan.log, BlobStore(plan.folders.blobs())})
            .keep(folders)
            .and_then(
                [&] { return copyPackages(plan.packages(), folders.packages(plan.settings.sandbox), *isStopped); })
            .and_then([&] { return putInputs(plan, data, resolvedPath(folders.workspace)); });
    };
    if (const Result<> inherited = m_chat.instructions().inheritFrom(m_plan.chat); !inherited) {
        abandon(inherited.error());
        return m_finished.future();
    }
    whenDone(QtConcurrent::run(prepare), this, [this](const Result<QStringList>& gaps) {
        gaps && !m_ending ? attach(*gaps) : abandon(gaps.error_or(QString()));
    });
    return m_finished.future();
}

void NewDataRun::abandon(const QString& why)
{
    // The chat was never stored, so nothing else would remove these.
    const auto remove = [folders = m_chat.folders()] {
        removeTree(folders.workspace);
        removeTree(folders.own);
    };
    whenDone(QtConcurrent::run(remove), this, [this, why] {
        m_isPreparing = false;
        end(Ending::Unavailable, why);
    });
}

void NewDataRun::stop()
{
    *m_isStopped = true;
    m_comparer.cancel();
    m_ending = {Ending::Stopped, QString()};
    m_chat.stop();
    finishWhenCompared();
}

void NewDataRun::attach(const QStringList& gaps)
{
    const QString workspace = resolvedPath(m_chat.folders().workspace) + '/';
    QStringList paths;
    QStringList sources;
    QHash<QString, QString> realNames;
    for (const Substitute& substitute : std::as_const(m_data.substitutes)) {
        paths << workspace + substitute.input;
        sources << QFileInfo(substitute.source).fileName();
        m_chat.attacher().correct(paths.last(), substitute.options);
        if (sources.last() != QFileInfo(substitute.input).fileName())
            realNames.insert(substitute.input, sources.last());
    }
    for (const Attachment& other : m_data.files.attached.values().mid(0, maxOthersAttached)) {
        if (const QString path = workspace + other.file.path; !paths.contains(path) && QFile::exists(path)) {
            paths << path;
            m_chat.attacher().correct(path, DataProfile::fromJson(other.profile).options);
        }
    }
    // The list of chats shows only the start of a title, and the old title may name the old file.
    QString title = m_plan.chat.title.isEmpty() ? tr("Untitled") : titleWithoutNewData(m_plan.log, m_plan.chat.title);
    for (const Substitute& substitute : std::as_const(m_data.substitutes)) {
        const QString old = m_data.files.attached.value(substitute.input).realName;
        title.replace(QFileInfo(old.isEmpty() ? substitute.input : old).fileName(),
                      QFileInfo(substitute.source).fileName());
    }
    if (sources.isEmpty())
        sources << QDate::currentDate().toString(Qt::ISODate);
    m_chat.setTitle(tr("%1: %2", "names of files, and a chat's title").arg(sources.join(", "), title));
    Notice notice = newDataNotice(m_data);
    notice.table = descriptionsIn(m_plan) << givenNameRow(m_chat.info().title, title);
    whenDone(paths.isEmpty() ? readyFuture(Result<>()) : m_chat.send({}, paths, realNames), this,
             [this, gaps, notice](const Result<>& sent) {
                 if (!sent)
                     return abandon(sent.error());
                 m_isPreparing = false;
                 const Result<> noted = m_chat.record({notice});
                 listenToChat();
                 emit prepared(gaps);
                 if (!noted)
                     return end(Ending::Unavailable, noted.error());
                 next();
             });
}

void NewDataRun::listenToChat()
{
    m_events = new TurnEvents(m_chat, TurnEvents::Timing::AtOnce, this);
    connect(m_events, &TurnEvents::runEnded, this, [this](const Cell& cell) { onRunEnded(*cell.result); });
    connect(m_events, &TurnEvents::turnEnded, this, &NewDataRun::onTurnEnded);
    connect(m_events, &TurnEvents::settled, this, &NewDataRun::next);
    connect(&m_chat, &ChatSession::branchChanged, this, [this] { end(Ending::Stopped); });
}

void NewDataRun::onTurnEnded(const TurnEnd& turnEnd)
{
    m_awaitsAnswer = false;
    if (turnEnd.reason != TurnEnd::Reason::Done)
        end(turnEnd.reason == TurnEnd::Reason::Unavailable ? Ending::Unavailable : Ending::Stopped);
}

void NewDataRun::onRunEnded(const RunResult& result)
{
    if (!std::exchange(m_awaitsResult, false))
        return;
    const RerunStep& step = m_plan.steps[m_started - 1];
    const RunStatus status = result.output.status;
    m_outputs.append({step.proposal.code, step.original.output, result.output, result.proposal});
    m_comparer.add(m_started - 1, result, status == RunStatus::Ok ? QStringList() : m_plan.likelyCauses(step));
    if (status == RunStatus::Interrupted || status == RunStatus::Skipped)
        end(Ending::Stopped);
    else if (status != RunStatus::Ok)
        end(Ending::CellFailed, describeFailure());
}

QString NewDataRun::describeFailure() const
{
    QString text =
        tr("Cell %L1 of %L2 failed on the new data, so the run ends there.").arg(m_started).arg(m_plan.steps.size());
    if (m_firstFailure == 0 || m_firstFailure > m_plan.steps[m_started - 1].id)
        return text;
    return text + ' ' +
           tr("It may need something that an earlier cell did before failing: cells that failed are not repeated.");
}

void NewDataRun::next()
{
    if (m_ending)
        return finishWhenCompared();
    if (m_chat.isBusy() || !m_comparer.isIdle() || m_isWorkingAside)
        return;
    if (!m_chat.saveProblem().isEmpty())
        return end(Ending::Unavailable, m_chat.saveProblem());
    if (m_awaitsResult || m_awaitsAnswer)
        return end(Ending::Stopped);
    endAnswering();
    if (const Result<> started = goOn(); !started)
        end(Ending::Unavailable, started.error());
}

Result<> NewDataRun::goOn()
{
    while (!m_rounds.isEmpty()) {
        const QString question = std::exchange(m_rounds.first().question, {});
        if (!question.isEmpty() && (m_rounds.first().hasAnswer() || !m_rounds.first().cells.isEmpty())) {
            if (Result<> repeated = m_chat.record({UserMessage{question}, TurnEnd{}}); !repeated)
                return repeated;
        }
        if (m_started < m_plan.steps.size() &&
            (m_rounds.size() == 1 || m_plan.steps[m_started].id < m_rounds[1].start)) {
            if (m_fileProblems)
                return runCell();
            prepareFiles();
            return {};
        }
        if (m_rounds.takeFirst().hasAnswer() && m_answers == Answers::Anew)
            return askAnew();
    }
    tellWhatMoved();
    return {};
}

void NewDataRun::prepareFiles()
{
    m_isWorkingAside = true;
    whenDone(
        QtConcurrent::run(repeatOutsideChanges, m_plan, m_data, m_started, resolvedPath(m_chat.folders().workspace)),
        this, [this](const QStringList& problems) {
            m_isWorkingAside = false;
            m_fileProblems = problems.mid(0, maxGapsNamed);
            next();
        });
}

Result<> NewDataRun::runCell()
{
    if (const QString problems = std::exchange(m_fileProblems, {}).value_or(QStringList()).join('\n');
        !problems.isEmpty()) {
        if (Result<> told = m_chat.record({Notice{Notice::Kind::Warning, problems}}); !told)
            return told;
    }
    const Proposal& cell = m_plan.steps[m_started++].proposal;
    m_awaitsResult = true;
    // The old loader would stop at the old file's last row.
    const bool loadsAnew = cell.byRetort() && !m_plan.log.cell(m_plan.steps[m_started - 1].id).edited();
    return loadsAnew ? m_chat.loadTables(cell.loads) : m_chat.runCode(cell.language, cell.code);
}

Result<> NewDataRun::askAnew()
{
    const Notice request{Notice::Kind::NewData, tr("The model writes the answer anew, from these outputs."),
                         requestForAnswer};
    return m_chat.record({request}).transform([this] {
        // Nobody may be there to review code, so the model only writes.
        Audience audience = m_chat.permissions().audience();
        m_usualConsent = std::exchange(audience.consent, Policy::Consent::Never);
        m_chat.permissions().setAudience(audience);
        // A team would plan and review all over again. Its cells still need it, to be saved under their names.
        ChatSettings settings = m_chat.settings();
        settings.team.reset();
        m_chat.setSettings(settings);
        m_isAnswering = true;
        m_awaitsAnswer = true;
        m_chat.resume();
    });
}

void NewDataRun::endAnswering()
{
    if (!std::exchange(m_isAnswering, false))
        return;
    Audience audience = m_chat.permissions().audience();
    audience.consent = m_usualConsent;
    m_chat.permissions().setAudience(audience);
    ChatSettings settings = m_chat.settings();
    settings.team = m_plan.settings.team;
    m_chat.setSettings(settings);
}

void NewDataRun::tellWhatMoved()
{
    m_isWorkingAside = true;
    whenDone(QtConcurrent::run(MovedFigures::between, m_outputs), this, [this](const MovedFigures& moved) {
        if (m_ending)
            return;
        const Result<> told = m_chat.record({moved.notice()});
        m_ending = {told ? Ending::Done : Ending::Stopped, told.error_or(QString()), moved};
        finishWhenCompared();
    });
}

void NewDataRun::end(Ending ending, const QString& text)
{
    if (!m_ending)
        m_ending = {ending, text};
    finishWhenCompared();
}

void NewDataRun::finishWhenCompared()
{
    if (!m_ending || m_isPreparing || m_chat.isBusy() || !m_comparer.isIdle())
        return;
    if (m_events)
        m_events->disconnect(this);
    endAnswering();
    m_finished.give(*m_ending);
}

} // namespace retort

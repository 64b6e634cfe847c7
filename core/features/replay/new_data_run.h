#pragma once

#include "core/agent/next_step.h"
#include "core/features/replay/moved_figures.h"
#include "core/features/replay/new_data.h"
#include "core/features/replay/run_comparer.h"
#include "core/features/report/question_rounds.h"

#include <atomic>

namespace retort {

class ChatSession;
class TurnEvents;

/// Repeats the questions and successful cells of a plan on new data, in a new chat, and says which figures moved. It
/// stops at a cell that fails. No old answer is ever copied: the model writes each anew, or there is none.
/// The cells become that chat's own, with its permissions and its Stop, so the chat runs them and this only hands them
/// over. It is that chat's child.
class NewDataRun : public QObject {
    Q_OBJECT

public:
    enum class Ending { Done, CellFailed, Stopped, Unavailable };

    enum class Answers { None, Anew };

    struct Outcome {
        Ending ending = Ending::Done;
        QString text; ///< Empty where the chat itself says why.
        MovedFigures moved;
    };

    /// Then it has new data even with no new file.
    static bool hasQueries(const ReplayPlan& plan);
    static bool hasAnswers(const ReplayPlan& plan);
    /// Why the model cannot write them anew.
    static Result<> checkAnswering(const ReplayPlan& plan);

    /// `chat` is new, and has the plan's settings and a folder of its own.
    NewDataRun(ReplayPlan plan, NewData data, ChatSession& chat, Answers answers);
    ~NewDataRun() override;

    const QList<RerunStep>& steps() const { return m_plan.steps; }
    QFuture<Outcome> start();
    void stop();

signals:
    /// The chat has its files, and is stored. `gaps` names inputs that could not be brought along.
    void prepared(const QStringList& gaps);
    void compared(qsizetype index, const retort::RunResult& result, const retort::RunComparison& comparison);

private:
    void attach(const QStringList& gaps);
    void abandon(const QString& why);
    void listenToChat();
    void onRunEnded(const RunResult& result);
    QString describeFailure() const;
    void onTurnEnded(const TurnEnd& turnEnd);
    void next();
    Result<> goOn();
    void prepareFiles();
    Result<> runCell();
    Result<> askAnew();
    void endAnswering();
    void tellWhatMoved();
    void end(Ending ending, const QString& text = {});
    void finishWhenCompared();

    ReplayPlan m_plan;
    NewData m_data;
    ChatSession& m_chat;
    Answers m_answers;
    QList<QuestionRound> m_rounds; ///< Those that are not over. A question is taken out once it is repeated.
    QList<OutputPair> m_outputs;
    std::optional<Policy::Consent> m_usualConsent;
    std::optional<QStringList> m_fileProblems; ///< Once the files are ready for the next cell.
    TurnEvents* m_events = nullptr;
    RunComparer m_comparer;
    std::shared_ptr<std::atomic<bool>> m_isStopped = std::make_shared<std::atomic<bool>>(false);
    std::optional<Outcome> m_ending;
    Promise<Outcome> m_finished;
    EntryId m_firstFailure = 0; ///< In the old chat.
    qsizetype m_started = 0;
    bool m_isPreparing = true;
    bool m_awaitsResult = false;
    bool m_awaitsAnswer = false;
    bool m_isAnswering = false;
    bool m_isWorkingAside = false;
};

} // namespace retort

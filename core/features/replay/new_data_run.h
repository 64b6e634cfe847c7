#pragma once

#include "core/features/replay/new_data.h"
#include "core/features/replay/run_comparer.h"

#include <atomic>

namespace retort {

class ChatSession;
class TurnEvents;

/// Repeats the successful cells of a plan on new data, in a new chat, with no model. It stops at a cell that fails.
/// The cells become that chat's own, with its permissions and its Stop, so the chat runs them and this only hands them
/// over. It is that chat's child.
class NewDataRun : public QObject {
    Q_OBJECT

public:
    enum class Ending { Done, CellFailed, Stopped, Unavailable };

    struct Outcome {
        Ending ending = Ending::Done;
        QString text; ///< Empty where the chat itself says why.
    };

    /// `chat` is new, and has the plan's settings and a folder of its own.
    NewDataRun(ReplayPlan plan, NewData data, ChatSession& chat);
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
    void next();
    void end(Ending ending, const QString& text = {});
    void finishWhenCompared();

    ReplayPlan m_plan;
    NewData m_data;
    ChatSession& m_chat;
    TurnEvents* m_events = nullptr;
    RunComparer m_comparer;
    std::shared_ptr<std::atomic<bool>> m_isStopped = std::make_shared<std::atomic<bool>>(false);
    std::optional<Outcome> m_ending;
    Promise<Outcome> m_finished;
    EntryId m_firstFailure = 0; ///< In the old chat.
    qsizetype m_started = 0;
    bool m_isPreparing = true;
    bool m_awaitsResult = false;
};

} // namespace retort

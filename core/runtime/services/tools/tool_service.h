#pragma once

#include "core/runtime/kernel_service.h"
#include "core/runtime/services/tools/mcp_tool.h"
#include "core/runtime/services/tools/tool_answers.h"

#include <QElapsedTimer>
#include <QPointer>

#include <map>

namespace retort {

class Kernel;
class ToolHub;

/// A call that waits for the user. The texts are hostile input.
struct ToolQuestion {
    qint64 id = 0;
    QString server;
    QString tool;
    QString arguments; ///< In full, as indented JSON with hidden characters spelled out.
    QString grant;     ///< Put it in `setGrants` to allow the tool for longer than once.

    bool operator==(const ToolQuestion&) const = default;
};

/// Lets the code of a run call the tools that the user allows, and keeps a record. See docs/reference/tools.md.
class ToolService : public KernelService {
    Q_OBJECT

public:
    /// Adds itself to the kernel, which has not started yet. Any of the three may be destroyed first.
    ToolService(Kernel& kernel, ToolHub& hub);
    ~ToolService() override;

    /// Lets through what was waiting for one of them.
    void setGrants(const QStringList& grants);
    /// While true, every tool counts as granted.
    void setAllowingAll(bool allowing);
    /// While false, as at first, what has no grant is refused at once.
    void setAsking(bool asking);

    /// Oldest first. The clock is paused meanwhile.
    QList<ToolQuestion> questions() const { return m_questions; }
    /// Allows that one call, or refuses its tool until the run ends.
    void answer(qint64 question, bool allow);

    /// Of the last run, after Kernel::finished, in the order in which they were made.
    QList<ToolUse> takeUses();
    /// Likewise, with the whole answers; empty when there were no calls.
    QByteArray takeRecord();
    /// While there is one, calls are answered from it alone: no server is started and nobody is asked.
    void answerFrom(const std::optional<QByteArray>& record);

signals:
    /// Always from the event loop.
    void questionsChanged();

protected:
    bool receive(const Packet& message) override;
    void drained() override;
    void runBegan() override;
    void runEnded() override;
    void sandboxEnded() override;

private:
    struct Call {
        enum class Stage { Finding, Waiting, Allowed, Sent, NeverAnswered };

        qint64 guestId = 0;
        Stage stage = Stage::Finding;
        McpTool tool;
        JsonObject arguments;
        QByteArray fingerprint;
        QString shownArguments;
        qsizetype use = 0; ///< Its place in the record.
        QElapsedTimer clock;
        std::unique_ptr<QObject> scope; ///< Its end cancels the call.
    };

    void open(qint64 guestId, const QByteArray& request);
    void recall(qint64 id);
    void find(qint64 id);
    void review();
    void advance(qint64 id);
    void close(qint64 id, ToolUse::Outcome outcome, const QByteArray& answer);
    void reply(qint64 guestId, bool ok, const QByteArray& answer);
    void updateQuestions();
    QList<qint64> ids() const;

    QPointer<Kernel> m_kernel;
    QPointer<ToolHub> m_hub;
    std::map<qint64, Call> m_calls;
    qint64 m_count = 0;
    QByteArray m_request;
    QStringList m_grants;
    QStringList m_runRefusals;
    QList<ToolQuestion> m_questions;
    QList<ToolUse> m_uses;
    ToolAnswers m_record;
    std::optional<ToolAnswers> m_recorded; ///< What is left to answer from.
    bool m_allowingAll = false;
    bool m_asking = false;
    bool m_inRun = false;
};

} // namespace retort

#pragma once

#include "core/runtime/kernel_service.h"
#include "core/runtime/services/databases/granted_databases.h"
#include "core/runtime/services/databases/stored_results.h"

#include <QElapsedTimer>
#include <QFile>

namespace retort {

class Kernel;

/// A statement that would change data, and waits for the user. Hidden characters are spelled out.
struct WriteQuestion {
    qint64 id = 0;
    QString connection;
    QString address;
    QString statement;  ///< Whole.
    QString parameters; ///< JSON; empty for none.
};

/// Takes the queries of a run to the chat's databases, one at a time, and stores their results on the way back.
/// See the guest's services/databases.py.
class DatabaseService : public KernelService {
    Q_OBJECT

public:
    /// Adds itself to the kernel, which has not started yet. The databases outlive it.
    DatabaseService(Kernel& kernel, GrantedDatabases& databases, StoredResults results);

    /// While false, as at first, a statement that writes is refused at once.
    void setAsking(bool asking);
    /// The clock is paused meanwhile.
    const std::optional<WriteQuestion>& question() const { return m_question; }
    /// Allows that one statement, or refuses all that write until the run ends.
    void answer(qint64 question, bool allow);

    /// Of the last run, in order. One that is still under way is cancelled.
    QList<QueryUse> takeUses();
    /// While there is a record, queries are answered from it alone: nothing is sent and nobody is asked.
    void answerFrom(const std::optional<QList<QueryUse>>& record) { m_recorded = record; }

signals:
    /// Always from the event loop.
    void questionChanged();

protected:
    JsonObject settings() const override;
    bool receive(const Packet& message) override;
    void drained() override;
    void runBegan() override;
    void runEnded() override;
    void sandboxEnded() override;

private:
    /// The query under way, which is the last of the uses.
    struct Call {
        qint64 number = 0;
        DatabaseStatement statement;
        QFile result;
        qint64 bytesSent = 0;
        qint64 room = 0;
        bool isSettled = false; ///< Its outcome is known, and what is left is to pass it on.
        QElapsedTimer clock;
        Latest scope; ///< Its end cancels the query.
    };

    void open(qint64 number, const QByteArray& request);
    void recall();
    void dispatch();
    void listenTo(const DatabaseQuery& query);
    void store(const QByteArray& bytes);
    void conclude(const DatabaseResult<DatabaseAnswer>& outcome);
    void reviewWrite();
    void fail(QueryUse::Outcome outcome, const QString& why);
    void cancel();
    void passOn();
    void setQuestion(std::optional<WriteQuestion> question);

    QPointer<Kernel> m_kernel;
    GrantedDatabases& m_databases;
    StoredResults m_results;
    QByteArray m_request;
    std::unique_ptr<Call> m_call;
    QList<QueryUse> m_uses;
    std::optional<QList<QueryUse>> m_recorded; ///< What is left to answer from.
    std::optional<WriteQuestion> m_question;
    qint64 m_runText = 0; ///< Bytes of the run's requests.
    qint64 m_runRoom = 0; ///< What its results may still take on disk.
    bool m_asking = false;
    bool m_inRun = false;
    bool m_wasDeclined = false;
};

} // namespace retort

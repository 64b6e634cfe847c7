#include "core/runtime/services/databases/database_service.h"

#include "core/base/text.h"
#include "core/files/blob_store.h"
#include "core/files/content.h"
#include "core/runtime/kernel.h"

namespace retort {
namespace {

using Outcome = QueryUse::Outcome;

constexpr qsizetype maxQueryBytes = 1 << 20; // The guest has the same limit.
constexpr qsizetype maxQueriesPerRun = 1000;
constexpr qint64 maxQueryTextPerRun = 16 << 20;
constexpr qsizetype longestQueryError = 4000;
constexpr qsizetype firstRowsShown = 10;

/// Counted over all sandboxes, so that an answer never meets another question than its own.
qint64 newWriteQuestionId()
{
    static qint64 count = 0;
    return ++count;
}

QByteArray firstRowsJson(const InlineTable& table)
{
    JsonArray rows;
    for (const QStringList& row : table.rows.mid(0, firstRowsShown))
        rows << JsonArray(row);
    return JsonObject{{"columns", JsonArray(table.columns)}, {"rows", rows}}.dump();
}

QString howToAllowWriting()
{
    return DatabaseService::tr("Only the user can allow writing: in the database's menu under the message box, or with "
                               "--allow-write.");
}

} // namespace

DatabaseService::DatabaseService(Kernel& kernel, GrantedDatabases& databases, StoredResults results)
    : KernelService("databases"), m_kernel(&kernel), m_databases(databases), m_results(std::move(results))
{
    kernel.addService(this);
    connect(&databases, &GrantedDatabases::changed, this, [this] {
        if (m_question)
            reviewWrite();
    });
}

JsonObject DatabaseService::settings() const
{
    return {{"rows", DatabaseStatement::usualMostRows}, {"bytes", DatabaseStatement::usualMostBytes}};
}

void DatabaseService::setAsking(bool asking)
{
    m_asking = asking;
    if (m_question)
        reviewWrite();
}

void DatabaseService::answer(qint64 question, bool allow)
{
    if (!m_question || m_question->id != question)
        return;
    m_wasDeclined = !allow;
    if (!allow)
        return reviewWrite();
    setQuestion(std::nullopt);
    m_call->statement.mayWrite = true;
    dispatch();
}

QList<QueryUse> DatabaseService::takeUses()
{
    cancel();
    return std::exchange(m_uses, {});
}

bool DatabaseService::receive(const Packet& message)
{
    const qint64 number = message.header["query"].toInteger();
    if (message.type() == "piece")
        m_request += message.payload;
    else if (message.type() == "query" && !m_call)
        open(number, std::exchange(m_request, {}));
    else if (message.type() != "cancel")
        return false;
    else if (m_call && m_call->number == number)
        cancel();
    // A guest that takes no answers gets to ask no more.
    setReceiving(!isCongested());
    return m_request.size() <= maxQueryBytes;
}

void DatabaseService::drained()
{
    setReceiving(true);
    if (m_call)
        passOn();
}

void DatabaseService::runBegan()
{
    m_inRun = true;
    m_wasDeclined = false;
    m_uses.clear();
    m_runText = 0;
    m_runRoom = qint64(m_kernel->options().limits.diskMiB) << 20;
}

void DatabaseService::runEnded()
{
    m_inRun = false;
    cancel();
}

void DatabaseService::sandboxEnded()
{
    m_request.clear();
    runEnded();
}

void DatabaseService::open(qint64 number, const QByteArray& request)
{
    // Refusing is what keeps the record of a run both bounded and complete.
    m_runText += request.size();
    if (!m_inRun || m_uses.size() >= maxQueriesPerRun || m_runText > maxQueryTextPerRun) {
        const QString why = m_inRun ? tr("One run may send %L1 queries, with %2 MiB of text. Ask for more in each.")
                                          .arg(maxQueriesPerRun)
                                          .arg(maxQueryTextPerRun >> 20)
                                    : tr("A database can be queried only while a cell runs.");
        return send({{{"type", "end"}, {"query", number}}, JsonObject{{"error", why}}.dump()});
    }
    const Json asked = Json::fromText(request);
    const QString name = asked["on"].toString().left(100);
    const bool hasParameters = asked["parameters"].isArray() || asked["parameters"].isObject();
    m_call = std::make_unique<Call>();
    m_call->number = number;
    m_call->statement = {.sql = asked["query"].toString(), .parameters = hasParameters ? asked["parameters"] : Json()};
    const QByteArray whole =
        JsonArray{name.toLower(), m_call->statement.sql, m_call->statement.parameters}.dump(Json::Form::Canonical);
    m_uses.append({.connection = name,
                   .statement = m_call->statement.sql,
                   .parameters = hasParameters ? QString::fromUtf8(asked["parameters"].dump()) : QString(),
                   .fingerprint = hashOf(whole)});
    m_recorded ? recall() : dispatch();
}

void DatabaseService::recall()
{
    QueryUse& use = m_uses.last();
    const auto found = std::ranges::find(*m_recorded, use.fingerprint, &QueryUse::fingerprint);
    if (found == m_recorded->end()) {
        return fail(Outcome::Failed, tr("No database is asked while code is run again, and the first run has no "
                                        "stored result of this query with these parameters."));
    }
    use = m_recorded->takeAt(found - m_recorded->begin());
    use.address.clear();
    use.isWrite = false;
    m_call->result.setFileName(m_results.pathOf(use.result));
    if (!use.result.isEmpty() && !m_call->result.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return fail(Outcome::Failed, tr("The stored result of this query is gone."));
    m_call->isSettled = true;
    passOn();
}

void DatabaseService::dispatch()
{
    QObject* scope = m_call->scope.renew();
    const auto onConnector = [this, scope](const GrantedDatabases::Found& found) {
        QueryUse& use = m_uses.last();
        if (!found)
            return fail(Outcome::Refused, found.error());
        DatabaseConnector* connector = *found;
        // A write was approved for the server that refused it a moment ago, and for no other.
        if (!connector || (m_call->statement.mayWrite && use.address != connector->connection().url()))
            return fail(Outcome::Refused, tr("The connection was changed, so the statement was not sent."));
        use.connection = connector->connection().name;
        use.address = connector->connection().url();
        use.isWrite = m_call->statement.mayWrite;
        emit m_databases.sending(use);
        m_call->clock.start();
        listenTo(*connector->query(m_call->statement, scope));
    };
    whenDone(m_databases.connectorForRuns(m_uses.last().connection), scope, onConnector);
}

void DatabaseService::listenTo(const DatabaseQuery& query)
{
    connect(&query, &DatabaseQuery::previewed, this, [this](const InlineTable& firstRows) {
        if (const QByteArray json = firstRowsJson(firstRows); json.size() <= maxFramePayload)
            send({{{"type", "preview"}, {"query", m_call->number}}, json});
    });
    connect(&query, &DatabaseQuery::received, this, &DatabaseService::store);
    connect(&query, &DatabaseQuery::finished, this, &DatabaseService::conclude);
}

/// The guest reads from the file at its own pace, so the server never waits for it.
void DatabaseService::store(const QByteArray& bytes)
{
    QFile& file = m_call->result;
    if (!file.isOpen()) {
        file.setFileName(m_results.pathOf(m_uses.last().result = m_results.newName()));
        std::ignore = file.open(QIODevice::ReadWrite | QIODevice::Unbuffered);
        m_call->room = BlobStore(m_results.folder()).room();
    }
    m_runRoom -= bytes.size();
    m_call->room -= bytes.size();
    if (m_runRoom < 0) {
        return fail(Outcome::Failed, tr("The results of one run may take %L1 MiB. Aggregate in the database.")
                                         .arg(m_kernel->options().limits.diskMiB));
    }
    const bool hasRoom = m_call->room >= 0;
    if (!hasRoom || !file.isOpen() || !file.seek(file.size()) || !writeExactly(file, bytes)) {
        return fail(Outcome::Failed,
                    tr("The result could not be stored: %1").arg(hasRoom ? describeError(file) : BlobStore::noRoom()));
    }
    passOn();
}

void DatabaseService::conclude(const DatabaseResult<DatabaseAnswer>& outcome)
{
    QueryUse& use = m_uses.last();
    use.seconds = double(m_call->clock.elapsed()) / 1000;
    if (use.isWrite)
        m_databases.refresh(use.connection);
    if (outcome) {
        use.rows = outcome->preview.rowCount;
        use.changedRows = outcome->changedRows;
        m_call->isSettled = true;
        return passOn();
    }
    const DatabaseFault& fault = outcome.error();
    const bool isRefused = fault.cause == DatabaseFault::Cause::WouldWrite && !use.isWrite && use.result.isEmpty();
    if (const DatabaseGrant* grant = m_databases.find(use.connection); isRefused && grant && grant->mayWrite)
        return reviewWrite();
    use.line = fault.line;
    use.column = fault.column;
    // The reason matters, since a slip in a query can be refused too.
    if (isRefused)
        return fail(Outcome::Refused, fault.message + '\n' + howToAllowWriting());
    fail(fault.cause == DatabaseFault::Cause::Stopped ? Outcome::Cancelled : Outcome::Failed, fault.message);
}

void DatabaseService::reviewWrite()
{
    const QueryUse& use = m_uses.last();
    const DatabaseGrant* grant = m_databases.find(use.connection);
    if (!grant || !grant->mayWrite) {
        fail(Outcome::Refused,
             tr("This statement would write, and the chat may only read %1. Nothing was changed.").arg(use.connection) +
                 ' ' + howToAllowWriting());
    } else if (m_wasDeclined) {
        fail(Outcome::Declined, tr("The user declined to write to %1. Nothing was changed.").arg(use.connection));
    } else if (!m_asking) {
        fail(Outcome::Refused,
             tr("A statement that writes needs the user's yes, and nobody is there to ask. Nothing was changed."));
    } else if (!m_question) {
        setQuestion(WriteQuestion{newWriteQuestionId(), use.connection, use.address, revealHidden(use.statement),
                                  revealHidden(use.parameters)});
    }
}

void DatabaseService::fail(QueryUse::Outcome outcome, const QString& why)
{
    QueryUse& use = m_uses.last();
    use.outcome = outcome;
    use.error = clipMiddle(why, longestQueryError);
    if (!std::exchange(use.result, {}).isEmpty() && !m_recorded)
        m_call->result.remove();
    m_call->isSettled = true;
    setQuestion(std::nullopt);
    passOn();
}

void DatabaseService::cancel()
{
    if (m_call && !m_call->isSettled) {
        m_uses.last().seconds = m_call->clock.isValid() ? double(m_call->clock.elapsed()) / 1000 : 0;
        fail(Outcome::Cancelled, tr("The query was stopped."));
    } else if (m_call) {
        const JsonObject ending{{"error", tr("The query was stopped.")}};
        send({{{"type", "end"}, {"query", std::exchange(m_call, nullptr)->number}}, ending.dump()});
    }
}

void DatabaseService::passOn()
{
    const QueryUse& use = m_uses.last();
    QFile& file = m_call->result;
    JsonObject ending{{"rows", use.rows}, {"changed", use.changedRows}};
    if (use.outcome != Outcome::Ok)
        ending = {{"error", use.error}, {"line", use.line}, {"column", use.column}};
    while (!ending.contains("error") && file.isOpen() && m_call->bytesSent < file.size()) {
        if (isCongested())
            return;
        const QByteArray piece = file.seek(m_call->bytesSent) ? file.read(maxFramePayload) : QByteArray();
        if (piece.isEmpty())
            ending = {{"error", tr("The stored result could not be read: %1").arg(describeError(file))}};
        m_call->bytesSent += piece.size();
        send({{{"type", "data"}, {"query", m_call->number}}, piece});
    }
    if (m_call->isSettled)
        send({{{"type", "end"}, {"query", std::exchange(m_call, nullptr)->number}}, ending.dump()});
}

void DatabaseService::setQuestion(std::optional<WriteQuestion> question)
{
    if (!question && !m_question)
        return;
    m_question = std::move(question);
    if (m_kernel)
        m_kernel->pauseClock(this, m_question.has_value());
    QMetaObject::invokeMethod(this, &DatabaseService::questionChanged, Qt::QueuedConnection);
}

} // namespace retort

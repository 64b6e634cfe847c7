// Starts a PostgreSQL with a table of a million rows, and prints how to reach it. For each line on stdin, a new chat
// reads that table into a frame, and one JSON line has the times. The chat stays open until the next line.

#include "core/base/json.h"
#include "tests/support/chat_bench.h"
#include "tests/support/database_server.h"

#include <QElapsedTimer>
#include <QEventLoop>

#include <iostream>

using namespace retort;
using namespace retort::testing;

namespace {

void runQuery(ChatSession& chat, const QString& query)
{
    QEventLoop loop;
    QObject::connect(&chat, &ChatSession::settled, &loop, &QEventLoop::quit);
    if (chat.runCode("sql", "-- on: shop\n-- into: frame\n" + query) && chat.isBusy())
        loop.exec();
}

JsonObject readOrders(const ChatBench& bench)
{
    ChatSession& chat = *bench.chat;
    runQuery(chat, "SELECT 1");
    QElapsedTimer clock;
    std::optional<qint64> firstRows;
    const QObject listener;
    QObject::connect(&chat.sandbox(), &ChatSandbox::consoleChanged, &listener, [&] {
        if (!firstRows && !chat.runner().items().isEmpty())
            firstRows = clock.elapsed();
    });
    clock.start();
    runQuery(chat, "SELECT * FROM orders");
    const qint64 all = clock.elapsed();
    // The saver would count as memory, and take the peer's processor.
    if (!eventually([&] { return !chat.sandbox().isSavingVariables(); }))
        qFatal("The frame was never saved");
    return {{"milliseconds", all},
            {"firstRows", firstRows.value_or(all)},
            {"rows", bench.all<RunResult>().constLast().output.items.value(0).table.rowCount}};
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    qputenv("RETORT_PASSWORD_SHOP", DatabaseServer::password().toUtf8());
    const DatabaseServer server("postgresql");
    server.run(
        "CREATE TABLE orders AS SELECT n::bigint AS id, timestamptz '2020-01-01' + n * interval '1 minute' AS "
        "placed, 'customer ' || n % 5000 AS customer, n % 9 AS quantity, (n % 100000 / 100.0)::numeric(12, 2) AS "
        "price, random() AS score FROM generate_series(1, 1000000) n;\nVACUUM ANALYZE;\n");
    const auto tell = [](const JsonObject& line) { std::cout << line.dump().constData() << '\n' << std::flush; };
    tell({{"port", server.connection().port}, {"password", DatabaseServer::password()}});
    std::unique_ptr<ChatBench> bench;
    for (std::string line; std::getline(std::cin, line);) {
        bench.reset();
        bench = std::make_unique<ChatBench>();
        bench->chat->permissions().grantDatabase({server.connection(), false, false});
        tell(readOrders(*bench));
    }
}

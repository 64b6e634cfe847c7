#include "tests/support/store_damage.h"

#include "core/chat/chat_store.h"
#include "tests/support/checks.h"

#include <QDir>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlQuery>

namespace retort::testing {

void storeThreeChats(const QString& dataFolder)
{
    QDir().mkpath(dataFolder);
    const auto store = ChatStore::open(dataFolder + "/chats.db").value();
    for (const QString id : {"first", "middle", "last"}) {
        ChatLog log;
        for (int number = 0; number < 40; ++number)
            log.append(UserMessage{QString("%1 %2 ").arg(id).arg(number) + QString(1500, '.')});
        log.append(TurnEnd{});
        const ChatInfo info{.id = id, .title = "The " + id, .updated = QDateTime::currentDateTimeUtc()};
        store->save(info, {log.entries().cbegin(), log.entries().cend()}).value();
    }
}

bool ruinPageWith(const QString& path, const QByteArray& text)
{
    constexpr qsizetype pageSize = 4096;
    QByteArray bytes = contents(path);
    const qsizetype place = bytes.indexOf(text);
    if (place >= 0)
        put(path, bytes.replace(place - place % pageSize, pageSize, QByteArray(pageSize, '\xAB')));
    return place >= 0;
}

QString integrityOf(const QString& path)
{
    const auto cleanUp = qScopeGuard([&] { QSqlDatabase::removeDatabase(path); });
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", path);
    database.setDatabaseName(path);
    if (!database.open())
        return "not opened";
    QSqlQuery query("PRAGMA integrity_check", database);
    return query.next() ? query.value(0).toString() : "no answer";
}

} // namespace retort::testing

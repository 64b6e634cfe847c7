#include "core/chat/sent_log/sent_statements.h"

#include "core/base/json.h"

#include <QDir>

namespace retort {
namespace {

constexpr qint64 togetherWithinMs = 2000;

QString statementsPath(const QString& chatFolder)
{
    return chatFolder + "/statements.jsonl";
}

} // namespace

void noteStatement(const QString& chatFolder, const QueryUse& use)
{
    const JsonObject line{{"time", QDateTime::currentMSecsSinceEpoch()},
                          {"connection", use.connection},
                          {"address", use.address},
                          {"statement", use.statement},
                          {"parameters", use.parameters},
                          {"write", use.isWrite},
                          {"fingerprint", use.fingerprint}};
    QDir().mkpath(chatFolder);
    // The break comes first, so that a line which was cut short spoils no other.
    if (QFile file(statementsPath(chatFolder)); file.open(QIODevice::Append))
        file.write('\n' + line.dump());
}

QList<OutgoingRun> statementsBeside(const QList<OutgoingRun>& runs, const QString& chatFolder)
{
    // A write was sent twice: read-only at first.
    QHash<std::pair<QString, bool>, int> told;
    for (const OutgoingRun& run : runs) {
        for (const QueryUse& use : run.queries) {
            ++told[{use.fingerprint, false}];
            told[{use.fingerprint, true}] += use.isWrite;
        }
    }
    QList<OutgoingRun> others;
    QFile file(statementsPath(chatFolder));
    for (const bool isOpen = file.open(QIODevice::ReadOnly); isOpen && !file.atEnd();) {
        const Json line = Json::fromText(file.readLine());
        if (!line.isObject() || told[{line["fingerprint"].toString(), line["write"].toBool()}]-- > 0)
            continue;
        const QDateTime time = QDateTime::fromMSecsSinceEpoch(line["time"].toInteger());
        if (others.isEmpty() || others.last().time.msecsTo(time) > togetherWithinMs)
            others.append({.time = time});
        others.last().queries.append({.connection = line["connection"].toString(),
                                      .address = line["address"].toString(),
                                      .statement = line["statement"].toString(),
                                      .parameters = line["parameters"].toString(),
                                      .outcome = QueryUse::Outcome::Unknown,
                                      .isWrite = line["write"].toBool()});
    }
    return others;
}

} // namespace retort

#include "core/features/report/report_choice.h"

#include <QDir>

namespace retort {
namespace {

QString choiceFile(const ChatFolders& chat)
{
    return chat.own + "/report.json";
}

} // namespace

ReportChoice ReportChoice::read(const ChatFolders& chat)
{
    QFile file(choiceFile(chat));
    const Json json = Json::fromText(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    ReportChoice choice{
        .title = json["title"].toString(), .withCode = json["code"].toBool(), .withSources = json["sources"].toBool()};
    for (const auto& [key, isTicked] : json["ticks"].toObject())
        choice.ticks.insert(key, isTicked.toBool());
    return choice;
}

Result<> ReportChoice::keep(const ChatFolders& chat) const
{
    JsonObject ticked;
    for (const auto& [key, isTicked] : ticks.asKeyValueRange())
        ticked.insert(key, isTicked);
    QDir().mkpath(chat.own);
    const JsonObject json{{"title", title}, {"ticks", ticked}, {"code", withCode}, {"sources", withSources}};
    return saveExported(json.dump(), choiceFile(chat));
}

} // namespace retort

#include "core/features/report/report_choice.h"

#include <QDir>

namespace retort {
namespace {

QString choiceFile(const ChatFolders& chat)
{
    return chat.own + "/report.json";
}

} // namespace

ReportChoice ReportChoice::forNewData(const ExportSource& chat) const
{
    ReportChoice next = *this;
    // It may name the old month.
    next.title.clear();
    if (ticks.isEmpty())
        return next;
    const auto isAnswer = [this](const ReportPart& part) {
        return part.kind == ReportPart::Kind::Answer && includes(part);
    };
    const auto wasUnticked = [this](const ReportPart& part) {
        return (part.kind == ReportPart::Kind::Question || part.kind == ReportPart::Kind::Answer) &&
               !ticks.value(part.key, true);
    };
    const ReportOutline outline = ReportOutline::of(withoutSecrets(chat));
    for (const QList<ReportPart>& section : outline.sections) {
        if (std::ranges::any_of(section, isAnswer) || std::ranges::none_of(section, wasUnticked))
            continue;
        // Where no answer is written, what was printed takes its place, and would tell what the user left out.
        for (const ReportPart& part : section)
            next.ticks.insert(part.key, includes(part));
    }
    return next;
}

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

#include "core/model/model_list.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace retort {

QStringList chatModels(const QByteArray& listing)
{
    static const QRegularExpression otherKind(R"(embed|rerank|whisper|minilm|moderation|dall-e|\b(tts|bge)\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestName = 1024;
    constexpr qsizetype mostNames = 1000;
    const QJsonDocument document = QJsonDocument::fromJson(listing);
    // Foundry lists its deployments under "value".
    const QJsonArray models = document["data"].toArray(document["value"].toArray(document.array()));
    QStringList names;
    for (const QJsonValue model : models) {
        const QString name = model["id"].toString(model["name"].toString());
        if (!name.isEmpty() && name.size() <= longestName && !name.contains(otherKind) && names.size() < mostNames)
            names << name;
    }
    names.removeDuplicates();
    return names;
}

} // namespace retort

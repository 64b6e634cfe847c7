#include "core/model/model_list.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace retort {

QString firstChatModel(const QByteArray& listing)
{
    static const QRegularExpression otherKind(R"(embed|rerank|whisper|minilm|moderation|dall-e|\b(tts|bge)\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestName = 1024;
    const QJsonDocument document = QJsonDocument::fromJson(listing);
    for (const QJsonValue model : document.isArray() ? document.array() : document["data"].toArray()) {
        QString name = model["id"].toString();
        if (!name.isEmpty() && name.size() <= longestName && !name.contains(otherKind))
            return name;
    }
    return {};
}

} // namespace retort

#include "core/chat/references.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype mostReferences = 50;
// Not within an address or a word, unless that is Chinese or Japanese, which have no spaces.
const QString referenceStart = R"((?<![A-Za-z0-9_@./+-])@)";

} // namespace

QString spellReference(const QString& name)
{
    for (const QString& form : {QString('@' + name), QString("@\"" + name + '"')}) {
        if (!hasHidden(name) && referencesIn(form) == QStringList{name})
            return form;
    }
    return {};
}

QStringList referencesIn(const QString& text)
{
    static const QRegularExpression reference(
        referenceStart + R"re((?:"([^"\n]{1,1000})"|([^\s"`,;'’，。？！、]{0,999}[^\s"`,;'’，。？！、.:?!)\]}*])))re");
    QStringList names;
    for (const QRegularExpressionMatch& match : reference.globalMatch(text)) {
        if (const QString name = match.captured(match.lastCapturedIndex()); !names.contains(name))
            names << name;
        if (names.size() == mostReferences)
            break;
    }
    return names;
}

std::optional<QString> unfinishedReference(const QString& text)
{
    static const QRegularExpression unfinished(referenceStart + R"(("[^"\n]*|[^\s"@]*)\z)");
    const QRegularExpressionMatch match = unfinished.match(text.right(1000));
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

QString explainReferences(const UserMessage& message)
{
    const QStringList named = message.references.isEmpty() ? QStringList() : referencesIn(message.text);
    QStringList sentences;
    for (const auto& [name, meaning] : message.references) {
        if (named.contains(name))
            sentences << spellReference(name) + " is " + meaning + '.';
    }
    return sentences.isEmpty() ? QString() : '[' + sentences.join(' ') + ']';
}

} // namespace retort

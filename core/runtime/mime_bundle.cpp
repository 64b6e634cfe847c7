#include "core/runtime/mime_bundle.h"

#include "core/files/content_kind.h"
#include "core/runtime/inline_table.h"
#include "core/runtime/terminal_parser.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype maxParts = 16;
constexpr qsizetype maxPlainBytes = 1 << 20;
constexpr qsizetype maxItemCharacters = 128 << 10;

/// Also in a handler, or in a page that is written into a frame, as maps and reports are.
bool hasScript(const QByteArray& html)
{
    static const QRegularExpression script(R"(<script|<[a-z](?:[^<>]*?[\s/"'](?:on[a-z]{3,}|srcdoc)\s*=))",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString::fromLatin1(html).contains(script);
}

QString asConsoleText(const QByteArray& bytes)
{
    Screen screen(maxItemCharacters / 2);
    TerminalParser parser({&screen}, false);
    parser.feed(bytes);
    parser.finish();
    return screen.consoleText();
}

} // namespace

MimeBundle::MimeBundle(const Packet& message)
{
    static const QRegularExpression wellFormed(R"(\A[a-z]{1,20}/[\w.+-]{1,100}\z)");
    qint64 start = 0;
    for (const auto& listed : message.header["parts"].toArray()) {
        const QString mimeType = listed[qsizetype(0)].toString();
        const qint64 size = listed[1].toInteger(-1);
        if (size < 0 || size > message.payload.size() - start || m_parts.size() == maxParts)
            break;
        if (size > 0 && mimeType.contains(wellFormed) && part(mimeType).isEmpty())
            m_parts.emplaceBack(mimeType, message.payload.sliced(start, size));
        start += size;
    }
}

QByteArray MimeBundle::part(QAnyStringView mimeType) const
{
    const auto found = std::ranges::find_if(m_parts, [&](const auto& each) { return each.first == mimeType; });
    return found == m_parts.end() ? QByteArray() : found->second;
}

bool MimeBundle::claimsPicture() const
{
    return std::ranges::any_of(m_parts, [](const auto& each) { return each.first.startsWith("image/"); });
}

QList<OutputForm> MimeBundle::forms() const
{
    QList<OutputForm> kept;
    for (const auto& [mimeType, data] : m_parts) {
        if (mimeType == "text/plain" || mimeType == tableMimeType)
            continue;
        if (mimeType.startsWith("image/")) {
            if (const QByteArray format = pictureFormat(data); !format.isEmpty())
                kept << makeForm(pictureMimeType(QString::fromLatin1(format)), data);
        } else if (mimeType == "text/html" && part(pageMimeType).isEmpty() && hasScript(data)) {
            kept << makeForm(pageMimeType, data);
        } else {
            kept << makeForm(mimeType, data);
        }
    }
    return kept;
}

OutputItem::Kind MimeBundle::kindOf(const OutputItem& item) const
{
    using enum OutputItem::Kind;
    if (!item.table.columns.isEmpty())
        return Table;
    if (item.pageForm())
        return Html;
    if (item.pictureForm())
        return Image;
    if (item.form("text/markdown"))
        return Markdown;
    if (item.form("text/latex"))
        return Math;
    return item.form("text/html") ? Html : Text;
}

OutputItem MimeBundle::item() const
{
    using enum OutputItem::Kind;
    OutputItem item{.table = readInlineTable(Json::fromText(part(tableMimeType))), .forms = forms()};
    item.kind = kindOf(item);
    if (item.kind == Markdown || item.kind == Math) {
        const char* source = item.kind == Markdown ? "text/markdown" : "text/latex";
        item.text = terminalText(part(source), maxItemCharacters);
        item.forms.removeIf([&](const OutputForm& form) { return form.mimeType == source; });
    } else if (item.kind == Text && !claimsPicture()) {
        item.text = asConsoleText(part("text/plain"));
    } else if (item.kind == Text) {
        item.text = plainText(Text);
    } else {
        item.text = terminalText(part("text/plain"), maxItemCharacters);
    }
    return item;
}

QString MimeBundle::plainText(OutputItem::Kind kind) const
{
    if (kind == OutputItem::Kind::Text && claimsPicture())
        return tr("A picture was not shown, because it is no PNG, JPEG, GIF or SVG.");
    // The plain form of such an object often only names its class.
    const QByteArray plain = part("text/plain");
    const bool saysNothing = plain.isEmpty() || (plain.startsWith('<') && plain.contains(" object"));
    if (kind == OutputItem::Kind::Markdown)
        return terminalText(part("text/markdown"), maxPlainBytes);
    return terminalText(kind == OutputItem::Kind::Math && saysNothing ? part("text/latex") : plain, maxPlainBytes);
}

} // namespace retort

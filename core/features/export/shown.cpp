#include "core/features/export/shown.h"

#include "core/base/text.h"
#include "core/files/content_kind.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qint64 maxBytesOfForm = 20LL << 20;
constexpr qint64 maxBytesOfForms = 200LL << 20;

bool belongsInBundle(const OutputForm& form)
{
    return form.mimeType != pageMimeType && form.mimeType != "text/markdown" && !form.mimeType.contains("javascript") &&
           !form.mimeType.startsWith("image/");
}

/// Whether it has only tags and attributes that are known to run nothing and load nothing. A notebook's reader has the
/// network that the sandbox lacked, and would fetch an address with the data in it.
bool isInert(const QByteArray& html)
{
    static const QRegularExpression doubtful(
        R"(url\(|src\(|image-set|@import|<(?=[a-z/!?])(?!/\w+\s*>|!--[^<>]*-->|)"
        R"(style(?:\s[\w\s="'/]*)?>[^<\\]*+</style>|)"
        R"((?:a|abbr|b|big|blockquote|br|caption|center|code|col|colgroup|dd|del|details|div|dl|dt|em|figcaption|figure|)"
        R"(font|h[1-6]|hr|i|img|li|mark|ol|p|pre|s|section|small|span|strong|sub|summary|sup|table|tbody|td|tfoot|th|)"
        R"(thead|tr|u|ul)(?:\s++(?:(?:href\s*=\s*(?=["'](?:https?://|#))|src\s*=\s*(?=["']data:image/)|(?:alt|title)\s*=\s*))"
        R"((?:"[^"<>]*+"|'[^'<>]*+')|(?:align|bgcolor|border|cell\w+|class|color|colspan|halign|height|id|open|rel|rowspan|)"
        R"(scope|size|style|target|valign|width)(?:\s*=\s*(?:"[^"<>&\\]*+"|'[^'<>&\\]*+'|[\w%#.-]++))?))*+\s*/?>))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch found = doubtful.match(QString::fromLatin1(html));
    return found.isValid() && !found.hasMatch();
}

Shown::Kind shownKind(OutputItem::Kind kind)
{
    switch (kind) {
    case OutputItem::Kind::Table:
        return Shown::Kind::Table;
    case OutputItem::Kind::Markdown:
        return Shown::Kind::Markdown;
    case OutputItem::Kind::Math:
        return Shown::Kind::Math;
    default:
        return Shown::Kind::Text;
    }
}

} // namespace

ShownReader::ShownReader(BlobStore blobs) : m_blobs(std::move(blobs)), m_bytesLeft(maxBytesOfForms) {}

QList<Shown> ShownReader::read(const RunOutput& output, QStringList& gaps)
{
    QList<Shown> shown;
    for (const OutputItem& item : output.items) {
        if (!item.isPrinted)
            shown << read(output, item, gaps);
        for (const auto& [text, fromStderr] : item.isPrinted ? output.printedIn(item) : QList<StreamText>())
            shown.append({fromStderr ? Shown::Kind::Err : Shown::Kind::Out, text});
    }
    shown.removeIf([](const Shown& one) {
        return one.text.trimmed().isEmpty() && one.forms.isEmpty() && one.kind != Shown::Kind::Table &&
               one.kind != Shown::Kind::Picture;
    });
    if (output.error && output.status != RunStatus::Declined)
        shown.append({Shown::Kind::Error, *output.error});
    return shown;
}

Shown ShownReader::read(const RunOutput& output, const OutputItem& item, QStringList& gaps)
{
    Shown shown{
        .kind = shownKind(item.kind), .text = output.textOf(item), .table = item.table, .isValue = item.isResult};
    for (const OutputForm& form : item.forms) {
        const OutputForm whole = belongsInBundle(form) ? loaded(form) : OutputForm();
        if (!whole.data.isEmpty() && (form.mimeType != "text/html" || isInert(whole.data)))
            shown.forms << whole;
    }
    const FileVersion picture = item.picture();
    if (picture.hash.isEmpty()) {
        if (item.pageForm())
            gaps << tr("An interactive page is left out, since no picture was taken of it.");
        return shown;
    }
    shown.name = revealHidden(picture.path.simplified());
    shown.picture = loaded(*item.pictureForm());
    if (const QByteArray format = pictureFormat(shown.picture.data); !format.isEmpty()) {
        shown.kind = Shown::Kind::Picture;
        shown.picture.mimeType = pictureMimeType(QString::fromLatin1(format));
    } else {
        gaps << tr("The picture %1 is too large, or is no longer stored.").arg(shown.name);
    }
    return shown;
}

OutputForm ShownReader::loaded(OutputForm form)
{
    if (form.size <= std::min(maxBytesOfForm, m_bytesLeft))
        form.data = m_blobs.read(form.hash, maxBytesOfForm).value_or(QByteArray());
    m_bytesLeft -= form.data.size();
    return form;
}

QString dataUri(const OutputForm& picture)
{
    return "data:" + picture.mimeType + ";base64," + QString::fromLatin1(picture.data.toBase64());
}

} // namespace retort

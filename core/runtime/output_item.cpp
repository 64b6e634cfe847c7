#include "core/runtime/output_item.h"

#include <QCryptographicHash>

namespace retort {

const OutputForm* OutputItem::form(QAnyStringView mimeType) const
{
    const auto found = std::ranges::find_if(forms, [&](const OutputForm& each) { return each.mimeType == mimeType; });
    return found == forms.end() ? nullptr : &*found;
}

const OutputForm* OutputItem::pictureForm() const
{
    for (const char* mimeType : {"image/png", "image/jpeg", "image/gif", "image/svg+xml"}) {
        if (const OutputForm* found = form(mimeType))
            return found;
    }
    return nullptr;
}

FileVersion OutputItem::picture() const
{
    const OutputForm* shown = kind == Kind::Image || kind == Kind::Html ? pictureForm() : nullptr;
    if (!shown)
        return {};
    const QString ending = shown->mimeType.section('/', 1).section('+', 0, 0);
    const bool isFile = kind == Kind::Image && !path.isEmpty();
    return {isFile ? path : QString("figure-%1.%2").arg(number).arg(ending), shown->hash, shown->size};
}

OutputForm makeForm(const QString& mimeType, const QByteArray& data)
{
    return {mimeType, data, QString::fromLatin1(QCryptographicHash::hash(data, QCryptographicHash::Sha256).toHex()),
            data.size()};
}

QString pictureMimeType(const QString& ending)
{
    return "image/" + (ending == "svg" ? "svg+xml" : ending == "jpg" ? "jpeg" : ending);
}

QList<FileVersion> picturesOf(const QList<OutputItem>& items)
{
    QList<FileVersion> pictures;
    for (const OutputItem& item : items) {
        if (const FileVersion picture = item.picture(); !picture.hash.isEmpty())
            pictures << picture;
    }
    return pictures;
}

QString consoleOf(const QList<OutputItem>& items)
{
    QString console;
    for (const OutputItem& item : items) {
        if (item.isPrinted)
            console += item.text;
        else if (!item.isResult && item.kind != OutputItem::Kind::Image)
            console += item.text + '\n';
    }
    return console;
}

} // namespace retort

#include "core/files/edited_text.h"

#include "core/files/browsing.h"
#include "core/files/content.h"

namespace retort {

Result<EditedText> EditedText::read(const QString& workspace, const QString& path)
{
    const Result<OpenFile> opened = openInWorkspace(workspace, path);
    if (!opened)
        return failure(opened.error());
    if (opened->status.size > largestEditedFile)
        return failure(tr("The editor takes files of up to %1 MiB.").arg(largestEditedFile >> 20));
    return readContent(*opened->file, opened->status.size).and_then([](const QByteArray& bytes) -> Result<EditedText> {
        const std::optional<TextFile> form = TextFile::fromBytes(bytes);
        if (!form)
            return failure(tr("It is not a text file."));
        QString text;
        for (const TextFile::Line& line : form->lines)
            text += line.end.isEmpty() ? line.text : line.text + '\n';
        return EditedText{text, hashOf(bytes), *form};
    });
}

Result<QByteArray> EditedText::bytesOf(const QString& edited) const
{
    if (form.encoding == QStringConverter::Latin1) {
        const QList<uint> letters = edited.toUcs4();
        if (const auto odd = std::ranges::find_if(letters, [](uint letter) { return letter > 0xFF; });
            odd != letters.end()) {
            const char32_t letter = *odd;
            return failure(
                tr("It is not in Unicode, so “%1” cannot be written in it").arg(QString::fromUcs4(&letter, 1)));
        }
    }
    QHash<QString, QStringList> ends;
    for (const TextFile::Line& line : form.lines)
        ends[line.text] << line.end;
    TextFile file = form;
    file.lines.clear();
    QStringList lines = edited.split('\n');
    file.endsLastLine = lines.last().isEmpty();
    if (file.endsLastLine)
        lines.removeLast();
    for (const QString& line : std::as_const(lines)) {
        QStringList& own = ends[line];
        file.lines.append({line, own.isEmpty() ? QString() : own.takeFirst()});
    }
    return file.bytes();
}

} // namespace retort

#include "core/files/edits/text_file.h"

#include "core/files/content.h"
#include "core/files/snapshot.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringEncoder>

namespace retort {
namespace {

struct TextFileWords {
    Q_DECLARE_TR_FUNCTIONS(retort::TextFile)
};

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringConverter::Flag::Stateless)(text);
}

} // namespace

std::optional<TextFile> TextFile::fromBytes(const QByteArray& bytes)
{
    using enum QStringConverter::Flag;
    TextFile file{.encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)};
    QString text = QStringDecoder(file.encoding, QStringConverter::Flags(Stateless) | ConvertInitialBom)(bytes);
    if (!text.isValidUtf16() || encoded(text, file.encoding) != bytes) {
        file.encoding = QStringConverter::Latin1;
        text = QString::fromLatin1(bytes);
    }
    if (text.contains(QChar::Null))
        return {};
    file.hasByteOrderMark = text.startsWith(QChar::ByteOrderMark);

    static const QRegularExpression lineEnd(R"(\r\n|\n|\r)");
    qsizetype start = file.hasByteOrderMark ? 1 : 0;
    for (const QRegularExpressionMatch& end : lineEnd.globalMatch(text)) {
        file.lines.append({text.sliced(start, end.capturedStart() - start), end.captured(), file.lines.size()});
        start = end.capturedEnd();
    }
    file.endsLastLine = start == text.size();
    if (!file.endsLastLine)
        file.lines.append({text.sliced(start), {}, file.lines.size()});
    file.usualEnd = std::ranges::max(QStringList{"\n", "\r\n", "\r"}, {}, [&](const QString& end) {
        return std::ranges::count(std::as_const(file.lines), end, &Line::end);
    });
    return file;
}

QByteArray TextFile::bytes() const
{
    QString text = hasByteOrderMark ? QString(QChar::ByteOrderMark) : QString();
    for (const Line& line : lines) {
        text += line.text;
        // An empty line is nothing but its end.
        if (endsLastLine || &line != &lines.last() || line.text.isEmpty())
            text += line.end.isEmpty() ? usualEnd : line.end;
    }
    return encoded(text, encoding);
}

Result<std::optional<FileContent>> readIfThere(const FolderHandle& root, const QString& path, qint64 maxBytes)
{
    QByteArrayList names = namesInPath(path);
    Result<FolderHandle> folder = root.folder({});
    while (folder) {
        const QByteArray name = names.takeFirst();
        const Result<FileStatus> status = folder->status(name);
        if (!status)
            return std::nullopt;
        if (status->kind == FileStatus::Kind::Link)
            return failure(TextFileWords::tr("%1 is a link, and no link is followed").arg(nameAsText(name)));
        if (status->kind != (names.isEmpty() ? FileStatus::Kind::File : FileStatus::Kind::Folder)) {
            return failure(
                (names.isEmpty() ? TextFileWords::tr("%1 is no ordinary file") : TextFileWords::tr("%1 is no folder"))
                    .arg(nameAsText(name)));
        }
        if (!names.isEmpty()) {
            folder = folder->folder({name});
            continue;
        }
        const Result<OpenFile> opened = folder->openFile(name);
        if (!opened)
            return failure(opened.error());
        if (opened->status.size > maxBytes)
            return failure(TextFileWords::tr("it is larger than %L1 KiB").arg(maxBytes >> 10));
        return readContent(*opened->file, opened->status.size).transform([&](const QByteArray& bytes) {
            return std::optional(FileContent{bytes, opened->status});
        });
    }
    return failure(folder.error());
}

} // namespace retort

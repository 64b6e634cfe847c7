#include "core/session/file_views.h"

#include "core/runtime/console_text.h"
#include "core/runtime/output_list.h"
#include "core/runtime/page_libraries.h"

#include <QFileInfo>
#include <QSet>

namespace retort {
namespace {

struct FileViews {
    Q_DECLARE_TR_FUNCTIONS(retort::FileViews)
};

bool hasImageEnding(const QString& path)
{
    static const QStringList endings{"png", "jpg", "jpeg", "gif", "svg"};
    return endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

std::optional<OutputForm> formOfImageFile(const FileVersion& file, const BlobStore& blobs)
{
    const QByteArray format = pictureFormat(blobs.read(file.hash, kindSampleBytes).value_or(QByteArray()));
    if (format.isEmpty())
        return std::nullopt;
    return OutputForm{.mimeType = pictureMimeType(QString::fromLatin1(format)), .hash = file.hash, .size = file.size};
}

/// A file takes the place of the picture that stands for it or equals it. The others come last.
void addImageFiles(QList<OutputItem>& items, const QList<FileVersion>& files, const BlobStore& blobs)
{
    QSet<QString> shown;
    QSet<QString> placed;
    qsizetype looked = 0;
    for (; looked < files.size() && shown.size() < OutputList::maxDisplays; ++looked) {
        const FileVersion& file = files[looked];
        const std::optional<OutputForm> form = formOfImageFile(file, blobs);
        if (!form || shown.contains(file.hash))
            continue;
        shown << file.hash;
        placed << file.path;
        const auto twin = std::ranges::find_if(items, [&](const OutputItem& item) {
            return item.kind == OutputItem::Kind::Image &&
                   (item.path.isEmpty() ? item.pictureForm()->hash == file.hash : item.path == file.path);
        });
        OutputItem& item = twin == items.end() ? items.emplaceBack(OutputItem{OutputItem::Kind::Image}) : *twin;
        item.forms = {*form};
        item.path = file.path;
    }
    int number = 0;
    for (OutputItem& item : items) {
        if (!placed.contains(item.path))
            item.path.clear();
        const bool isNumbered = item.kind == OutputItem::Kind::Image || item.kind == OutputItem::Kind::Html;
        item.number = isNumbered && item.path.isEmpty() ? ++number : 0;
    }
    if (looked < files.size()) {
        const QString notice =
            FileViews::tr("Of %1 image files, the last %2 are not shown here. They are in the workspace.")
                .arg(files.size())
                .arg(files.size() - looked);
        items.append({.isPrinted = true, .text = asStderr(notice) + '\n'});
    }
}

Result<> storeForms(OutputItem& item, const BlobStore& blobs)
{
    for (OutputForm& form : item.forms) {
        const QByteArray data = std::exchange(form.data, {});
        // Each page of a run brings its library along.
        if (data.isEmpty() || (form.mimeType == libraryMimeType && blobs.contains(form.hash, form.size)))
            continue;
        const Result<QString> hash = blobs.put(data);
        if (!hash)
            return failure(hash.error());
        form.hash = *hash;
    }
    return {};
}

} // namespace

ContentReader readerOf(const BlobStore& blobs)
{
    return [&blobs](const QString& hash, qint64 maxBytes) { return blobs.read(hash, maxBytes).value_or(QByteArray()); };
}

QStringList keepItems(QList<OutputItem>& items, const QList<FileChange>& changes, const QStringList& unpreviewedFiles,
                      const BlobStore& blobs)
{
    QList<FileVersion> files;
    for (const FileChange& change : changes) {
        if (change.kind != FileChange::Kind::Deleted && hasImageEnding(change.file.path) &&
            !unpreviewedFiles.contains(change.file.path))
            files << change.file;
    }
    addImageFiles(items, files, blobs);

    QStringList losses;
    for (OutputItem& item : items) {
        const Result<> stored = storeForms(item, blobs);
        if (stored)
            continue;
        losses << stored.error();
        item.forms.clear();
        if (item.kind == OutputItem::Kind::Image || item.kind == OutputItem::Kind::Html)
            item = {.isResult = item.isResult, .text = FileViews::tr("This output could not be stored.")};
    }
    losses.removeDuplicates();
    return losses;
}

} // namespace retort

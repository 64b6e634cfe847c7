#include "core/features/export/zip_writer.h"

#include "core/base/platform/system.h"
#include "core/files/blob_store.h"
#include "core/files/content.h"

#include <QBuffer>
#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

namespace retort {
namespace {

constexpr qint64 chunkBytes = 256 * 1024;

// libarchive never frees its compressor once a write has failed, so only the file keeps note of that.
la_ssize_t writeToFile(archive*, void* file, const void* bytes, size_t size)
{
    static_cast<QSaveFile*>(file)->write(static_cast<const char*>(bytes), qint64(size));
    return la_ssize_t(size);
}

} // namespace

ZipWriter::ZipWriter(const QString& target) : m_file(target), m_archive(archive_write_new())
{
    const Utf8Locale locale;
    if (!m_file.open(QIODevice::WriteOnly) || archive_write_set_format_zip(m_archive) != ARCHIVE_OK ||
        archive_write_set_options(m_archive, "hdrcharset=UTF-8") != ARCHIVE_OK ||
        archive_write_set_bytes_in_last_block(m_archive, 1) != ARCHIVE_OK ||
        archive_write_open(m_archive, &m_file, nullptr, writeToFile, nullptr) != ARCHIVE_OK)
        std::ignore = failToWrite();
}

ZipWriter::~ZipWriter()
{
    archive_write_free(m_archive);
}

Result<> ZipWriter::fail(const QString& message)
{
    if (m_state)
        m_state = failure(message);
    return m_state;
}

Result<> ZipWriter::failToWrite()
{
    const QString cause = m_file.error() == QFileDevice::NoError ? QString::fromUtf8(archive_error_string(m_archive))
                                                                 : describeError(m_file);
    return fail(tr("Cannot write %1: %2").arg(m_file.fileName(), cause));
}

Result<QString> ZipWriter::entryName(const QString& name)
{
    static const QRegularExpression unportable(R"([\\:*?"<>|\p{Cc}])");
    const QStringList parts = name.split('/');
    if (parts.contains("") || parts.contains(".") || parts.contains("..") || !name.isValidUtf16())
        return failure(tr("“%1” cannot be a name in a zip file.").arg(name));
    const QString wanted = QString(name).replace(unportable, "_");
    const qsizetype dot = wanted.lastIndexOf('.');
    const qsizetype stemEnd = dot > wanted.lastIndexOf('/') + 1 ? dot : wanted.size();
    QString unused = wanted;
    for (int number = 2; m_names.contains(unused); ++number)
        unused = QString(wanted).insert(stemEnd, QString(" (%1)").arg(number));
    m_names << unused;
    return unused;
}

Result<> ZipWriter::addEntry(const QString& name, QIODevice& source)
{
    if (!m_state)
        return m_state;
    const Result<QString> stored = entryName(name);
    if (!stored)
        return fail(stored.error());

    const Utf8Locale locale;
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    qint64 left = source.size();
    archive_entry_set_pathname_utf8(entry.get(), stored->toUtf8().constData());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_perm(entry.get(), 0644);
    archive_entry_set_size(entry.get(), left);
    archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
    if (archive_write_header(m_archive, entry.get()) != ARCHIVE_OK)
        return failToWrite();
    while (left > 0) {
        const QByteArray chunk = source.read(std::min(left, chunkBytes));
        if (chunk.isEmpty())
            return fail(tr("Cannot read all of %1.").arg(name));
        if (archive_write_data(m_archive, chunk.constData(), chunk.size()) != chunk.size() ||
            m_file.error() != QFileDevice::NoError)
            return failToWrite();
        left -= chunk.size();
    }
    return {};
}

Result<> ZipWriter::add(const QString& name, const QByteArray& content)
{
    QBuffer source;
    source.setData(content);
    source.open(QIODevice::ReadOnly);
    return addEntry(name, source);
}

Result<> ZipWriter::addFile(const QString& name, const QString& sourcePath)
{
    const auto source = BlobStore::openAt(sourcePath);
    return source ? addEntry(name, **source) : fail(tr("Cannot read %1: %2").arg(name, source.error()));
}

Result<> ZipWriter::finish()
{
    if (m_state &&
        (archive_write_close(m_archive) != ARCHIVE_OK || m_file.error() != QFileDevice::NoError || !m_file.commit()))
        return failToWrite();
    return m_state;
}

} // namespace retort

#include "ui/panes/attach/attachment_list.h"

#include "core/base/async.h"
#include "core/session/attacher.h"
#include "core/session/chat_rules.h"
#include "core/session/chat_session.h"
#include "ui/kit/parts.h"
#include "ui/panes/attach/attachment_chip.h"
#include "ui/panes/attach/profile_dialog.h"

#include <QBoxLayout>
#include <QDir>
#include <QImageWriter>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr double chipsInView = 3.5; // Half of one shows that there are more.

/// `write` gives the reason when it fails for one that the file does not know.
Result<QString> savePasted(const QString& folder, const QString& ending, const std::function<Result<>(QFile&)>& write)
{
    QDir().mkpath(folder);
    const QString stem = folder + QDateTime::currentDateTime().toString("'/pasted-'yyyyMMdd-HHmmss");
    QFile file(stem + ending);
    for (int number = 2; !file.open(QIODevice::NewOnly) && file.exists(); ++number)
        file.setFileName(stem + '-' + QString::number(number) + ending);
    const Result<> written = file.isOpen() ? write(file) : failure(file.errorString());
    if (written && file.flush())
        return file.fileName();
    const QString reason =
        file.error() == QFile::NoError ? (written ? QString() : written.error()) : file.errorString();
    file.remove();
    return failure(AttachmentList::tr("What you pasted could not be attached: %1.").arg(reason));
}

} // namespace

AttachmentList::AttachmentList(ChatSession& session) : m_session(session), m_column(column({}, 3))
{
    setAccessibleName(tr("Attachments"));
    setWidget(holding(m_column));
    setWidgetResizable(true);
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&session.attacher(), &Attacher::changed, this, &AttachmentList::onProfileChanged);
    connect(&session.draftFiles(), &DraftFiles::failed, this, &AttachmentList::failed);
    hide();
}

void AttachmentList::add(const QStringList& paths)
{
    for (const QString& given : paths) {
        const QString path = QDir::cleanPath(QFileInfo(given).absoluteFilePath());
        if (const Result<> fits = checkAttachmentCount(m_paths.size() + 1); !fits && !m_chips.contains(path)) {
            emit failed(fits.error());
            break;
        }
        m_session.attacher().prepare(path);
        if (!m_session.isLockedOut())
            m_session.draftFiles().add(path);
        if (m_chips.contains(path))
            continue;
        auto* chip = new AttachmentChip(m_session.attacher(), path);
        connect(chip, &AttachmentChip::opened, this, [this, path] {
            auto* dialog = new ProfileDialog(m_session, path, this);
            connect(m_chips[path], &QObject::destroyed, dialog, &QDialog::reject);
            dialog->open();
        });
        connect(chip, &AttachmentChip::removed, this, [this, path] {
            remove({path});
            if (m_paths.isEmpty())
                emit emptied();
        });
        m_paths << path;
        m_chips.insert(path, chip);
        m_column->addWidget(chip);
    }
    relayOut();
}

void AttachmentList::addPicture(const QImage& picture)
{
    addPasted(".png", [picture](QFile& file) {
        QImageWriter writer(&file, "png");
        return writer.write(picture) ? Result<>() : failure(writer.errorString());
    });
}

void AttachmentList::addText(const QString& text)
{
    addPasted(".txt", [text](QFile& file) {
        const QByteArray bytes = text.toUtf8();
        return file.write(bytes) == bytes.size() ? Result<>() : failure(file.errorString());
    });
}

void AttachmentList::addPasted(const QString& ending, const std::function<Result<>(QFile&)>& write)
{
    ++m_pastesUnsaved;
    emit changed();
    whenDone(QtConcurrent::run(savePasted, pasteFolder(), ending, write), this, [this](const Result<QString>& path) {
        --m_pastesUnsaved;
        add(path ? QStringList(*path) : QStringList());
        if (!path)
            emit failed(path.error());
    });
}

void AttachmentList::remove(const QStringList& paths)
{
    for (const QString& path : paths) {
        if (!m_paths.contains(path))
            continue;
        m_session.attacher().forget(path);
        m_session.draftFiles().remove(path);
        if (QFileInfo(path).path() == pasteFolder())
            QFile::remove(path);
    }
    handOver(paths);
}

void AttachmentList::handOver(const QStringList& paths)
{
    for (const QString& path : paths) {
        if (!m_paths.removeOne(path))
            continue;
        AttachmentChip* chip = m_chips.take(path);
        chip->hide();
        chip->deleteLater();
    }
    relayOut();
}

void AttachmentList::save(JsonObject& drafts) const
{
    JsonObject corrections;
    for (const QString& path : m_paths) {
        if (const ReadingOptions options = m_session.attacher().pending(path).profile.options;
            options != ReadingOptions())
            corrections[path] = options.toJson();
    }
    if (!m_paths.isEmpty())
        drafts["files"] = JsonArray(m_paths);
    if (!corrections.isEmpty())
        drafts["corrections"] = corrections;
}

void AttachmentList::restore(const JsonObject& drafts)
{
    const QStringList paths = drafts["files"].toStringList();
    for (const QString& path : paths) {
        const ReadingOptions options = ReadingOptions::fromJson(drafts["corrections"][path].toObject());
        if (options != ReadingOptions() && options != m_session.attacher().pending(path).profile.options)
            m_session.attacher().correct(path, options);
    }
    add(paths);
}

QSize AttachmentList::sizeHint() const
{
    if (m_paths.isEmpty())
        return {0, 0};
    const int step = m_chips[m_paths.first()]->sizeHint().height() + m_column->spacing();
    return {0, int(step * std::min(double(m_paths.size()), chipsInView)) - m_column->spacing()};
}

void AttachmentList::onProfileChanged(const QString& path)
{
    for (const auto& [own, chip] : m_chips.asKeyValueRange()) {
        if (path == own || path.startsWith(own + '/'))
            chip->refresh();
    }
    if (m_chips.contains(path) && m_session.attacher().pending(path).state == PendingFile::State::Done)
        emit changed();
}

void AttachmentList::relayOut()
{
    setVisible(!m_paths.isEmpty());
    updateGeometry();
    emit changed();
}

QString AttachmentList::pasteFolder() const
{
    return QDir::cleanPath(m_session.folders().own + "/pasted");
}

} // namespace retort

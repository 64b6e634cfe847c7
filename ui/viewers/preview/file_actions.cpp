#include "ui/viewers/preview/file_actions.h"

#include "core/base/async.h"
#include "core/base/text.h"
#include "core/features/hand_over/browser_page.h"
#include "core/features/hand_over/checked_document.h"
#include "core/features/hand_over/file_bundles.h"
#include "core/features/hand_over/formulas.h"
#include "core/features/hand_over/shown_folder.h"
#include "core/session/chat_session.h"
#include "ui/kit/button.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/viewers/preview/image_preview.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QDesktopServices>
#include <QDialog>
#include <QDir>
#include <QDrag>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSaveFile>
#include <QTemporaryDir>
#include <QtConcurrentRun>

namespace retort {
namespace {

/// For copies that other programs may read long afterwards. It lasts as long as Retort does.
QString handOverFolder()
{
    static const QTemporaryDir folder;
    return folder.path();
}

} // namespace

QString displayName(const FileVersion& file)
{
    return revealHidden(file.path.section('/', -1)).replace('\n', ' ');
}

FileActions::FileActions(BlobStore blobs, PagePictures& pages, QWidget* owner)
    : m_blobs(std::move(blobs)), m_pictures(m_blobs), m_pages(pages), m_owner(owner)
{
}

void FileActions::saveAs(const FileVersion& file)
{
    saveWith(displayName(file),
             [blobs = m_blobs, file](const QString& target) { return blobs.saveAs(file.hash, target); });
}

void FileActions::saveCopyOf(const QString& path)
{
    saveWith(QFileInfo(path).fileName(), [path](const QString& target) -> Result<> {
        QFile source(path);
        QSaveFile copy(target);
        if (!source.open(QIODevice::ReadOnly))
            return failure(tr("Cannot read %1: %2").arg(path, source.errorString()));
        bool writing = copy.open(QIODevice::WriteOnly);
        while (writing && !source.atEnd())
            writing = copy.write(source.read(1 << 20)) > 0;
        if (!writing || !copy.commit())
            return failure(tr("Cannot save %1: %2").arg(target, copy.errorString()));
        return {};
    });
}

void FileActions::saveWithoutFormulas(const FileVersion& file)
{
    saveWith(displayName(file), [source = m_blobs.pathOf(file.hash)](const QString& target) {
        return copyWithoutFormulas(source, target);
    });
}

void FileActions::saveAll(const QList<FileVersion>& files, const QString& title)
{
    chooseFolder(m_owner, tr("Choose where to save the files"), [this, files, title](const QString& parent) {
        whenDone(QtConcurrent::run(saveInNewFolder, m_blobs, files, parent, asFileName(title)), this,
                 [this](const Result<QString>& folder) { reportSaved(folder); });
    });
}

void FileActions::saveAsZip(const QList<FileVersion>& files, const QString& title)
{
    saveWith(asFileName(title) + ".zip",
             [blobs = m_blobs, files](const QString& target) { return saveZip(blobs, files, target); });
}

void FileActions::saveWith(const QString& name, const std::function<Result<>(const QString&)>& write)
{
    chooseSavePath(m_owner, tr("Save “%1”").arg(name), name, [this, write](const QString& path) {
        whenDone(QtConcurrent::run(write, path), this,
                 [this, path](const Result<>& saved) { reportSaved(saved.transform([&] { return path; })); });
    });
}

void FileActions::reportSaved(const Result<QString>& path)
{
    if (path)
        emit succeeded(tr("Saved %1").arg(QDir::toNativeSeparators(*path)));
    else
        emit failed(path.error());
}

void FileActions::openInBrowser(const FileVersion& file)
{
    auto* box = new QMessageBox(m_owner);
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("Open %1 in your browser?").arg(displayName(file)) + "\n\n" +
                 tr("Its scripts will run there, outside the sandbox. The browser is told to keep the page from your "
                    "files and from the network. Allow the network only if the page needs it, since it could then "
                    "send its data anywhere."));
    auto* network = new QCheckBox(tr("Let this page use the network"));
    box->setCheckBox(network);
    connect(box->addButton(tr("Open"), QMessageBox::AcceptRole), &QPushButton::clicked, this, [this, file, network] {
        const auto writing = QtConcurrent::run(writeBrowserPage, m_blobs, file, displayName(file), handOverFolder(),
                                               network->isChecked());
        whenDone(writing, this, [this](const Result<QString>& page) {
            if (!page)
                emit failed(page.error());
            else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(*page)))
                emit failed(tr("No browser could be started."));
        });
    });
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void FileActions::openInOwnProgram(ChatSession& session, const FileVersion& file)
{
    const QString name = displayName(file);
    QObject* latest = m_checking.renew();
    const auto checking =
        checkDocument(session.data(), session.settings().sandboxChoice(), {m_blobs.pathOf(file.hash), name}, latest);
    whenDone(checking, latest, [this, name](const Result<CheckedDocument>& document) {
        if (!document)
            return showMessage(m_owner, tr("Retort does not open this file.") + "\n\n" + document.error());
        confirm(m_owner, tr("Open %1 in its own program?").arg(name),
                tr("Retort found no macros or embedded programs in it, and nothing that loads other files. The program "
                   "runs outside the sandbox, and gets a read-only copy that lasts until you quit Retort."),
                tr("Open"), [this, name, checked = *document] { openCopy(checked, name); });
    });
}

void FileActions::openCopy(const CheckedDocument& document, const QString& name)
{
    whenDone(QtConcurrent::run(writeDocument, document, name, handOverFolder()), this,
             [this, name](const Result<QString>& path) {
                 if (!path)
                     emit failed(path.error());
                 else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(*path)))
                     emit failed(tr("No program could be started for %1.").arg(name));
             });
}

void FileActions::showInFolder(const QString& workspace, const FileVersion& file)
{
    const QString folder = folderToShow(workspace, file.path);
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder + '/')))
        emit failed(tr("No file manager could be started. The folder is %1").arg(QDir::toNativeSeparators(folder)));
}

void FileActions::copyPicture(const FileVersion& file)
{
    whenDone(QtConcurrent::run(&PictureCache::decode, m_blobs, file), this, [this](const Result<QImage>& image) {
        if (!image) {
            emit failed(image.error());
            return;
        }
        QGuiApplication::clipboard()->setImage(*image);
        emit succeeded(tr("Copied the picture"));
    });
}

void FileActions::enlarge(const FileVersion& file)
{
    auto* view = new ImagePreview(*this, file);
    auto* copy = new Button(tr("Copy"));
    auto* save = new Button(tr("Save as…"));
    auto* close = new Button(tr("Close"));
    QDialog* dialog = largeDialog(file, view, {view->makeControls(), nullptr, copy, save, close});
    connect(copy, &Button::clicked, this, [this, file] { copyPicture(file); });
    connect(save, &Button::clicked, this, [this, file] { saveAs(file); });
    connect(save, &Button::clicked, dialog, &QDialog::close);
    connect(close, &Button::clicked, dialog, &QDialog::close);
}

QDialog* FileActions::largeDialog(const FileVersion& file, QWidget* view, const QList<QWidget*>& buttons)
{
    auto* dialog = new QDialog(m_owner);
    dialog->setLayout(column({view, rule(), bar(buttons)}));
    dialog->setWindowTitle(displayName(file));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(m_owner->window()->size() * 0.88);
    dialog->open();
    return dialog;
}

void FileActions::dragOut(const FileVersion& file)
{
    const QString folder = handOverFolder() + '/' + file.hash.left(16);
    const QString path = folder + '/' + displayName(file);
    const auto copying = QtConcurrent::run([blobs = m_blobs, file, folder, path] {
        QDir().mkpath(folder);
        return blobs.saveAs(file.hash, path);
    });
    whenDone(copying, this, [this, path](const Result<>& copied) {
        if (!copied)
            emit failed(copied.error());
        if (!copied || !QGuiApplication::mouseButtons().testFlag(Qt::LeftButton))
            return;
        auto* contents = new QMimeData;
        contents->setUrls({QUrl::fromLocalFile(path)});
        auto* drag = new QDrag(m_owner->window());
        drag->setMimeData(contents);
        drag->exec(Qt::CopyAction);
    });
}

void FileActions::addPictureActions(QMenu& menu, const FileVersion& file)
{
    menu.addAction(tr("Enlarge"), this, [this, file] { enlarge(file); });
    menu.addAction(tr("Copy picture"), this, [this, file] { copyPicture(file); });
    menu.addAction(tr("Save as…"), this, [this, file] { saveAs(file); });
}

} // namespace retort

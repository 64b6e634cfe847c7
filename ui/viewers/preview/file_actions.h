#pragma once

#include "core/base/async.h"
#include "ui/viewers/picture_cache.h"
#include "ui/viewers/preview/page_cache.h"

class QDialog;
class QMenu;

namespace retort {

class ChatSession;
struct CheckedDocument;

/// What a person does with a stored version of a file: the dialogs, the clipboard and the desktop. The only things that
/// it gives another program to open are a folder, a page of Retort's own making and a checked document; see
/// core/features/hand_over.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(BlobStore blobs, PagePictures& pages, QWidget* owner);

    const BlobStore& blobs() const { return m_blobs; }
    PictureCache& pictures() { return m_pictures; }
    PageCache& pages() { return m_pages; }

    void saveAs(const FileVersion& file);
    /// Asks where. `write` runs off the GUI thread.
    void saveWith(const QString& name, const std::function<Result<>(const QString&)>& write);
    /// For a file of Retort's own, outside every workspace.
    void saveCopyOf(const QString& path);
    void saveWithoutFormulas(const FileVersion& file);
    // `title` names the new folder or archive.
    void saveAll(const QList<FileVersion>& files, const QString& title);
    void saveAsZip(const QList<FileVersion>& files, const QString& title);
    /// Asks first, and gives the browser a wrapped copy.
    void openInBrowser(const FileVersion& file);
    /// Has a sandbox check the document, and asks.
    void openInOwnProgram(ChatSession& session, const FileVersion& file);
    void showInFolder(const QString& workspace, const FileVersion& file);
    void copyPicture(const FileVersion& file);
    void enlarge(const FileVersion& file);
    /// Opens one that nearly fills the window, with a bar below the view.
    QDialog* largeDialog(const FileVersion& file, QWidget* view, const QList<QWidget*>& buttons);
    /// Call while the mouse button is down.
    void dragOut(const FileVersion& file);
    void addPictureActions(QMenu& menu, const FileVersion& file);

signals:
    void succeeded(const QString& message);
    void failed(const QString& reason);
    /// The text file at this path of the workspace, as it is now, is to be opened in the editor.
    void editRequested(const QString& path);
    /// To be opened as cells in the editor.
    void notebookRequested(const retort::FileVersion& file);

private:
    void openCopy(const CheckedDocument& document, const QString& name);
    void reportSaved(const Result<QString>& path);

    BlobStore m_blobs;
    PictureCache m_pictures;
    PageCache m_pages;
    QWidget* m_owner;
    Latest m_checking;
};

/// The file's own name, without characters that would disguise its ending.
QString displayName(const FileVersion& file);

} // namespace retort

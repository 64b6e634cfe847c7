#pragma once

#include "core/files/edited_text.h"
#include "ui/panes/editor/sheet.h"
#include "ui/viewers/file_watch.h"

class QLabel;

namespace retort {

class Banner;
class Button;
class ScratchSheet;

/// A text file of the workspace. It follows the disk until it is changed here, and unsaved text is one of the chat's
/// drafts. A script can be run like scratch code.
class FileSheet : public Sheet {
    Q_OBJECT

public:
    /// As `stored` gave it; for a file that is opened anew, only "file", its path.
    FileSheet(ChatSession& session, const Json& tab);

    /// The paths of those among a chat's drafts that have unsaved text.
    static QStringList unsavedIn(const JsonObject& drafts);

    const QString& path() const { return m_path; }
    bool isUnsaved() const;
    /// Asks first if somebody else has changed the file.
    void save();

    CodeEditor* editor() const override;
    bool isEmpty() const override;
    bool canRun() const override { return m_canRun; }
    QList<CodeCell> takeToRun(Part part) override;
    CellMarks showMarks(const ErrorPlace& followed) override;
    bool goTo(const ErrorPlace& place) override;
    JsonObject stored() const override;

signals:
    /// `isUnsaved` may have changed.
    void stateChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void read();
    void onRead(const Result<EditedText>& file);
    /// Its undo history brings back what was there, if that was the user's.
    void takeDiskVersion();
    void write(const QString& formerHash);
    void refresh();

    ChatSession& m_session;
    QString m_workspace;
    QString m_path;
    bool m_canRun;
    ScratchSheet* m_text;
    Banner* m_news;
    QLabel* m_facts;
    Button* m_save;
    FileWatch m_watch;
    EditedText m_onDisk;
    QString m_baseHash; ///< Of the version that the text comes from; empty until there is any.
    bool m_isGone = false;
    bool m_isSaving = false;
    Latest m_reading;
};

} // namespace retort

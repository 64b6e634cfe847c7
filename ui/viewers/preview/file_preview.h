#pragma once

#include "core/base/async.h"
#include "core/base/result.h"
#include "core/files/file_version.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace retort {

class Banner;
class Button;
class ChatSession;
class FileActions;
class Preview;
class ViewerPanel;

/// One version of a file in the way that suits it, with a bar for the other ways. It reads nothing while hidden.
class FilePreview : public QWidget {
    Q_OBJECT

public:
    FilePreview(ChatSession& session, FileActions& files);

    /// `before` is the version to compare it with, if there is one.
    void showFile(const FileChange& change, const FileVersion& before);
    void showNote(const QString& text);

    bool canCopy() const;
    void copy();

signals:
    void loaded();
    /// The path is as a link gives it, and relative to the workspace or absolute.
    void fileLinkFollowed(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Mode { Picture, Pdf, Document, Workbook, Table, Markdown, Html, Json, Text, Changes };

    static QString nameOf(Mode mode);
    void load();
    void offerModes(const QByteArray& start);
    QList<Mode> modesFor(const QByteArray& start) const;
    void showMode(Mode mode);
    Preview* makePreview(Mode mode);
    void setPreview(Preview* preview);
    void follow(const QString& address);

    ChatSession& m_session;
    FileActions& m_files;
    FileChange m_change;
    FileVersion m_before;
    std::optional<QString> m_text; ///< Its start.
    QList<Mode> m_modes;
    std::optional<Mode> m_chosen; ///< By the user, for all versions of this file.
    Banner* m_formulas;
    Banner* m_notebook;
    ViewerPanel* m_viewer;
    QBoxLayout* m_stage;
    QBoxLayout* m_modeButtons;
    QBoxLayout* m_controls;
    QLabel* m_facts;
    QLabel* m_remark;
    Button* m_open;
    QWidget* m_footer;
    Latest m_loading;
    bool m_loadDue = false;
};

} // namespace retort

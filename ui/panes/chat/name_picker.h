#pragma once

#include "core/files/browsing.h"
#include "ui/viewers/code/code_popups.h"

class QKeyEvent;

namespace retort {

class ChatSession;

/// Offers the chat's variables, tables and files while a name after @ is typed in the message box.
class NamePicker : public QObject {
    Q_OBJECT

public:
    NamePicker(ChatSession& session, QPlainTextEdit& box);

    /// While the list is open, it has the arrows, Enter, Tab and Esc.
    bool wantsKey(const QKeyEvent& press) const;
    void takeKey(const QKeyEvent& press);
    void dismiss();

signals:
    /// Relative to the workspace.
    void filePicked(const QString& path);

private:
    /// What stands between the @ and the cursor.
    std::optional<QString> typed() const;
    void followTyping();
    void showMatches(const QString& letters);
    void pick();

    ChatSession& m_session;
    QPlainTextEdit& m_box;
    CodePopups m_popups;
    QHash<QString, QString> m_files; ///< Their paths, by how the list spells them.
    QList<FolderEntry> m_contents;
    int m_start = -1; ///< Of the @ for which the workspace was last read.
    bool m_isDismissed = false;
    Latest m_reading;
};

} // namespace retort

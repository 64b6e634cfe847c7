#pragma once

#include "core/base/async.h"
#include "core/chat/chat_finder.h"
#include "ui/window/desktop/menu_entries.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace retort {

/// Finds any command or chat by a few typed words.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(QList<MenuEntry> commands, const QString& dataFolder, QWidget* window);

signals:
    void chatChosen(const QString& id, const QString& words);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refill();
    void addMatch(const QStringList& texts, int role, const QVariant& value);
    void addChats(const QList<ChatInfo>& chats);
    void choose();

    QList<MenuEntry> m_commands;
    ChatFinder m_finder;
    Latest m_search;
    bool m_isSearching = false;
    bool m_choosesOnceFound = false;
    QLineEdit* m_words;
    QTreeWidget* m_found;
};

} // namespace retort

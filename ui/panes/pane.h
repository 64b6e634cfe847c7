#pragma once

#include "core/chat/entry.h"

#include <QWidget>

namespace retort {

/// One of the parts that are stacked beside a chat, such as the editor. It may keep ids of entries, since it is made
/// anew when the chat moves to another branch. A new pane is a folder here and a row in ChatPage::makePanes.
class Pane : public QWidget {
    Q_OBJECT

public:
    /// The chat has been opened, and this cell was the last to run; 0 if none has.
    virtual void showLastRun(EntryId cell) = 0;
    /// Adds what the user has typed here. It comes back in the chat's info().drafts.
    virtual void saveDrafts(JsonObject& drafts) const;

signals:
    /// The user has asked for something that is in this pane, so it must be open.
    void wanted();
    void closeRequested();
    void draftChanged();
    void failed(const QString& reason);

protected:
    /// For the end of the pane's heading.
    QWidget* closeButton(const QString& name);
};

} // namespace retort

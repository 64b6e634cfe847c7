#pragma once

#include <QSplitter>

namespace retort {

class Pane;

/// The panes beside a chat, one above another. Each is closed until it is wanted, and with none open the panel is gone.
class SidePanel : public QSplitter {
    Q_OBJECT

public:
    /// `home` gets the focus of a pane that closes.
    explicit SidePanel(QWidget& home);

    /// Deletes the panes so far. Their successors are as open and as large as they were.
    void replacePanes(const std::function<QList<Pane*>()>& make);
    const QList<Pane*>& panes() const { return m_panes; }

    void openPane(Pane& pane);
    /// Opens the pane, or gives it most of the room, until `takeBack`.
    void lend(Pane& pane);
    /// Undoes that, unless the user has opened or closed a pane since.
    void takeBack();
    /// Opens or closes all panes, as the user's choice for other chats too.
    void setOpen(bool open);
    void toggle() { setOpen(isHidden()); }

signals:
    /// A pane has opened or closed.
    void changed();
    /// Whether the next chat should start with the panel open.
    void chosen(bool open);

private:
    void setShown(Pane& pane, bool shown);
    void closePane(Pane& pane);

    QWidget& m_home;
    QList<Pane*> m_panes;
    Pane* m_lent = nullptr; ///< Open only for now.
    QList<int> m_sizesBefore;
};

} // namespace retort

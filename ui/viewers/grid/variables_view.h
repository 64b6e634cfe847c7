#pragma once

#include "core/base/async.h"
#include "core/runtime/output_item.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QTreeWidget;

namespace retort {

class Button;
class ChatSession;
class DataGrid;

/// The variables of a chat's Python, and in their place the grid of one that is a table.
class VariablesView : public QWidget {
    Q_OBJECT

public:
    explicit VariablesView(ChatSession& session);
    ~VariablesView() override;

    /// Shows a copy of the variable as it is now, or once the cell that is running has ended. Without that variable, it
    /// shows the cells that the chat has.
    void openTable(const InlineTable& table, const QString& variable);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void openFrame(const QString& name) { openTable({}, name); }
    void showCells(const InlineTable& table);
    void setTitle(const QString& title);
    QString newCopyPath();
    void closeFrame();
    void dropCopy();
    QString chosenFrame() const;

    ChatSession& m_session;
    QStackedWidget* m_pages;
    QLabel* m_none;
    QTreeWidget* m_list;
    Button* m_open;
    QWidget* m_listPage;
    DataGrid* m_grid;
    Button* m_back;
    Button* m_reload;
    QString m_copies; ///< The folder for the copy that the grid reads.
    QString m_frame;
    Latest m_saving;
    bool m_showsGrid = false;
    bool m_madeFolder = false;
    bool m_hasCopy = false;
};

} // namespace retort

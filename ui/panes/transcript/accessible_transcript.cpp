#include "ui/panes/transcript/accessible_transcript.h"

#include "ui/panes/transcript/row_view.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace retort {
namespace {

class AccessibleRow : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleRow(RowView& view, int row) : m_view(&view), m_row(row) {}

    bool isValid() const override { return m_view && m_row < m_view->rowModel().rows().size(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent() ? parent()->window() : nullptr; }
    QAccessibleInterface* parent() const override
    {
        return m_view ? QAccessible::queryAccessibleInterface(m_view->viewport()) : nullptr;
    }
    QAccessibleInterface* childAt(int, int) const override { return nullptr; }
    QAccessibleInterface* child(int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface*) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text, const QString&) override {}

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name && isValid() ? m_view->reader().spokenText(m_row) : QString();
    }

    QRect rect() const override
    {
        const QRect inside = isValid() ? m_view->scrolling().rectOf(m_row) : QRect();
        return inside.isNull() ? inside : inside.translated(m_view->viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = isValid() && m_view->hasFocus() && m_view->reader().currentRow() == m_row;
        state.offscreen = rect().isNull();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }
    QStringList actionNames() const override { return {setFocusAction()}; }
    QStringList keyBindingsForAction(const QString&) const override { return {}; }
    void doAction(const QString& name) override
    {
        if (name == setFocusAction() && isValid())
            m_view->reader().goTo(m_row);
    }

private:
    QPointer<RowView> m_view;
    int m_row;
};

/// The viewport. Its children are all rows, and then the buttons and pictures of those in view.
class AccessibleRows : public QAccessibleWidget {
public:
    explicit AccessibleRows(RowView& view) : QAccessibleWidget(view.viewport(), QAccessible::List), m_view(&view) {}
    ~AccessibleRows() override
    {
        for (const QAccessible::Id id : std::as_const(m_rows))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return rowCount() + int(controls().size()); }

    QAccessibleInterface* child(int index) const override
    {
        if (index < 0 || index >= rowCount())
            return QAccessible::queryAccessibleInterface(controls().value(index - rowCount()));
        if (!m_rows.contains(index))
            m_rows[index] = QAccessible::registerAccessibleInterface(new AccessibleRow(*m_view, index));
        return QAccessible::accessibleInterface(m_rows[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        if (const qsizetype place = controls().indexOf(child->object()); place >= 0)
            return rowCount() + int(place);
        for (const auto& [row, id] : m_rows.asKeyValueRange()) {
            if (QAccessible::accessibleInterface(id) == child)
                return row;
        }
        return -1;
    }

    QAccessibleInterface* childAt(int x, int y) const override
    {
        const QPoint point = widget()->mapFromGlobal(QPoint(x, y));
        if (QWidget* control = widget()->childAt(point))
            return QAccessible::queryAccessibleInterface(control);
        for (int row = 0; row < rowCount(); ++row) {
            if (m_view->scrolling().rectOf(row).contains(point))
                return child(row);
        }
        return nullptr;
    }

private:
    // While the view is being destroyed, it is a plain widget without rows.
    bool isWhole() const { return qobject_cast<RowView*>(static_cast<QObject*>(m_view.data())); }
    int rowCount() const { return isWhole() ? int(m_view->reader().rowCount()) : 0; }
    QWidgetList controls() const { return isWhole() ? m_view->controls() : QWidgetList(); }

    QPointer<RowView> m_view;
    mutable QHash<int, QAccessible::Id> m_rows;
};

QAccessibleInterface* interfaceFor(const QString&, QObject* object)
{
    auto* view = object ? qobject_cast<RowView*>(object->parent()) : nullptr;
    return view && view->viewport() == object ? new AccessibleRows(*view) : nullptr;
}

} // namespace

void makeTranscriptsAccessible()
{
    QAccessible::installFactory(interfaceFor);
}

} // namespace retort

#pragma once

#include "ui/panes/transcript/row_model.h"

namespace retort {

class FileActions;

struct PlacedRow {
    qsizetype index = 0;
    int top = 0;
};

/// The captions and texts that the row paints.
QString shownText(const RowLayout& layout);

/// The real widgets of the rows in view: buttons, pictures, scroll bars, and an unpainted label of each row.
class RowWidgets : public QObject {
    Q_OBJECT

public:
    RowWidgets(RowModel& model, FileActions& files, QWidget* viewport);

    void place(const QList<PlacedRow>& rows);
    /// The buttons and pictures, in reading order.
    QWidgetList controls() const;

signals:
    void requested(const retort::ChatAction& wanted, qsizetype row);

private:
    template <typename Widget>
    Widget* keep(const QString& key, const QRect& rect, const std::function<Widget*()>& make);
    void placeControl(const QString& key, const RowLayout::Control& control, const PlacedRow& row);
    void placeScrollBar(const QString& key, const PlacedRow& row, qsizetype part);
    void setTabOrder(const QWidgetList& order);

    RowModel& m_model;
    FileActions& m_files;
    QWidget* m_viewport;
    QHash<QString, QWidget*> m_widgets;
    QHash<QString, QWidget*> m_unused;
    QList<QWidget*> m_readingOrder;
    QWidgetList m_answers; ///< The buttons of a question that waits.
    QWidgetList m_tabOrder;
};

} // namespace retort

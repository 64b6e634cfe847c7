#pragma once

#include "ui/viewers/preview/formatted_sheet.h"

#include <QTableView>

namespace retort {

/// A sheet with its formats and pictures, on white as in a spreadsheet program.
class WorksheetView : public QTableView {
    Q_OBJECT

public:
    WorksheetView();

    void setSheet(FormattedSheet sheet);

signals:
    /// Its address, formula and value.
    void cellChosen(const QString& description);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;

    /// Excel measures columns in digits, so all grows with the digits of the window's font.
    double scale() const;
    void arrange();
    QRect rectOf(const QRect& place) const;
    void paintGrid(QPainter& painter) const;
    void paintText(QPainter& painter, const FormattedSheet::Entry& cell) const;
    void copySelection() const;

    FormattedSheet m_sheet;
    Model* m_model;
};

} // namespace retort

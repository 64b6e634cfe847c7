#pragma once

#include "core/chat/figures/numerals.h"

#include <QHash>
#include <QList>

namespace retort {

/// The numbers in a run's output, each with the labels of its row and column. It reads aligned and delimited tables,
/// and lines such as "Mean age: 29.7". It refers to the text, which must outlive it.
class Printout {
public:
    struct Cell {
        PrintedNumber number;
        qsizetype row = 0;
        qsizetype column = 0;   ///< Its label: the heading above it, or the words before it.
        bool isInTable = false; ///< It stands alone in its field.
        bool isRowNumber = false;
        bool mayBeLabel = false;   ///< Such as a year.
        bool isFirstValue = false; ///< Of a table's row, where its main measure stands.
    };

    struct Row {
        QStringView line;
        qsizetype block = 0; ///< The same for the rows of one table.
        QList<qsizetype> labels;
    };

    explicit Printout(QStringView text);

    const QList<Cell>& cells() const { return m_cells; }
    const QList<Row>& rows() const { return m_rows; }
    /// Each once. The first is empty.
    const QList<QString>& labels() const { return m_labels; }

private:
    struct Field {
        qsizetype start = 0;
        qsizetype end = 0;
        qsizetype label = 0;
    };

    static QList<Field> fieldsOf(QStringView line, bool commasDivide);
    qsizetype labelFor(QStringView text);
    bool isHeading(QStringView line, QStringView next, const QList<PrintedNumber>& numbers) const;
    QString headingOver(QStringView line, const PrintedNumber& number, qsizetype field, qsizetype fields) const;
    void addRow(QStringView line, const QList<PrintedNumber>& numbers);
    void beginBlock();

    QList<Cell> m_cells;
    QList<Row> m_rows;
    QList<QString> m_labels{QString()};
    QHash<QString, qsizetype> m_places{{QString(), 0}};

    qsizetype m_block = 0;
    QList<QStringView> m_headings;
    QList<Field> m_labelsAbove;
    bool m_blockHasRows = false;
};

} // namespace retort

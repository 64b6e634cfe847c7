#pragma once

#include "core/runtime/data/data_reader.h"

#include <QImage>
#include <QPen>

namespace retort {

/// One sheet of a workbook as the guest's op_sheet.py gives it, held to limits. Lengths are in Excel's pixels.
struct FormattedSheet {
    static constexpr double digitWidth = 7;
    static constexpr double usualFontSize = 11;

    struct Style {
        QFont font; ///< Without its size.
        double size = usualFontSize;
        QColor colour;
        QColor fill;
        Qt::Alignment alignment;
        bool wraps = false;
        bool isNumber = false;
        std::array<QPen, 4> borders; ///< Left, top, right, bottom.
    };
    struct Bar {
        QColor colour;
        double from = 0; ///< As shares of the cell's width.
        double to = 0;
    };
    struct Entry {
        QRect place; ///< In columns and rows; larger than one where it is merged.
        qsizetype style = 0;
        QString text;
        QString value; ///< In full, where the text is short of it.
        QString formula;
        Bar bar;
    };
    struct Picture {
        QRect frame;
        QImage image;
        QString name;
    };

    QList<int> widths; ///< 0 where it is hidden.
    QList<int> heights;
    bool hasGrid = false;
    QList<Style> styles;
    QList<Entry> cells;
    QHash<QPoint, qsizetype> cellAt;
    QList<Picture> pictures;

    /// Null where there is nothing.
    const Entry* cell(QPoint place) const;
};

/// Blocks.
FormattedSheet readFormattedSheet(const DataAnswer& answer);

} // namespace retort

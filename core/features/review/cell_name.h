#pragma once

#include "core/chat/chat_log.h"

namespace retort {

/// What a cell is called, on one line and with hidden characters spelled out.
struct CellName {
    /// The model's description of it, or else words made from the code, such as "Read orders.csv, draw a chart".
    QString title;
    /// Such as "Deletes files". They come from the code alone, so show them beside a title that a model may have
    /// chosen.
    QStringList risks;
};

/// `code` is the version that is shown. A description counts only for the code that it came with.
CellName cellName(const ChatLog& log, const Cell& cell, const QString& code);

} // namespace retort

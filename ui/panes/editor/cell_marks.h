#pragma once

#include "core/features/review/error_places.h"
#include "ui/viewers/code/line_mark.h"

namespace retort {

class ChatSession;

/// What there is to say about some code: on its lines, and in words below it.
struct CellMarks {
    QList<LineMark> lines;
    QString risks;
    QString error;
};

/// How many lines and columns lie before a piece of code that was run alone.
struct CodeOrigin {
    int line = 0;
    int column = 0;
};

/// `cell` is the one that this code, or its part from `origin` on, was run as, if any. The error that the user
/// `followed` is named first.
CellMarks marksFor(const ChatSession& session, const QString& language, const QString& code, const Cell& cell,
                   const ErrorPlace& followed, CodeOrigin origin = {});

} // namespace retort

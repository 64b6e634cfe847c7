#pragma once

#include <QStringList>

namespace retort {

/// The start of a data frame or a list of records that the code displayed.
struct InlineTable {
    QStringList columns;
    QList<QStringList> rows;
    qint64 rowCount = 0; ///< Of the whole.
    int columnCount = 0;
    QString variable; ///< That held the whole when the run ended, if any.
    QString text;     ///< What stands for it in `out` or `result`, for models and terminals.
};

/// One of the forms in a MIME bundle.
struct OutputForm {
    QString mimeType;
    QByteArray data; ///< Until it is stored.
    QString hash;    ///< In the BlobStore, once it is stored.
    qint64 size = 0;
};

/// One thing that a run showed: a stretch of printed text, or a MIME bundle as in Jupyter.
struct OutputItem {
    /// The richest form that Retort can show of it.
    enum class Kind { Text, Table, Image, Markdown, Math, Html };

    Kind kind = Kind::Text;
    bool isResult = false; ///< The value of the cell.
    /// Text: console text (console_text.h). Markdown and Math: their source. Otherwise its plain form.
    QString text;
    InlineTable table;
    /// What is too large for the log: a picture; a page, and the picture that was taken of it.
    QList<OutputForm> forms;
    QString path; ///< Of the workspace file that this shows, if it is one.
};

} // namespace retort

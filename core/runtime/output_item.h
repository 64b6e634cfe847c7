#pragma once

#include "core/files/file_version.h"

#include <QStringList>

namespace retort {

inline constexpr QLatin1StringView tableMimeType("application/vnd.retort.table+json");
/// A page with scripts.
inline constexpr QLatin1StringView pageMimeType("application/vnd.retort.page+html");

/// How a Styler has set one cell of a table. The colours are "#rrggbb", or empty.
struct CellStyle {
    int row = 0;
    int column = 0;
    QString colour;
    QString background;
    bool isBold = false;
};

/// The start of a data frame or a list of records that the code displayed.
struct InlineTable {
    QStringList columns;
    QList<QStringList> rows;
    qint64 rowCount = 0; ///< Of the whole.
    int columnCount = 0;
    QString variable; ///< That held the whole when the run ended, if any.
    QString caption;
    int indexColumns = 0;   ///< So many of the first columns name the rows.
    QList<int> textColumns; ///< These hold text, even where it looks like a number.
    QList<CellStyle> styles;
};

/// One of the forms in a MIME bundle.
struct OutputForm {
    QString mimeType;
    QByteArray data; ///< Until it is stored, when the run ends.
    QString hash;    ///< Of the data, and its name in the BlobStore.
    qint64 size = 0;
};

/// One thing that a run showed: a stretch of printed text, or a MIME bundle as in Jupyter.
struct OutputItem {
    /// The richest form that Retort can show of it.
    enum class Kind { Text, Table, Image, Markdown, Math, Html };

    Kind kind = Kind::Text;
    bool isPrinted = false; ///< From stdout and stderr, and so no bundle.
    bool isResult = false;  ///< The value of the cell.
    /// Text: console text (console_text.h). Markdown and Math: their source. Otherwise its plain form.
    QString text;
    InlineTable table;
    /// The rest of the bundle, which is too large for the log: a picture; a page, and the picture that was taken of it.
    QList<OutputForm> forms;
    QString path;   ///< Of the workspace file that this shows, if it is one.
    int number = 0; ///< Counts the run's pictures and pages that are no files, from 1, to name them.

    /// Each is null if there is none.
    const OutputForm* form(QAnyStringView mimeType) const;
    const OutputForm* pictureForm() const;
    /// An Html item without one has no script, and its HTML is the form text/html.
    const OutputForm* pageForm() const { return form(pageMimeType); }

    /// Of an Image, or the one taken of a page, named by `path` or as "figure-1.png". Without one, its hash is empty.
    FileVersion picture() const;
};

OutputForm makeForm(const QString& mimeType, const QByteArray& data);
/// "image/png" for the ending "png", and so on.
QString pictureMimeType(const QString& ending);

/// The pictures of these items, in order.
QList<FileVersion> picturesOf(const QList<OutputItem>& items);
/// What a terminal would have shown of them, as console text. The result is left out.
QString consoleOf(const QList<OutputItem>& items);

} // namespace retort

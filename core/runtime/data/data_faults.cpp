#include "core/runtime/data/data_faults.h"

#include "core/base/text.h"
#include "core/runtime/data/data_reader.h"

namespace retort {

QString describeDataFault(const QString& code, const QString& fileName, const QString& detail)
{
    const QHash<QString, QString> plain{
        {"memory", DataReader::tr("%1 needs more memory than the sandbox has. Raise the memory limit.")},
        {"empty", DataReader::tr("%1 is empty.")},
        {"binary", DataReader::tr("%1 is not in a format that Retort reads, such as CSV, a workbook, JSON, Parquet, a "
                                  "database or a statistics file.")},
        {"encrypted", DataReader::tr("%1 is encrypted. Save a copy without a password.")},
        {"bomb", DataReader::tr("%1 unpacks to far more than a real data file would, so it was not read.")},
        {"nested_archive", DataReader::tr("%1 holds archives within archives. Unpack it first.")},
        {"disk_full", DataReader::tr("The disk has no room to unpack %1.")},
        {"not_document", DataReader::tr("%1 is not a Word, PowerPoint, Excel or PDF file, whatever its name says.")},
        {"no_converter", DataReader::tr("The document viewer cannot draw %1 on this kind of processor.")},
        {"not_table", DataReader::tr("%1 holds no table.")},
        {"no_sheets", DataReader::tr("%1 is not a workbook, so it has no sheets.")},
        {"typed", DataReader::tr("%1 states its own columns and types, which cannot be corrected.")},
        {"large_json", DataReader::tr("%1 is too large to read as one JSON document. Save it as JSON Lines.")},
    };
    const QHash<QString, QString> detailed{
        {"package", DataReader::tr("Reading %1 needs the Python package %2. Run \"retort setup\".")},
        {"damaged", DataReader::tr("%1 is damaged or incomplete. Save or download it again. (%2)")},
        {"large_document", DataReader::tr("%1 is too large: it holds more than %2 MiB.")},
        {"open_quote", DataReader::tr("%1 has a quotation mark in row %2 that is never closed. Mend that row.")},
        {"bad_line", DataReader::tr("Line %2 of %1 is not a JSON record. Mend or remove it.")},
        {"no_sheet", DataReader::tr("%1 has no such sheet or table. It has: %2")},
        {"empty_sheet", DataReader::tr("The sheet \"%2\" of %1 is empty.")},
        {"no_table", DataReader::tr("There is no such table. %1 has %2.")},
        {"other_format", DataReader::tr("%1 is in the format %2, which Retort does not read.")},
        {"misaligned", DataReader::tr("Row %2 of %1 does not line up with the columns above it.")},
        {"no_encoding", DataReader::tr("%1 cannot be read as \"%2\", which is not an encoding.")},
        {"bad_encoding", DataReader::tr("%1 is not all in the encoding %2. Choose another, or save it as UTF-8.")},
        {"no_column", DataReader::tr("%1 has no column \"%2\".")},
        {"no_row", DataReader::tr("Row %2 of %1 is empty or too far down to be the header.")},
        {"unwritten", DataReader::tr("%1 could not be written. %2")},
        {"wide", DataReader::tr("%1 has more than %2 columns.")},
    };
    if (plain.contains(code))
        return plain[code].arg(fileName);
    return detailed.value(code, DataReader::tr("%1 could not be read. %2")).arg(fileName, revealHidden(detail));
}

} // namespace retort

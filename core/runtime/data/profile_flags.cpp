#include "core/runtime/data/profile_flags.h"

namespace retort {
namespace {

constexpr qsizetype maxColumnsNamed = 8;

struct FlagWords {
    Q_DECLARE_TR_FUNCTIONS(ProfileFlag)

public:
    /// %1 is the count, or the detail if there is one.
    static QHash<QString, QString> warnings()
    {
        return {
            {"ambiguous_number", tr("The numbers are ambiguous: the mark may be a decimal mark or a thousands "
                                    "separator. They stay text until the decimal mark is chosen.")},
            {"mostly_numbers", tr("Most values are numbers, but the column stays text because of those that are not "
                                  "(%1). Setting its type to number makes those gaps.")},
            {"mostly_dates", tr("The values look like dates, but the column stays text because of those that cannot "
                                "be read as one (%1). Setting its type to date makes those gaps.")},
            {"mixed_units", tr("The numbers have different units, so they stay text.")},
            {"serial_dates", tr("These numbers may be a spreadsheet's serial dates. If so, set the type to date.")},
            {"forced", tr("Values that do not fit the chosen type become gaps (%1).")},
            {"fractions", tr("Some values have a fraction, so the type is number rather than integer.")},
            {"encoding", tr("The file is not UTF-8, and its encoding is a guess: %1. Check its letters.")},
            {"no_header", tr("No header row was found, so the columns are numbered. If there is one, set it.")},
            {"two_row_header", tr("The header has two rows. Check the column names, or set the header row.")},
            {"merged_header", tr("The header has merged cells (%1). Check the column names.")},
            {"merged_cells", tr("There are merged cells (%1). Only the first cell of each has the value.")},
            {"possible_totals", tr("Rows that may be totals or subtotals are kept (%1). Check before adding up.")},
            {"data_above", tr("Rows above the header are left out (%1), though they may be data or another table.")},
            {"side_tables", tr("An empty column divides the table, so there may be two tables side by side.")},
            {"long_rows", tr("Some rows have more fields than the header (%1), so their values may be shifted.")},
            {"short_rows", tr("Some rows have fewer fields than the header (%1). The rest are gaps.")},
            {"stray_quote", tr("A quotation mark is out of place, so fields or rows may have run together.")},
            {"hidden_sheets", tr("The workbook has hidden sheets: %1.")},
            {"hidden_cells", tr("Hidden rows or columns are included.")},
            {"uncalculated", tr("Formulas with no stored result are gaps (%1). Open and save the workbook in a "
                                "spreadsheet program.")},
            {"zero_results", tr("Formulas were stored with 0 in place of their result (%1). Open and save the workbook "
                                "in a spreadsheet program.")},
            {"error_cells", tr("Spreadsheet errors are read as gaps (%1).")},
            {"ambiguous_date", tr("The dates are ambiguous: the day, the month or the year may come first. They stay "
                                  "text until the date order is chosen.")},
            {"possible_thousands", tr("The point is read as a decimal mark, but may separate thousands.")},
            {"ambiguous_sign",
             tr("Brackets or a trailing minus may or may not mean a negative number, so the values stay text.")},
            {"ambiguous_century",
             tr("The years have two digits, and the century is open. They stay text until it is chosen.")},
            {"mixed_offsets",
             tr("The times have different UTC offsets. They stay text until local time or UTC is chosen.")},
            {"swapped_dates", tr("Dates up to the 12th are stored as dates and later ones as text, so a spreadsheet "
                                 "may have swapped day and month.")},
            {"possible_codes", tr("These may be codes, of which 1.1 and 1.10 are read as the same number.")},
            {"possible_notes", tr("The last rows may be notes, and are kept (%1).")},
            {"possible_units", tr("The row below the header may hold units, and is kept.")},
            {"many_totals", tr("Many rows are labelled as totals, and are kept. Check before adding up.")},
            {"number_header", tr("The first row is read as the header, though it may be data.")},
            {"several_tables", tr("There are %1 tables here, and each is read by itself.")},
            {"too_large", tr("The file may be too large for memory. Read it in pieces, with chunksize.")},
            {"mixed_types", tr("The column holds both numbers and text, and is read as text.")},
            {"bad_letters", tr("Some text is not UTF-8. Its unknown letters are replaced.")},
            {"unread_parts", tr("These parts of the file could not be read: %1. Choose one to see why.")},
            {"raw_dates", tr("Some dates are out of range, so all dates stay the numbers that the file stores.")},
            // Only in the profiles of older chats.
            {"nul", tr("Some cells hold a NUL character, and are cut off there.")},
            {"second_table", tr("Another table seems to begin further down, and is read as part of this one.")},
        };
    }

    static QHash<QString, QString> remarks()
    {
        return {
            {"title_rows", tr("Title rows above the table are left out (%1).")},
            {"footer_rows", tr("Notes below the table are left out (%1).")},
            {"repeated_header", tr("Repetitions of the header are left out (%1).")},
            {"renamed", tr("The name was empty or taken, so this one is made up.")},
            {"gap_words", tr("Words that stand for a missing value are read as gaps (%1).")},
            {"units", tr("The unit beside the numbers is removed.")},
            {"percent", tr("Percentages are divided by 100.")},
            {"date_order", tr("The date order is taken from the other dates in the table.")},
            {"time_zones", tr("Times are converted to UTC.")},
            {"other_sheet", tr("This is not the first sheet, but the first that holds a table.")},
            {"total_rows", tr("Total and subtotal rows are left out (%1), so that nothing is counted twice.")},
            {"units_row", tr("The row below the header holds units or remarks, and is left out.")},
            {"numbers_as_text", tr("Numbers are stored as text, and are converted.")},
            {"codes",
             tr("These are codes, such as numbers with leading zeros, many digits or sections, and stay text.")},
            {"short_years", tr("Years have two digits, and are read as 1969 to 2068.")},
            {"more_sheets", tr("Further sheets or tables are not described (%1).")},
            {"kept_words", tr("Words such as NA are kept as text.")},
            {"trimmed", tr("Spaces around the values are removed.")},
            {"formula_text", tr("The =\"…\" around the values is removed.")},
            {"quoted_rows", tr("Each row is in quotation marks as a whole, and is unwrapped.")},
            {"row_labels", tr("The header has no name for the first column.")},
            {"local_times", tr("The times are local, without their offsets.")},
            {"nul_removed", tr("NUL characters are removed.")},
            {"duckdb", tr("The file is too large for memory, so the code opens it with DuckDB.")},
            {"names_withheld", tr("The first row may be data, so the names of the columns are not shared. Print them, "
                                  "and the user can pass them on.")},
            {"value_labels", tr("The codes are replaced by their labels.")},
            // Only in the profiles of older chats.
            {"other_lists", tr("The document has other lists too: %1.")},
        };
    }
};

QString sentence(const QString& code)
{
    return FlagWords::warnings().value(code, FlagWords::remarks().value(code));
}

QString typeChoice(ColumnType type)
{
    return type == ColumnType::Text   ? FlagWords::tr("Read as text")
           : type == ColumnType::Date ? FlagWords::tr("Read as dates")
                                      : FlagWords::tr("Read as numbers");
}

} // namespace

bool isWarning(const ProfileFlag& flag)
{
    return FlagWords::warnings().contains(flag.code);
}

int warningCount(const DataProfile& profile)
{
    int count = profile.problem.isEmpty() ? 0 : 1;
    for (const TableProfile& table : profile.tables)
        count += int(std::ranges::count_if(table.flags, isWarning));
    return count;
}

QString describeFlag(const ProfileFlag& flag, bool withValues)
{
    QString text = sentence(flag.code);
    if (text.isEmpty())
        return {};
    if (text.contains("%1"))
        text = text.arg(flag.detail.isEmpty() ? QString::number(flag.count) : flag.detail);
    if (!flag.columns.isEmpty()) {
        const QString names = '"' + flag.columns.mid(0, maxColumnsNamed).join("\", \"") + '"';
        text = FlagWords::tr("%1: %2", "column names, then a sentence")
                   .arg(flag.columns.size() > maxColumnsNamed ? names + ", …" : names, text);
    }
    if (flag.row > 0 && withValues && !flag.example.isEmpty())
        return text + ' ' + FlagWords::tr("Row %1 has \"%2\".").arg(QString::number(flag.row), flag.example);
    if (withValues && !flag.example.isEmpty())
        return text + ' ' + FlagWords::tr("For example: \"%1\".").arg(flag.example);
    return flag.row > 0 ? text + ' ' + FlagWords::tr("See row %1.").arg(flag.row) : text;
}

QString describeChoice(const ProfileFlag& flag, const JsonObject& choice)
{
    const ReadingOptions chosen = ReadingOptions::fromJson(choice);
    if (!chosen.keepsRows.isEmpty()) {
        return !chosen.keepsRows.first() ? FlagWords::tr("Leave out")
               : isWarning(flag)         ? FlagWords::tr("Keep")
                                         : FlagWords::tr("Bring back");
    }
    if (!chosen.types.isEmpty())
        return typeChoice(chosen.types.first());
    if (chosen.headerRow)
        return *chosen.headerRow == 0 ? FlagWords::tr("No header")
                                      : FlagWords::tr("Header in row %1").arg(*chosen.headerRow);
    if (chosen.split)
        return *chosen.split ? FlagWords::tr("Read as several tables") : FlagWords::tr("Read as one table");
    if (chosen.swapDates)
        return *chosen.swapDates ? FlagWords::tr("Swap day and month") : FlagWords::tr("Keep");
    if (!chosen.encoding.isEmpty())
        return FlagWords::tr("Read as %1", "an encoding").arg(chosen.encoding);
    const QHash<QString, QString> words{
        {"dmy", FlagWords::tr("Day first")},     {"mdy", FlagWords::tr("Month first")},
        {"ymd", FlagWords::tr("Year first")},    {".", FlagWords::tr("Decimal point")},
        {",", FlagWords::tr("Decimal comma")},   {"past", FlagWords::tr("Last 100 years")},
        {"1900", FlagWords::tr("1900 to 1999")}, {"2000", FlagWords::tr("2000 to 2099")},
        {"local", FlagWords::tr("Local time")},  {"utc", FlagWords::tr("Convert to UTC")},
    };
    return words.value(chosen.dateOrder + chosen.decimal + chosen.century + chosen.offsets);
}

QString describePlace(const TableProfile& table)
{
    if (table.number == 0)
        return table.sheet;
    const QString number = FlagWords::tr("Table %1").arg(table.number);
    return table.sheet.isEmpty() ? number : table.sheet + " · " + number;
}

QString describeShape(const DocumentProfile& document)
{
    if (document.pages > 0)
        return FlagWords::tr("%Ln page(s)", nullptr, document.pages);
    return FlagWords::tr("%Ln heading(s)", nullptr, int(document.outline.size()));
}

QString describeShape(const TableProfile& table)
{
    const int rows = int(std::min<qint64>(table.rows, std::numeric_limits<int>::max()));
    return FlagWords::tr("%Ln row(s)", nullptr, rows) + " × " +
           FlagWords::tr("%Ln column(s)", nullptr, int(table.columns.size()));
}

} // namespace retort

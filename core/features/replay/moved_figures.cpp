#include "core/features/replay/moved_figures.h"

#include "core/base/text.h"
#include "core/chat/figures/printout.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype longestTextCompared = 200'000;
constexpr qsizetype mostMovesListed = 10;
constexpr qsizetype mostMovesKept = 2000;
constexpr qsizetype mostLinesOfHeading = 3;

struct MovedWords {
    Q_DECLARE_TR_FUNCTIONS(retort::MovedFigures)
};

struct NamedFigure {
    QString key; ///< All that says what it is.
    QString label;
    QString text;
    bool isInTable = false;
    bool isPrinted = true;
};

bool isOneNumber(const QString& text)
{
    static const QRegularExpression number(R"(\A[-+−]?\p{Sc}?[-−]?\d[\d.,]*(?:e[-+]?\d+)?\s?[%\p{Sc}]?\z)");
    return text.contains(number);
}

/// A small whole number may only be the row's place, which is no name.
bool namesRow(const QString& label)
{
    static const QRegularExpression place(R"(\A\d{0,3}\z)");
    return !label.contains(place);
}

QString joinedLabel(QStringList parts)
{
    static const QRegularExpression edges(R"(\A[\s:=,;|(#*-]+|[\s:=,;|(*\p{Sc}]+\z)");
    for (QString& part : parts)
        part = part.simplified().remove(edges);
    parts.removeAll({});
    return revealHidden(parts.join(" · "));
}

QList<NamedFigure> figuresOf(const InlineTable& table)
{
    // A row that is not shown may have the same name.
    if (table.rows.size() < table.rowCount)
        return {};
    QList<NamedFigure> figures;
    for (const QStringList& row : table.rows) {
        QStringList names;
        QList<int> values;
        for (int column = 0; column < row.size(); ++column) {
            const QString& text = row[column];
            const bool isIndex = column < table.indexColumns;
            if (!isIndex && isOneNumber(text) && !table.textColumns.contains(column))
                values << column;
            else if (namesRow(text))
                names << text;
            else if (!table.columns.value(column).isEmpty())
                names << table.columns[column] + ' ' + text;
        }
        for (const int column : names.isEmpty() && table.rows.size() > 1 ? QList<int>() : values) {
            const QStringList parts = QStringList{table.caption} + names + QStringList{table.columns.value(column)};
            figures.append({(table.columns + parts).join('\t'), joinedLabel(parts), row[column], true, false});
        }
    }
    return figures;
}

/// The lines just above `line`, which is a part of `text`.
QStringList headingAbove(const QString& text, QStringView line)
{
    QStringList lines;
    for (qsizetype end = line.data() - text.constData() - 1; end > 0 && lines.size() < mostLinesOfHeading;) {
        const qsizetype start = text.lastIndexOf('\n', end - 1) + 1;
        const QString above = text.sliced(start, end - start).simplified();
        if (above.isEmpty() || std::ranges::any_of(above, [](QChar each) { return each.isDigit(); }))
            break;
        if (std::ranges::any_of(above, [](QChar each) { return each.isLetter(); }))
            lines.prepend(above);
        end = start - 1;
    }
    return lines;
}

/// Less its numbers, but for a whole one after a word, which may be a name: "Store 12 sales: 500".
QString wordsOf(QStringView line)
{
    static const QRegularExpression numeral(R"(\A[^:]*\p{L}[ #]+\d+(?![\d.,])[^:]*:(*SKIP)(*FAIL)|[-+−]?\d[\d.,]*)");
    return line.toString().remove(numeral).simplified();
}

/// In "Total 5 mm, most 3 mm" the words before the second number begin with the unit of the first.
QString withoutUnitBefore(const QString& label, QStringView sinceLastNumber)
{
    static const QRegularExpression unit(R"(\A ?([^\s,;]{1,8}[,;] )(?=\p{L}))");
    const QString found = unit.matchView(sinceLastNumber).captured(1);
    return label.startsWith(found) ? label.sliced(found.size()) : label;
}

QList<NamedFigure> figuresOf(const QString& text, const QString& code)
{
    static const QRegularExpression cutShort(R"(^[.\s]*\.\.\.[.\s]*$|^\[\d+ rows x |Length: \d)",
                                             QRegularExpression::MultilineOption);
    if (isOneNumber(text.trimmed()))
        return {{"alone", revealHidden(lastLine(code).simplified().left(100)), text.trimmed()}};
    if (text.size() > longestTextCompared)
        return {};
    const bool isPartial = text.contains(cutShort);
    const Printout printout(text);
    QHash<qsizetype, QStringList> headings;
    QList<NamedFigure> figures;
    const Printout::Cell* last = nullptr;
    for (const Printout::Cell& cell : printout.cells()) {
        const Printout::Row& row = printout.rows()[cell.row];
        if (!headings.contains(row.block))
            headings.insert(row.block, headingAbove(text, row.line));
        // A number comes once for each way to read it.
        const bool isRepeat = last && last->row == cell.row && cell.number.start < last->number.end;
        const QStringView sinceLast = last && last->row == cell.row ? row.line.mid(last->number.end) : QStringView();
        if (!isRepeat)
            last = &cell;
        if (isRepeat || cell.mayBeLabel || (cell.isInTable && isPartial) || row.line.size() > 1000)
            continue;
        QStringList names;
        for (const qsizetype label : row.labels)
            names << printout.labels()[label];
        const QString& column = printout.labels()[cell.column];
        if (cell.isInTable ? std::ranges::none_of(names, namesRow) : column.isEmpty())
            continue;
        const QStringList& heading = headings[row.block];
        // All the other words of a line must be the same too: "500 (North)" is not "600 (South)".
        const QString words = cell.isInTable ? QString() : wordsOf(row.line);
        const QStringList parts = names + QStringList{column};
        const QStringList shown = cell.isInTable ? parts : names + QStringList{withoutUnitBefore(column, sinceLast)};
        figures.append({(heading + parts + QStringList{words}).join('\t'),
                        joinedLabel(cell.isInTable && column.isEmpty() ? heading.mid(0, 1) + parts : shown),
                        row.line.sliced(cell.number.start, cell.number.end - cell.number.start).toString(),
                        cell.isInTable});
    }
    return figures;
}

/// Less those whose name is not theirs alone.
QList<NamedFigure> figuresOf(const RunOutput& output, const QString& code)
{
    QList<NamedFigure> figures;
    QString printed;
    for (const OutputItem& item : output.items) {
        for (const auto& [text, fromStderr] : item.isPrinted ? output.printedIn(item) : QList<StreamText>())
            printed += fromStderr ? QString() : text;
        if (item.kind == OutputItem::Kind::Table)
            figures << figuresOf(item.table);
        else if (!item.isPrinted && item.kind == OutputItem::Kind::Text)
            figures << figuresOf(output.textOf(item), code);
    }
    figures = figuresOf(printed, code) + figures;
    QHash<QString, int> uses;
    for (const NamedFigure& figure : std::as_const(figures))
        ++uses[figure.key];
    figures.removeIf([&](const NamedFigure& figure) { return uses[figure.key] > 1 || figure.label.isEmpty(); });
    return figures;
}

/// "1,234" and "1.234" may each be a thousand or so, or about one.
std::optional<Numeral> plainValue(const QString& text)
{
    static const QRegularExpression plain(
        R"(\A-?(?:\d+|0\.\d+|\d+\.(?:\d\d?|\d{4,})|[1-9]\d{3,}\.\d{3}|\d{1,3}(?:,\d{3})+\.\d+)\z)");
    if (!text.contains(plain) || text.size() > 15)
        return {};
    return Numeral{QString(text).remove(',').toDouble(), int(text.section('.', 1).size())};
}

} // namespace

MovedFigures MovedFigures::between(const QList<OutputPair>& outputs)
{
    MovedFigures moved;
    QList<Move> inTables;
    for (const OutputPair& pair : outputs) {
        QHash<QString, QString> earlier;
        for (const NamedFigure& figure : figuresOf(pair.before, pair.code))
            earlier.insert(figure.key, figure.text);
        for (const NamedFigure& figure : figuresOf(pair.now, pair.code)) {
            if (!earlier.contains(figure.key))
                continue;
            Move move{figure.label, earlier[figure.key], figure.text, {}, pair.cell, figure.isPrinted};
            const std::optional<Numeral> before = plainValue(move.before);
            const std::optional<Numeral> now = plainValue(move.now);
            if (move.before == move.now || (before && now && before->value == now->value)) {
                ++moved.unchanged;
                continue;
            }
            if (before && now) {
                const double change = now->value - before->value;
                move.change =
                    (change > 0 ? "+" : "") + QString::number(change, 'f', std::max(before->decimals, now->decimals));
            }
            (figure.isInTable ? inTables : moved.moves) << move;
        }
    }
    moved.moves << inTables;
    return moved;
}

Notice MovedFigures::notice() const
{
    Notice notice{Notice::Kind::Moved};
    if (moves.isEmpty() && unchanged == 0) {
        notice.text = MovedWords::tr(
            "No figure could be matched with the earlier run by its label, so none is said to have moved.");
        return notice;
    }
    notice.text =
        MovedWords::tr("Of the figures that have the same label in both runs, %L1 moved and %L2 stayed the same.")
            .arg(moves.size())
            .arg(unchanged);
    for (const Move& move : moves.mid(0, mostMovesListed))
        notice.text += '\n' + MovedWords::tr("%1: from %2 to %3").arg(move.label, move.before, move.now);
    if (moves.size() > mostMovesListed)
        notice.text += '\n' + MovedWords::tr("And %Ln more.", nullptr, int(moves.size() - mostMovesListed));
    for (const Move& move : moves.mid(0, mostMovesKept))
        notice.table.append({move.label, move.before, move.now, move.change, QString::number(move.cell),
                             move.isPrinted ? "printed" : "table"});
    return notice;
}

} // namespace retort

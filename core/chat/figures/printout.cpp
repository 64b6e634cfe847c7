#include "core/chat/figures/printout.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype mostHeadingLines = 4;
constexpr qsizetype mostRowLabels = 12;
constexpr qsizetype longestLabel = 120;

bool hasLetters(QStringView text)
{
    return std::ranges::any_of(text, [](QChar character) { return character.isLetter(); });
}

bool isRuler(QStringView line)
{
    return line.size() > 3 &&
           std::ranges::none_of(line, [](QChar character) { return character.isLetterOrNumber(); }) &&
           !line.trimmed().isEmpty();
}

bool isBoxed(QStringView line)
{
    return line.startsWith('|') || line.startsWith(u'│') || line.contains('\t');
}

bool isCsv(QStringView line)
{
    return line.contains(',') && !line.contains(u", ") && !line.contains(u"  ") && !line.contains(':');
}

} // namespace

Printout::Printout(QStringView text)
{
    const QList<QStringView> lines = text.split('\n');
    QList<PrintedNumber> numbers;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QStringView line = lines[index];
        if (line.trimmed().isEmpty()) {
            beginBlock();
            continue;
        }
        if (isRuler(line))
            continue;
        numbers.clear();
        forEachNumber(line, [&](const PrintedNumber& number) { numbers << number; });
        if (!isHeading(line, lines.value(index + 1), numbers)) {
            addRow(line, numbers);
            continue;
        }
        if (m_blockHasRows)
            beginBlock();
        m_headings << line;
        if (m_headings.size() > mostHeadingLines)
            m_headings.removeFirst();
    }
}

void Printout::beginBlock()
{
    ++m_block;
    m_headings.clear();
    m_labelsAbove.clear();
    m_blockHasRows = false;
}

bool Printout::isHeading(QStringView line, QStringView next, const QList<PrintedNumber>& numbers) const
{
    if (numbers.isEmpty()) {
        // A row whose values are all missing keeps its table together.
        return !m_blockHasRows || line.size() != m_rows.last().line.size();
    }
    if (line.contains(':'))
        return false;
    if (isRuler(next) && line.startsWith(u"  ") && fieldsOf(line, false).size() > 2 * numbers.size())
        return true;
    // Years or codes over the columns of a data frame, which pads all its lines to one length.
    const bool areWhole =
        std::ranges::all_of(numbers, [](const PrintedNumber& number) { return number.decimals == 0; });
    const bool nextNamesRows = next.endsWith(u"  ") && hasLetters(next);
    const bool standsOverRows =
        (line.startsWith(u"  ") && !next.startsWith(' ')) || (numbers.size() > 1 && next.count('.') >= numbers.size());
    return areWhole && line.size() == next.size() && (nextNamesRows || (standsOverRows && !m_blockHasRows));
}

QList<Printout::Field> Printout::fieldsOf(QStringView line, bool commasDivide)
{
    const bool isDelimited = commasDivide || isBoxed(line);
    const QStringView marks = commasDivide ? u"," : u"|│┆\t";
    QList<Field> fields;
    qsizetype start = 0;
    for (qsizetype place = 0; place <= line.size(); ++place) {
        const bool ends =
            place == line.size() || (isDelimited ? marks.contains(line[place]) : line.sliced(place).startsWith(u"  "));
        if (!ends)
            continue;
        const QStringView field = line.sliced(start, place - start).trimmed();
        const qsizetype first = field.isEmpty() ? start : field.data() - line.data();
        if (isDelimited || !field.isEmpty())
            fields.append({first, first + field.size()});
        start = place + 1;
    }
    return fields;
}

qsizetype Printout::labelFor(QStringView text)
{
    const QString label = text.trimmed().right(longestLabel).toString();
    const auto known = m_places.constFind(label);
    if (known != m_places.cend())
        return *known;
    m_labels << label;
    return *m_places.insert(label, m_labels.size() - 1);
}

QString Printout::headingOver(QStringView line, const PrintedNumber& number, qsizetype field, qsizetype fields) const
{
    qsizetype from = number.start;
    while (from > 0 && line[from - 1] == ' ')
        --from;
    QString heading;
    for (const QStringView above : m_headings) {
        if (const bool commas = isCsv(above) && isCsv(line); commas || isBoxed(line)) {
            if (const QList<Field> names = fieldsOf(above, commas); names.size() == fields)
                return above.sliced(names[field].start, names[field].end - names[field].start).toString();
        } else if (number.end > 0 && above.size() >= number.end && above[number.end - 1] != u' ' &&
                   (above.size() == number.end || above[number.end] == ' ')) {
            heading += above.sliced(from, number.end - from).trimmed().toString() + ' ';
        }
    }
    return heading;
}

void Printout::addRow(QStringView line, const QList<PrintedNumber>& numbers)
{
    QList<Field> fields = fieldsOf(line, !m_headings.isEmpty() && isCsv(m_headings.last()) && isCsv(line));
    const auto textOf = [&](const Field& field) { return line.sliced(field.start, field.end - field.start); };
    const auto isValue = [&](const Field& field) {
        static const QRegularExpression numeric(R"(\A(?:[-+−\d\s.,%()\p{Sc}]|(?<=\d)e|NaN)++\z)");
        return numeric.matchView(textOf(field)).hasMatch();
    };
    const bool isTableRow = fields.size() > 1 && !line.contains(u": ") && std::ranges::any_of(fields, isValue);
    Row row{line, m_block};
    if (isTableRow) {
        // pandas leaves out an outer label that repeats.
        m_labelsAbove.removeIf([&](const Field& above) { return above.end > fields.first().start; });
        for (Field& field : fields) {
            static const QRegularExpression date(R"(\A(?:19|20)\d\d(?:-\d\d|\z))");
            const bool isFirst = &field == &fields.first() && !textOf(field).contains('.');
            if (m_labelsAbove.size() < mostRowLabels && field.end > field.start &&
                (isFirst || !isValue(field) || date.matchView(textOf(field)).hasMatch())) {
                field.label = labelFor(textOf(field));
                m_labelsAbove << field;
            }
        }
        std::ranges::transform(m_labelsAbove, std::back_inserter(row.labels), &Field::label);
    }

    qsizetype labelStart = 0;
    // As in "North: mean 12.3, std 4.5".
    static const QRegularExpression opening(R"(\A([^:.]{1,60}): {1,4}\p{L})");
    if (const QRegularExpressionMatch found = opening.matchView(line); !isTableRow && found.hasMatch()) {
        row.labels << labelFor(found.capturedView(1));
        labelStart = found.capturedEnd(1) + 1;
    }
    qsizetype field = 0;
    qsizetype column = 0;
    bool hasValue = false;
    for (const PrintedNumber& number : numbers) {
        while (field + 1 < fields.size() && fields[field].end <= number.start)
            ++field;
        const QStringView before = line.sliced(labelStart, std::max<qsizetype>(number.start - labelStart, 0));
        if (isTableRow)
            column = labelFor(headingOver(line, number, field, fields.size()));
        else if (hasLetters(before))
            column = labelFor(before.trimmed().sliced(before.trimmed().lastIndexOf(u"   ") + 1));
        else if (numbers.size() == 1)
            column = labelFor(line.sliced(number.end).left(longestLabel));
        labelStart = std::max(labelStart, number.end);
        const bool opensRow = isTableRow && field == 0 && number.decimals == 0 && !number.isPercent && column == 0;
        const bool isLabel =
            opensRow || (isTableRow && fields[field].label != 0 && fields[field].start == number.start);
        const bool isFirstValue = isTableRow && !isLabel && !std::exchange(hasValue, true);
        m_cells.append({number, m_rows.size(), column, isTableRow, opensRow, isLabel, isFirstValue});
    }
    m_rows << row;
    m_blockHasRows = true;
}

} // namespace retort

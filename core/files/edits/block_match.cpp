#include "core/files/edits/block_match.h"

#include "core/base/line_diff.h"

namespace retort {
namespace {

constexpr qsizetype mostPlacesNamed = 6;
constexpr qsizetype mostLinesQuoted = 30;
constexpr qsizetype longestLineQuoted = 400;
constexpr qsizetype shortestClue = 4;

using LineForm = QString (*)(const QString&);

QString asItIs(const QString& line)
{
    return line;
}

QString withoutTrailingSpace(const QString& line)
{
    qsizetype size = line.size();
    while (size > 0 && line[size - 1].isSpace())
        --size;
    return line.first(size);
}

QString withoutLayout(const QString& line)
{
    return line.simplified();
}

class BlockMatch {
    Q_DECLARE_TR_FUNCTIONS(retort::BlockMatch)

public:
    BlockMatch(TextFile& file, const EditBlock& block) : m_file(file), m_block(block) {}

    std::expected<void, EditRefusal> apply()
    {
        if (m_block.search.isEmpty() && !m_file.lines.isEmpty()) {
            return refuse(tr("%1 exists already, and an empty SEARCH part only makes a new file. Put the lines to "
                             "replace there."));
        }
        QList<qsizetype> places = m_block.search.isEmpty() ? QList<qsizetype>{0} : placesOf(m_block.search, asItIs);
        if (places.isEmpty())
            places = placesOf(m_block.search, withoutTrailingSpace);
        if (places.isEmpty())
            return notFound();
        if (places.size() > 1)
            return ambiguous(places);
        if (!canBeEncoded()) {
            return refuse(tr("%1 is not in Unicode, so new lines can have only ASCII and the characters of their "
                             "SEARCH part. Change it with code that names its encoding."));
        }
        replaceAt(places.first());
        return {};
    }

private:
    std::unexpected<EditRefusal> refuse(const QString& reason, const QString& remark = {},
                                        const QString& excerpt = {}) const
    {
        const QString first = m_block.search.join('\n').trimmed().section('\n', 0, 0).left(80);
        const QString which = first.isEmpty() ? QString() : tr("It is the block that begins “%1”.").arg(first);
        return std::unexpected(EditRefusal{reason.arg(m_block.path), (which + ' ' + remark).trimmed(), excerpt});
    }

    /// The first few, as indexes of lines.
    QList<qsizetype> placesOf(const QStringList& lines, LineForm form) const
    {
        QString text = "\n";
        for (const TextFile::Line& line : std::as_const(m_file.lines))
            text += form(line.text) + '\n';
        QString wanted = "\n";
        for (const QString& line : lines)
            wanted += form(line) + '\n';
        QList<qsizetype> places;
        for (qsizetype at = text.indexOf(wanted); at >= 0 && places.size() < mostPlacesNamed;
             at = text.indexOf(wanted, at + 1))
            places << QStringView(text).first(at).count('\n');
        return places;
    }

    std::unexpected<EditRefusal> ambiguous(const QList<qsizetype>& places) const
    {
        QStringList numbers;
        for (const qsizetype place : places)
            numbers << QString::number(place + 1);
        if (places.size() == mostPlacesNamed)
            numbers.last() = "…";
        return refuse(tr("A SEARCH part fits more than one place in %1. Add lines around it until it fits only one."),
                      tr("It fits at lines %1.").arg(numbers.join(", ")));
    }

    std::unexpected<EditRefusal> notFound() const
    {
        const QString reason = tr("A SEARCH part was not found in %1. It must repeat whole lines of the file exactly, "
                                  "as earlier blocks leave it. Read the file again.");
        if (const QList<qsizetype> places = placesOf(m_block.search, withoutLayout); !places.isEmpty()) {
            return refuse(reason, tr("From line %1 on, only the white space differs.").arg(places.first() + 1),
                          excerptAt(places.first()));
        }
        if (m_block.replacement.join(QString()).trimmed().size() >= shortestClue &&
            placesOf(m_block.replacement, asItIs).size() == 1)
            return refuse(reason, tr("The file has the new lines already."));
        const std::optional<qsizetype> near = likelyPlace();
        return near ? refuse(reason, tr("It comes closest at line %1.").arg(*near + 1), excerptAt(*near))
                    : refuse(reason);
    }

    /// Goes by the first of the block's lines that is in just one line of the file.
    std::optional<qsizetype> likelyPlace() const
    {
        const QList<TextFile::Line>& lines = m_file.lines;
        for (qsizetype index = 0; index < std::min(m_block.search.size(), mostLinesQuoted); ++index) {
            const QString clue = m_block.search[index].trimmed();
            const auto hasClue = [&](const TextFile::Line& line) { return line.text.contains(clue); };
            if (clue.size() >= shortestClue && std::ranges::count_if(lines, hasClue) == 1)
                return std::max<qsizetype>(std::ranges::find_if(lines, hasClue) - lines.begin() - index, 0);
        }
        return {};
    }

    QString excerptAt(qsizetype place) const
    {
        QStringList lines{tr("The file has there:")};
        for (const TextFile::Line& line : m_file.lines.mid(place, std::min(m_block.search.size(), mostLinesQuoted)))
            lines << (line.text.size() > longestLineQuoted ? line.text.first(longestLineQuoted) + "…" : line.text);
        return lines.join('\n');
    }

    /// The code page is not known. A character that was found in the file is one that the model reads as Retort does.
    bool canBeEncoded() const
    {
        const QString found = m_block.search.join(QString());
        const QString added = m_block.replacement.join(QString());
        const QSet<QChar> known(found.cbegin(), found.cend());
        return m_file.encoding != QStringConverter::Latin1 || std::ranges::all_of(added, [&](QChar each) {
                   return each.unicode() < 0x80 || (each.unicode() <= 0xff && known.contains(each));
               });
    }

    void replaceAt(qsizetype place)
    {
        // With a last line that no text has, so that no lines differ from one empty line.
        const auto joined = [](const QStringList& lines) { return (lines + QStringList{"\r"}).join('\n'); };
        QList<TextFile::Line> lines = m_file.lines.first(place);
        for (const DiffLine& line : diffLines(joined(m_block.search), joined(m_block.replacement))) {
            const qsizetype count = line.kind == DiffLine::Kind::Gap ? line.skipped : 1;
            if (line.kind == DiffLine::Kind::Added)
                lines.append({.text = line.text});
            else if (line.kind != DiffLine::Kind::Removed)
                lines += m_file.lines.mid(place, count);
            place += line.kind == DiffLine::Kind::Added ? 0 : count;
        }
        m_file.lines = lines + m_file.lines.mid(place);
    }

    TextFile& m_file;
    const EditBlock& m_block;
};

} // namespace

std::expected<void, EditRefusal> applyBlock(TextFile& file, const EditBlock& block)
{
    return BlockMatch(file, block).apply();
}

} // namespace retort

#include "core/agent/table_names.h"

#include "core/chat/log_queries.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype longestName = 32;

/// Python's keywords, and the built-in names and libraries that a file may well be called after.
bool isReserved(const QString& name)
{
    static const QStringList names =
        QString("and as assert async await break class continue def del elif else except finally for from global if "
                "import in is "
                "lambda nonlocal not or pass raise return try while with yield abs all any bin bool bytes complex dict "
                "dir display "
                "enumerate eval exit filter float format hash help id input int isinstance len list map max min next "
                "object open "
                "pow print property range reversed round set slice sorted str sum super tuple type vars zip alt csv "
                "datetime duckdb "
                "go json math np os pd plt px random re result scipy sm sns sql statistics stats sys time")
            .split(' ');
    return names.contains(name);
}

QString identifierFrom(const QString& text)
{
    static const QRegularExpression others(R"([^\p{Ll}\p{Lo}0-9]+)");
    static const QRegularExpression ends(R"(\A_|_\z)");
    // Python would normalise it too.
    const QString name =
        text.normalized(QString::NormalizationForm_KC).toLower().replace(others, "_").left(longestName).remove(ends);
    return name.isEmpty() ? "table" : name.front().isDigit() ? "table_" + name : name;
}

bool isSameTable(const LoadedTable& one, const LoadedTable& other)
{
    return one.path == other.path && one.sheet == other.sheet && one.number == other.number && one.form == other.form;
}

} // namespace

TableNames::TableNames(const ChatLog& log, const QList<LoadedTable>& earlier) : m_earlier(earlier)
{
    // Any word of the code that stands outside its strings.
    static const QRegularExpression word(R"("[^"\n]*"|'[^'\n]*'|(\w+))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    for (const Cell& cell : runsThatCount(log)) {
        for (const QRegularExpressionMatch& match : word.globalMatch(cell.code()))
            m_taken << match.captured(1);
    }
}

QString TableNames::take(const LoadedTable& table, bool hasOthers)
{
    const auto same =
        std::ranges::find_if(m_earlier, [&](const LoadedTable& each) { return isSameTable(each, table); });
    if (same != m_earlier.end())
        return same->name;
    static const QRegularExpression endings(R"((?:\.\w+)?(?:\.(?:gz|bz2|xz|zip))?\z)");
    static const QRegularExpression plainSheet(R"(\A(?:sheet|tabelle|hoja|feuil|table|工作表)? ?\d*\z)",
                                               QRegularExpression::CaseInsensitiveOption);
    QString words = table.path.section('/', -1).remove(endings);
    if (hasOthers)
        words = table.sheet.contains(plainSheet) ? words + ' ' + table.sheet : table.sheet;
    QString stem = identifierFrom(words);
    if (table.form == LoadedTable::Form::Function)
        stem.prepend("load_");
    else if (isReserved(stem))
        stem += "_table";
    QString name = stem;
    for (int count = 2; m_taken.contains(name); ++count)
        name = stem + '_' + QString::number(count);
    m_taken << name;
    return name;
}

bool TableNames::mayAlsoBeDf(const LoadedTable& table) const
{
    const auto wasDf = [&](const LoadedTable& each) { return each.isAlsoDf && isSameTable(each, table); };
    return !m_taken.contains("df") || std::ranges::any_of(m_earlier, wasDf);
}

} // namespace retort

#include "core/features/review/cell_name.h"

#include "core/agent/standing.h"
#include "core/base/text.h"
#include "core/chat/given_names.h"
#include "core/features/review/masked_code.h"
#include "core/features/review/risk_notes.h"
#include "core/features/review/sql_heading.h"
#include "core/files/edits/edit_blocks.h"
#include "core/runtime/languages.h"
#include "core/runtime/services/packages/missing_package.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <map>

namespace retort {
namespace {

class CellNames {
    Q_DECLARE_TR_FUNCTIONS(retort::CellNames)
};

constexpr qsizetype longestCellName = 120;
constexpr qsizetype mostStepsNamed = 4;
constexpr qsizetype longestCodeNamed = 20'000;

/// Something that code can be seen to do. What the pattern captures goes into the words.
struct StepRule {
    QRegularExpression pattern;
    const char* words;
};

const QList<StepRule>& stepRules()
{
    static const QString file = R"(\(\s*r?["'](?:[^"'\n]{0,200}/)?([^"'\n/{}]{1,80}\.\w{1,8})["'])";
    static const QList<StepRule> rules{
        {QRegularExpression(R"(\b(?:(?:read|scan)[_.](?!sql)\w+|load_workbook|loadtxt|fread|readRDS))" + file),
         QT_TRANSLATE_NOOP("retort::CellNames", "read %1")},
        {QRegularExpression(R"(\bopen)" + file + R"(\s*(?:\)|,\s*(?:["']r[bt]?["']|encoding)))"),
         QT_TRANSLATE_NOOP("retort::CellNames", "read %1")},
        {QRegularExpression(R"(\b(?:merge|left_join|inner_join)\()"),
         QT_TRANSLATE_NOOP("retort::CellNames", "join tables")},
        {QRegularExpression(R"(\.(?:groupby|group_by)\(\s*["']([^"'\n]{1,40})["'])"),
         QT_TRANSLATE_NOOP("retort::CellNames", "group by %1")},
        {QRegularExpression(R"(\.(?:groupby|group_by)\(\s*+(?!["'])|\b(?:pivot_table|crosstab|value_counts)\()"),
         QT_TRANSLATE_NOOP("retort::CellNames", "group the rows")},
        {QRegularExpression(R"(\.describe\()"), QT_TRANSLATE_NOOP("retort::CellNames", "describe the data")},
        {QRegularExpression(R"(\.fit\(|\b(?:lm|glm|polyfit|curve_fit|linregress)\()"),
         QT_TRANSLATE_NOOP("retort::CellNames", "fit a model")},
        {QRegularExpression(R"(\b(?:\w{0,12}plot|hist|scatter|barh?|imshow|heatmap|Chart)\(|\b(?:plot|px)\.\w+\()"),
         QT_TRANSLATE_NOOP("retort::CellNames", "draw a chart")},
        {QRegularExpression(R"(\b(?:to_(?:csv|excel|parquet|json|html)|write_\w+|\w{0,4}save(?:fig)?|ExcelWriter))" +
                            file),
         QT_TRANSLATE_NOOP("retort::CellNames", "write %1")},
        {QRegularExpression(R"(\bopen)" + file + R"(\s*,\s*(?:mode=)?["'][wax])"),
         QT_TRANSLATE_NOOP("retort::CellNames", "write %1")}};
    return rules;
}

QString stepsOf(const QString& code, const MaskedCode& masked)
{
    std::map<qsizetype, QString> inOrder;
    for (const StepRule& rule : stepRules()) {
        for (const QRegularExpressionMatch& match : rule.pattern.globalMatch(masked.text)) {
            if (masked.isCode(match.capturedStart()))
                inOrder[match.capturedStart()] = CellNames::tr(rule.words).replace("%1", match.captured(1));
        }
    }
    QStringList steps;
    if (const QStringList packages = packagesInstalledBy(code); !packages.isEmpty())
        steps << CellNames::tr("install %1").arg(packages.join(", "));
    for (const auto& [position, words] : inOrder)
        steps << words;
    steps.removeDuplicates();
    // What comes last is what the code is for.
    if (steps.size() > mostStepsNamed)
        steps = QStringList{steps.first(), "…"} + steps.last(mostStepsNamed - 1);
    const QString all = steps.join(", ");
    return all.left(1).toUpper() + all.mid(1);
}

/// One of several comments is about its own part only.
QString onlyComment(const QStringList& lines, const QString& mark)
{
    static const QRegularExpression sentence(R"(\A[\s%]*+(?!filename:)(\p{L}.*\s\S.*)\z)");
    const auto isComment = [&](const QString& line) { return line.trimmed().startsWith(mark); };
    if (lines.isEmpty() || !lines.first().startsWith(mark) || std::ranges::count_if(lines, isComment) > 1)
        return {};
    return sentence.match(lines.first().sliced(mark.size())).captured(1);
}

QString firstStatement(const MaskedCode& masked)
{
    static const QRegularExpression preamble(
        R"(\A\s*+(?:(?:import\s|from\s+\S+\s+import\s|library\(|using\s(?!var\b))[^;]*+;?\s*+)?\z)");
    const QStringList all = masked.text.trimmed().split('\n');
    QStringList lines = all;
    lines.removeIf([](const QString& line) { return line.contains(preamble); });
    if (lines.isEmpty())
        lines = all;
    return lines.first().trimmed() + (lines.size() > 1 ? " …" : "");
}

QString titleOf(const ChatLog& log, const Proposal& proposal, const QString& code)
{
    if (const QString own = ownCellTitle(proposal.language, code); !own.isEmpty())
        return own;
    if (const QString given = code == proposal.code ? descriptionOf(log, proposal) : QString(); !given.isEmpty())
        return given;
    if (proposal.byRetort() && code == proposal.code) {
        QStringList files;
        for (const LoadedTable& table : proposal.loads)
            files << table.path.section('/', -1);
        files.removeDuplicates();
        return CellNames::tr("Load %1").arg(files.join(", "));
    }
    const bool isQuery = languageOf(proposal.language).isForQueries;
    const QString start = (isQuery ? SqlHeading::of(code).rest : code).left(longestCodeNamed).trimmed();
    const MaskedCode masked = maskCode(proposal.language, start);
    for (const QString& title : {onlyComment(start.split('\n'), languageOf(proposal.language).lineComment),
                                 isQuery ? masked.text.trimmed() : stepsOf(start, masked), firstStatement(masked)}) {
        if (!title.isEmpty())
            return title;
    }
    return languageName(proposal.language);
}

} // namespace

CellName cellName(const ChatLog& log, const Cell& cell, const QString& code)
{
    const QString title = titleOf(log, *cell.proposal, code).simplified();
    CellName name{revealHidden(title.size() > longestCellName ? title.left(longestCellName) + "…" : title)};
    // Whether a file is overwritten depends on the moment, and a finished run lists the files that it changed.
    for (const RiskNote& note : riskNotes(cell.proposal->language, code)) {
        if (note.kind != RiskNote::Kind::Overwrites && !name.risks.contains(riskName(note.kind)))
            name.risks << riskName(note.kind);
    }
    if (isEdit(cell.proposal->language))
        name.risks << editRisks(code);
    return name;
}

} // namespace retort

#include "ui/panes/transcript/card_queries.h"

#include "core/base/text.h"
#include "core/features/review/risk_notes.h"
#include "core/features/review/sql_heading.h"
#include "core/runtime/languages.h"
#include "core/runtime/services/databases/query_words.h"
#include "core/session/chat_session.h"
#include "ui/panes/transcript/card_sections.h"

namespace retort {
namespace {

constexpr qsizetype longestWriteOnCard = 1500;
constexpr int mostWriteLinesOnCard = 14;
constexpr qsizetype mostQueriesOnCard = 4;

struct CardQueries {
    Q_DECLARE_TR_FUNCTIONS(retort::CardQueries)
};

QString startOfWrite(const QString& text)
{
    return text.left(longestWriteOnCard).section('\n', 0, mostWriteLinesOnCard - 1);
}

/// Keeping it runs the cell again, which must then do nothing twice.
bool hasResultToKeep(const Cell& cell)
{
    const RunResult& result = *cell.result;
    return languageOf(cell.proposal->language).isForQueries && result.output.status == RunStatus::Ok &&
           std::ranges::contains(result.output.items, OutputItem::Kind::Table, &OutputItem::kind) &&
           std::ranges::none_of(result.queries, &QueryUse::isWrite) && SqlHeading::of(cell.code()).variable.isEmpty() &&
           riskNotes(cell.proposal->language, cell.code()).isEmpty();
}

/// A saved connection that the run asked for, and that the chat still lacks; mostly null.
const DatabaseConnection* missedDatabase(const ChatSession& session, const QList<QueryUse>& uses)
{
    const auto missed = std::ranges::find_if(uses, [&](const QueryUse& use) {
        return use.outcome == QueryUse::Outcome::Refused && !session.sandbox().databases().find(use.connection);
    });
    return missed == uses.end() ? nullptr : session.services().settings->values().database(missed->connection);
}

} // namespace

void addWriteQuestion(RowCanvas& canvas, const WriteQuestion& question)
{
    CardSections sections(canvas);
    sections.addRemark(CardQueries::tr("The code wants to write to %1 (%2). Undo cannot take this back.")
                           .arg(question.connection, question.address),
                       theme::Tone::Warning);
    const QString statement = restoreHidden(question.statement).trimmed();
    const QString shown = startOfWrite(statement);
    const QString parameters = startOfWrite(question.parameters);
    canvas.addBox(theme::cornerRadius, theme::colours().code, [&] {
        canvas.addCode(shown + (shown == statement ? "" : " …"), "sql");
        if (!parameters.isEmpty()) {
            canvas.y += theme::space::small;
            canvas.addPlain(CardQueries::tr("Parameters: %1").arg(parameters), theme::colours().text);
        }
    });
    canvas.y += theme::space::medium;
    QList<RiskNote> risks = riskNotes("sql", statement);
    risks.removeIf([](const RiskNote& note) { return note.kind == RiskNote::Kind::ChangesRows; });
    if (!risks.isEmpty()) {
        canvas.addPlain(riskSummary(risks), theme::colours()[theme::Tone::Warning].text);
        canvas.y += theme::space::small;
    }
    const RowLayout::Control proceed =
        shown == statement && parameters == question.parameters
            ? RowLayout::Control{CardQueries::tr("Allow this write"), action::AnswerWrite{question.id, true},
                                 Look::Plain}
            : RowLayout::Control{CardQueries::tr("Review all of it…"), action::ReviewWrite{question.id}, Look::Plain};
    sections.addOffers(
        {{CardQueries::tr("Don't allow"), action::AnswerWrite{question.id, false}, Look::Plain}, proceed});
}

void addQueries(RowCanvas& canvas, const ChatSession& session, const Cell& cell)
{
    const QList<QueryUse>& uses = cell.result->queries;
    CardSections sections(canvas);
    QList<RowLayout::Control> links;
    if (!uses.isEmpty()) {
        QStringList lines;
        for (const QueryUse& use : uses.mid(0, mostQueriesOnCard))
            lines << describeQuery(use);
        if (uses.size() > mostQueriesOnCard)
            lines << CardQueries::tr("… and %L1 more").arg(uses.size() - mostQueriesOnCard);
        const bool allWell = std::ranges::all_of(
            uses, [](const QueryUse& use) { return use.outcome == QueryUse::Outcome::Ok && !use.isWrite; });
        sections.addRemark((lines.join('\n') + '\n' + lastingWrites(uses)).trimmed(),
                           allWell ? theme::Tone::Neutral : theme::Tone::Warning);
        links.append({uses.size() == 1 ? CardQueries::tr("Show the query") : CardQueries::tr("Show the queries"),
                      action::ShowQueries{cell.id}});
    }
    if (const DatabaseConnection* missed = session.isBusy() ? nullptr : missedDatabase(session, uses)) {
        links.append({.label = CardQueries::tr("Use %1 in this chat and run again").arg(missed->name),
                      .action = action::UseDatabaseAndRunAgain{cell.id, *missed},
                      .tip = CardQueries::tr("Lets this chat read %1").arg(missed->url())});
    }
    if (hasResultToKeep(cell))
        links.append({CardQueries::tr("Keep as a variable…"), action::KeepAsVariable{cell.id}});
    if (links.isEmpty())
        return;
    canvas.y -= theme::space::medium;
    canvas.left -= 7;
    sections.addOffers(links);
    canvas.left += 7;
    canvas.y -= theme::space::small;
}

} // namespace retort

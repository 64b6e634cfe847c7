#include "ui/panes/transcript/card_row.h"

#include "core/agent/team_talk.h"
#include "core/base/text.h"
#include "core/chat/log_queries.h"
#include "core/features/review/edit_listing.h"
#include "core/features/review/risk_notes.h"
#include "core/files/edits/edit_blocks.h"
#include "core/runtime/languages.h"
#include "core/runtime/services/network/grants.h"
#include "core/runtime/services/packages/missing_package.h"
#include "core/runtime/services/tools/tool_service.h"
#include "core/sandbox/backend.h"
#include "ui/kit/syntax.h"
#include "ui/panes/transcript/card_queries.h"
#include "ui/panes/transcript/card_result.h"
#include "ui/panes/transcript/card_sections.h"
#include "ui/viewers/code/diff_view.h"

#include <QCoreApplication>
#include <QKeySequence>

namespace retort {
namespace {

using theme::Tone;
namespace space = theme::space;

constexpr int maxCodeLines = 150;
constexpr qsizetype maxCodeLength = 15'000;
constexpr qsizetype maxReviewLength = 3000;
constexpr qsizetype maxArgumentsLength = 1500;
constexpr int maxArgumentLines = 20;
constexpr int leastTitleWidth = 180;

QString partOnCard(const QString& code)
{
    return code.section('\n', 0, maxCodeLines - 1).left(maxCodeLength);
}

class Card {
    Q_DECLARE_TR_FUNCTIONS(retort::Card)

public:
    Card(RowCanvas& canvas, const Row& row, const ChatSession& session, const CodeInReview& review)
        : m_canvas(canvas), m_sections(canvas), m_session(session), m_review(review),
          m_cell(session.log().cell(row.entry)), m_colours(theme::colours()),
          m_behind(proposalsBehind(session.log(), session.reviewing())), m_reviewing(session.reviewing() == row.entry),
          m_isDue(m_reviewing || m_behind.contains(row.entry)),
          m_running(session.running() == row.entry && !m_cell.result), m_showsCode(m_isDue || row.expanded),
          m_code(m_reviewing ? review.code : m_cell.code()), m_role(languageOf(m_cell.proposal->language).role),
          m_edit(m_showsCode ? EditListing::of(session, m_cell, m_code) : EditListing()),
          m_listing(m_edit.diffOr(m_code)), m_shownCode(partOnCard(m_listing))
    {
    }

    void layOut(RowSources& sources)
    {
        const CellName name = nameFrom(sources);
        if (!m_showsCode && leftNoTrace() && wasFollowedBySuccess(m_session.log(), m_cell))
            return addFoldedFailure(name);
        const int top = m_canvas.y;
        m_canvas.inset(space::large);
        addHeader(name);
        if (m_showsCode)
            addCode();
        if (m_showsCode && m_cell.result) {
            QRect line = m_canvas.nextLine(CardSections::headerHeight() - space::medium).adjusted(0, 0, 7, 0);
            addActions(line);
            if (m_role == Language::Role::Code && m_cell.result->output.status == RunStatus::Ok)
                m_canvas.takeRight(line, rememberLink(m_cell.id));
            m_canvas.captionLeft(line, extent(), m_colours.muted());
        }
        addVerdicts();
        if (m_reviewing)
            addChoices();
        if (m_behind.endsWith(m_cell.id))
            addRunAll();
        if (m_running)
            addLiveState(sources);
        if (m_cell.result)
            addResult(m_canvas, sources, m_cell);
        m_canvas.inset(-space::large);
        m_canvas.addBackdrop({m_canvas.left, top, m_canvas.width(), m_canvas.y - top}, theme::cardRadius, {},
                             m_isDue ? m_colours.accent() : m_colours.border);
    }

private:
    CellName nameFrom(RowSources& sources) const
    {
        auto& [code, name] = sources.cellNames[m_cell.id];
        if (std::exchange(code, m_code) != m_code || name.title.isEmpty())
            name = cellName(m_session.log(), m_cell, m_code);
        return name;
    }

    QString extent() const
    {
        if (!m_edit.diff.isEmpty())
            return tr("Changed lines: %1").arg(diffExtent(m_edit.diff));
        return tr("%1 · %n line(s)", nullptr, lineCount(m_code)).arg(syntax::languageName(m_cell.proposal->language));
    }

    /// What a run changed or reached stays in view, also if it failed.
    bool leftNoTrace() const
    {
        const RunResult* result = m_cell.result;
        return result && result->files.isEmpty() && result->contacts.isEmpty() && result->toolUses.isEmpty() &&
               std::ranges::none_of(result->queries, &QueryUse::isWrite) && !result->output.stateLost;
    }

    /// Before the other controls, which it has left room for.
    void addTitle(QRect& line, RowLayout::Control title)
    {
        const QString whole = std::exchange(title.label, {});
        title.tip = whole + '\n' + extent();
        title.label = QFontMetrics(Button::fontFor(title.look))
                          .elidedText(whole, Qt::ElideRight, line.width() - RowCanvas::sizeOf(title).width());
        m_canvas.takeLeft(line, title);
        m_canvas.layout.controls.prepend(m_canvas.layout.controls.takeLast());
    }

    void addFoldedFailure(const CellName& name)
    {
        m_canvas.y -= space::medium;
        QRect line = m_canvas.nextLine(theme::scaled(26)).adjusted(space::large - space::medium, 0, 0, 0);
        QRect start = line.adjusted(0, 0, -line.width() / 3, 0);
        RowLayout::Control title = quietLink(tr("%1: %2").arg(status().first, name.title), action::Toggle{m_cell.id});
        title.icon = "right";
        addTitle(start, title);
        line.setLeft(start.left());
        if (!name.risks.isEmpty())
            m_canvas.captionLeft(line, name.risks.join(" · "), m_colours[Tone::Warning].text);
        m_canvas.captionLeft(line, revealHidden(lastLine(m_cell.result->output.error.value_or(QString())).left(300)),
                             m_colours.muted());
        m_canvas.y -= space::small;
    }

    std::pair<QString, Tone> status() const
    {
        if (m_isDue)
            return {tr("Waiting for your review"), Tone::Accent};
        if (m_running && m_session.sandbox().waitsForUser())
            return {tr("Waiting for your answer"), Tone::Accent};
        if (m_running && m_session.runner().isNearDeadline())
            return {tr("Almost out of time"), Tone::Warning};
        if (!m_cell.result && m_cell.proposal->byModel() && m_session.activity() == ChatSession::Activity::Asking &&
            m_session.asking().about == m_cell.proposal->reply)
            return {tr("The team is reviewing it…"), Tone::Neutral};
        if (!m_cell.result)
            return {m_running ? tr("Running…") : tr("Queued"), Tone::Neutral};
        const RunOutput& output = m_cell.result->output;
        switch (output.status) {
        case RunStatus::Ok:
            if (const EntryId undo = m_session.log().undoOf(m_cell.id);
                undo && m_role == Language::Role::Edit &&
                m_session.log().entry(undo)->as<Restore>()->filesLeft.isEmpty())
                return {tr("Undone"), Tone::Neutral};
            if (m_role != Language::Role::Code)
                return {m_role == Language::Role::Edit ? tr("✓ Applied") : "✓", Tone::Good};
            return {tr("✓ %L1 s").arg(output.seconds, 0, 'f', output.seconds < 0.095 ? 2 : 1), Tone::Good};
        case RunStatus::Error:
            if (m_role == Language::Role::Edit)
                return {tr("Not applied"), Tone::Bad};
            return {m_cell.start ? tr("Failed") : tr("Not run"), Tone::Bad};
        case RunStatus::Timeout:
            return {tr("Timed out"), Tone::Bad};
        case RunStatus::Interrupted:
            return {tr("Stopped"), Tone::Warning};
        case RunStatus::Declined:
            return {m_cell.decision && m_cell.decision->automatic ? tr("Sent back to the model") : tr("Declined"),
                    Tone::Neutral};
        case RunStatus::Blocked:
            return {tr("Blocked"), Tone::Warning};
        case RunStatus::Skipped:
            break;
        }
        return {tr("Skipped"), Tone::Neutral};
    }

    QString origin() const
    {
        if (m_cell.proposal->byRetort() && !m_cell.edited())
            return tr("written by Retort");
        if (m_cell.proposal->byUser())
            return tr("run by you");
        if (m_code != m_cell.proposal->code)
            return tr("edited by you");
        return m_cell.start && m_cell.decision && m_cell.decision->automatic ? tr("run automatically") : QString();
    }

    void addHeader(const CellName& name)
    {
        QRect line = m_canvas.nextLine(CardSections::headerHeight()).adjusted(-space::medium, 0, 0, 0);
        if (m_running)
            m_canvas.takeRight(line, {tr("Stop"), action::Stop{}});
        if (m_running && m_session.runner().isNearDeadline())
            m_canvas.takeRight(line, {tr("Keep running"), action::KeepRunning{}, Look::Primary});
        const auto [text, tone] = status();
        m_canvas.captionRight(line, text, m_colours[tone].text);

        QStringList notes{origin()};
        if (m_cell.proposal->language != mainLanguage().id && m_role == Language::Role::Code)
            notes.prepend(syntax::languageName(m_cell.proposal->language));
        notes.removeAll(QString());
        const QString note = notes.join(" · ");
        const int noteWidth = note.isEmpty() ? 0 : QFontMetrics(QFont()).horizontalAdvance(note) + space::large;
        // Older cards have these once they are unfolded.
        bool lacksActions = m_cell.result && !m_showsCode && m_role == Language::Role::Code &&
                            m_cell.id >= lastStartedRun(m_session.log());
        const int titleWidth = RowCanvas::sizeOf({.label = name.title, .look = Look::Heading, .icon = "right"}).width();
        if (lacksActions && titleWidth + noteWidth + actionsWidth() <= line.width()) {
            addActions(line);
            lacksActions = false;
        }
        QRect start = line;
        start.setWidth(std::max(line.width() - noteWidth, std::min(line.width(), theme::scaled(leastTitleWidth))));
        addTitle(start, {.label = name.title,
                         .action = m_reviewing ? ChatAction(action::EditProposal{.onlyLooks = true})
                                               : action::Toggle{m_cell.id},
                         .look = Look::Heading,
                         .icon = m_isDue       ? ""
                                 : m_showsCode ? "down"
                                               : "right"});
        line.setLeft(start.left());
        m_canvas.captionLeft(line, note, m_colours.muted());
        // Code that is due has its risks below it, with their lines.
        const QString risks = m_isDue ? QString() : name.risks.join(" · ");
        if (risks.isEmpty() && !lacksActions)
            return;
        m_canvas.y -= space::medium + 2;
        QRect below = m_canvas.nextLine(theme::scaled(24)).adjusted(theme::scaled(18), 0, 7, 0);
        m_canvas.captionLeft(below, risks, m_colours[Tone::Warning].text);
        if (lacksActions && actionsWidth() <= below.width())
            addActions(below);
        m_canvas.y += space::small;
    }

    int actionsWidth() const
    {
        int width = 0;
        for (const RowLayout::Control& link : actions())
            width += RowCanvas::sizeOf(link).width() + space::medium;
        return width;
    }

    void addActions(QRect& line)
    {
        for (const RowLayout::Control& link : actions())
            m_canvas.takeRight(line, link);
    }

    /// Of a card with a result, from the right.
    QList<RowLayout::Control> actions() const
    {
        QList<RowLayout::Control> links;
        if (m_role != Language::Role::Code)
            return links;
        // Where a run changed files, Undo is beside them.
        if (m_cell.result->files.isEmpty() && stillCounts(m_session.log(), m_cell) && !m_session.isBusy())
            links << quietLink(tr("Undo"), action::Undo{m_cell.id}, tr("Take back what this run did to variables"));
        links << quietLink(tr("Open in Scratch"), action::EditAgain{m_cell.id},
                           tr("Change this code, and run it as your own"));
        // Code that never ran was not approved.
        if (m_cell.start || m_cell.proposal->byUser())
            links << quietLink(tr("Run again"), action::RunAgain{m_cell.id});
        return links;
    }

    bool isInEditor() const { return m_reviewing && m_review.isInEditor; }

    void addCode()
    {
        const int top = m_canvas.y;
        const QString& language = m_cell.proposal->language;
        const QString shown = m_shownCode.endsWith('\n') ? m_shownCode.chopped(1) : m_shownCode;
        m_canvas.y += space::medium + 2;
        if (isInEditor()) {
            QRect line = m_canvas.nextLine(theme::scaled(18));
            m_canvas.captionLeft(line, tr("%1, shown in the editor").arg(extent()), m_colours.muted());
        } else if (!m_edit.diff.isEmpty()) {
            m_canvas.addText(m_colours.text.name() + shown, [&] { return diffDocument(shown); });
        } else {
            m_canvas.addCode(shown, language);
        }
        if (m_shownCode != m_listing && !isInEditor()) {
            m_canvas.addPlain(tr("… The rest is in the editor."), m_colours.muted());
            if (!m_reviewing)
                m_sections.addLink({tr("Show all the code"), action::ShowCode{m_cell.id}});
        }
        m_canvas.y += space::medium;
        m_canvas.addBackdrop(m_sections.band(top, m_canvas.y - top), 0, m_colours.code);
        QStringList warnings{readingHazards(m_code)};
        if (m_reviewing && m_role == Language::Role::Edit)
            warnings << m_edit.instead << editRisks(m_code);
        if (m_isDue)
            warnings << riskSummary(riskNotes(language, m_code, filesIn(m_session.folders().workspace)));
        warnings.removeAll(QString());
        if (!warnings.isEmpty()) {
            m_canvas.y += space::medium;
            m_canvas.addPlain(warnings.join('\n'), m_colours[Tone::Warning].text);
            m_canvas.y +=
                m_reviewing && m_session.log().reviewsOf(m_cell.proposal->reply).isEmpty() ? 0 : space::medium;
        } else if (!m_reviewing && !m_cell.result) {
            m_canvas.y += space::medium;
        }
    }

    /// Under the last of them, so that the way to it leads past all.
    void addRunAll()
    {
        if (!canRunAll(m_session.log(), m_session.reviewing(), m_review))
            return;
        QRect line = m_canvas.nextLine(CardSections::headerHeight()).translated(0, -space::small);
        m_canvas.takeLeft(
            line, {.label = tr("Run all %1").arg(m_behind.size() + 1),
                   .action = action::ApproveAll{m_session.reviewing(), m_review.code},
                   .look = Look::Primary,
                   .tip = QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Return).toString(QKeySequence::NativeText)});
        m_canvas.captionLeft(line, tr("In order, until one fails"), m_colours.muted());
    }

    // They are on all the code of a reply, so once that is decided, its first card alone keeps them.
    void addVerdicts()
    {
        const QList<const Reply*> reviews = m_session.log().reviewsOf(m_cell.proposal->reply);
        if (reviews.isEmpty() ||
            (!m_reviewing && m_session.log().cellsOf(m_cell.proposal->reply).first().id != m_cell.id))
            return;
        for (const Reply* review : reviews) {
            const Verdict verdict = verdictIn(review->content.text);
            const QString heading = verdict == Verdict::Approve  ? tr("%1 approves")
                                    : verdict == Verdict::Revise ? tr("%1 asks for changes")
                                                                 : tr("%1 gave no clear verdict");
            m_sections.begin();
            m_canvas.y -= space::small;
            QRect line = m_canvas.nextLine(theme::scaled(24));
            m_canvas.captionLeft(line, heading.arg(review->agent),
                                 m_colours[verdict == Verdict::Approve ? Tone::Good : Tone::Warning].text);
            if (m_code != m_cell.proposal->code)
                m_canvas.captionRight(line, tr("before your edit"), m_colours.muted());
            if (const QString reasons = reasonsIn(review->content.text); !reasons.isEmpty())
                m_canvas.addPlain(clipMiddle(reasons, maxReviewLength), m_colours.text);
            m_canvas.y += space::medium;
        }
    }

    void addChoices()
    {
        QRect line = m_canvas.nextLine(CardSections::headerHeight() + space::large);
        // Code that the card does not show in full is run from the editor, which does.
        const bool whole = m_shownCode == m_listing || isInEditor();
        const bool applies = m_role == Language::Role::Edit;
        const bool isReady = whole && m_edit.instead.isEmpty();
        const QString keys = QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText);
        if (isReady)
            m_canvas.takeLeft(line, {.label = applies ? tr("Apply") : tr("Run"),
                                     .action = action::Approve{m_cell.id, m_code},
                                     .look = Look::Primary,
                                     .tip = keys});
        m_canvas.takeLeft(line,
                          {whole ? tr("Edit") : tr("Review in the editor"), action::EditProposal{!whole}, Look::Plain});
        m_canvas.takeLeft(line, {tr("Decline…"), action::Decline{}, Look::Plain});
        if (!backendOf(m_session.settings().sandbox).isConfined && !applies)
            m_canvas.captionRight(line, tr("Runs without a sandbox"), m_colours[Tone::Bad].text);
        else if (const QString hint = (applies ? tr("%1 applies it") : tr("%1 runs it")).arg(keys);
                 isReady && QFontMetrics(QFont()).horizontalAdvance(hint) <= line.width())
            m_canvas.captionRight(line, hint, m_colours.muted());
    }

    void addLiveState(RowSources& sources)
    {
        m_sections.addOutput(sources, m_cell.id, m_session.runner().items());
        if (const QString& progress = m_session.sandbox().progress(); !progress.isEmpty())
            m_sections.addRemark(progress, Tone::Neutral);
        const ToolService* tools = m_session.sandbox().tools();
        if (const QString address = m_session.sandbox().questions().value(0); !address.isEmpty()) {
            m_sections.addRemark(hostQuestion(grantFor(address)), Tone::Warning);
            addAnswers(action::AnswerHost{address}, tr("Allow for this run"));
        } else if (tools && !tools->questions().isEmpty()) {
            addToolQuestion(tools->questions().first());
        } else if (const DatabaseService* queries = m_session.sandbox().queries(); queries && queries->question()) {
            addWriteQuestion(m_canvas, *queries->question());
        }
    }

    QString hostQuestion(const QString& host) const
    {
        const QStringList packages = packagesInstalledBy(m_code);
        if (packages.isEmpty())
            return tr("The code wants to connect to %1, and could send it any of this chat's data.").arg(host);
        return tr("The code wants to install packages: %1. Anybody can publish a package, so check the names.")
                   .arg(packages.join(", ")) +
               '\n' + tr("It asks to connect to %1, and could send it any of this chat's data.").arg(host);
    }

    void addToolQuestion(const ToolQuestion& question)
    {
        m_sections.addRemark(tr("The code wants to call the tool %1 of %2, which runs outside the sandbox.")
                                 .arg(revealHidden(question.tool), revealHidden(question.server)),
                             Tone::Warning);
        const QString arguments = question.arguments.trimmed();
        const QString shown = arguments.left(maxArgumentsLength).section('\n', 0, maxArgumentLines - 1);
        m_canvas.addText(shown, [&] { return documents::console(shown.split('\n')); });
        m_canvas.y += space::small;
        if (shown != arguments) {
            m_canvas.addFlow({{.label = tr("There is more. Show all arguments"),
                               .action = action::ShowArguments{arguments},
                               .tone = Tone::Warning}});
        }
        addAnswers(action::AnswerTool{question.id}, tr("Allow once"));
    }

    template <typename Answering>
    void addAnswers(Answering answering, const QString& once)
    {
        const auto choice = [&](const QString& label, Answer answer, Look look = Look::Plain) {
            answering.answer = answer;
            return RowLayout::Control{label, answering, look};
        };
        m_sections.addOffers({choice(once, Answer::ThisRun, Look::Primary),
                              choice(tr("Allow in this chat"), Answer::ThisChat),
                              choice(tr("Always allow"), Answer::Always), choice(tr("Don't allow"), Answer::No)});
    }

    RowCanvas& m_canvas;
    CardSections m_sections;
    const ChatSession& m_session;
    const CodeInReview& m_review;
    const Cell m_cell;
    const theme::Colours& m_colours;
    const QList<EntryId> m_behind; ///< The proposals that wait behind the one in review.
    const bool m_reviewing;
    const bool m_isDue; ///< It is one of either.
    const bool m_running;
    const bool m_showsCode;
    const QString m_code;
    const Language::Role m_role;
    const EditListing m_edit;
    const QString m_listing; ///< The code, or an edit's diff.
    const QString m_shownCode;
};

} // namespace

bool cardShowsAll(const QString& code)
{
    return partOnCard(code) == code;
}

bool canRunAll(const ChatLog& log, EntryId reviewing, const CodeInReview& review)
{
    const QList<EntryId> behind = proposalsBehind(log, reviewing);
    return !behind.isEmpty() && (review.isInEditor || cardShowsAll(review.code)) &&
           std::ranges::all_of(behind, [&](EntryId cell) { return cardShowsAll(log.cell(cell).code()); });
}

void layOutCard(RowCanvas& canvas, const Row& row, RowSources& sources, const CodeInReview& review)
{
    Card(canvas, row, sources.session, review).layOut(sources);
}

} // namespace retort

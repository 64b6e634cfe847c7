#include "ui/panes/transcript/card_result.h"

#include "core/agent/restores.h"
#include "core/agent/run_report.h"
#include "core/chat/log_queries.h"
#include "core/features/review/error_places.h"
#include "core/runtime/services/network/grants.h"
#include "core/runtime/services/packages/missing_package.h"
#include "ui/panes/transcript/card_queries.h"
#include "ui/panes/transcript/card_sections.h"
#include "ui/panes/transcript/row_sources.h"
#include "ui/viewers/output_text.h"
#include "ui/viewers/preview/file_actions.h"

namespace retort {
namespace {

using theme::Tone;
namespace space = theme::space;

constexpr qsizetype maxChips = 8;
constexpr qsizetype maxToolCalls = 4;

class CardResult {
    Q_DECLARE_TR_FUNCTIONS(retort::CardResult)

public:
    CardResult(RowCanvas& canvas, const ChatSession& session, const Cell& cell)
        : m_canvas(canvas), m_sections(canvas), m_session(session), m_cell(cell), m_colours(theme::colours())
    {
    }

    void add(const RunResult& result, RowSources& sources)
    {
        if (m_cell.decision && !m_cell.decision->reason.isEmpty())
            m_sections.addRemark(m_cell.decision->reason, Tone::Neutral);
        m_sections.addOutput(sources, m_cell.id, result.output.items, errorLines(result.output));
        if (const auto place = ownErrorPlace(m_session.log(), m_cell.id)) {
            m_canvas.y -= space::medium;
            m_sections.addLink({tr("Go to line %1").arg(place->line), action::ShowError{m_cell.id}});
        }
        addQueries(m_canvas, m_session, m_cell);
        addToolCalls(result.toolUses);
        if (!result.output.hints.isEmpty())
            m_sections.addHints(result.output.hints, result.output.error ? Tone::Neutral : Tone::Warning);
        if (!result.dataWarnings.isEmpty())
            m_sections.addHints(result.dataWarnings, Tone::Warning);
        addInstallOffer(result);
        addChangesOffer(result);
        addContacts(result);
        if (result.output.stateLost)
            m_sections.addRemark(tr("The interpreter was restarted. Only variables that were saved before this run "
                                    "come back. Files remain."),
                                 Tone::Warning);
        addUndo(!result.files.isEmpty(), addFiles(result));
    }

private:
    void addToolCalls(const QList<ToolUse>& uses)
    {
        if (uses.isEmpty())
            return;
        QStringList lines;
        for (const ToolUse& use : uses.mid(0, maxToolCalls))
            lines << describe(use);
        const bool allWell =
            std::ranges::all_of(uses, [](const ToolUse& use) { return use.outcome == ToolUse::Outcome::Ok; });
        m_sections.addRemark(lines.join('\n'), allWell ? Tone::Neutral : Tone::Warning);
        m_canvas.y -= space::medium;
        m_sections.addLink({tr("Show %n tool call(s)", nullptr, int(uses.size())), action::ShowToolCalls{m_cell.id}});
    }

    void addContacts(const RunResult& result)
    {
        if (result.contacts.isEmpty())
            return;
        QStringList sentences;
        std::ranges::transform(result.contacts, std::back_inserter(sentences), qOverload<const Contact&>(describe));
        const bool reached = std::ranges::all_of(
            result.contacts, [](const Contact& one) { return one.outcome == Contact::Outcome::Allowed; });
        m_sections.addRemark(sentences.join('\n'), reached ? Tone::Neutral : Tone::Warning);
        const bool gaveUp = std::ranges::any_of(result.contacts, [this](const Contact& one) {
            return one.outcome == Contact::Outcome::Unanswered &&
                   !grantsAllow(m_session.permissions().granted(Grant::Host), one.address);
        });
        if (gaveUp && !m_session.isBusy()) {
            m_sections.addOffers({{.label = tr("Allow and run again"),
                                   .action = action::AllowAndRunAgain{m_cell.id},
                                   .look = Look::Plain,
                                   .tip = tr("Allows %1 in this chat").arg(missingGrants(result).join(", "))}});
        }
    }

    /// Whether a later run has installed or imported it.
    bool wasSupplied(const QString& package) const
    {
        const QList<Entry>& entries = m_session.log().entries();
        for (auto entry = entries.crbegin(); entry != entries.crend() && entry->id > m_cell.id; ++entry) {
            const auto* later = entry->as<RunResult>();
            if (later && later->output.status == RunStatus::Ok && !later->output.err.contains("ERROR: ") &&
                suppliesPackage(m_session.log().cell(later->proposal).code(), package))
                return true;
        }
        return false;
    }

    bool wasUndoneInPart() const
    {
        const ChatLog& log = m_session.log();
        const QStringList& left = log.entry(log.undoOf(m_cell.id))->as<Restore>()->filesLeft;
        const QSet<QString> paths(left.cbegin(), left.cend());
        return std::ranges::any_of(m_cell.result->files,
                                   [&](const FileChange& change) { return paths.contains(change.file.path); });
    }

    void addChangesOffer(const RunResult& result)
    {
        if (result.guardedFiles.isEmpty() || result.output.status != RunStatus::Error || m_session.isBusy() ||
            wasRunAgain(m_session.log(), m_cell))
            return;
        m_sections.addOffers({{.label = tr("Allow changes that cannot be undone, and run again"),
                               .action = action::AllowChangesAndRunAgain{m_cell.id},
                               .look = Look::Plain,
                               .tip = tr("Lets code change %1").arg(namePaths(result.guardedFiles))}});
    }

    void addInstallOffer(const RunResult& result)
    {
        const auto package = m_cell.start ? missingPackage(result.output.error.value_or(QString())) : std::nullopt;
        if (!package || m_session.isBusy() || wasRunAgain(m_session.log(), m_cell) || wasSupplied(*package))
            return;
        m_sections.addOffers(
            {{.label = tr("Install %1 and run again").arg(*package),
              .action = action::InstallAndRunAgain{m_cell.id},
              .look = Look::Plain,
              .tip = tr("Opens your package index for the install alone. Anybody can publish a package, so check "
                        "the name.")}});
    }

    /// In the free part of that line, if it fits.
    void addUndo(bool hasFiles, QRect line)
    {
        const bool undone = m_session.log().undoOf(m_cell.id);
        if (!undone && (!hasFiles || m_session.isBusy()))
            return;
        const QString label = !undone             ? tr("Undo")
                              : wasUndoneInPart() ? tr("Partly undone")
                                                  : tr("These changes were undone");
        if (RowCanvas::sizeOf(quietLink(label, {})).width() > line.width()) {
            m_canvas.y -= space::medium;
            line = m_canvas.nextLine(CardSections::headerHeight() - space::medium);
        }
        line.adjust(0, 0, undone ? 0 : 7, 0);
        if (undone)
            m_canvas.captionRight(line, label, m_colours.muted());
        else
            m_canvas.takeRight(line, quietLink(label, action::Undo{m_cell.id},
                                               tr("Take back what this run did to files and variables")));
    }

    /// Returns the room beside the last chip.
    QRect addFiles(const RunResult& result)
    {
        QList<FileChange> files = result.files;
        const QList<FileVersion> pictures = picturesOf(result.output.items);
        files.removeIf([&](const FileChange& change) { return pictures.contains(change.file); });
        if (files.isEmpty())
            return {};
        // Flagged files come first, so that a crowd of others cannot hide them.
        std::ranges::stable_partition(files, [](const FileChange& change) { return !change.note.isEmpty(); });
        static const QStringList marks{"+ ", "✎ ", "− "};
        QList<RowLayout::Control> chips;
        for (const FileChange& change : files.mid(0, maxChips)) {
            chips << fileChip(marks.at(int(change.kind)), change.file, m_cell.id);
            if (!change.note.isEmpty()) {
                chips.last().tone = Tone::Warning;
                chips.last().tip = change.note;
            }
        }
        if (files.size() > maxChips)
            chips.append(
                {tr("%L1 more").arg(files.size() - maxChips), action::ShowFile{m_cell.id, files[maxChips].file}});
        m_sections.begin();
        m_canvas.y -= space::small;
        const QRect room = m_canvas.addFlow(chips);
        if (const FileChange& first = files.first(); !first.note.isEmpty())
            m_canvas.addPlain(displayName(first.file) + ": " + first.note, m_colours[Tone::Warning].text);
        m_canvas.y += space::medium - 2;
        return room;
    }

    RowCanvas& m_canvas;
    CardSections m_sections;
    const ChatSession& m_session;
    const Cell& m_cell;
    const theme::Colours& m_colours;
};

} // namespace

void addResult(RowCanvas& canvas, RowSources& sources, const Cell& cell)
{
    CardResult(canvas, sources.session, cell).add(*cell.result, sources);
}

} // namespace retort

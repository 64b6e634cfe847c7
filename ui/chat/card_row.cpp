#include "ui/chat/card_row.h"

#include "core/agent/run_report.h"
#include "core/base/text.h"
#include "core/network/grants.h"
#include "core/packages/missing_package.h"
#include "ui/output/file_actions.h"
#include "ui/output/output_text.h"
#include "ui/theme/syntax.h"

#include <QCoreApplication>
#include <QKeySequence>

namespace retort {
namespace {

using theme::Tone;
using Kind = Request::Kind;
namespace space = theme::space;

constexpr int headerHeight = 40;
constexpr int maxCodeLines = 150;
constexpr qsizetype maxCodeLength = 15'000;
constexpr qsizetype maxOutputLines = 10;
constexpr qsizetype maxOutputLineLength = 400;
constexpr qsizetype maxChips = 8;
constexpr int tallestPicture = 420;

class Card {
    Q_DECLARE_TR_FUNCTIONS(retort::Card)

public:
    Card(RowCanvas& canvas, const Row& row, const ChatSession& session, const QString& reviewedCode)
        : m_canvas(canvas), m_session(session), m_cell(session.log().cell(row.entry)), m_colours(theme::colours()),
          m_reviewing(session.reviewing() == row.entry), m_running(session.running() == row.entry && !m_cell.result),
          m_showsCode(m_reviewing || row.expanded), m_code(m_reviewing ? reviewedCode : m_cell.code()),
          m_shownCode(m_code.section('\n', 0, maxCodeLines - 1).left(maxCodeLength))
    {
    }

    void layOut(PictureCache& pictures)
    {
        const int top = m_canvas.y;
        m_canvas.inset(space::large);
        addHeader();
        if (m_showsCode)
            addCode();
        if (m_reviewing)
            addChoices();
        if (m_running)
            addLiveState();
        if (m_cell.result)
            addResult(*m_cell.result, pictures);
        m_canvas.inset(-space::large);
        m_canvas.addBackdrop({m_canvas.left, top, m_canvas.width(), m_canvas.y - top}, theme::cardRadius, {},
                             m_reviewing ? m_colours.accent() : m_colours.border);
    }

private:
    QRect band(int top, int height) const
    {
        return {m_canvas.left - space::large, top, m_canvas.width() + 2 * space::large, height};
    }

    void beginSection()
    {
        m_canvas.addBackdrop(band(m_canvas.y, 1), 0, m_colours.border);
        m_canvas.y += space::medium + 2;
    }

    std::pair<QString, Tone> status() const
    {
        if (m_reviewing)
            return {tr("Waiting for your review"), Tone::Accent};
        if (m_running && !m_session.sandbox().questions().isEmpty())
            return {tr("Waiting for your answer"), Tone::Accent};
        if (m_running && m_session.runner().isNearDeadline())
            return {tr("Almost out of time"), Tone::Warning};
        if (!m_cell.result)
            return {m_running ? tr("Running…") : tr("Queued"), Tone::Neutral};
        const RunOutput& output = m_cell.result->output;
        switch (output.status) {
        case RunStatus::Ok:
            return {tr("✓ %L1 s").arg(output.seconds, 0, 'f', output.seconds < 0.095 ? 2 : 1), Tone::Good};
        case RunStatus::Error:
            return {m_cell.start ? tr("Failed") : tr("Not run"), Tone::Bad};
        case RunStatus::Timeout:
            return {tr("Timed out"), Tone::Bad};
        case RunStatus::Interrupted:
            return {tr("Stopped"), Tone::Warning};
        case RunStatus::Declined:
            return {tr("Declined"), Tone::Neutral};
        case RunStatus::Blocked:
            return {tr("Blocked"), Tone::Warning};
        case RunStatus::Skipped:
            break;
        }
        return {tr("Skipped"), Tone::Neutral};
    }

    QString origin() const
    {
        if (!m_cell.proposal->hosts.isEmpty())
            return tr("installs a package");
        if (m_cell.proposal->byUser())
            return tr("run by you");
        if (m_code != m_cell.proposal->code)
            return tr("edited by you");
        return m_cell.start && m_cell.decision && m_cell.decision->automatic ? tr("run automatically") : QString();
    }

    void addHeader()
    {
        QRect line = m_canvas.nextLine(headerHeight).adjusted(-space::medium, 0, 0, 0);
        const QString title =
            tr("%1 · %n line(s)", nullptr, lineCount(m_code)).arg(syntax::languageName(m_cell.proposal->language));
        m_canvas.takeLeft(line, {.label = title,
                                 .request = {m_reviewing ? Kind::Edit : Kind::Toggle, m_cell.id},
                                 .look = Look::Heading,
                                 .icon = m_reviewing   ? ""
                                         : m_showsCode ? "down"
                                                       : "right"});
        if (m_running)
            m_canvas.takeRight(line, {tr("Stop"), {Kind::Stop}});
        if (m_running && m_session.runner().isNearDeadline())
            m_canvas.takeRight(line, {tr("Keep running"), {Kind::KeepRunning}, Look::Primary});
        const auto [text, tone] = status();
        m_canvas.captionRight(line, text, m_colours[tone].text);
        m_canvas.captionLeft(line, origin(), m_colours.muted());
    }

    void addCode()
    {
        const int top = m_canvas.y;
        const QString& language = m_cell.proposal->language;
        const QString shown = m_shownCode.endsWith('\n') ? m_shownCode.chopped(1) : m_shownCode;
        m_canvas.y += space::medium + 2;
        m_canvas.addText(language + '\n' + shown, [&] { return documents::code(shown, language); });
        if (m_shownCode != m_code)
            m_canvas.addPlain(tr("… The rest is in the editor."), m_colours.muted());
        m_canvas.y += space::medium;
        m_canvas.addBackdrop(band(top, m_canvas.y - top), 0, m_colours.code);
        if (const QString hazards = readingHazards(m_code); !hazards.isEmpty()) {
            m_canvas.y += space::medium;
            m_canvas.addPlain(hazards, m_colours[Tone::Warning].text);
        }
    }

    void addChoices()
    {
        QRect line = m_canvas.nextLine(headerHeight + space::large);
        // Code that the card does not show in full is run from the editor, which does.
        const bool whole = m_shownCode == m_code;
        const QString keys = QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText);
        if (whole)
            m_canvas.takeLeft(line, {.label = tr("Run"),
                                     .request = {Kind::Run, m_cell.id, {}, m_code},
                                     .look = Look::Primary,
                                     .tip = keys});
        m_canvas.takeLeft(line,
                          {whole ? tr("Edit") : tr("Review in the editor"), {Kind::Edit, m_cell.id}, Look::Plain});
        m_canvas.takeLeft(line, {tr("Decline…"), {Kind::Decline, m_cell.id}, Look::Plain});
        if (m_session.settings().sandbox == SandboxKind::Host)
            m_canvas.captionRight(line, tr("Runs unconfined"), m_colours[Tone::Bad].text);
        else if (whole)
            m_canvas.captionRight(line, tr("%1 runs it").arg(keys), m_colours.muted());
    }

    void addOutput(const QStringList& lines)
    {
        if (lines.isEmpty())
            return;
        QStringList shown = lines.last(std::min(lines.size(), maxOutputLines));
        for (QString& line : shown)
            line.truncate(maxOutputLineLength);
        beginSection();
        m_canvas.addText(shown.join('\n'), [&] { return documents::console(shown); });
        if (shown == lines) {
            m_canvas.y += space::medium + 2;
            return;
        }
        QRect line = m_canvas.nextLine(headerHeight - space::small).adjusted(-7, 0, 0, 0);
        m_canvas.takeLeft(line, {tr("Show all output"), {Kind::ShowOutput, m_cell.id}});
    }

    void addRemark(const QString& text, Tone tone)
    {
        beginSection();
        m_canvas.addPlain(text, m_colours[tone].text);
        m_canvas.y += space::medium;
    }

    void addLiveState()
    {
        addOutput(consoleLines(m_session.runner().console()));
        if (const QString& progress = m_session.sandbox().progress(); !progress.isEmpty())
            addRemark(progress, Tone::Neutral);
        const QString address = m_session.sandbox().questions().value(0);
        if (address.isEmpty())
            return;
        using Answer = ChatSession::HostAnswer;
        const auto choice = [&](const QString& label, Answer answer, Look look = Look::Plain) {
            return RowLayout::Control{label, {.kind = Kind::AnswerHost, .text = address, .answer = answer}, look};
        };
        addRemark(
            tr("The code wants to connect to %1, and could send it any of this chat's data.").arg(grantFor(address)),
            Tone::Warning);
        addOffers({choice(tr("Allow this run"), Answer::ThisRun, Look::Primary),
                   choice(tr("This chat"), Answer::ThisChat), choice(tr("Always"), Answer::Always),
                   choice(tr("No"), Answer::No)});
    }

    void addOffers(const QList<RowLayout::Control>& offers)
    {
        m_canvas.addFlow(offers);
        m_canvas.y += space::medium;
    }

    void addContacts(const RunResult& result)
    {
        if (result.contacts.isEmpty())
            return;
        QStringList sentences;
        std::ranges::transform(result.contacts, std::back_inserter(sentences), describe);
        const bool reached = std::ranges::all_of(
            result.contacts, [](const Contact& one) { return one.outcome == Contact::Outcome::Allowed; });
        addRemark(sentences.join('\n'), reached ? Tone::Neutral : Tone::Warning);
        const bool gaveUp = std::ranges::any_of(result.contacts, [this](const Contact& one) {
            return one.outcome == Contact::Outcome::Unanswered && !grantsAllow(m_session.grants(), one.address);
        });
        if (gaveUp && !m_session.isBusy()) {
            addOffers({{.label = tr("Allow and run again"),
                        .request = {Kind::AllowAndRunAgain, m_cell.id},
                        .look = Look::Plain,
                        .tip = tr("Allows %1 in this chat").arg(missingGrants(result).join(", "))}});
        }
    }

    void addInstallOffer(const RunResult& result)
    {
        const auto package = m_cell.start ? missingPackage(result.output.error.value_or(QString())) : std::nullopt;
        if (!package || m_session.isBusy() || wasRunAgain())
            return;
        addOffers({{.label = tr("Install %1 and run again").arg(*package),
                    .request = {Kind::InstallAndRunAgain, m_cell.id},
                    .look = Look::Plain,
                    .tip = tr("Opens your package index for the install alone. Anybody can publish a package, so check "
                              "the name.")}});
    }

    bool wasRunAgain() const
    {
        return std::ranges::any_of(m_session.log().cellsOf(0), [this](const Cell& later) {
            return later.id > m_cell.id && later.start && later.code() == m_code;
        });
    }

    void addResult(const RunResult& result, PictureCache& pictures)
    {
        if (m_cell.decision && !m_cell.decision->reason.isEmpty())
            addRemark(m_cell.decision->reason, Tone::Neutral);
        addOutput(outputLines(result.output));
        addInstallOffer(result);
        addContacts(result);
        if (result.output.stateLost)
            addRemark(tr("The interpreter was restarted, so its variables are gone. Files remain."), Tone::Warning);
        for (const FileVersion& preview : result.previews)
            addPicture(preview, pictures.facts(preview));
        addFiles(result);
    }

    void addPicture(const FileVersion& file, const PictureCache::Facts& facts)
    {
        beginSection();
        const QSize natural = facts.size.isEmpty() ? QSize(640, facts.problem.isEmpty() ? 480 : 80) : facts.size;
        const QSize room = QSize(m_canvas.width(), tallestPicture).boundedTo(natural);
        const int height = std::max(natural.scaled(room, Qt::KeepAspectRatio).height(), 1);
        m_canvas.layout.pictures.append({m_canvas.nextLine(height), file});
        QRect line = m_canvas.nextLine(headerHeight + space::small).adjusted(0, 0, 7, 0);
        m_canvas.takeLeft(line, fileChip({}, file, m_cell.id));
        m_canvas.takeRight(line, {tr("Save as…"), {Kind::SaveFile, m_cell.id, file}});
        m_canvas.takeRight(line, {tr("Copy"), {Kind::CopyPicture, m_cell.id, file}});
    }

    void addFiles(const RunResult& result)
    {
        QList<FileChange> files = result.files;
        files.removeIf([&](const FileChange& change) { return result.previews.contains(change.file); });
        if (files.isEmpty())
            return;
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
                {tr("%L1 more").arg(files.size() - maxChips), {Kind::ShowFile, m_cell.id, files[maxChips].file}});
        beginSection();
        m_canvas.y -= space::small;
        m_canvas.addFlow(chips);
        if (const FileChange& first = files.first(); !first.note.isEmpty())
            m_canvas.addPlain(displayName(first.file) + ": " + first.note, m_colours[Tone::Warning].text);
        m_canvas.y += space::medium - 2;
    }

    RowCanvas& m_canvas;
    const ChatSession& m_session;
    const Cell m_cell;
    const theme::Colours& m_colours;
    const bool m_reviewing;
    const bool m_running;
    const bool m_showsCode;
    const QString m_code;
    const QString m_shownCode;
};

} // namespace

void layOutCard(RowCanvas& canvas, const Row& row, const ChatSession& session, const QString& reviewedCode,
                PictureCache& pictures)
{
    Card(canvas, row, session, reviewedCode).layOut(pictures);
}

} // namespace retort

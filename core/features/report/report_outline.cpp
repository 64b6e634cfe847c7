#include "core/features/report/report_outline.h"

#include "core/base/text.h"
#include "core/chat/figures/traced_numbers.h"
#include "core/chat/given_names.h"
#include "core/chat/log_queries.h"
#include "core/features/report/drafts.h"
#include "core/features/report/question_rounds.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype longestPartLabel = 200;
constexpr qsizetype longestPrintout = 20'000;

QString labelFrom(const QString& text)
{
    return revealHidden(text.left(4 * longestPartLabel).simplified().left(longestPartLabel));
}

class Outliner {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    explicit Outliner(const ExportSource& chat) : m_chat(chat), m_rounds(questionRounds(chat.info, chat.log)) {}

    ReportOutline outline()
    {
        m_outline.title =
            m_chat.info.title.isEmpty() ? tr("Report") : titleWithoutNewData(m_chat.log, m_chat.info.title);
        readCells();
        qsizetype cell = 0;
        for (const QuestionRound& round : std::as_const(m_rounds)) {
            QList<ReportPart> parts = answersOf(round);
            for (const EntryId id : round.cells)
                parts << outputsOf(m_chat.log.cell(id), cell++, round);
            if (parts.isEmpty())
                continue;
            if (!round.question.isEmpty())
                parts.prepend(questionOf(round, std::ranges::any_of(parts, &ReportPart::isUsual)));
            m_outline.sections << parts;
        }
        readSurroundings();
        m_outline.gaps.removeDuplicates();
        return m_outline;
    }

private:
    QString keyFor(const QString& kind, const QString& source)
    {
        const QByteArray hash = QCryptographicHash::hash(source.toUtf8(), QCryptographicHash::Sha256);
        const QString stem = kind + '-' + QString::fromLatin1(hash.toHex().left(12));
        return stem + '-' + QString::number(++m_keysGiven[stem]);
    }

    void readCells()
    {
        ShownReader reader(m_chat.blobs);
        for (qsizetype round = 0; round < m_rounds.size(); ++round) {
            for (const EntryId id : std::as_const(m_rounds[round].cells)) {
                const Cell cell = m_chat.log.cell(id);
                m_cells.emplaceBack(cell.code(), reader.read(cell.result->output, m_outline.gaps), round,
                                    m_rounds[round].dataVersion);
            }
        }
    }

    ReportPart questionOf(const QuestionRound& round, bool hasContent)
    {
        return {.key = keyFor("question", round.question),
                .label = labelFrom(round.question),
                .shown = {.text = round.question},
                .entry = round.start,
                .isUsual = hasContent,
                .remark = round.replies.isEmpty() ? tr("It has no finished answer") : QString()};
    }

    QList<ReportPart> answersOf(const QuestionRound& round)
    {
        static const QRegularExpression marks(R"([*#`|]+)");
        static const QRegularExpression link(R"(!?\[([^\[\]]*)\]\([^()]*\))");
        QList<ReportPart> parts;
        const EntryId answer = round.answer();
        for (const FinishedReply& reply : round.replies) {
            const bool isAnswer = reply.id == answer;
            ReportPart part{.kind = ReportPart::Kind::Answer,
                            .key = keyFor(isAnswer ? "answer" : "reply", round.question),
                            .label =
                                labelFrom(reply.text.left(4 * longestPartLabel).replace(link, "\\1").remove(marks)),
                            .shown = {.kind = Shown::Kind::Markdown, .text = reply.text},
                            .entry = reply.id,
                            .isUsual = isAnswer && round.hasAnswer()};
            const QList<TracedNumber> numbers = traceNumbers(m_chat.log, reply.id);
            for (const TracedNumber& number : numbers) {
                if (number.isTraced())
                    part.quotedLines.emplaceBack(number.entry, number.line);
            }
            const QString doubts = doubtsAbout(numbers).replace('\n', ". ");
            if (!round.hasAnswer() || (round.hasUndoneRuns && !doubts.isEmpty()))
                part.caution = tr("This text was written from a run that was undone afterwards.");
            const QString other = reply.isCritique ? tr("A critic's reply") : tr("An earlier reply");
            part.remark = !round.hasAnswer() ? tr("Its run was undone") : isAnswer ? doubts : other;
            parts << part;
        }
        return parts;
    }

    QList<ReportPart> outputsOf(const Cell& cell, qsizetype index, const QuestionRound& round)
    {
        static const QRegularExpression named(R"(\S)");
        const ShowingCell& showing = m_cells[index];
        QList<ReportPart> parts;
        const auto add = [&](ReportPart::Kind kind, const QString& name, const Shown& shown, const QString& label) {
            const bool draft = isDraft(m_cells, index, shown);
            parts.append({.kind = kind,
                          .key = keyFor(name, cell.code()),
                          .label = labelFrom(label),
                          .shown = shown,
                          .entry = cell.id,
                          .isUsual = !draft,
                          .isDraft = draft,
                          .remark = draft ? tr("Looks like a draft") : QString()});
        };
        QStringList printed;
        for (const Shown& shown : cell.proposal->byRetort() ? QList<Shown>() : showing.shown) {
            if (shown.kind == Shown::Kind::Picture) {
                const bool isTitled = showing.pictures == 1 && !showing.titles.isEmpty();
                add(ReportPart::Kind::Chart, "chart", shown, isTitled ? showing.titles.first() : shown.name);
                parts.last().files << shown.name;
                for (const FileChange& change : showing.pictures == 1 ? cell.result->files : QList<FileChange>())
                    parts.last().files << change.file.path;
            } else if (shown.kind == Shown::Kind::Table) {
                const InlineTable& table = shown.table;
                add(ReportPart::Kind::Table, "table", shown,
                    table.caption.isEmpty() ? table.columns.filter(named).join(", ") : table.caption);
            } else if (shown.kind == Shown::Kind::Markdown || shown.kind == Shown::Kind::Math) {
                add(ReportPart::Kind::Text, "text", shown, shown.text);
            } else if (shown.kind != Shown::Kind::Err && !(shown.isValue && showing.pictures > 0)) {
                printed << (shown.text.endsWith('\n') ? shown.text.chopped(1) : shown.text);
            }
        }
        if (!printed.isEmpty()) {
            const QString text = clipMiddle(printed.join('\n'), longestPrintout);
            add(ReportPart::Kind::Text, "printed", {.text = text}, text);
            // An answer tells what was printed.
            parts.last().isUsual = round.replies.isEmpty() && cell.proposal->byUser();
        }
        return parts;
    }

    void readSurroundings()
    {
        bool isRepeating = false;
        for (const Entry& entry : m_chat.log.entries()) {
            // A run on new data warns just before the cell whose files it could not make as they were.
            const Entry* before = isRepeating && entry.as<Proposal>() ? m_chat.log.entry(entry.parent) : nullptr;
            if (before && before->as<Notice>() && before->as<Notice>()->kind == Notice::Kind::Warning)
                m_outline.cautions << before->as<Notice>()->text.split('\n');
            const auto* message = entry.as<UserMessage>();
            for (const Attachment& file : message ? message->attachments : QList<Attachment>())
                m_outline.dataNames << (file.realName.isEmpty() ? file.file.path : file.realName);
            const auto* notice = entry.as<Notice>();
            if (notice && notice->kind == Notice::Kind::NewData && m_outline.origin.isEmpty())
                m_outline.origin = notice->text;
            if (notice && (notice->kind == Notice::Kind::NewData || notice->kind == Notice::Kind::Moved))
                isRepeating = notice->kind == Notice::Kind::NewData;
            if (notice && notice->kind == Notice::Kind::Moved && !notice->table.isEmpty())
                m_outline.sections.append({movedIn(entry.id, *notice)});
        }
        m_outline.cautions.removeDuplicates();
        m_outline.dataNames.removeDuplicates();
    }

    ReportPart movedIn(EntryId id, const Notice& notice)
    {
        const InlineTable table{
            .columns = {tr("Figure"), tr("Before"), tr("Now"), tr("Change")}, .rows = notice.table, .indexColumns = 1};
        const bool stands = std::ranges::none_of(
            m_chat.log.cellsOf(0), [&](const Cell& cell) { return cell.id < id && m_chat.log.undoOf(cell.id); });
        return {.kind = ReportPart::Kind::Moved,
                .key = keyFor("moved", {}),
                .label = tr("Figures that moved"),
                .shown = {.kind = Shown::Kind::Table, .table = table},
                .entry = id,
                .isUsual = stands,
                .remark = stands ? QString() : tr("Its run was undone")};
    }

    const ExportSource& m_chat;
    QList<QuestionRound> m_rounds;
    QList<ShowingCell> m_cells;
    QHash<QString, int> m_keysGiven;
    ReportOutline m_outline;
};

} // namespace

ReportOutline ReportOutline::of(const ExportSource& chat)
{
    return Outliner(chat).outline();
}

} // namespace retort

#include "core/features/export/export_steps.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/chat/log_queries.h"
#include "core/runtime/languages.h"
#include "core/runtime/services/databases/query_words.h"

#include <QRegularExpression>
#include <QSet>

namespace retort {
namespace {

constexpr qsizetype maxNamesListed = 20;

QString oneLine(const QString& text)
{
    return revealHidden(text.simplified());
}

class Teller {
    Q_DECLARE_TR_FUNCTIONS(ChatExport)

public:
    explicit Teller(const ExportSource& chat) : m_chat(chat), m_log(chat.log), m_reader(chat.blobs) {}

    ChatText tell()
    {
        m_text.title = m_chat.info.title.isEmpty() ? tr("Untitled") : oneLine(m_chat.info.title);
        m_text.subtitle = tr("A chat in Retort, %1").arg(m_chat.info.updated.toLocalTime().toString("yyyy-MM-dd"));
        m_text.formulas = m_chat.formulas;
        for (const Entry& entry : m_log.entries())
            addEntry(entry);
        for (const EntryId proposal : m_log.openProposals())
            addCell(m_log.cell(proposal));
        return m_text;
    }

private:
    void addEntry(const Entry& entry)
    {
        const Overloaded cases{
            [&](const UserMessage& message) { addMessage(message); },
            [&](const Reply& reply) { addReply(entry.id, reply); },
            [&](const RunResult& result) { addCell(m_log.cell(result.proposal)); },
            [&](const Notice& notice) {
                noteLoss(notice.kind);
                if (notice.kind != Notice::Kind::Context)
                    add({.text = notice.text});
            },
            [&](const TurnEnd& end) {
                if (end.reason != TurnEnd::Reason::Done)
                    add({.text = end.text});
            },
            // These are told with their cell's result.
            [](const Proposal&) {},
            [](const Decision&) {},
            [](const RunStart&) {},
            // These are left out.
            [](const Resume&) {},
            [](const Handover&) {},
            [](const Summary&) {},
            [](const Restore&) {},
            [](const Restored&) {},
        };
        std::visit(cases, entry.body);
    }

    void add(ExportStep step)
    {
        if (step.kind != ExportStep::Kind::Code && step.text.trimmed().isEmpty())
            return;
        if (step.kind != ExportStep::Kind::Note && std::exchange(m_speaker, step.speaker) == step.speaker)
            step.speaker.clear();
        m_text.steps << std::move(step);
    }

    static QString speakerOf(const Reply& reply)
    {
        const QString name = reply.agent.isEmpty() ? tr("Assistant") : oneLine(reply.agent);
        return reply.reviews ? tr("%1, reviewing").arg(name) : name;
    }

    void addMessage(const UserMessage& message)
    {
        add({ExportStep::Kind::UserText, message.task ? tr("Task %1").arg(message.task) : tr("User"),
             withUnixLineEnds(message.text)});
        QStringList names;
        for (const Attachment& attachment : message.attachments) {
            const QString& path = attachment.file.path;
            names << (attachment.realName.isEmpty() ? path : tr("%1, read as %2").arg(attachment.realName, path));
        }
        if (!names.isEmpty())
            add({.text = tr("Attached: %1").arg(listNames(names))});
    }

    /// A fence that was a proposal is told as a cell, and the text after it waits for that cell.
    void addReply(EntryId id, const Reply& reply)
    {
        const QStringList lines = withUnixLineEnds(reply.content.text).split('\n');
        EntryId follows = 0;
        qsizetype from = 0;
        const auto take = [&](qsizetype end) {
            const QString text = lines.mid(from, std::max<qsizetype>(end - from, 0)).join('\n');
            if (follows)
                m_textAfter[follows] = text;
            else
                add({ExportStep::Kind::AgentText, speakerOf(reply), text});
        };
        for (const Cell& cell : m_log.cellsOf(id)) {
            if (cell.proposal->firstLine == 0)
                continue;
            take(cell.proposal->firstLine - 1);
            follows = cell.id;
            from = cell.proposal->lastLine;
        }
        take(lines.size());
    }

    void addCell(const Cell& cell)
    {
        if (!cell)
            return;
        const Entry* entry = m_log.entry(cell.proposal->reply);
        const Reply* reply = entry ? entry->as<Reply>() : nullptr;
        const QString speaker = reply ? speakerOf(*reply) : cell.proposal->byRetort() ? QString("Retort") : tr("User");
        if (cell.start && cell.result && !stillCounts(m_log, cell)) {
            m_ranSinceGap.clear();
            add({.text = tr("A run that was undone is left out.")});
            add({ExportStep::Kind::AgentText, speaker, m_textAfter.take(cell.id)});
            return;
        }
        const Language* language = languageForTag(cell.proposal->language);
        QStringList caption{language ? language->name : tr("Code"), outcomeOf(cell)};
        if (cell.start && languageOf(cell.proposal->language).scriptFunction.isEmpty())
            caption << tr("not run by an exported script or notebook");
        if (cell.edited())
            caption << tr("edited by the user");
        ExportStep step{ExportStep::Kind::Code, speaker,       cell.code(), language ? language->id : QString(),
                        caption.join(" · "),    repeatOf(cell)};
        step.cell = cell.id;
        if (cell.result && !cell.result->diff.isEmpty())
            step.text = cell.result->diff;
        placeAmongOthers(cell, step);
        if (const QString hazards = readingHazards(cell.code()); !hazards.isEmpty())
            step.remarks << hazards;
        if (cell.decision && !cell.decision->reason.isEmpty())
            step.remarks << tr("Reason: %1").arg(oneLine(cell.decision->reason));
        if (cell.result)
            addResult(*cell.result, step);
        add(step);
        add({ExportStep::Kind::AgentText, speaker, m_textAfter.take(cell.id)});
    }

    void noteLoss(Notice::Kind kind)
    {
        if (kind == Notice::Kind::StateLost) {
            m_ranSinceGap.clear();
            m_ranBeforeLoss += std::exchange(m_ranSinceLoss, {});
        } else if (kind == Notice::Kind::Rebuilt || kind == Notice::Kind::Reloaded) {
            m_ranSinceGap.clear();
            m_ranSinceLoss += std::exchange(m_ranBeforeLoss, {});
        }
    }

    void placeAmongOthers(const Cell& cell, ExportStep& step)
    {
        if (!cell.start || !cell.result)
            return;
        const QString interpreter = languageOf(step.language).runsInMain ? mainLanguage().id : step.language;
        step.folder = cell.result->output.folder;
        if (step.repeat == Repeat::Never) {
            m_ranSinceGap.remove(interpreter);
        } else {
            step.followsGap = !m_ranSinceGap.contains(interpreter);
            step.inNewProcess = m_ranBeforeLoss.remove(interpreter);
            m_ranSinceGap << interpreter;
            m_ranSinceLoss << interpreter;
        }
        if (cell.result->output.stateLost && m_ranSinceLoss.remove(interpreter))
            m_ranBeforeLoss << interpreter;
    }

    static QString outcomeOf(const Cell& cell)
    {
        if (!cell.result)
            return cell.start ? tr("not finished") : tr("not run");
        switch (cell.result->output.status) {
        case RunStatus::Ok:
            return isEdit(cell.proposal->language) ? tr("applied") : cell.start ? tr("ran") : tr("read");
        case RunStatus::Error:
            return cell.start ? tr("failed") : tr("not run");
        case RunStatus::Timeout:
            return tr("timed out");
        case RunStatus::Interrupted:
            return tr("stopped");
        case RunStatus::Declined:
            return tr("declined");
        case RunStatus::Blocked:
            return tr("blocked");
        case RunStatus::Skipped:
            break;
        }
        return tr("not run");
    }

    void addResult(const RunResult& result, ExportStep& step)
    {
        QStringList gaps;
        step.shown = m_reader.read(result.output, gaps);
        gaps.removeDuplicates();
        step.remarks << gaps;
        m_text.gaps << gaps;

        QStringList written;
        QStringList deleted;
        QStringList tools;
        for (const FileChange& change : result.files)
            (change.kind == FileChange::Kind::Deleted ? deleted : written) << change.file.path;
        for (const ToolUse& use : result.toolUses)
            tools << use.tool;
        tools.removeDuplicates();
        if (!written.isEmpty())
            step.remarks << tr("Wrote: %1").arg(listNames(written));
        if (!deleted.isEmpty())
            step.remarks << tr("Deleted: %1").arg(listNames(deleted));
        if (!tools.isEmpty())
            step.remarks << tr("Called tools: %1").arg(listNames(tools));
        step.toolUses = result.toolUses;
        step.queries = result.queries;
        QStringList queries;
        std::ranges::transform(result.queries, std::back_inserter(queries), describeQuery);
        if (!queries.isEmpty())
            step.remarks << tr("Queried %1").arg(listNames(queries));
    }

    const ExportSource& m_chat;
    const ChatLog& m_log;
    ChatText m_text;
    QString m_speaker;
    QHash<EntryId, QString> m_textAfter;
    ShownReader m_reader;
    QSet<QString> m_ranSinceGap;  ///< Languages.
    QSet<QString> m_ranSinceLoss; ///< Likewise.
    QSet<QString> m_ranBeforeLoss;
};

} // namespace

ChatText textOf(const ExportSource& chat)
{
    return Teller(chat).tell();
}

Repeat repeatOf(const Cell& cell)
{
    if (!cell.start || !cell.result)
        return Repeat::Never;
    const Language& language = languageOf(cell.proposal->language);
    if (language.scriptFunction.isEmpty())
        return Repeat::Never;
    const RunOutput& output = cell.result->output;
    if (output.status == RunStatus::Ok)
        return Repeat::Plainly;
    if (language.role == Language::Role::Edit)
        return Repeat::Never;
    // Python that took its interpreter down would do so again. A shell that exits takes only itself.
    const bool fatal = output.stateLost && !language.exitIsOrdinary;
    return output.status == RunStatus::Error && !fatal ? Repeat::MayFail : Repeat::Never;
}

QString withoutSandboxPaths(QString text)
{
    static const QRegularExpression folder(R"((?<![\w/.])/mnt/data(?![\w.-]))");
    return text.replace(folder, ".");
}

QString runningCaution(const ChatText& chat)
{
    QStringList sentences{QCoreApplication::translate(
        "ChatExport",
        "A model wrote this code, and outside Retort no sandbox confines it. Read it before you run it.")};
    if (std::ranges::count(chat.steps, Repeat::MayFail, &ExportStep::repeat) > 0) {
        sentences << QCoreApplication::translate(
            "ChatExport", "Cells that failed run again, because later ones may use what they did before failing.");
    }
    if (std::ranges::any_of(chat.steps, [](const ExportStep& step) { return !step.queries.isEmpty(); })) {
        sentences << QCoreApplication::translate(
            "ChatExport", "Queries get the results that they got in the chat, which a zip export has in query-results. "
                          "No database is asked unless you fill in CONNECTIONS, and no write is repeated.");
    }
    return sentences.join(' ');
}

QString listNames(const QStringList& names)
{
    return oneLine(names.mid(0, maxNamesListed).join(", ")) + (names.size() > maxNamesListed ? ", …" : "");
}

QString tableExtent(const InlineTable& table)
{
    if (table.rows.size() >= table.rowCount && table.columns.size() >= table.columnCount)
        return {};
    return QCoreApplication::translate("ChatExport", "Part of a table. Rows: %1. Columns: %2.")
        .arg(table.rowCount)
        .arg(table.columnCount);
}

} // namespace retort

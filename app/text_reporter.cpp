#include "app/reporter.h"
#include "app/terminal.h"
#include "core/agent/run_report.h"
#include "core/base/text.h"
#include "core/chat/entry_json.h"
#include "core/chat/figures/traced_numbers.h"
#include "core/runtime/services/databases/query_words.h"

namespace retort {
namespace {

QString asLines(const QString& text)
{
    return text.isEmpty() || text.endsWith('\n') ? text : text + '\n';
}

/// Answers and the code's own output go to stdout, everything about them to stderr.
class TextReporter : public Reporter {
    Q_DECLARE_TR_FUNCTIONS(retort::TextReporter)

public:
    explicit TextReporter(bool showCode) : m_showCode(showCode) {}

    void chat(const ChatSession& session) override
    {
        m_runsCode = !session.settings().team || session.settings().team->runsCode;
        notice(tr("Chat %1, working in %2").arg(session.info().id, session.folders().workspace));
    }

    void streaming(const QString& agent, const QString& text) override
    {
        if (m_printed.isEmpty() && !text.isEmpty() && !agent.isEmpty())
            notice("── " + agent + " ──");
        if (!text.startsWith(m_printed)) {
            printOut("\n");
            m_printed.clear();
        }
        printOut(text.sliced(m_printed.size()));
        // Sharing the text would have all of it copied for the next piece.
        m_printed += QStringView(text).sliced(m_printed.size());
    }

    void reply(const ChatLog& log, EntryId id) override
    {
        const Reply& reply = *log.entry(id)->as<Reply>();
        m_chatTokens = log.tokensUsed();
        if (!m_printed.startsWith(reply.content.text))
            streaming(reply.agent, reply.content.text);
        else if (m_printed.isEmpty() && !reply.agent.isEmpty())
            notice("── " + reply.agent + " ──");
        if (!m_printed.isEmpty() && !m_printed.endsWith('\n'))
            printOut("\n");
        m_printed.clear();
        if (!m_runsCode || reply.reviews)
            return;
        if (const QString doubts = doubtsAbout(traceNumbers(log, id)); !doubts.isEmpty())
            notice(doubts);
    }

    void starting(const Cell& cell) override
    {
        if (m_showCode)
            printErr(codeListing(cell.proposal->language, cell.code()));
    }

    void run(const Cell& cell, const PicturePaths& pictures) override
    {
        const RunOutput& output = cell.result->output;
        for (const OutputItem& item : output.items)
            print(output, item, pictures.value(item.picture().hash));
        printErr(asLines(output.error.value_or(QString())));
        for (const QString& hint : output.hints)
            notice(tr("[hint] %1").arg(hint));
        for (const ToolUse& use : cell.result->toolUses)
            notice(tr("[tool] %1").arg(describe(use)));
        for (const QueryUse& use : cell.result->queries)
            notice(tr("[query] %1").arg(describeQuery(use)));
        for (const QString& warning : cell.result->dataWarnings)
            notice(tr("[data] %1").arg(warning));
        for (const FileChange& change : cell.result->files)
            notice(QString("[%1] %2 %3").arg(changeNames.nameOf(change.kind), change.file.path, change.note).trimmed());
        if (output.status != RunStatus::Ok)
            notice('[' + statusNames.nameOf(output.status) + ']');
        if (output.stateLost)
            notice(tr("The interpreter was restarted. Only variables that were saved before this run come back."));
    }

    void notice(const QString& text) override { printErr(asLines(text)); }

    void end(const QString&) override
    {
        if (m_chatTokens > 0)
            notice(tr("This chat has used %L1 tokens.").arg(m_chatTokens));
    }

private:
    void print(const RunOutput& output, const OutputItem& item, const QString& picture)
    {
        if (item.isPrinted) {
            for (const auto& [text, fromStderr] : output.printedIn(item))
                fromStderr ? printErr(asLines(text)) : printOut(asLines(text));
        } else if (item.kind != OutputItem::Kind::Image) {
            printOut(asLines(output.textOf(item)));
        }
        if (!picture.isEmpty())
            notice(tr("[picture] %1").arg(picture));
    }

    bool m_showCode;
    bool m_runsCode = true;
    QString m_printed;
    qint64 m_chatTokens = 0;
};

} // namespace

QString codeListing(const QString& language, const QString& code)
{
    const QString foot = ("└ " + readingHazards(code)).trimmed();
    return "┌ " + language + "\n│ " + revealHidden(code).replace("\n", "\n│ ") + '\n' + foot + '\n';
}

std::unique_ptr<Reporter> makeTextReporter(bool showCode)
{
    return std::make_unique<TextReporter>(showCode);
}

} // namespace retort

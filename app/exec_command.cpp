#include "app/commands.h"
#include "app/shared_options.h"
#include "app/terminal_chat.h"
#include "core/agent/proposals.h"
#include "core/base/text.h"
#include "core/runtime/languages.h"
#include "core/session/notebook_file.h"

#include <QFileInfo>

namespace retort {
namespace {

QString cellEndings()
{
    QStringList endings;
    for (const Language& language : languages()) {
        for (const QString& ending : language.endings)
            endings << '.' + ending;
    }
    return endings.join(", ") + ", .ipynb";
}

class ExecCommand : public TerminalChat {
    Q_DECLARE_TR_FUNCTIONS(retort::ExecCommand)

public:
    using TerminalChat::TerminalChat;

    Result<> read(const QString& path)
    {
        if (isNotebookName(path))
            return readNotebook(path).transform([this](const Notebook& notebook) { m_cells += notebook.codeCells(); });
        const Language* language = languageForEnding(QFileInfo(path).suffix());
        if (!language)
            return failure(
                tr("Cannot tell the language of %1 from its ending. Use one of: %2.").arg(path, cellEndings()));
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return failure(tr("Cannot read %1: %2").arg(path, file.errorString()));
        const QByteArray bytes = file.read(4 * maxCodeLength + 4);
        const DecodedText decoded = decodeText(bytes);
        const QString code = withUnixLineEnds(decoded.text);
        if (code.size() > maxCodeLength || !file.atEnd())
            return failure(
                tr("%1 is longer than the %L2 characters that a cell may have.").arg(path).arg(maxCodeLength));
        if (!decoded.isSound)
            return failure(tr("%1 is not UTF-8 text. Save it as UTF-8.").arg(path));
        m_cells.append({.language = language->id, .code = code});
        return {};
    }

private:
    void begin() override
    {
        // A proposal that waits in a stored chat is not this command's to approve.
        setConsent(Policy::Consent::Ask);
        if (m_session->info().title.isEmpty())
            m_session->setTitle(QFileInfo(m_line.operands().first()).fileName());
        if (m_line.attachments().isEmpty())
            onSettled();
        else
            send({});
    }

    void onSettled() override
    {
        if (m_cells.isEmpty())
            return end("done", m_anyRunFailed ? FellShort : Success);
        const CodeCell cell = m_cells.takeFirst();
        if (const Result<> started = m_session->runCode(cell.language, cell.code); !started)
            refuse(started.error());
    }

    QList<CodeCell> m_cells;
};

int execFiles(const CommandLine& line)
{
    ExecCommand command(line);
    if (line.operands().isEmpty())
        return command.refuse(ExecCommand::tr("Name the files to run: retort exec FILE..."));
    for (const QString& path : line.operands()) {
        if (const Result<> read = command.read(path); !read)
            return command.refuse(read.error());
    }
    return command.exec();
}

} // namespace

Command execCommand()
{
    return {.name = "exec",
            .forms = {{"FILE...", CommandLine::tr("Run each file as a cell, with no model")}},
            .details = CommandLine::tr("A file's ending tells its language: %1.").arg(cellEndings()) + ' ' +
                       CommandLine::tr("Of a notebook, each code cell is run in turn."),
            .options = SharedOptions::named({"attach", "work-dir", "chat", "run-again", "e2b-id"}) +
                       SharedOptions::output() + SharedOptions::sandbox() + SharedOptions::access(),
            .completes = Completes::Files,
            .run = execFiles};
}

} // namespace retort

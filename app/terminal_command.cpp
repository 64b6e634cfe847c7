#include "app/terminal_command.h"

#include "core/base/folders.h"

#include <QDir>

namespace retort {

TerminalCommand::TerminalCommand(const CommandLine& line, bool showCode)
    : m_line(line), m_reporter(line.has("json") ? makeJsonReporter() : makeTextReporter(showCode))
{
}

int TerminalCommand::refuse(const QString& reason)
{
    fail(reason, WrongUsage);
    return WrongUsage;
}

void TerminalCommand::end(const QString& reason, ExitStatus status)
{
    if (std::exchange(m_hasEnded, true))
        return;
    if (!reason.isEmpty())
        m_reporter->end(reason);
    QCoreApplication::exit(status);
}

void TerminalCommand::fail(const QString& message, ExitStatus status)
{
    if (!message.isEmpty())
        m_reporter->notice(message);
    end("error", status);
}

void TerminalCommand::tell(const QStringList& sentences)
{
    for (const QString& sentence : sentences)
        m_reporter->notice(sentence);
}

Result<> TerminalCommand::openEngine()
{
    return Engine::open(folders::data()).transform([this](std::unique_ptr<Engine> engine) {
        m_engine = std::move(engine);
    });
}

PicturePaths TerminalCommand::savePictures(const RunResult& result, const ChatFolders& chat, const QString& folder)
{
    PicturePaths paths;
    for (const FileVersion& preview : picturesOf(result.output.items)) {
        const QString path = folder + '/' + preview.hash.left(16) + '.' + QFileInfo(preview.path).suffix();
        QDir().mkpath(folder);
        if (const Result<> saved = BlobStore(chat.blobs()).saveAs(preview.hash, path))
            paths.insert(preview.hash, path);
        else
            m_reporter->notice(saved.error());
    }
    return paths;
}

} // namespace retort

#pragma once

#include "app/command_line.h"
#include "app/reporter.h"
#include "app/terminal.h"
#include "core/engine/engine.h"

namespace retort {

/// The base of a command that reports as it goes, as text or as events, and ends once in an exit status.
class TerminalCommand : public QObject {
public:
    /// With `showCode`, each cell's code is printed as it starts.
    explicit TerminalCommand(const CommandLine& line, bool showCode = false);

    /// Reports wrong usage or a bad file, and returns its exit status.
    int refuse(const QString& reason);

protected:
    /// Only the first call counts. `reason` is that of the `end` event, and an empty one prints none.
    virtual void end(const QString& reason, ExitStatus status);
    void fail(const QString& message, ExitStatus status);
    bool hasEnded() const { return m_hasEnded; }
    void tell(const QStringList& sentences);

    Result<> openEngine();
    /// Copies, because stored versions have no ending for other programs to go by and must never be edited.
    PicturePaths savePictures(const RunResult& result, const ChatFolders& chat, const QString& folder);

    const CommandLine& m_line;
    std::unique_ptr<Reporter> m_reporter;
    Terminal m_terminal;
    std::unique_ptr<Engine> m_engine;

private:
    bool m_hasEnded = false;
};

} // namespace retort

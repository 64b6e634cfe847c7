#include "app/commands.h"

#include "app/shared_options.h"

namespace retort {

QList<Command> commands()
{
    QList<Command> all{windowCommand(),      runCommand(),          execCommand(),        inspectCommand(),
                       chatsListCommand(),   chatsExportCommand(),  chatsDeleteCommand(), chatsSentCommand(),
                       chatsRepairCommand(), instructionsCommand(), undoCommand(),        replayCommand(),
                       serveCommand(),       setupCommand(),        doctorCommand(),      helpCommand()};
    const QList<Option> general = SharedOptions::general();
    for (Command& command : all)
        command.options << general;
    return all;
}

} // namespace retort

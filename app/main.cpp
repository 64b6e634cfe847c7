#include "app/commands.h"
#include "app/terminal.h"
#include "core/base/env_file.h"
#include "core/base/folders.h"
#include "core/settings/app_settings.h"
#include "translations/translations.h"

#include <clocale>

using namespace retort;

namespace {

// Qt switches to a UTF-8 locale by itself, but with a warning that scripts do not want.
void preferUtf8()
{
    const QByteArray locale = std::setlocale(LC_CTYPE, "") ? std::setlocale(LC_CTYPE, nullptr) : "C";
    if (locale == "C" || locale == "POSIX")
        qputenv("LC_ALL", "C.UTF-8");
}

} // namespace

int main(int argc, char** argv)
{
    preferUtf8();
    QCoreApplication::setApplicationName("retort");
    QCoreApplication::setApplicationVersion(RETORT_VERSION);

    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    CommandLine line;
    if (const Result<> parsed = line.parse(arguments); !parsed) {
        printErr(parsed.error() + '\n' + CommandLine::tr("See retort --help.") + '\n');
        return WrongUsage;
    }
    for (const QString& path : line.values("env-file")) {
        if (const Result<> loaded = loadEnvFile(path); !loaded) {
            printErr(loaded.error() + '\n');
            return WrongUsage;
        }
    }
    if (line.command() == Command::Window)
        return windowCommand(line, argc, argv);

    const QCoreApplication application(argc, argv);
    installTranslations();
    // Scripts read the events and the server's answers, so those stay in English.
    if (const auto settings = loadSettings(folders::data() + "/settings.json");
        settings && !settings->language.isEmpty() && !line.has("json") && line.command() != Command::Serve)
        useLanguage(settings->language);
    switch (line.command()) {
    case Command::Run:
        return runCommand(line);
    case Command::Exec:
        return execCommand(line);
    case Command::Chats:
        return chatsCommand(line);
    case Command::Inspect:
        return inspectCommand(line);
    case Command::Serve:
        return serveCommand(line);
    case Command::Undo:
        return undoCommand(line);
    case Command::Replay:
        return replayCommand(line);
    case Command::Doctor:
        return doctorCommand(line);
    case Command::Setup:
        return setupCommand(line);
    case Command::Version:
        printOut("retort " RETORT_VERSION "\n");
        return Success;
    default:
        printOut(CommandLine::help() + '\n');
        return Success;
    }
}

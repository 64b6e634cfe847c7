#include "app/shared_options.h"

#include "core/chat/settings/chat_settings.h"
#include "core/sandbox/backend.h"

namespace retort {
namespace {

QList<Option> inGroup(const QString& heading, QList<Option> options)
{
    for (Option& option : options)
        option.group = heading;
    return options;
}

} // namespace

QList<Option> SharedOptions::chat()
{
    return inGroup(
        tr("The chat"),
        {
            {"attach", "FILE", tr("Copy a file into the workspace; repeatable"), Completes::Files, {}, true},
            {"work-dir", "DIR", tr("The workspace (default: one for each chat)"), Completes::Folders},
            {"chat", "ID", tr("Continue a stored chat")},
            {"run-again",
             {},
             tr("With --chat: let the cells behind unsaved variables run again, even if they could have effects")},
            {"e2b-id", "ID", tr("Attach to this cloud sandbox")},
            {"yes", {}, tr("Approve every run")},
        });
}

QList<Option> SharedOptions::output()
{
    return inGroup(tr("Output"), {{"json", {}, tr("Print one JSON event on each line")}});
}

QList<Option> SharedOptions::sandbox()
{
    return inGroup(
        tr("The sandbox"),
        {
            {"sandbox",
             "NAME",
             tr("local, docker (or Podman), e2b, or host, which is unconfined"),
             {},
             backendNames().names},
            {"image", "NAME", tr("The container's image, or E2B's template")},
            {"copy-files", {}, tr("Copy the workspace into a container instead of mounting it")},
            {"python", "PATH", tr("The interpreter or virtual environment, for local and host"), Completes::Files},
            {"timeout", "SECONDS", tr("For each run (default: 120)")},
            {"memory", "MIB", tr("For the sandbox (default: half of this computer's)")},
        });
}

QList<Option> SharedOptions::access()
{
    return inGroup(
        tr("What code may do"),
        {
            {"allow-host", "HOST[:PORT]", tr("Let code reach it; repeatable"), {}, {}, true},
            {"read-only", "DIR", tr("Let code read this folder; repeatable"), Completes::Folders, {}, true},
            {"allow-file", "FILE", tr("Let code read this credential file; repeatable"), Completes::Files, {}, true},
            {"tools", "FILE", tr("Let code call the tools of these MCP servers"), Completes::Files},
            {"connect",
             "NAME[=URL]",
             tr("Let code query this database, or one from the settings; repeatable"),
             {},
             {},
             true},
            {"allow-write",
             "NAME",
             tr("Ask about statements that write to it, instead of refusing them; repeatable"),
             {},
             {},
             true},
            {"allow-unkept", {}, tr("Let code change files for whose versions the disk has no room")},
            {"validate", {}, tr("Check Python against the allow-list first (the default for host)")},
            {"no-validate", {}, tr("Do not check Python against the allow-list, even for host")},
        });
}

QList<Option> SharedOptions::model()
{
    return inGroup(
        tr("The model"),
        {
            {"profile", "NAME", tr("A model profile from the settings")},
            {"provider",
             "NAME",
             tr("openai (any Chat Completions server), responses, anthropic, azure or local"),
             {},
             providerNames.names},
            {"base-url", "URL", tr("The model server")},
            {"model", "NAME", tr("The model; for local, a GGUF file or a hub name"), Completes::Files},
            {"effort",
             "LEVEL",
             tr("Of reasoning: default, none, minimal, low, medium, high, xhigh or max"),
             {},
             effortNames.names},
            {"anthropic-workspace", "ID", tr("For an Anthropic key that reaches several workspaces")},
            {"mode", "tools|fences", tr("How the model proposes code"), {}, modeNames.names},
            {"max-steps", "N", tr("Model requests for each message (default: 25)")},
            {"context-tokens", "N", tr("The context window to fit into")},
            {"last-messages", "N", tr("Send only the last N messages instead of a summary")},
            {"token-cap", "N", tr("Stop when the chat has used so many")},
            {"names-only", {}, tr("Tell the model only names and types of data, and output only if you agree")},
            {"team", "NAME|FILE", tr("A team, such as coder-reviewer or planner-coder-reviewer"), Completes::Files},
            {"framework", "autogen", tr("Read the team file as AutoGen's, whatever it says"), {}, {"autogen"}},
        });
}

QList<Option> SharedOptions::general()
{
    return inGroup(tr("Every command"), {
                                            {"env-file",
                                             "FILE",
                                             tr("Read keys and other variables for models, E2B and serve from it"),
                                             Completes::Files,
                                             {},
                                             true},
                                            {"help", {}, tr("Show the command's options")},
                                            {"version", {}, tr("Print the version")},
                                        });
}

QList<Option> SharedOptions::all()
{
    return chat() + output() + sandbox() + access() + model() + general();
}

QList<Option> SharedOptions::named(const QStringList& names)
{
    QList<Option> options = all();
    options.removeIf([&](const Option& option) { return !names.contains(option.name); });
    return options;
}

} // namespace retort

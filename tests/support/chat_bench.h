#pragma once

#include "core/engine/engine.h"
#include "tests/support/checks.h"
#include "tests/support/needs.h"
#include "tests/support/scripted_server.h"

#include <QTemporaryDir>

namespace retort::testing {

/// The settings with testSandbox(), in which any code may run, as it may in `local`.
ChatSettings inTestSandbox(ChatSettings settings = {});

/// An engine with an empty home and the real sandbox, and a chat with a scripted model.
class ChatBench {
public:
    explicit ChatBench(QList<ScriptedReply> replies = {}, Provider provider = Provider::OpenAi);

    QTemporaryDir folder;
    ScriptedServer server;
    std::unique_ptr<Engine> engine;
    ChatSession* chat = nullptr;

    QString home() const { return folder.filePath("home"); }
    QString inWorkspace(const QString& name) const { return chat->folders().workspace + '/' + name; }
    void change(const std::function<void(ChatSettings&)>& edit) const;
    void runAutomatically() const;
    /// Quits and starts again with the same chat.
    void reopen();

    // Each waits until the chat needs the user again.
    [[nodiscard]] bool settle() const;
    [[nodiscard]] bool ask(const QString& text) const;
    [[nodiscard]] bool approve() const;
    [[nodiscard]] bool run(const QString& python) const;

    [[nodiscard]] bool waitForOutput(const QString& text) const;

    template <typename Body>
    QList<Body> all() const
    {
        QList<Body> bodies;
        for (const Entry& entry : chat->log().entries()) {
            if (const Body* body = entry.as<Body>(); body && !isUsualWarning(entry))
                bodies << *body;
        }
        return bodies;
    }

    /// Such as "ok error skipped".
    QString statuses() const;
    QString lastRequest() const;

protected:
    /// Where cells run on the host, the setting cannot make them run unasked. This does, as --yes would.
    void consentOnTheHost() const;

private:
    /// Where cells run on the host, each start of a sandbox warns of that.
    static bool isUsualWarning(const Entry& entry);
};

} // namespace retort::testing

#pragma once

#include "app/run_event.h"
#include "core/session/chat_session.h"

namespace retort {

/// Prints what happens in a chat.
class Reporter {
public:
    Reporter() = default;
    virtual ~Reporter() = default;
    Q_DISABLE_COPY_MOVE(Reporter)

    virtual void chat(const ChatSession& session) = 0;
    /// The reply so far.
    virtual void streaming(const QString& agent, const QString& text) = 0;
    virtual void reply(const ChatLog& log, EntryId id) = 0;
    virtual void starting(const Cell& cell) = 0;
    virtual void run(const Cell& cell, const PicturePaths& pictures) = 0;
    virtual void notice(const QString& text) = 0;
    virtual void end(const QString& reason) = 0;
};

std::unique_ptr<Reporter> makeJsonReporter();
/// With showCode, each cell's code is printed as it starts.
std::unique_ptr<Reporter> makeTextReporter(bool showCode);

/// All of the code under a heading, with hidden characters spelled out.
QString codeListing(const QString& language, const QString& code);

} // namespace retort

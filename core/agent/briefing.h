#pragma once

#include "core/agent/context.h"
#include "core/agent/next_step.h"
#include "core/agent/standing.h"
#include "core/runtime/kernel.h"
#include "core/runtime/services/databases/database_outline.h"

namespace retort {

/// Gives up to so many bytes of the stored content with that hash; nothing if it is missing.
using ContentReader = std::function<QByteArray(const QString& hash, qint64 maxBytes)>;

/// In one request. Past this many, Claude takes only small ones.
inline constexpr int usualMostPictures = 20;

/// What a model is told besides the log.
struct PromptInputs {
    /// The chat's, with the model, mode and context of whoever is asked.
    ChatSettings settings;
    /// Without one, the model is told that none of its code will run.
    std::optional<KernelInfo> sandbox;
    QString mcpTools;     ///< As ToolHub describes them.
    QString instructions; ///< From a caller of the server.
    bool seesPictures = false;
    int windowTokens = 0;
    std::optional<int> outputTokens;
    int mostPictures = usualMostPictures;
    QDate today = QDate::currentDate();
    Standing standing;
    QList<DatabaseOutline> databases;
    /// Of a chat in a folder of the user's: a line for each of its folders, the top one first.
    QStringList projectOutline;
};

/// Past what every provider accepts.
QStringList picturesTooLargeToSend(const QList<Attachment>& attachments, const ContentReader& read);

/// Whether the answer to this step may propose code.
bool mayPropose(const step::AskModel& ask, const PromptInputs& inputs);

Brief briefFor(const ChatLog& log, const step::AskModel& ask, const PromptInputs& inputs, const ContentReader& read);

} // namespace retort

#include "core/agent/briefing.h"

#include "core/agent/file_views.h"
#include "core/agent/proposals.h"
#include "core/agent/system_prompt.h"
#include "core/agent/team_talk.h"

#include <QtEndian>

namespace retort {
namespace {

constexpr int maxPictures = 6;
// What the strictest provider takes, once it is in base64.
constexpr qint64 maxPictureBytes = 3'500'000;
constexpr quint32 maxPictureSide = 8000;
constexpr qsizetype pngHeader = 24;

/// Empty unless it is one that models take.
QByteArray formatForModels(const QByteArray& start)
{
    const QByteArray format = start.size() < pngHeader ? QByteArray() : pictureFormat(start);
    return format == "png" || format == "jpeg" ? format : QByteArray();
}

bool isTooLarge(const FileVersion& file, const QByteArray& start)
{
    return file.size > maxPictureBytes ||
           (pictureFormat(start) == "png" && std::max(qFromBigEndian<quint32>(start.data() + 16),
                                                      qFromBigEndian<quint32>(start.data() + 20)) > maxPictureSide);
}

std::optional<Image> imageToSend(const FileVersion& file, const BlobStore& blobs)
{
    const QByteArray start = blobs.read(file.hash, pngHeader).value_or(QByteArray());
    const QByteArray format = formatForModels(start);
    if (format.isEmpty() || isTooLarge(file, start))
        return std::nullopt;
    return Image{"image/" + QString::fromLatin1(format), blobs.read(file.hash, maxPictureBytes).value_or(QByteArray())};
}

/// The newest, in at most a quarter of the window.
QHash<QString, Image> picturesToSend(const ChatLog& log, const BlobStore& blobs, int windowTokens)
{
    const int wanted = std::clamp(windowTokens / 4 / tokensPerImage, 1, maxPictures);
    int tries = 4 * maxPictures;
    QHash<QString, Image> pictures;
    for (auto entry = log.entries().crbegin(); entry != log.entries().crend(); ++entry) {
        QList<FileVersion> files = entry->as<RunResult>() ? entry->as<RunResult>()->previews : QList<FileVersion>();
        if (const auto* message = entry->as<UserMessage>())
            std::ranges::transform(message->attachments, std::back_inserter(files), &Attachment::file);
        for (const FileVersion& file : std::as_const(files)) {
            if (pictures.size() == wanted || tries-- == 0)
                return pictures;
            if (const std::optional<Image> image = imageToSend(file, blobs))
                pictures.insert(file.hash, *image);
        }
    }
    return pictures;
}

/// The last word of each task before the current one, as AutoGen carries it over.
QString earlierResults(const ChatLog& log, const Team& team)
{
    QStringList results;
    QString lastWord;
    for (const Entry& entry : log.entries()) {
        const auto* message = entry.as<UserMessage>();
        if (const auto* reply = entry.as<Reply>(); reply && !reply->reviews) {
            if (const QString said = QString(reply->content.text).remove(team.terminationWord).trimmed();
                !said.isEmpty())
                lastWord = said;
        } else if (message && message->task > 0 && !lastWord.isEmpty()) {
            results << std::exchange(lastWord, {});
        }
    }
    return results.join('\n');
}

const Agent* askedAgent(const step::AskModel& ask, const Situation& situation)
{
    return situation.settings.team ? agentNamed(*situation.settings.team, ask.agent) : nullptr;
}

} // namespace

QStringList picturesTooLargeToSend(const QList<Attachment>& attachments, const BlobStore& blobs)
{
    QStringList paths;
    for (const Attachment& attachment : attachments) {
        if (attachment.file.hash.isEmpty() || !attachment.firstLines.isEmpty() || !attachment.profile.isEmpty())
            continue;
        const QByteArray start = blobs.read(attachment.file.hash, pngHeader).value_or(QByteArray());
        if (!formatForModels(start).isEmpty() && isTooLarge(attachment.file, start))
            paths << attachment.file.path;
    }
    return paths;
}

bool mayPropose(const step::AskModel& ask, const Situation& situation)
{
    const Agent* agent = askedAgent(ask, situation);
    return situation.sandbox && (!agent || agent->part == Agent::Part::Codes);
}

Brief briefFor(const ChatLog& log, const step::AskModel& ask, const Situation& situation, const BlobStore& blobs)
{
    const ChatSettings& settings = situation.settings;
    const Agent* agent = askedAgent(ask, situation);
    Brief brief{.system = systemPrompt(situation, agent, QDate::currentDate()),
                .windowTokens = situation.windowTokens,
                .reader = {.agent = ask.agent,
                           .takesPlainReplies = !agent || agent->part == Agent::Part::Codes,
                           .sharing = settings.sharing},
                .lastMessages = settings.lastMessages};
    if (situation.sandbox && mayPropose(ask, situation) && settings.mode == ProposalMode::Tools)
        brief.tools << executeCodeTool(situation.sandbox->languages.keys());
    if (situation.seesPictures && ask.purpose != step::AskModel::Purpose::Pick)
        brief.reader.pictures = picturesToSend(log, blobs, situation.windowTokens);
    if (ask.purpose == step::AskModel::Purpose::Review)
        brief.closing = "[Give your verdict on the code that has not run yet.]";
    if (ask.purpose == step::AskModel::Purpose::Pick)
        brief.closing = "[Who speaks next? Answer with the name alone.]";
    if (const Entry* task = currentTask(log); task && settings.team && !settings.team->tasks.isEmpty()) {
        // The first task also gets what was said or attached before it.
        brief.since = task->as<UserMessage>()->task == 1 ? 0 : task->id;
        brief.reader.taskContext = earlierResults(log, *settings.team);
    }
    return brief;
}

} // namespace retort

#include "core/agent/briefing.h"

#include "core/agent/proposals.h"
#include "core/agent/system_prompt.h"
#include "core/agent/team_talk.h"
#include "core/files/content_kind.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <numeric>

namespace retort {
namespace {

// Gemini takes requests of up to 20 MB, and base64 adds a third.
constexpr qint64 maxBytesOfPictures = 12'000'000;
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

struct Candidate {
    FileVersion file;
    QByteArray format;
    EntryId since = 0;
};

QList<Candidate> picturesIn(const Entry& entry, const ContentReader& read)
{
    const auto* result = entry.as<RunResult>();
    QList<FileVersion> files = result ? picturesOf(result->output.items) : QList<FileVersion>();
    if (const auto* message = entry.as<UserMessage>()) {
        for (const Attachment& attachment : message->attachments) {
            if (attachment.firstLines.isEmpty() && attachment.profile.isEmpty())
                files << attachment.file;
        }
    }
    QList<Candidate> pictures;
    for (const FileVersion& file : std::as_const(files)) {
        const QByteArray start = read(file.hash, pngHeader);
        if (const QByteArray format = formatForModels(start); !format.isEmpty() && !isTooLarge(file, start))
            pictures << Candidate{file, format, result ? result->proposal : entry.id};
    }
    return pictures;
}

/// In at most a quarter of the window. Leaving one out changes what was sent before, so that happens seldom: when they
/// have become too many, the older half goes at once.
QHash<QString, SentPicture> picturesToSend(const ChatLog& log, const ContentReader& read, const PromptInputs& inputs)
{
    const qsizetype most = std::clamp(inputs.windowTokens / 4 / tokensPerImage, 1, inputs.mostPictures);
    const EntryId summedUp = log.summary() ? log.summary()->through : 0;
    QList<Candidate> chosen;
    const auto bytes = [&] {
        return std::transform_reduce(chosen.cbegin(), chosen.cend(), qint64(0), std::plus(),
                                     [](const Candidate& each) { return each.file.size; });
    };
    for (const Entry& entry : log.entries()) {
        const QList<Candidate> fresh = entry.id > summedUp ? picturesIn(entry, read) : QList<Candidate>();
        for (const Candidate& picture : fresh) {
            const auto same =
                std::ranges::find(chosen, picture.file.hash, [](const Candidate& each) { return each.file.hash; });
            if (same == chosen.end())
                chosen << picture;
            else
                std::rotate(same, std::next(same), chosen.end());
        }
        if (fresh.isEmpty() || (chosen.size() <= most && bytes() <= maxBytesOfPictures))
            continue;
        while (chosen.size() > fresh.size() && (chosen.size() > (most + 1) / 2 || bytes() > maxBytesOfPictures / 2))
            chosen.removeFirst();
        while (chosen.size() > most || bytes() > maxBytesOfPictures)
            chosen.removeLast();
    }
    QHash<QString, SentPicture> pictures;
    for (const auto& [file, format, since] : std::as_const(chosen))
        pictures.insert(file.hash, {{"image/" + QString::fromLatin1(format), read(file.hash, maxPictureBytes)}, since});
    return pictures;
}

QString promptHash(const PromptInputs& inputs, const Agent* agent)
{
    const QString model = inputs.settings.model.value_or(ModelOptions()).model;
    const QByteArray fixed = (model + '\n' + systemPrompt(inputs, agent, {})).toUtf8();
    return QString::fromLatin1(QCryptographicHash::hash(fixed, QCryptographicHash::Sha256).first(8).toHex());
}

/// The last word of each task before the current one, as AutoGen carries it over.
QString earlierResults(const ChatLog& log, const Team& team)
{
    QStringList results;
    QString lastWord;
    for (const Entry& entry : log.entries()) {
        const auto* message = entry.as<UserMessage>();
        if (const auto* reply = entry.as<Reply>(); reply && !reply->reviews) {
            if (const QString said = withoutTerminationWord(reply->content.text, team); !said.isEmpty())
                lastWord = said;
        } else if (message && message->task > 0 && !lastWord.isEmpty()) {
            results << std::exchange(lastWord, {});
        }
    }
    return results.join('\n');
}

const Agent* askedAgent(const step::AskModel& ask, const PromptInputs& inputs)
{
    return inputs.settings.team ? agentNamed(*inputs.settings.team, ask.agent) : nullptr;
}

} // namespace

QStringList picturesTooLargeToSend(const QList<Attachment>& attachments, const ContentReader& read)
{
    QStringList paths;
    for (const Attachment& attachment : attachments) {
        if (attachment.file.hash.isEmpty() || !attachment.firstLines.isEmpty() || !attachment.profile.isEmpty())
            continue;
        const QByteArray start = read(attachment.file.hash, pngHeader);
        if (!formatForModels(start).isEmpty() && isTooLarge(attachment.file, start))
            paths << attachment.file.path;
    }
    return paths;
}

bool mayPropose(const step::AskModel& ask, const PromptInputs& inputs)
{
    const Agent* agent = askedAgent(ask, inputs);
    return inputs.sandbox && (!agent || agent->part == Agent::Part::Codes);
}

Brief briefFor(const ChatLog& log, const step::AskModel& ask, const PromptInputs& inputs, const ContentReader& read)
{
    const ChatSettings& settings = inputs.settings;
    const Agent* agent = askedAgent(ask, inputs);
    const EnvironmentHistory environment(log, ask.agent,
                                         {promptHash(inputs, agent), environmentLines(log, inputs, agent)});
    Brief brief{.system = systemPrompt(inputs, agent, environment.first()),
                .windowTokens = inputs.windowTokens,
                .reader = {.agent = ask.agent,
                           .takesPlainReplies = !agent || agent->part == Agent::Part::Codes,
                           .sharing = settings.sharing,
                           .environment = environment},
                .lastMessages = settings.lastMessages,
                .outputTokens = inputs.outputTokens};
    if (inputs.sandbox && mayPropose(ask, inputs) && settings.mode == ProposalMode::Tools)
        brief.tools << executeCodeTool(inputs.sandbox->languages.keys() + ownLanguagesOffered(inputs));
    brief.reader.runsFences = mayPropose(ask, inputs) && settings.mode == ProposalMode::Fences;
    if (inputs.seesPictures && ask.purpose != step::AskModel::Purpose::Pick)
        brief.reader.pictures = picturesToSend(log, read, inputs);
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

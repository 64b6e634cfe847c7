#include "core/features/export/recipe.h"

#include "core/chat/log_queries.h"
#include "core/features/export/chat_files.h"
#include "core/features/export/formats.h"
#include "core/features/export/query_text.h"
#include "core/files/credential_files.h"

#include <QFile>

namespace retort {
namespace {

void addScript(const ExportSource& chat, Recipe& recipe)
{
    ChatText text = textOf(chat);
    for (ExportStep& step : text.steps) {
        if (step.repeat == Repeat::MayFail) {
            ++recipe.failedCells;
            if (recipe.failedRuns == FailedRuns::LeftOut)
                step.repeat = Repeat::Never;
        } else if (step.repeat == Repeat::Never && stillCounts(chat.log, chat.log.cell(step.cell))) {
            ++recipe.otherCells;
        }
        if (step.repeat == Repeat::Never)
            continue;
        recipe.cells << step.cell;
        for (const QueryUse& use : std::as_const(step.queries)) {
            if (QFile::exists(chat.results.pathOf(use.result)))
                recipe.queryResults << use.result;
            else if (!use.result.isEmpty())
                recipe.missing << exportedResultPath(use.result);
        }
    }
    recipe.queryResults.removeDuplicates();
    recipe.script = toScript(text);
}

} // namespace

QString Recipe::unusedName(const QString& stem) const
{
    QString name = stem;
    for (int number = 2; takenStems.contains(name.toLower()); ++number)
        name = stem + '-' + QString::number(number);
    return name;
}

QStringList Recipe::filePaths() const
{
    QStringList paths;
    for (const FileVersion& file : inputs)
        paths << file.path;
    std::ranges::transform(queryResults, std::back_inserter(paths), exportedResultPath);
    const QString folder = unusedName("results") + '/';
    for (const FileVersion& file : results)
        paths << folder + file.path;
    return paths;
}

Recipe recipeOf(const ExportSource& chat, FailedRuns failedRuns)
{
    Recipe recipe{.failedRuns = failedRuns};
    addScript(chat, recipe);
    const ChatFiles files = ChatFiles::of(chat.log, chat.blobs);
    const SecretMask secrets = secretsOf(chat.info);
    const auto holdsSecret = [&](const FileVersion& file) {
        constexpr qint64 mostBytesSearched = 16 << 20;
        const QByteArray start =
            secrets.isEmpty() ? QByteArray() : chat.blobs.read(file.hash, mostBytesSearched).value_or(QByteArray());
        return secrets.applied(start) != start;
    };
    const auto choose = [&](const QList<FileVersion>& candidates) {
        QList<FileVersion> chosen;
        for (const FileVersion& file : candidates) {
            recipe.takenStems << file.path.section('/', 0, 0).section('.', 0, 0).toLower();
            // Hidden files are where keys are kept, and where other programs look for things to run.
            const qsizetype dot = ('/' + file.path).indexOf("/.");
            if (isCredentialFile(file.path) || holdsSecret(file))
                recipe.hidden << file.path;
            else if (dot >= 0 && !files.attached.contains(file.path))
                recipe.hidden << file.path.left(file.path.indexOf('/', dot));
            else if (!chat.blobs.contains(file.hash, file.size))
                recipe.missing << file.path;
            else
                chosen << file;
        }
        return chosen;
    };
    recipe.inputs = choose(files.usedInputs(chat.log) + files.leftBehind.values());
    recipe.results = choose(files.results.values());
    return recipe;
}

} // namespace retort

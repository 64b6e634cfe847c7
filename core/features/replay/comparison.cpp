#include "core/features/replay/comparison.h"

#include "core/features/replay/output_comparison.h"
#include "core/features/replay/text_comparison.h"
#include "core/files/manifest.h"

namespace retort {
namespace {

constexpr qsizetype maxFilesNamed = 20;
constexpr qsizetype maxUndecided = 50;
constexpr qint64 maxTextBytes = 8 << 20;

bool holdsItsTime(const QString& path)
{
    static const QStringList endings{"xlsx", "xlsm", "docx", "pptx", "ods", "odt", "zip", "npz", "gz", "pdf", "svg"};
    return endings.contains(path.section('.', -1), Qt::CaseInsensitive);
}

/// What a run left at each of these paths.
class FilesAfter {
public:
    FilesAfter(const RunTrace& run, const QStringList& paths) : m_blobs(run.blobs)
    {
        if (const Result<Manifest> manifest = Manifest::readFor(run.blobs, run.result.snapshot, paths)) {
            m_paths = manifest->paths;
            return;
        }
        for (const FileChange& change : run.result.files) {
            if (change.kind != FileChange::Kind::Deleted)
                m_paths[change.file.path] = {PathState::Kind::File, change.file.hash, change.file.size};
        }
    }

    std::optional<FileVersion> at(const QString& path) const
    {
        const PathState state = m_paths.value(path);
        return state.kind == PathState::Kind::File ? std::optional(FileVersion{path, state.hash, state.size})
                                                   : std::nullopt;
    }

    std::optional<QString> textOf(const FileVersion& file) const
    {
        const Result<QByteArray> bytes =
            file.size <= maxTextBytes ? m_blobs.read(file.hash, maxTextBytes) : failure({});
        if (!bytes || bytes->contains('\0') || !bytes->isValidUtf8())
            return std::nullopt;
        return QString::fromUtf8(*bytes);
    }

private:
    BlobStore m_blobs;
    QMap<QString, PathState> m_paths;
};

class Comparer {
    Q_DECLARE_TR_FUNCTIONS(retort::RunComparison)

public:
    Comparer(const RunTrace& before, const RunTrace& after) : m_before(before), m_after(after) {}

    RunComparison compare()
    {
        compareOutputs(m_before, m_after, m_found);
        compareFiles();
        limitUndecided();
        return m_found;
    }

private:
    void compareFiles()
    {
        QStringList paths;
        for (const FileChange& change : m_before.result.files + m_after.result.files)
            paths << change.file.path;
        paths.removeDuplicates();
        if (paths.isEmpty())
            return;
        const FilesAfter before(m_before, paths);
        const FilesAfter after(m_after, paths);
        qsizetype named = 0;
        for (const QString& path : std::as_const(paths)) {
            const QString difference = compareFile(path, before, after);
            if (difference.isEmpty())
                continue;
            if (++named > maxFilesNamed) {
                m_found.differences << tr("More files differ.");
                return;
            }
            m_found.differences << difference;
        }
    }

    QString compareFile(const QString& path, const FilesAfter& before, const FilesAfter& after)
    {
        const std::optional<FileVersion> was = before.at(path);
        const std::optional<FileVersion> is = after.at(path);
        const QString name = TextComparison::excerpt(path);
        if (was.has_value() != is.has_value())
            return (was ? tr("The file %1 is missing this time.") : tr("The file %1 is there only this time."))
                .arg(name);
        if (!was || !is || (was == is && !was->hash.isEmpty()))
            return {};
        QString differs = tr("The file %1 differs.").arg(name);
        if (was->hash.isEmpty() || is->hash.isEmpty()) {
            if (was->size != is->size)
                return differs;
            if (m_found.notCompared.size() < maxFilesNamed)
                m_found.notCompared << tr("No version of %1 was kept, so only its size was compared.").arg(name);
            return {};
        }
        if (holdsItsTime(path)) {
            m_found.undecided.append({path, m_before.blobs.pathOf(was->hash), m_after.blobs.pathOf(is->hash)});
            return {};
        }
        const std::optional<QString> oldText = before.textOf(*was);
        const std::optional<QString> newText = oldText ? after.textOf(*is) : std::nullopt;
        if (!oldText || !newText || oldText == newText)
            return differs;
        const QString line = TextComparison(m_before, m_after).firstDifference(*oldText, *newText);
        return line.isEmpty() ? QString() : differs + ' ' + line;
    }

    /// Each takes a while to read.
    void limitUndecided()
    {
        if (const qsizetype more = m_found.undecided.size() - maxUndecided; more > 0) {
            m_found.notCompared << tr("%n more file(s) that contain a timestamp were not compared.", nullptr,
                                      int(more));
            m_found.undecided.resize(maxUndecided);
        }
    }

    const RunTrace& m_before;
    const RunTrace& m_after;
    RunComparison m_found;
};

} // namespace

RunComparison compare(const RunTrace& before, const RunTrace& after)
{
    return Comparer(before, after).compare();
}

void decide(RunComparison& comparison, const StampedPair& pair, std::optional<bool> sameButForTimes)
{
    if (!sameButForTimes)
        comparison.differences << Comparer::tr(
                                      "The file %1 differs, perhaps only in the time of writing that it holds.")
                                      .arg(TextComparison::excerpt(pair.name));
    else if (!*sameButForTimes)
        comparison.differences << Comparer::tr("The file %1 differs.").arg(TextComparison::excerpt(pair.name));
}

void ReplayTally::add(const RunComparison& comparison)
{
    using enum RunComparison::Verdict;
    ++(comparison.verdict() == Matches ? matching : comparison.verdict() == Differs ? differing : notCompared);
}

QString ReplayTally::summary() const
{
    const int runs = int(matching + differing + notCompared);
    if (differing > 0)
        return Comparer::tr("The replay differs in %L1 of %n run(s).", nullptr, runs).arg(differing);
    if (!matches())
        return Comparer::tr("No difference was found, but %L1 of %n run(s) could not be compared in full.", nullptr,
                            runs)
            .arg(notCompared);
    return Comparer::tr("The replay matches: %n run(s) gave the same output and files.", nullptr, runs);
}

} // namespace retort

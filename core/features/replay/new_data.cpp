#include "core/features/replay/new_data.h"

#include "core/base/text.h"
#include "core/files/attachment.h"
#include "core/files/protected_folders.h"
#include "core/runtime/data/data_reader.h"

#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qsizetype maxInputsRead = 24;

} // namespace

QString Substitute::describe() const
{
    return NewDataCheck::tr("“%1” takes the place of “%2”.")
        .arg(revealHidden(QFileInfo(source).fileName()), revealHidden(input));
}

bool NewData::hasProblems() const
{
    return std::ranges::any_of(substitutes, [](const Substitute& each) { return !each.changes.problems.isEmpty(); });
}

NewDataCheck::NewDataCheck(ReplayPlan plan, DataReader& reader, const QStringList& paths, QObject* parent)
    : QObject(parent), m_plan(std::move(plan)), m_reader(reader)
{
    for (const QString& path : paths)
        m_files.append({QDir::cleanPath(QFileInfo(path).absoluteFilePath())});
}

NewDataCheck::~NewDataCheck()
{
    m_reading.cancel();
}

QFuture<Result<NewData>> NewDataCheck::start()
{
    whenDone(QtConcurrent::run(ChatFiles::of, m_plan.log, BlobStore(m_plan.folders.blobs())), this,
             [this](const ChatFiles& files) {
                 m_data.files = files;
                 chooseInputs();
             });
    return m_checked.future();
}

void NewDataCheck::chooseInputs()
{
    for (const DescribedFile& file : std::as_const(m_files)) {
        if (const QFileInfo info(sourceOf(file.path)); !info.isFile() || info.isSymbolicLink() || !info.isReadable())
            return m_checked.give(failure(tr("%1 is not a file that can be read.").arg(file.path)));
    }
    if (std::ranges::none_of(m_plan.steps,
                             [](const RerunStep& step) { return step.original.output.status == RunStatus::Ok; }))
        return m_checked.give(failure(tr("No code has succeeded in this chat, so there is nothing to repeat.")));
    // Then only the databases have something new.
    if (m_files.isEmpty())
        return m_checked.give(m_data);
    const ChatFiles& files = m_data.files;
    QStringList names;
    std::ranges::transform(m_files, std::back_inserter(names),
                           [](const DescribedFile& file) { return QFileInfo(file.path).fileName(); });
    // A folder of the user's may hold much that has nothing to do with the chat.
    const auto isUsed = [&](const QString& path) {
        const QString name = QFileInfo(path).fileName();
        return files.attached.contains(path) || names.contains(name) ||
               std::ranges::any_of(m_plan.steps,
                                   [&](const RerunStep& step) { return step.proposal.code.contains(name); });
    };
    QStringList paths = files.inputs.keys();
    if (std::ranges::any_of(paths, isUsed))
        paths.removeIf(std::not_fn(isUsed));
    for (const QString& path : std::as_const(paths))
        m_inputs.append({path, DataProfile::fromJson(files.attached.value(path).profile)});
    describeNext();
}

QString NewDataCheck::sourceOf(const QString& path) const
{
    return attachmentSource(path, resolvedPath(m_plan.folders.workspace));
}

void NewDataCheck::describeNext()
{
    if (m_described < m_files.size()) {
        const QString path = m_files[m_described].path;
        return whenDone(read(sourceOf(path), QFileInfo(path).fileName()), this, [this](const DataProfile& profile) {
            m_files[m_described++].profile = profile;
            describeNext();
        });
    }
    for (; m_described - m_files.size() < std::min(m_inputs.size(), maxInputsRead); ++m_described) {
        const DescribedFile& input = m_inputs[m_described - m_files.size()];
        if (!input.profile.tables.isEmpty() || !mayHoldTable(input.path))
            continue;
        const QString blob = BlobStore(m_plan.folders.blobs()).pathOf(m_data.files.inputs[input.path].hash);
        const QString stored = blob.isEmpty() ? resolvedPath(m_plan.folders.workspace) + '/' + input.path : blob;
        return whenDone(read(stored, QFileInfo(input.path).fileName()), this, [this](const DataProfile& profile) {
            m_inputs[m_described++ - m_files.size()].profile = profile;
            describeNext();
        });
    }
    const Result<QList<qsizetype>> matches = matchInputs(m_inputs, m_files);
    if (!matches)
        return m_checked.give(failure(matches.error()));
    m_matches = *matches;
    substituteNext();
}

void NewDataCheck::substituteNext()
{
    const qsizetype index = m_data.substitutes.size();
    if (index == m_files.size())
        return m_checked.give(m_data);
    const DescribedFile file = m_files[index];
    const DescribedFile input = m_inputs[m_matches[index]];
    const auto add = [this, file, input](const DataProfile& profile) {
        const DataChanges changes = mayHoldTable(input.path) ? compareData(input.profile, profile) : DataChanges();
        m_data.substitutes.append({sourceOf(file.path), input.path, input.profile.options, changes});
        substituteNext();
    };
    // The user's corrections are part of how the code reads the file.
    if (input.profile.options == ReadingOptions())
        add(file.profile);
    else
        whenDone(read(sourceOf(file.path), QFileInfo(file.path).fileName(), input.profile.options), this, add);
}

QFuture<DataProfile> NewDataCheck::read(const QString& path, const QString& name, const ReadingOptions& options)
{
    // A file with an unusual ending may still hold the table that the chat's code reads.
    const auto isOwnFormat = [&](const DescribedFile& input) { return haveOneFormat(input.path, name); };
    if (!mayHoldTable(name) && std::ranges::any_of(m_inputs, isOwnFormat))
        return readyFuture(DataProfile());
    const QFuture<Result<DataAnswer>> answer =
        m_reader.ask(m_plan.settings.sandboxChoice(), "profile", {path, name}, options.toJson());
    m_reading = QFuture<void>(answer);
    return chain(answer, this, [](const Result<DataAnswer>& described) {
        return described ? DataProfile::fromJson(described->json) : DataProfile{.problem = described.error()};
    });
}

} // namespace retort

#include "core/session/attacher.h"

#include "core/base/async.h"
#include "core/chat/settings/chat_settings.h"
#include "core/files/attachment.h"
#include "core/files/credential_files.h"
#include "core/files/protected_folders.h"
#include "core/files/workspace.h"
#include "core/session/first_look.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <atomic>

namespace retort {
namespace {

/// The chat's log keeps this, and so gets nothing of what a credential file holds.
Attachment describedAs(const FileVersion& version, const QString& source, const PendingFile& file)
{
    return isCredentialFile(QFileInfo(source).dir().dirName() + '/' + QFileInfo(source).fileName())
               ? Attachment{version}
               : Attachment{version, file.firstLines, file.profile.toJson()};
}

using State = PendingFile::State;
using Attached = Result<QList<Attachment>>;

constexpr int maxReadAtOnce = 3;
constexpr qsizetype maxDescribedMembers = 12;

QString stampOf(const QString& path)
{
    const QFileInfo info(path);
    return QString("%1 %2").arg(info.size()).arg(info.metadataChangeTime().toMSecsSinceEpoch());
}

/// Tables before documents.
QStringList membersToDescribe(const QString& folder, const QStringList& members)
{
    QStringList paths;
    for (const QString& member : members) {
        if (hasProfile(member))
            paths << folder + '/' + member;
    }
    std::ranges::stable_partition(paths, mayHoldTable);
    return paths.mid(0, maxDescribedMembers);
}

/// `described` has what is known of each of the user's files, by its path.
Attached copyAll(Workspace& workspace, const QStringList& paths, const QHash<QString, Attachment>& described,
                 const StopCheck& isStopped)
{
    QList<Attachment> attachments;
    const auto add = [&](const QString& source, const FileVersion& file) {
        attachments << described.value(source);
        attachments.last().file = file;
    };
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            const Result<FileVersion> file = workspace.attach(path, isStopped);
            if (!file)
                return failure(file.error());
            add(path, *file);
            continue;
        }
        const Result<QList<FileVersion>> files = workspace.attachFolder(path, isStopped);
        if (!files)
            return failure(files.error());
        const QString source = attachmentSource(path, workspace.folder());
        const bool isCopy = !isOrContains(workspace.folder(), source);
        for (const FileVersion& file : *files) {
            const QString member = isCopy ? file.path.section('/', 1)
                                          : QDir(source).relativeFilePath(workspace.folder() + '/' + file.path);
            add(path + '/' + member, file);
        }
    }
    return attachments;
}

} // namespace

struct Attacher::Item {
    PendingFile file;
    QString source;
    QString stamp;
    QStringList describedMembers;
    bool isLookedAt = false;
    QObject scope;
    QFutureWatcher<Result<DataAnswer>> reading;

    ~Item() { stopReading(); }
    void stopReading()
    {
        reading.disconnect();
        reading.cancel();
    }
};

struct Attacher::Delivery {
    QStringList paths;
    std::shared_ptr<Workspace> workspace;
    QThreadPool* fileWork = nullptr;
    Promise<Attached> promise;
    std::shared_ptr<std::atomic<bool>> isStopped = std::make_shared<std::atomic<bool>>(false);
    bool isCopying = false;
};

Attacher::Attacher(DataReader& reader, QString workspaceFolder, std::function<ChatSettings()> settings)
    : m_reader(reader), m_workspaceFolder(std::move(workspaceFolder)), m_settings(std::move(settings))
{
}

Attacher::~Attacher()
{
    if (m_delivery)
        *m_delivery->isStopped = true;
}

void Attacher::prepare(const QString& path)
{
    const auto known = m_items.find(path);
    if (known == m_items.end())
        begin(path, {});
    else if (const Item& item = *known->second; item.file.isFolder || item.stamp != stampOf(path))
        begin(path, item.file.profile.options);
}

void Attacher::correct(const QString& path, const ReadingOptions& options)
{
    begin(path, options);
}

void Attacher::retryFailed()
{
    for (const auto& [path, item] : m_items) {
        if (!item->file.profile.problem.isEmpty())
            begin(path, ReadingOptions(item->file.profile.options));
    }
}

void Attacher::begin(const QString& path, const ReadingOptions& options)
{
    auto item = std::make_unique<Item>();
    item->file.state = State::Waiting;
    item->file.profile.options = options;
    item->source = attachmentSource(path, resolvedPath(m_workspaceFolder));
    item->stamp = stampOf(path);
    whenDone(QtConcurrent::run(lookAt, item->source), &item->scope,
             [this, path](const PendingFile& found) { onLookedAt(path, found); });
    m_items[path] = std::move(item);
    announce(path);
}

void Attacher::onLookedAt(const QString& path, const PendingFile& found)
{
    Item& item = *m_items.at(path);
    const PendingFile before = std::exchange(item.file, found);
    item.isLookedAt = true;
    item.describedMembers = membersToDescribe(path, found.members);
    item.file.profile.options = before.profile.options;
    if (found.profile.problem.isEmpty() && !found.isFolder && hasProfile(path))
        item.file.state = before.state;
    for (const QString& member : describedMembers(path))
        prepare(member);
    announce(path);
}

void Attacher::startReading()
{
    auto busy =
        std::ranges::count_if(m_items, [](const auto& each) { return each.second->file.state == State::Reading; });
    for (const auto& [path, item] : m_items) {
        if (!item->isLookedAt || item->file.state != State::Waiting || busy++ >= maxReadAtOnce)
            continue;
        item->file.state = State::Reading;
        auto* watcher = &item->reading;
        connect(watcher, &QFutureWatcherBase::progressValueChanged, watcher,
                [this, path, file = &item->file](int progress) {
                    file->progress = progress;
                    QTimer::singleShot(0, this, [this, path] { emit changed(path); });
                });
        connect(watcher, &QFutureWatcherBase::finished, watcher, [this, path, watcher] {
            onRead(path, watcher->isCanceled() ? failure(tr("Reading was stopped.")) : watcher->result());
        });
        watcher->setFuture(m_reader.ask(m_settings().sandboxChoice(), "profile",
                                        {item->source, QFileInfo(path).fileName()},
                                        item->file.profile.options.toJson()));
    }
}

void Attacher::onRead(const QString& path, const Result<DataAnswer>& answer)
{
    PendingFile& file = m_items.at(path)->file;
    const ReadingOptions options = file.profile.options;
    file.profile = answer ? DataProfile::fromJson(answer->json) : DataProfile{.problem = answer.error()};
    file.profile.options = options;
    file.state = State::Done;
    announce(path);
}

void Attacher::announce(const QString& path)
{
    // Later, since whoever hears of it may replace the item.
    QTimer::singleShot(0, this, [this, path] {
        startReading();
        emit changed(path);
        deliverWhenReady();
    });
}

void Attacher::cancel(const QString& path)
{
    for (const QString& each : describedMembers(path) + QStringList{path}) {
        if (const auto known = m_items.find(each); known != m_items.end() && known->second->file.isUnderWay()) {
            known->second->stopReading();
            known->second->file.state = State::Cancelled;
        }
    }
    announce(path);
}

void Attacher::forget(const QString& path)
{
    for (const QString& each : describedMembers(path) + QStringList{path})
        m_items.erase(each);
    announce(path);
}

QStringList Attacher::describedMembers(const QString& path) const
{
    const auto known = m_items.find(path);
    return known == m_items.end() ? QStringList() : known->second->describedMembers;
}

PendingFile Attacher::pending(const QString& path) const
{
    const auto known = m_items.find(path);
    PendingFile file = known == m_items.end() ? PendingFile() : known->second->file;
    const QStringList members = describedMembers(path);
    for (const QString& member : members) {
        const PendingFile part = pending(member);
        file.progress += (part.isUnderWay() ? part.progress : DataReader::fullProgress) / int(members.size());
        if (part.isUnderWay())
            file.state = State::Reading;
    }
    return file;
}

QList<Attachment> Attacher::preview(const QString& path) const
{
    const auto describe = [this](const QString& source, const QString& name) {
        return describedAs({name, {}, QFileInfo(source).size()}, source, pending(source));
    };
    const QString name = QFileInfo(path).fileName();
    const PendingFile file = pending(path);
    if (!file.isFolder)
        return {describe(path, name)};
    QList<Attachment> attachments;
    for (const QString& member : file.members)
        attachments << describe(path + '/' + member, name + '/' + member);
    return attachments;
}

QFuture<Attached> Attacher::attach(const QStringList& paths, std::shared_ptr<Workspace> workspace,
                                   QThreadPool& fileWork)
{
    if (m_delivery)
        return readyFuture<Attached>(failure(tr("Other files are still being attached.")));
    m_delivery = std::make_unique<Delivery>();
    m_delivery->workspace = std::move(workspace);
    m_delivery->fileWork = &fileWork;
    for (const QString& path : paths) {
        m_delivery->paths << QDir::cleanPath(QFileInfo(path).absoluteFilePath());
        prepare(m_delivery->paths.last());
    }
    QTimer::singleShot(0, this, &Attacher::deliverWhenReady);
    return m_delivery->promise.future();
}

void Attacher::deliverWhenReady()
{
    const auto isUnderWay = [this](const QString& path) { return pending(path).isUnderWay(); };
    if (!m_delivery || m_delivery->isCopying)
        return;
    if (*m_delivery->isStopped)
        return endDelivery({});
    if (std::ranges::any_of(m_delivery->paths, isUnderWay))
        return;
    m_delivery->isCopying = true;
    QHash<QString, Attachment> described;
    for (const auto& [path, item] : m_items)
        described.insert(path, describedAs({}, path, item->file));
    const QFuture<Attached> copied =
        QtConcurrent::run(m_delivery->fileWork, [workspace = m_delivery->workspace, paths = m_delivery->paths,
                                                 described, isStopped = m_delivery->isStopped] {
            return copyAll(*workspace, paths, described, [&] { return isStopped->load(); });
        });
    whenDone(copied, this, [this](const Attached& outcome) { endDelivery(outcome); });
}

void Attacher::endDelivery(const Attached& outcome)
{
    const std::unique_ptr<Delivery> delivery = std::move(m_delivery);
    const bool isStopped = *delivery->isStopped && !delivery->paths.isEmpty();
    if (outcome && !isStopped) {
        for (const QString& path : std::as_const(delivery->paths))
            forget(path);
    }
    delivery->promise.give(isStopped ? failure(tr("Stopped before the files were attached.")) : outcome);
}

void Attacher::stop()
{
    if (m_delivery)
        *m_delivery->isStopped = true;
    QTimer::singleShot(0, this, &Attacher::deliverWhenReady);
}

} // namespace retort

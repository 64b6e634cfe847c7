#include "core/files/credential_search.h"

#include "core/base/text.h"
#include "core/files/content.h"
#include "core/files/credential_files.h"
#include "core/files/protected_folders.h"
#include "core/files/snapshot_limits.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype mostNamesSearched = 500'000;
constexpr qsizetype mostCredentialFiles = 1000;
constexpr qint64 mostBytesOfSecrets = 256 << 10;

/// Packages bring keys for their own tests, and need their certificates.
bool holdsOthersFiles(const QByteArray& name)
{
    return name == ".git" || name == "node_modules" || name == "site-packages" || name == "__pycache__";
}

/// Git needs its settings, so they cannot be hidden. A remote's address often holds a token.
QStringList secretsOfRepository(const QString& folder)
{
    static const QRegularExpression login(
        R"((?|://(?:[^\s/:]*:)?([^\s/:]{16,})@|://[^\s/:]*:([^\s/]+)@|(?i:authorization): *\w+ +(\S+)))");
    const Result<OpenFile> opened = openWithoutLinks(folder + ".git/config");
    const QString settings = opened ? QString::fromUtf8(opened->file->read(mostBytesOfSecrets)) : QString();
    QStringList secrets;
    for (const QRegularExpressionMatch& match : login.globalMatch(settings))
        secrets << match.captured(1);
    return secrets;
}

} // namespace

FoundCredentials CredentialSearch::run(const QStringList& folders)
{
    const QMutexLocker lock(&m_mutex);
    FoundCredentials found;
    for (const QString& folder : folders) {
        if (!search(folder, folders, found))
            found.crowdedFolders << folder;
    }
    m_mask.add(found.repositoryLogins);
    found.mask = m_mask;
    found.secrets = m_secrets;
    return found;
}

/// Shallow folders first. False if it had to give up.
bool CredentialSearch::search(const QString& top, const QStringList& tops, FoundCredentials& found)
{
    const Result<FolderHandle> root = FolderHandle::open(top);
    QList<QByteArrayList> ways{{}};
    qsizetype names = 0;
    for (qsizetype next = 0; root && next < ways.size(); ++next) {
        const QByteArrayList way = ways[next];
        const Result<FolderHandle> folder = root->folder(way);
        if (!folder)
            continue;
        const QString relative = way.isEmpty() ? QString() : QFile::decodeName(way.join('/')) + '/';
        const Listing& listing = list(*folder, top + '/' + relative, relative);
        for (const QByteArray& name : listing.credentials) {
            // A link gives its name to the file that it leads to.
            const QString path = QFileInfo(top + '/' + relative + QFile::decodeName(name)).canonicalFilePath();
            if (found.files.size() >= mostCredentialFiles)
                return false;
            if (std::ranges::any_of(tops,
                                    [&](const QString& each) { return !path.isEmpty() && isOrContains(each, path); }))
                read(path, found);
        }
        if (folder->status(".git"))
            found.repositoryLogins += secretsOfRepository(top + '/' + relative);
        for (const QByteArray& name : listing.folders)
            ways << way + QByteArrayList{name};
        names += listing.names;
        if (names >= mostNamesSearched)
            return false;
    }
    return true;
}

const CredentialSearch::Listing& CredentialSearch::list(const FolderHandle& folder, const QString& path,
                                                        const QString& relativePath)
{
    Listing& listing = m_listings[path];
    const std::optional<FileStatus> stamp = folder.stampOfNames();
    if (stamp && stamp == listing.stamp)
        return listing;
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    listing = {.stamp = stamp && stamp->changed + SnapshotLimits().timestampDoubt < now ? stamp : std::nullopt};
    for (const QByteArray& name : folder.names(mostNamesSearched).value_or(QByteArrayList())) {
        ++listing.names;
        if (folder.status(name).value_or(FileStatus()).kind == FileStatus::Kind::Folder) {
            if (!holdsOthersFiles(name))
                listing.folders << name;
        } else if (isCredentialFile(relativePath + QFile::decodeName(name))) {
            listing.credentials << name;
        }
    }
    return listing;
}

void CredentialSearch::read(const QString& path, FoundCredentials& found)
{
    const Result<OpenFile> opened = openWithoutLinks(path);
    if (!opened)
        return;
    found.files.insert(path, opened->status);
    if (std::exchange(m_read[path], opened->status) == opened->status)
        return;
    const QStringList secrets = secretsIn(decodeText(opened->file->read(mostBytesOfSecrets)).text);
    m_mask.add(secrets);
    (m_secrets[path] += secrets).removeDuplicates();
}

} // namespace retort

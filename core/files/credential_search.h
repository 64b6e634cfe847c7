#pragma once

#include "core/base/platform/folder_handle.h"
#include "core/files/secret_mask.h"

#include <QMap>
#include <QMutex>

namespace retort {

struct FoundCredentials {
    QMap<QString, FileStatus> files;     ///< By absolute path, which has no link in it.
    SecretMask mask;                     ///< Also of values that an earlier search found.
    QHash<QString, QStringList> secrets; ///< By file, with those that it had earlier.
    QStringList repositoryLogins;        ///< From the addresses of Git's remotes.
    QStringList crowdedFolders;          ///< Too large to be searched whole.
};

/// Finds the credential files below some folders, and reads their secrets. It remembers listings, so that searching
/// again costs one look at each folder. Calls block, and may come from any thread.
class CredentialSearch {
public:
    /// The folders are canonical.
    FoundCredentials run(const QStringList& folders);

private:
    struct Listing {
        std::optional<FileStatus> stamp;
        QByteArrayList folders;
        QByteArrayList credentials;
        qsizetype names = 0;
    };

    bool search(const QString& top, const QStringList& tops, FoundCredentials& found);
    const Listing& list(const FolderHandle& folder, const QString& path, const QString& relativePath);
    void read(const QString& path, FoundCredentials& found);

    QMutex m_mutex;
    QHash<QString, Listing> m_listings;
    QHash<QString, FileStatus> m_read;
    QHash<QString, QStringList> m_secrets;
    SecretMask m_mask;
};

} // namespace retort

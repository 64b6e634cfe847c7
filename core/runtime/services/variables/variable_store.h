#pragma once

#include "core/files/blob_store.h"

#include <QHash>
#include <QMap>

#include <optional>

namespace retort {

/// What the host needs to know of Python's variables as they were after one run. All of it comes from the sandbox.
struct SavedState {
    /// From a manifest, whatever its bytes are.
    static SavedState parse(const QByteArray& manifest);

    QString problem;                 ///< Why it was not saved: "memory", "size", "room", or another word. Else empty.
    QHash<QString, QString> digests; ///< Of each saved variable that is not a module.
    QMap<QString, QString> unsaved;  ///< The type of each variable that only its cells can make again.
    QSet<QString> tied;              ///< The saved variables that an unsaved one holds on to.
    QSet<QString> used;              ///< The names that the run may have read, or changed in place.
    QSet<QString> bound;             ///< Those that it gave another object.
    QHash<QString, qint64> pieces;   ///< Sizes, by hash.

    /// What must stay as running the cells again has left it.
    QSet<QString> live() const;
    /// Whether its run changed, made or deleted a variable.
    bool differsFrom(const SavedState& before) const;
};

/// A chat's saved variables for one kind of sandbox: a manifest under each state's key, and the pieces that they share.
/// The host never looks into a piece. A cheap value that any thread may use; its calls block.
class VariableStore {
public:
    static constexpr qint64 maxManifestBytes = 16 << 20;

    explicit VariableStore(const QString& folder) : m_states(folder + "/states"), m_blobs(folder + "/blobs") {}

    const BlobStore& blobs() const { return m_blobs; }
    bool isEmpty() const;
    /// Empty if there is none.
    QByteArray manifest(const QString& key) const;
    /// Nothing if no save was tried, or if it was dropped.
    std::optional<SavedState> state(const QString& key) const;

    Result<> keep(const QString& key, const QByteArray& manifest) const;
    /// Returns the bytes freed.
    qint64 dropAllBut(const QStringList& kept) const;
    qint64 bytesBeyond(const QStringList& kept) const;
    /// Drops the oldest states until the rest fits. The newest always stays.
    void trim(qint64 maxBytes) const;

private:
    /// The newest first.
    QStringList keys() const;
    QSet<QString> piecesBeyond(const QStringList& kept) const;

    QString m_states;
    BlobStore m_blobs;
};

} // namespace retort

#include "core/runtime/services/variables/variable_store.h"

#include "core/base/json.h"

#include <QDir>
#include <QSaveFile>

namespace retort {
namespace {

QSet<QString> nameSet(const Json& names)
{
    const QStringList list = names.toStringList();
    return {list.begin(), list.end()};
}

} // namespace

SavedState SavedState::parse(const QByteArray& manifest)
{
    const Json sent = Json::fromText(manifest);
    if (!sent["pieces"].isArray())
        return {.problem = sent["problem"].toString().isEmpty() ? "unknown" : sent["problem"].toString()};
    SavedState state{.tied = nameSet(sent["tied"]), .used = nameSet(sent["used"]), .bound = nameSet(sent["bound"])};
    for (const Json& pair : sent["unsaved"].toArray())
        state.unsaved.insert(pair[0].toString(), pair[1].toString());
    for (const Json& pair : sent["digests"].toArray())
        state.digests.insert(pair[0].toString(), pair[1].toString());
    for (const QString& name : sent["withheld"].toStringList())
        state.digests.insert(name, "withheld");
    for (const Json& pair : sent["pieces"].toArray()) {
        const qint64 size = pair[1].toInteger();
        if (size <= 0 || size > BlobStore::largestWhole)
            return {.problem = "unknown"};
        state.pieces.insert(pair[0].toString(), size);
    }
    return state;
}

QSet<QString> SavedState::live() const
{
    return QSet(unsaved.keyBegin(), unsaved.keyEnd()) + tied;
}

bool SavedState::differsFrom(const SavedState& before) const
{
    // Another worker may pickle the same value otherwise, so only what the run named is compared.
    const auto isChanged = [&](const QString& name) {
        return unsaved.contains(name) || digests.value(name) != before.digests.value(name);
    };
    return !problem.isEmpty() || std::ranges::any_of(used + bound, isChanged);
}

bool VariableStore::isEmpty() const
{
    return QDir(m_states).isEmpty(QDir::Files);
}

QStringList VariableStore::keys() const
{
    return QDir(m_states).entryList(QDir::Files, QDir::Time);
}

QByteArray VariableStore::manifest(const QString& key) const
{
    QFile file(m_states + '/' + key);
    return !key.isEmpty() && file.open(QIODevice::ReadOnly) ? file.read(std::min(file.size(), maxManifestBytes))
                                                            : QByteArray();
}

std::optional<SavedState> VariableStore::state(const QString& key) const
{
    const QByteArray text = manifest(key);
    return text.isEmpty() ? std::nullopt : std::optional(SavedState::parse(text));
}

Result<> VariableStore::keep(const QString& key, const QByteArray& manifest) const
{
    QDir().mkpath(m_states);
    QSaveFile file(m_states + '/' + key);
    if (!file.open(QIODevice::WriteOnly) || file.write(manifest) != manifest.size() || !file.commit())
        return failure(file.errorString());
    return {};
}

QSet<QString> VariableStore::piecesBeyond(const QStringList& kept) const
{
    QSet<QString> spare = m_blobs.hashes();
    for (const QString& key : kept) {
        const QHash<QString, qint64> pieces = state(key).value_or(SavedState()).pieces;
        spare -= QSet(pieces.keyBegin(), pieces.keyEnd());
    }
    return spare;
}

qint64 VariableStore::bytesBeyond(const QStringList& kept) const
{
    return isEmpty() ? 0 : m_blobs.bytesFreedBy(piecesBeyond(kept));
}

qint64 VariableStore::dropAllBut(const QStringList& kept) const
{
    if (isEmpty())
        return 0;
    // The manifests go first, so that none is left without its pieces.
    for (const QString& key : keys()) {
        if (!kept.contains(key))
            QFile::remove(m_states + '/' + key);
    }
    return m_blobs.remove(piecesBeyond(kept));
}

void VariableStore::trim(qint64 maxBytes) const
{
    if (m_blobs.usedBytes() <= maxBytes)
        return;
    QStringList kept;
    QSet<QString> counted;
    qint64 bytes = 0;
    for (const QString& key : keys()) {
        const QHash<QString, qint64> pieces = state(key).value_or(SavedState()).pieces;
        for (const auto& [hash, size] : pieces.asKeyValueRange()) {
            bytes += counted.contains(hash) ? 0 : size;
            counted << hash;
        }
        if (bytes > maxBytes && !kept.isEmpty())
            break;
        kept << key;
    }
    dropAllBut(kept);
}

} // namespace retort

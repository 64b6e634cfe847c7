#include "core/files/mirror/copy_in.h"

namespace retort {

CopyIn::CopyIn(const MirrorLimits& limits, LocalTree& tree, FarSide& farSide, MirrorNotes& notes,
               const MirrorProgress::Show& show)
    : m_limits(limits), m_tree(tree), m_farSide(farSide), m_notes(notes),
      m_progress(show, tr("Copying files to the sandbox: %1 of %2, %3 of %4"))
{
}

void CopyIn::run(const LocalTree::Scan& local)
{
    for (const QByteArray& folder : local.partialFolders) {
        if (local.entries.value(folder).kind != Kind::Unreadable)
            m_notes.leaveOut(folder.isEmpty() ? "." : folder, m_notes.tooManyReason(m_limits.entries));
    }
    bool sentAny = false;
    for (const QByteArray& path : m_farSide.agreed().keys()) {
        // An outdated copy would mislead the code.
        const Kind kind = local.entries.value(path).kind;
        if (local.provesAbsent(path) || kind == Kind::Special || kind == Kind::TooLarge) {
            m_farSide.send({{"type", "remove"}}, path);
            m_farSide.agree(path, {});
            sentAny = true;
        }
    }

    QByteArrayList files;
    for (const auto& [path, entry] : local.entries.asKeyValueRange()) {
        if (!entry.travels()) {
            if (!m_limits.hidden.contains(path))
                m_notes.leaveOut(path, m_notes.whyItStays(entry));
        } else if (entry == m_farSide.agreed().value(path)) {
            continue;
        } else if (entry == m_farSide.listing().value(path)) {
            m_farSide.agree(path, entry);
        } else if (entry.kind == Kind::Folder) {
            m_farSide.send({{"type", "folder"}}, path);
            m_farSide.agree(path, entry);
            sentAny = true;
        } else if (m_progress.expectedBytes() + entry.size > m_limits.copyBytes) {
            m_notes.leaveOut(path, m_notes.whyItStays({Kind::TooLarge}));
        } else {
            files << path;
            m_progress.expectFile(entry.size);
        }
    }
    for (const QByteArray& path : std::as_const(files)) {
        if (!m_farSide.isCancelled())
            sendFile(path);
    }
    if (sentAny || !files.isEmpty())
        m_farSide.await();
}

void CopyIn::sendFile(const QByteArray& path)
{
    const Result<OpenFile> opened = m_tree.open(path);
    if (!opened || opened->status.size > m_limits.fileBytes) {
        m_notes.leaveOut(path, opened ? m_notes.whyItStays({Kind::TooLarge}) : opened.error());
        return;
    }
    const FileStatus& status = opened->status;
    const qint64 modified = std::chrono::duration_cast<std::chrono::milliseconds>(status.modified).count();
    m_farSide.send({{"type", "file"}, {"executable", status.executable}, {"modified", modified}}, path);
    m_progress.advance(0);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    qint64 left = status.size;
    while (left > 0 && !m_farSide.isCancelled()) {
        const QByteArray piece = opened->file->read(std::min(left, MirrorLimits::pieceBytes));
        if (piece.isEmpty()) {
            m_notes.leaveOut(path, m_notes.whyItStays({Kind::Unreadable}));
            break;
        }
        hash.addData(piece);
        left -= piece.size();
        m_farSide.send({{"type", "data"}}, piece);
        m_progress.advance(piece.size());
    }
    const MirrorEntry sent{Kind::File, status.size, hash.result().toHex(), status.executable};
    m_farSide.send({{"type", "end"}, {"whole", left == 0}, {"hash", QString::fromLatin1(sent.hash)}});
    m_progress.finishFile();
    if (left == 0)
        m_farSide.agree(path, sent);
}

} // namespace retort

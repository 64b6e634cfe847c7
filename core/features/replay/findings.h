#pragma once

#include "core/chat/entry.h"
#include "core/files/blob_store.h"

namespace retort {

/// One of the two times that a cell ran.
struct RunTrace {
    RunResult result;
    BlobStore blobs;
    QStringList folders; ///< Whose paths differ from one time to the next.
    /// It stands for several cells that ran as one script, whose warnings name other lines and which may draw a
    /// picture that the chat showed only as a file.
    bool isScript = false;
};

/// Two versions of a file of a kind that holds the time at which it was written.
struct StampedPair {
    QString name;
    QString before; ///< Paths of blobs.
    QString after;
};

/// Each list has sentences.
struct RunComparison {
    enum class Verdict { Matches, Differs, NotCompared };

    QStringList differences;
    QStringList notCompared;
    QStringList remarks; ///< What may explain a difference.
    QList<StampedPair> undecided;

    /// It matches only if everything was compared.
    Verdict verdict() const
    {
        return !differences.isEmpty()  ? Verdict::Differs
               : notCompared.isEmpty() ? Verdict::Matches
                                       : Verdict::NotCompared;
    }
    bool matches() const { return verdict() == Verdict::Matches; }
    QStringList findings() const { return differences + notCompared + remarks; }
};

} // namespace retort

#pragma once

#include "core/base/json.h"
#include "core/chat/sent_log/sent_request.h"

#include <QFile>
#include <QHash>

// A file of requests that needs no other. Each record adds to a pool the parts of its body that are new, compressed,
// and lists the stretches of the pool that make up the body.
namespace retort {

JsonObject toJson(const SentRequest& request);

class SentFileWriter {
public:
    explicit SentFileWriter(const QString& path) : m_file(path) {}

    /// Creates the file at first. After a failure the file is of no more use to write to.
    bool append(const SentRequest& request, const QByteArray& body);
    /// What the requests after the first have added, before compression.
    qint64 growth() const { return m_growth; }
    /// How much of the last body had to be looked up in the pool.
    qint64 bytesLookedUp() const { return m_bytesLookedUp; }

private:
    struct Part {
        qint64 end = 0;   ///< In its body.
        qint64 start = 0; ///< In the pool.
    };
    struct Body {
        QByteArray bytes;
        QList<Part> parts;
    };

    /// Returns the parts that the pool lacked.
    QByteArray divide(const QByteArray& bytes, Body& last);

    QFile m_file;
    QHash<QByteArray, qint64> m_partsByHash;
    QHash<QString, Body> m_lastBodies; ///< By agent, whose next request mostly begins alike.
    qint64 m_bytesLookedUp = 0;
    qint64 m_poolBytes = 0;
    qint64 m_growth = 0;
};

class SentFileReader {
public:
    explicit SentFileReader(const QString& path);

    /// Moves to the next request. False at the end, or at a record that is torn or damaged.
    bool next();
    bool isDamaged() const { return m_damaged; }
    const SentRequest& request() const { return m_request; }
    QByteArray body();
    /// With a note in the place of each long stretch that earlier requests had. It takes time only for what it gives.
    QByteArray bodyWithoutRepeats();

private:
    using Stretches = QList<std::pair<qint64, qint64>>; ///< Start and length.

    /// Also brings the pool up to this request.
    Stretches stretches();
    QByteArray joined(const Stretches& stretches) const;

    QFile m_file;
    SentRequest m_request;
    QByteArray m_stretches;
    QByteArrayList m_packed; ///< Not in the pool yet, since a mere listing needs no body.
    QByteArray m_pool;
    qint64 m_newFrom = 0; ///< Where what the latest request added to the pool begins.
    bool m_damaged = false;
};

} // namespace retort

#pragma once

#include "core/base/result.h"
#include "core/chat/sent_log/sent_request.h"
#include "core/model/wire_request.h"

#include <QCoreApplication>
#include <QFuture>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace retort {

class SentFileWriter;

inline constexpr qint64 maxSentLogBytes = 256 << 20;

/// Something that has been so at least once in a chat.
enum class SentFact { RanOnHost, RanOnE2b, RanOnRemoteEngine, NetworkWasOpen, OldestDropped, NotAllKept };

/// Keeps what one chat sends to models, without keys, on a thread of its own. See docs/reference/security.md.
class SentLog {
    Q_DECLARE_TR_FUNCTIONS(retort::SentLog)

public:
    /// `chatFolder` is ChatFolders::own.
    explicit SentLog(QString chatFolder, qint64 maxBytes = maxSentLogBytes);
    /// Finishes writing.
    ~SentLog();

    /// `about` gives the purpose, the attempt and the agent.
    void add(const WireRequest& wire, const SentRequest& about);
    void note(SentFact fact);
    /// Finishes once all that was added so far can be read.
    QFuture<void> written() const;

    enum class Bodies { Whole, WithoutRepeats };

    // These three block.
    using Visitor = std::function<void(const SentRequest&, const std::function<QByteArray()>& body)>;
    /// Oldest first. False if a part could not be read.
    static bool visit(const QString& chatFolder, const Visitor& visitor, Bodies bodies = Bodies::Whole);
    static Result<QByteArray> bodyOf(const QString& chatFolder, const SentRequest& request);
    static bool holds(const QString& chatFolder, SentFact fact);

private:
    void write(const SentRequest& request, const QByteArray& body);
    void dropOldest() const;
    void mark(SentFact fact) const;

    const QString m_chatFolder;
    const qint64 m_maxBytes;
    QStringList m_keys;
    std::unique_ptr<SentFileWriter> m_writer; ///< Only the thread uses it.
    mutable QThreadPool m_thread;
};

} // namespace retort

#pragma once

#include "core/base/json.h"
#include "core/base/result.h"

#include <QCoreApplication>

namespace retort {

/// One frame, or several whose payloads are joined. The guest's frames.py describes the format.
struct Packet {
    JsonObject header;
    QByteArray payload;

    QString type() const { return header["type"].toString(); }
};

constexpr qsizetype maxFrameHeader = 16 << 10;
constexpr qsizetype maxFramePayload = 64 << 10;
constexpr qsizetype maxMessagePayload = 16 << 20;

class FrameWriter {
public:
    QByteArray encode(const Packet& message);

private:
    qint64 m_sequence = 0;
};

class FrameReader {
    Q_DECLARE_TR_FUNCTIONS(FrameReader)

public:
    /// The messages that `bytes` complete, up to the first fault.
    QList<Packet> feed(QByteArrayView bytes);
    /// What was wrong with the stream, as a phrase. Nothing is read after a fault.
    const QString& fault() const { return m_fault; }

private:
    /// Takes the frame off the front of `unread`; nothing when it is incomplete or faulty.
    std::optional<Packet> takeFrame(QByteArrayView& unread);

    QByteArray m_buffer;
    QByteArray m_payload;
    qint64 m_sequence = 0;
    QString m_fault;
};

} // namespace retort

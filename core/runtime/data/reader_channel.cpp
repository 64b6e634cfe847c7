#include "core/runtime/data/reader_channel.h"

namespace retort {

ReaderChannel::ReaderChannel(JsonObject settings, QObject* parent, const QString& channel)
    : KernelService(channel, parent), m_settings(std::move(settings))
{
}

void ReaderChannel::post(const Packet& message)
{
    const QByteArray bytes = m_writer.encode(message);
    for (qsizetype start = 0; start < bytes.size(); start += maxFramePayload)
        send({{{"type", "bytes"}}, bytes.mid(start, maxFramePayload)});
}

void ReaderChannel::postFile(QFile& file, qint64 size)
{
    m_file = &file;
    m_unsentBytes = size;
    file.seek(0);
    drained();
}

void ReaderChannel::interrupt()
{
    send({{{"type", "interrupt"}}});
}

bool ReaderChannel::receive(const Packet& message)
{
    if (message.type() == "gone") {
        emit gone();
        return true;
    }
    for (const Packet& inner : m_reader.feed(message.payload))
        emit arrived(inner);
    return m_reader.fault().isEmpty();
}

void ReaderChannel::drained()
{
    while (m_file && !isCongested()) {
        const QByteArray piece = m_file->read(std::min<qint64>(m_unsentBytes, 4 * maxFramePayload));
        m_unsentBytes -= piece.size();
        if (piece.isEmpty() && m_unsentBytes > 0)
            emit failed(tr("The file changed while it was read. Try again."));
        else
            post({{{"type", "piece"}}, piece});
        if (piece.isEmpty())
            m_file = nullptr;
    }
}

} // namespace retort

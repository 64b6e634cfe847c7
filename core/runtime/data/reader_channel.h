#pragma once

#include "core/runtime/kernel_service.h"

class QFile;

namespace retort {

/// Messages to and from the guest's data/server.py, carried in pieces by the service `data`. The service `pages`
/// does the same for its renderer.
class ReaderChannel : public KernelService {
    Q_OBJECT

public:
    ReaderChannel(JsonObject settings, QObject* parent, const QString& channel = "data");

    void post(const Packet& message);
    /// For a guest that cannot see the file, which must outlive this channel.
    void postFile(QFile& file, qint64 size);
    void interrupt();
    using KernelService::setReceiving;

signals:
    void arrived(const retort::Packet& message);
    /// The reading process died.
    void gone();

private:
    JsonObject settings() const override { return m_settings; }
    bool receive(const Packet& message) override;
    void drained() override;

    JsonObject m_settings;
    FrameReader m_reader;
    FrameWriter m_writer;
    QFile* m_file = nullptr;
    qint64 m_unsentBytes = 0;
};

} // namespace retort

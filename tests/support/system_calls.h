#pragma once

#include <QString>

#include <functional>

/// What tests ask of the system and Qt does not offer. Most of it comes with an Ability, which the test names first.
namespace retort::testing {

bool isRunning(qint64 process);

enum class Signal { Interrupt, Terminate, Kill, Suspend, Resume };
/// Needs Signals.
[[nodiscard]] bool sendSignal(qint64 process, Signal signal);

/// Needs NamedPipes.
[[nodiscard]] bool makePipe(const QString& path);

bool isRoot();
/// Only root can.
[[nodiscard]] bool handOver(const QString& path, uint user);

/// Makes writes past a size fail for as long as it lives, as on a full disk but without filling one.
/// Needs FileSizeLimit.
class WriteLimit {
public:
    explicit WriteLimit(qint64 bytes);
    ~WriteLimit() { m_restore(); }
    Q_DISABLE_COPY_MOVE(WriteLimit)

private:
    std::function<void()> m_restore = [] {};
};

/// The descriptor to type into, and the device that a program then reads. Needs Terminal.
struct PseudoTerminal {
    int keyboard = -1;
    QString device;
};
PseudoTerminal openTerminal();

} // namespace retort::testing

#pragma once

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace retort {

/// Counts a run's time limit down. It ticks between `start` and `stop`, while nobody pauses it.
/// Time during which the program was suspended does not count.
class RunClock : public QObject {
    Q_OBJECT

public:
    explicit RunClock(std::chrono::seconds allowed);

    /// With all extensions.
    std::chrono::seconds allowed() const { return m_allowed; }

    void start();
    void stop();
    void extend(std::chrono::seconds more);
    /// It stands still until no holder is left.
    void pause(const QObject* holder, bool holds);

signals:
    /// Shortly before `expired`; again after an extension.
    void nearlyExpired();
    void expired();

private:
    std::chrono::milliseconds left() const;
    void setLeft(std::chrono::milliseconds left);
    void count(std::chrono::milliseconds left);
    void onTick();

    std::chrono::seconds m_allowed;
    std::chrono::milliseconds m_left; ///< At the last tick.
    std::chrono::milliseconds m_warnAt{};
    QSet<const QObject*> m_holders;
    QTimer m_tick;
    QElapsedTimer m_sinceTick;
    bool m_isStarted = false;
};

} // namespace retort

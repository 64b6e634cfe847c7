#include "core/runtime/run_clock.h"

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr std::chrono::milliseconds longestWarning = 15s;
constexpr std::chrono::milliseconds longestRun = std::chrono::days(20);
constexpr std::chrono::milliseconds tickPeriod = 250ms;

/// A tick that is very late shows that this program was not running.
std::chrono::milliseconds afterTick(std::chrono::milliseconds left, const QElapsedTimer& sinceTick)
{
    const std::chrono::milliseconds passed(sinceTick.elapsed());
    return std::max(left - (passed > 6 * tickPeriod ? 0ms : passed), 0ms);
}

} // namespace

RunClock::RunClock(std::chrono::seconds allowed) : m_allowed(allowed), m_left(allowed)
{
    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_tick, &QTimer::timeout, this, &RunClock::onTick);
}

std::chrono::milliseconds RunClock::left() const
{
    return m_tick.isActive() ? afterTick(m_left, m_sinceTick) : m_left;
}

void RunClock::start()
{
    m_isStarted = true;
    setLeft(left());
}

void RunClock::stop()
{
    m_isStarted = false;
    setLeft(left());
}

void RunClock::extend(std::chrono::seconds more)
{
    m_allowed += more;
    setLeft(left() + more);
}

void RunClock::pause(const QObject* holder, bool holds)
{
    const bool wasFree = m_holders.isEmpty();
    if (holds)
        m_holders.insert(holder);
    else
        m_holders.remove(holder);
    if (wasFree != m_holders.isEmpty())
        setLeft(left());
}

void RunClock::setLeft(std::chrono::milliseconds left)
{
    left = std::min(left, longestRun);
    m_warnAt = std::min(left / 4, longestWarning);
    count(left);
}

void RunClock::count(std::chrono::milliseconds left)
{
    m_left = left;
    m_sinceTick.start();
    if (m_isStarted && m_holders.isEmpty())
        m_tick.start(std::min(left > m_warnAt ? left - m_warnAt : left, tickPeriod));
    else
        m_tick.stop();
}

void RunClock::onTick()
{
    const bool wasFar = m_left > m_warnAt;
    count(afterTick(m_left, m_sinceTick));
    if (m_left == 0ms) {
        m_tick.stop();
        emit expired();
    } else if (wasFar && m_left <= m_warnAt) {
        emit nearlyExpired();
    }
}

} // namespace retort

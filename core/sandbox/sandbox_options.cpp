#include "core/sandbox/sandbox_options.h"

#include "core/base/platform/system_hardware.h"

namespace retort {

int memoryLimitFor(qint64 computerBytes)
{
    constexpr qint64 usual = 4096;
    constexpr qint64 step = 256;
    const qint64 whole = computerBytes >> 20;
    const qint64 share = whole <= 0 ? usual : std::max(whole / 2, std::min(whole * 3 / 4, usual));
    return int(std::clamp<qint64>((share + step / 2) / step * step, step, 1 << 22));
}

int defaultMemoryMiB()
{
    static const int limit = memoryLimitFor(platform::usableMemory());
    return limit;
}

} // namespace retort

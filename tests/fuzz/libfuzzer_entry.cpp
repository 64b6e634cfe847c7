// One program serves all targets, which saves linking each. RETORT_FUZZ_TARGET chooses.

#include "tests/fuzz/targets/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    static const auto target = retort::testing::fuzzTargets.value(qEnvironmentVariable("RETORT_FUZZ_TARGET"));
    if (!target)
        qFatal("RETORT_FUZZ_TARGET names no target");
    target(QByteArray(data, qsizetype(size)));
    return 0;
}

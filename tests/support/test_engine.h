#pragma once

#include <QString>

namespace retort::testing {

/// An image with the analysis Python on the private engine of `packaging/dev test`, which DOCKER_HOST then names.
/// Empty when there is no such engine: a test must then start no container, or it would use the system's engine.
inline QString testImage()
{
    return qEnvironmentVariable("RETORT_TEST_IMAGE");
}

} // namespace retort::testing

#define REQUIRE_TEST_ENGINE()                                                                                          \
    do {                                                                                                               \
        if (retort::testing::testImage().isEmpty())                                                                    \
            QSKIP("There is no private container engine. packaging/dev test starts one.");                             \
    } while (false)

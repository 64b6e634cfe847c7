#pragma once

#include "tests/support/needs.h"

#include <QObject>

#include <memory>

namespace retort::testing {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory factory) noexcept;

/// Runs the suite that the first argument names (foo for foo_test.cpp) in an empty RETORT_HOME.
/// The other arguments go to QtTest.
int runSuite(QStringList arguments);

} // namespace retort::testing

#define RETORT_SUITE(Class)                                                                                            \
    static const bool registered##Class = retort::testing::registerSuite(                                              \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#pragma once

#include "core/sandbox/sandbox_options.h"

#include <QTest>

namespace retort::testing {

/// What a test may need and a system may lack. Linux has them all, and needs.cpp says who lacks each, and why.
enum class Ability {
    LocalSandbox,
    JupyterKernels,
    Links,
    FileModes,
    NamedPipes,
    Signals,
    FileSizeLimit,
    Terminal,
    ScriptsAsPrograms,
    UnixPaths,
    GnuTools,
    CaseInNames,
    LinuxKernel,
    Mounts,
    NoDesktop,
    LlamaServer,
};

/// With RETORT_TEST_AS=windows, Linux answers as Windows would.
bool systemHas(Ability ability);
const char* whyLacking(Ability ability);
/// For helpers: fails a test that calls one without NEEDS.
void demand(Ability ability);

/// Where cells run unless a test names a sandbox: `local`, or `host` on a system without it.
SandboxKind testSandbox();

} // namespace retort::testing

/// Leaves out the rest of a test function, and says why, on a system that lacks the Ability.
#define NEEDS(ability)                                                                                                 \
    do {                                                                                                               \
        if (!retort::testing::systemHas(retort::testing::Ability::ability))                                            \
            QSKIP(retort::testing::whyLacking(retort::testing::Ability::ability));                                     \
    } while (false)

/// The same for a row's SandboxKind. A container needs REQUIRE_TEST_ENGINE.
#define NEEDS_SANDBOX(kind)                                                                                            \
    do {                                                                                                               \
        if ((kind) == retort::SandboxKind::Local)                                                                      \
            NEEDS(LocalSandbox);                                                                                       \
        if ((kind) == retort::SandboxKind::E2b)                                                                        \
            NEEDS(Mounts);                                                                                             \
    } while (false)

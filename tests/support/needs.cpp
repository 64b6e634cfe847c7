#include "tests/support/needs.h"

#include <QOperatingSystemVersion>

namespace retort::testing {
namespace {

struct Lack {
    enum class On { Windows, MacOs, Both };

    On system;
    const char* reason;
};

Lack lackOf(Ability ability)
{
    using enum Lack::On;
    switch (ability) {
    case Ability::LocalSandbox:
        return {Windows, "Windows has no local sandbox."};
    case Ability::JupyterKernels:
        return {Windows, "On Windows, Jupyter kernels run only in a container."};
    case Ability::Links:
        return {Windows, "Windows lets only administrators make symbolic links."};
    case Ability::FileModes:
        return {Windows, "Files on Windows have no permission bits."};
    case Ability::NamedPipes:
        return {Windows, "Windows has no pipes among its files."};
    case Ability::Signals:
        return {Windows, "Windows has neither signals nor fork."};
    case Ability::FileSizeLimit:
        return {Windows, "Windows has no limit on the size of a process's files, which stands in for a full disk."};
    case Ability::Terminal:
        return {Windows, "Windows has no terminal device to give a program as its input."};
    case Ability::ScriptsAsPrograms:
        return {Windows, "Windows cannot start a shell script, which stands in for a program."};
    case Ability::UnixPaths:
        return {Windows, "Windows lays out these folders differently, or forbids these names."};
    case Ability::GnuTools:
        return {MacOs, "macOS has bash 3.2, and BSD's commands in place of GNU's."};
    case Ability::CaseInNames:
        return {Both, "Only Linux's disks usually tell names apart by case."};
    case Ability::LinuxKernel:
        return {Both, "It uses /proc, or a device or a system call that only Linux has."};
    case Ability::Mounts:
        return {Both, "Only Linux has the mounts of bubblewrap and unshare, which the stand-in for E2B also uses."};
    case Ability::NoDesktop:
        return {Both, "Only on Linux can a test be kept from the user's keychain and display."};
    case Ability::LlamaServer:
        return {Both, "packaging/dev compiles llama-server only on Linux."};
    }
    Q_UNREACHABLE();
}

} // namespace

bool systemHas(Ability ability)
{
    using System = QOperatingSystemVersion;
    if (System::currentType() == System::Windows || qgetenv("RETORT_TEST_AS") == "windows")
        return lackOf(ability).system == Lack::On::MacOs;
    return System::currentType() != System::MacOS || lackOf(ability).system == Lack::On::Windows;
}

const char* whyLacking(Ability ability)
{
    return lackOf(ability).reason;
}

void demand(Ability ability)
{
    QVERIFY2(systemHas(ability), whyLacking(ability));
}

SandboxKind testSandbox()
{
    return systemHas(Ability::LocalSandbox) ? SandboxKind::Local : SandboxKind::Host;
}

} // namespace retort::testing

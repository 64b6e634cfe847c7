#include "tests/support/system_calls.h"

#include "tests/support/needs.h"

#include <windows.h>

namespace retort::testing {

bool isRunning(qint64 process)
{
    const HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, DWORD(process));
    if (!handle)
        return false;
    const bool runs = WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
    CloseHandle(handle);
    return runs;
}

bool sendSignal(qint64 /*process*/, Signal /*signal*/)
{
    demand(Ability::Signals);
    return false;
}

bool makePipe(const QString& /*path*/)
{
    demand(Ability::NamedPipes);
    return false;
}

bool isRoot()
{
    return false;
}

bool handOver(const QString& /*path*/, uint /*user*/)
{
    return false;
}

WriteLimit::WriteLimit(qint64 /*bytes*/)
{
    demand(Ability::FileSizeLimit);
}

PseudoTerminal openTerminal()
{
    demand(Ability::Terminal);
    return {};
}

} // namespace retort::testing

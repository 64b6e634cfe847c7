#include "core/base/platform/process_group.h"
#include "core/base/platform/process_tree.h"
#include "core/base/platform/win32/batch.h"
#include "core/base/platform/win32/job.h"

#include <QDir>
#include <QHash>
#include <QTimer>

#include <mutex>

namespace retort {
namespace {

constexpr std::chrono::seconds tidyingTime{1};

/// What CreateProcess is pointed at, so it lives as long as the QProcess.
struct Start {
    std::shared_ptr<win32::JobObject> job;
    std::wstring program;
    std::wstring commandLine;
};

std::mutex jobsMutex;
QHash<qint64, std::weak_ptr<win32::JobObject>> jobsByLeader;

std::shared_ptr<win32::JobObject> jobOf(qint64 leader)
{
    const std::scoped_lock lock(jobsMutex);
    return jobsByLeader.value(leader).lock();
}

void noteLeader(qint64 leader, const std::shared_ptr<win32::JobObject>& job)
{
    const std::scoped_lock lock(jobsMutex);
    jobsByLeader.removeIf([](const auto& entry) { return entry.value().expired(); });
    jobsByLeader.insert(leader, job);
}

/// Left to itself, Windows would hand the script's arguments to cmd.exe as commands.
bool runThroughShell(const QProcess& process, Start& start, QProcess::CreateProcessArguments& call)
{
    std::vector<std::wstring> arguments;
    for (const QString& argument : process.arguments())
        arguments.push_back(argument.toStdWString());
    const auto line = win32::batchCommandLine(QDir::toNativeSeparators(process.program()).toStdWString(), arguments);
    start.program.assign(MAX_PATH, L'\0');
    start.program.resize(GetSystemDirectoryW(start.program.data(), MAX_PATH));
    start.program += L"\\cmd.exe";
    start.commandLine = line.value_or(L"");
    call.applicationName = start.program.c_str();
    call.arguments = start.commandLine.data();
    return line.has_value();
}

bool runInJob(const platform::GroupRules& rules, Start& start, QProcess::CreateProcessArguments& call)
{
    start.job = win32::JobObject::create({quint64(rules.memoryBytes), rules.processes, rules.cpus}).value_or(nullptr);
    if (!start.job)
        return false;
    call.startupInfo = start.job->startupInside(*call.startupInfo);
    call.flags |= EXTENDED_STARTUPINFO_PRESENT;
    return true;
}

} // namespace

void platform::setApart(QProcess& process, const GroupRules& rules)
{
    const auto start = std::make_shared<Start>();
    process.setCreateProcessArgumentsModifier([&process, rules, start](QProcess::CreateProcessArguments* call) {
        // A hidden console of its own, which the terminal's Ctrl+C does not reach.
        call->flags |= CREATE_NO_WINDOW;
        const bool isReady = (!isBatchFile(process.program()) || runThroughShell(process, *start, *call)) &&
                             (rules.orphan == Orphan::Finishes || runInJob(rules, *start, *call));
        if (!isReady)
            call->applicationName = L"?"; // No file has this name, so the start fails.
    });
    QObject::connect(&process, &QProcess::started, &process,
                     [&process, start] { noteLeader(process.processId(), start->job); });
}

void platform::askToEnd(QProcess& process)
{
    QTimer::singleShot(tidyingTime, &process, [&process] { killGroup(process.processId()); });
}

void platform::askGroupToEnd(qint64 /*leader*/) {}

void platform::killGroup(qint64 leader)
{
    if (const auto job = jobOf(leader))
        job->terminate();
}

bool platform::capsGroups()
{
    return true;
}

platform::CapsReached platform::takeCapsReached(qint64 leader)
{
    const auto job = jobOf(leader);
    const win32::JobRefusals refusals = job ? job->takeRefusals() : win32::JobRefusals();
    return {refusals.memory, refusals.process};
}

QList<processes::TreeUsage> processes::tree(int root, int maxCount, const QString& /*mark*/)
{
    const auto job = jobOf(root);
    std::vector<DWORD> members = job ? job->members(std::size_t(maxCount) + 1) : std::vector<DWORD>();
    std::erase(members, DWORD(root));
    members.insert(members.begin(), DWORD(root));
    // A job knows no parents. At depth 1 the watchdog kills none for memory, which the job refuses instead.
    QList<TreeUsage> found;
    for (const DWORD pid : members) {
        const win32::ProcessUse use = win32::useOf(pid);
        found.append({int(pid), found.isEmpty() ? 0 : 1, 1, use.cpuTicks, use.memoryBytes, use.writtenBytes});
    }
    return found;
}

qint64 processes::proportionalMemory(const TreeUsage& process)
{
    return process.memoryBytes;
}

bool processes::isExpendable(int /*pid*/)
{
    return false;
}

qint64 processes::cpuTime(int /*pid*/)
{
    return -1;
}

void processes::kill(int pid)
{
    if (const win32::Handle process{OpenProcess(PROCESS_TERMINATE, FALSE, DWORD(pid))})
        TerminateProcess(process.get(), 1);
}

} // namespace retort

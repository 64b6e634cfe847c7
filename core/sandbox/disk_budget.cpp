#include "core/sandbox/disk_budget.h"

#include <filesystem>

namespace retort {
namespace {

constexpr qint64 mebibyte = 1 << 20;
constexpr qint64 reserve = 256 * mebibyte;
constexpr qint64 harmlessGrowth = 32 * mebibyte;

std::optional<qint64> freeBytes(const QString& folder)
{
    std::error_code error;
    const auto free = qint64(std::filesystem::space(folder.toStdString(), error).available);
    return error ? std::nullopt : std::optional(free);
}

} // namespace

DiskBudget::DiskBudget(const SandboxOptions& options) : m_limitMiB(options.limits.diskMiB)
{
    for (const QString& folder : {options.workDir, options.chatPackages}) {
        if (const auto free = freeBytes(folder))
            m_disks << Disk{folder, *free, *free};
    }
}

void DiskBudget::beginRun()
{
    // From the last measurement, because the run may have written much already.
    for (Disk& disk : m_disks)
        disk.freeAtStart = disk.free;
    m_written = 0;
}

QString DiskBudget::excess(qint64 written)
{
    m_written += written;
    for (Disk& disk : m_disks) {
        disk.free = freeBytes(disk.folder).value_or(disk.free);
        // Either number alone would blame the sandbox for a download elsewhere, or for writing to a pipe.
        const qint64 growth = std::min(disk.freeAtStart - disk.free, m_written);
        if (growth > m_limitMiB * mebibyte)
            return tr("The code wrote more than %1 MiB to disk in one run, so the sandbox was ended. Delete the files "
                      "that are not needed, and write less.")
                .arg(m_limitMiB);
        if (disk.free < reserve && growth > harmlessGrowth)
            return tr(
                "The code was about to fill the disk, so the sandbox was ended. Free some space, and write less.");
    }
    return {};
}

} // namespace retort

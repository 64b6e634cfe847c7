#include "core/session/file_guard.h"

namespace retort {
namespace {

constexpr qsizetype mostReadOnlyFiles = 200;

} // namespace

FileGuard::FileGuard(ChatSandbox& sandbox) : m_sandbox(sandbox)
{
    connect(&sandbox, &ChatSandbox::finished, this, [this] { m_used = m_sandbox.kernel(); });
}

FileGuard::Verdict FileGuard::judge(QStringList withoutRoom)
{
    const Kernel& kernel = *m_sandbox.kernel();
    withoutRoom.removeIf(
        [this](const QString& path) { return m_allowed.contains(path) || m_sandbox.audience().changesUnkeptFiles; });
    const QStringList readOnly = kernel.options().readOnlyFiles;
    const bool canProtect = backendOf(kernel.options().kind).canMount && !kernel.info().copiesFiles &&
                            withoutRoom.size() <= mostReadOnlyFiles;
    if (withoutRoom != readOnly && canProtect && m_used != &kernel) {
        m_sandbox.setReadOnlyFiles(withoutRoom);
        return Verdict::StartAgain;
    }
    withoutRoom.removeIf([&](const QString& path) { return canProtect && readOnly.contains(path); });
    m_guarded = withoutRoom + readOnly;
    m_guarded.removeDuplicates();
    return withoutRoom.isEmpty() ? Verdict::Run : Verdict::Refuse;
}

void FileGuard::allow(const QStringList& paths)
{
    m_allowed.unite({paths.cbegin(), paths.cend()});
    m_guarded.removeIf([this](const QString& path) { return m_allowed.contains(path); });
    QStringList readOnly = m_sandbox.readOnlyFiles();
    readOnly.removeIf([this](const QString& path) { return m_allowed.contains(path); });
    m_sandbox.setReadOnlyFiles(readOnly);
}

} // namespace retort

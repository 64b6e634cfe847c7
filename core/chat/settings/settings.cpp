#include "core/chat/settings/settings.h"

namespace retort {
namespace {

/// Makes to `theirs` the change that led from `before` to `after`.
QStringList withChange(QStringList theirs, const QStringList& before, const QStringList& after)
{
    theirs.removeIf([&](const QString& item) { return before.contains(item) && !after.contains(item); });
    std::ranges::copy_if(after, std::back_inserter(theirs),
                         [&](const QString& item) { return !before.contains(item); });
    theirs.removeDuplicates();
    return theirs;
}

} // namespace

Settings::Settings(const QString& dataFolder, AppSettings values)
    : m_path(pathIn(dataFolder)), m_values(std::move(values))
{
}

Result<> Settings::set(const AppSettings& values)
{
    // Another Retort may have saved since, and what was revoked there must not come back.
    const AppSettings before = m_values;
    const Result<AppSettings> read = loadSettings(m_path);
    const AppSettings stored = read.value_or(before);
    m_values = values;
    const auto keepTheirs = [&](auto AppSettings::* field) {
        if (values.*field == before.*field)
            m_values.*field = stored.*field;
    };
    keepTheirs(&AppSettings::newChats);
    keepTheirs(&AppSettings::profiles);
    keepTheirs(&AppSettings::toolServers);
    keepTheirs(&AppSettings::databases);
    keepTheirs(&AppSettings::diskLimitGiB);
    keepTheirs(&AppSettings::instructions);
    for (const auto list : {&AppSettings::keychainOrigins, &AppSettings::allowedHosts, &AppSettings::allowedTools})
        m_values.*list = withChange(stored.*list, before.*list, values.*list);
    emit changed();
    // A file that has become damaged or newer is not overwritten.
    return read.and_then([this](const AppSettings&) { return saveSettings(m_values, m_path); });
}

Result<> Settings::change(const std::function<void(AppSettings&)>& edit)
{
    AppSettings values = m_values;
    edit(values);
    return set(values);
}

} // namespace retort

#include "core/agent/system_prompt.h"

#include "core/agent/sandbox_check.h"

#include <QFile>

namespace retort {
namespace {

QString prompt(const QString& name)
{
    QFile file(":/prompts/" + name + ".md");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The prompt %s is not built in", qPrintable(name));
    return QString::fromUtf8(file.readAll()).trimmed();
}

} // namespace

QString systemPrompt(const ChatSettings& settings, const std::optional<KernelInfo>& sandbox, QDate today)
{
    const QString date = today.toString(Qt::ISODate);
    if (!sandbox)
        return prompt("no_runs").replace("{date}", date);
    return prompt("system")
        .replace("{date}", date)
        .replace("{how}", prompt(modeNames.nameOf(settings.mode)))
        .replace("{seconds}", QString::number(settings.limits.timeoutSeconds))
        .replace("{memory}", QString::number(settings.limits.memoryMiB))
        .replace("{network}", prompt(sandbox->network ? "network_on" : "network_gated"))
        .replace("{languages}", listVersions(sandbox->languages))
        .replace("{packages}", sandbox->packages.isEmpty() ? "none" : listVersions(sandbox->packages))
        .replace("{folders}", sandbox->copiesFiles || settings.readOnlyFolders.isEmpty()
                                  ? QString()
                                  : " You may also read " + settings.readOnlyFolders.join(", ") + '.');
}

} // namespace retort

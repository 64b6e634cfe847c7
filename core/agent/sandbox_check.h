#pragma once

#include "core/base/result.h"
#include "core/kernel/kernel.h"
#include "core/settings/chat_settings.h"

#include <QFuture>

namespace retort {

/// Starts a sandbox in an empty folder and runs a cell in it, which is the only proof that one works here.
QFuture<Result<KernelInfo>> checkSandbox(const ChatSettings& settings, QObject* owner);

/// "name version, name version"
QString listVersions(const QMap<QString, QString>& versions);

} // namespace retort

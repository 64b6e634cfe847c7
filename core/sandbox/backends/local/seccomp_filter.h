#pragma once

#include "core/base/result.h"

#include <QFile>

#include <memory>

namespace retort {

/// A file with the compiled filter for bubblewrap's --seccomp. docs/dev/guest.md lists what it refuses.
Result<std::shared_ptr<QFile>> seccompFilter(bool coresAreLimited);

/// A file that exists only in memory, ready to be read from its start. Null on failure.
std::shared_ptr<QFile> memoryFile(const QByteArray& content = {});

} // namespace retort

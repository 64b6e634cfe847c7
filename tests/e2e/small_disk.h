#pragma once

#include "tests/e2e/program.h"

namespace retort::testing {

/// A disk of 4 MiB that holds the program's data folder, in a mount namespace which needs no privileges.
/// Needs Mounts.
class SmallDisk {
public:
    explicit SmallDisk(Program& program);
    ~SmallDisk();
    Q_DISABLE_COPY_MOVE(SmallDisk)

    bool isReady() const { return m_isReady; }
    [[nodiscard]] bool fill(int sparedKiB = 0);
    [[nodiscard]] bool free();
    [[nodiscard]] bool setReadOnly(bool readOnly);
    /// A shell command in the namespace, at the disk's root.
    [[nodiscard]] bool perform(const QByteArray& command);

private:
    QProcess m_shell;
    bool m_isReady = false;
};

} // namespace retort::testing

#pragma once

#include "core/chat/instructions/instruction_files.h"

namespace retort {

/// What the user has decided about one project's instructions. It is kept by hash in the data folder, where no code
/// reaches, and holds for every chat and program. A cheap value that any thread may use.
class InstructionApprovals {
public:
    InstructionApprovals(const QString& dataFolder, const QString& project);

    /// The project's files as they are now, each with its state. Blocks.
    QList<InstructionFile> files() const;
    /// About the file as it was read, whatever has become of it since.
    Result<> decide(const InstructionFile& file, bool approved) const;

private:
    QString recordOf(const InstructionFile& file) const;

    QString m_project;
    QString m_folder;
};

} // namespace retort

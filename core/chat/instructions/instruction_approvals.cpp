#include "core/chat/instructions/instruction_approvals.h"

#include "core/base/json.h"
#include "core/files/content.h"
#include "core/files/protected_folders.h"

#include <QDir>
#include <QSaveFile>

namespace retort {

InstructionApprovals::InstructionApprovals(const QString& dataFolder, const QString& project)
    : m_project(resolvedPath(project)), m_folder(dataFolder + "/instructions")
{
}

// One for each file, so that two programs never undo each other's decisions.
QString InstructionApprovals::recordOf(const InstructionFile& file) const
{
    return m_folder + '/' + hashOf((m_project + QChar::Null + file.path).toUtf8()) + ".json";
}

QList<InstructionFile> InstructionApprovals::files() const
{
    using State = InstructionFile::State;
    QList<InstructionFile> files = readInstructionFiles(m_project);
    for (InstructionFile& file : files) {
        QFile record(recordOf(file));
        if (!record.open(QIODevice::ReadOnly))
            continue;
        const Json decision = Json::fromText(record.readAll());
        file.state = decision["hash"].toString() != file.hash ? State::Changed
                     : decision["approved"].toBool()          ? State::Approved
                                                              : State::TurnedDown;
    }
    return files;
}

Result<> InstructionApprovals::decide(const InstructionFile& file, bool approved) const
{
    const JsonObject decision{{"project", m_project}, {"path", file.path}, {"hash", file.hash}, {"approved", approved}};
    QDir().mkpath(m_folder);
    QSaveFile record(recordOf(file));
    if (record.open(QIODevice::WriteOnly) && record.write(decision.dump()) >= 0 && record.commit())
        return {};
    return failure(QCoreApplication::translate("InstructionApprovals", "Cannot save the decision in %1: %2")
                       .arg(m_folder, record.errorString()));
}

} // namespace retort

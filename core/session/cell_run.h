#pragma once

#include "core/session/code_runner.h"
#include "core/session/job.h"
#include "core/session/stored_chat.h"

#include <QSet>

namespace retort {

class RunPictures;

/// Logs a chat's warnings about its files, without saying one again and again.
class FileWarnings {
    Q_DECLARE_TR_FUNCTIONS(retort::FileWarnings)

public:
    explicit FileWarnings(StoredChat& chat) : m_chat(chat) {}

    /// Names each path once in a chat.
    void tellNotKept(QStringList paths);
    /// When they are others than before.
    void tellReadOnly(const QStringList& paths);
    /// Leaves out those that the run before had too.
    void tellAfterRun(const QStringList& warnings);

private:
    StoredChat& m_chat;
    QSet<QString> m_notKept;
    QStringList m_readOnly;
    QStringList m_ofLastRun;
};

/// Runs one proposal. Its start is stored before the code starts.
class CellRun : public Job {
public:
    CellRun(StoredChat& chat, CodeRunner& runner, FileWarnings& warnings, EntryId proposal);

    void cancel() override;
    void abandon() override;

private:
    void conclude(const RunResult& result);

    StoredChat& m_chat;
    CodeRunner& m_runner;
    FileWarnings& m_warnings;
    EntryId m_proposal;
    QStringList m_notes;
    RunPictures* m_pictures = nullptr; ///< While the result waits for them.
    bool m_isCancelled = false;
};

} // namespace retort

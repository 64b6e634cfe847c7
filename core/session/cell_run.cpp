#include "core/session/cell_run.h"

#include "core/agent/restores.h"
#include "core/runtime/languages.h"
#include "core/session/crash_journal.h"
#include "core/session/run_pictures.h"
#include "core/session/variables_plan.h"

namespace retort {

void FileWarnings::tellNotKept(QStringList paths)
{
    paths.removeIf([this](const QString& path) { return m_notKept.contains(path); });
    if (paths.isEmpty())
        return;
    m_notKept.unite({paths.begin(), paths.end()});
    m_chat.append(Notice{
        Notice::Kind::Warning,
        tr("No version of these is kept, so what code does to them cannot be undone: %1.").arg(namePaths(paths))});
    m_chat.save();
}

void FileWarnings::tellReadOnly(const QStringList& paths)
{
    if (std::exchange(m_readOnly, paths) == paths || paths.isEmpty())
        return;
    m_chat.append(
        Notice{Notice::Kind::Context,
               tr("The disk has no room for a version of these, so code can read them but not change them: %1.")
                   .arg(namePaths(paths))});
}

void FileWarnings::tellAfterRun(const QStringList& warnings)
{
    for (const QString& warning : warnings) {
        if (!m_ofLastRun.contains(warning))
            m_chat.append(Notice{Notice::Kind::Warning, warning});
    }
    m_ofLastRun = warnings;
}

CellRun::CellRun(StoredChat& chat, CodeRunner& runner, FileWarnings& warnings, EntryId proposal)
    : m_chat(chat), m_runner(runner), m_warnings(warnings), m_proposal(proposal)
{
    connect(&runner, &CodeRunner::failed, scope(), [this](const QString& reason) { fail(reason); });
    connect(&runner, &CodeRunner::postponed, scope(), [this] { end(); });
    connect(&runner, &CodeRunner::aboutToRun, scope(),
            [this, &warnings](const RunStart& start, const QStringList& notKept) {
                warnings.tellNotKept(notKept);
                warnings.tellReadOnly(m_runner.guard().guarded());
                m_chat.append(start);
                if (!m_chat.save())
                    m_runner.interrupt();
            });
    connect(&runner, &CodeRunner::finished, scope(), [this](const RunResult& result, const QStringList& notes) {
        m_notes = notes;
        if (m_isCancelled || !RunPictures::areWanted(result))
            return conclude(result);
        m_pictures = new RunPictures(m_runner.pages(), result, scope());
        connect(
            m_pictures, &RunPictures::finished, scope(), [this] { conclude(m_pictures->result()); },
            Qt::QueuedConnection);
        setStatusText(RunPictures::tr("Drawing…"));
    });
    const Cell cell = chat.log().cell(proposal);
    runner.run(cell, chat.settings(),
               languageOf(cell.proposal->language).hasMainVariables() ? variablesKey(chat.log(), proposal) : QString());
}

void CellRun::conclude(const RunResult& result)
{
    m_chat.append(result);
    m_pictures = nullptr;
    m_warnings.tellAfterRun(m_notes);
    end();
}

void CellRun::cancel()
{
    m_isCancelled = true;
    if (m_pictures)
        conclude(m_pictures->result());
    else
        m_runner.interrupt();
}

void CellRun::abandon()
{
    if (m_pictures)
        m_chat.append(m_pictures->result());
    else if (m_chat.log().cell(m_proposal).start)
        m_chat.append(m_runner.endNow(unfinishedRun(m_proposal, m_runner.console())));
}

} // namespace retort

#pragma once

#include "core/base/result.h"
#include "core/chat/chat_log.h"
#include "tests/e2e/program.h"

namespace retort::testing {

/// What the program was doing when it died, as told by what it left.
enum class CrashPhase { StartUp, StoreCreation, SandboxStart, Streaming, Decided, InRun, Snapshot, End, Other };

struct CrashPoint {
    QString sandbox;
    CrashPhase aim = CrashPhase::Other; ///< Other lets the script run to its end.
    quint32 seed = 0;                   ///< Picks the turn, the step, the kind of output and the delay.
};

struct CrashVerdict {
    CrashPhase phase = CrashPhase::Other;
    bool keptHalfAReply = false;
    QString fault; ///< Empty when every promise held.
};

/// One chat of two turns and three runs in the real program, killed once and then continued. For any thread.
class CrashTrial {
public:
    /// A trial that begins with the second turn copies `afterFirstTurn`, a data folder.
    CrashTrial(CrashPoint point, QString afterFirstTurn);

    CrashVerdict run();
    /// Runs the first turn unharmed, and leaves its data folder at `afterFirstTurn`.
    QString rehearse();

private:
    struct Stored {
        QString id;
        ChatLog log;
    };

    QString home() const { return m_retort.folder.filePath("home"); }
    QStringList options() const;
    void begin();
    bool hasReachedAim() const;
    QStringList tally() const;
    /// With its text made ASCII.
    QByteArray journal() const;
    /// Reads a copy, so that the program is the first to meet what the crash left.
    Result<Stored> readStore() const;
    CrashPhase phaseOf(const Stored& stored) const;
    QString checkEvents(const QString& shown, const Stored& stored) const;
    QString checkText(const QString& shown, const ChatLog& log) const;
    QString checkRuns(const ChatLog& log) const;
    QString checkContainers() const;

    CrashPoint m_point;
    QString m_afterFirstTurn;
    Program m_retort;
    bool m_json = false;
    bool m_secondTurn = false;
    bool m_continuesWithPrompt = false;
    int m_step = 0; ///< The reply, and its run, that is aimed at.
    int m_firstStep = 0;
    std::chrono::microseconds m_delay{};
    QString m_chat;
    qsizetype m_earlierEntries = 0;
};

} // namespace retort::testing

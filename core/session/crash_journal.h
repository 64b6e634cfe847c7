#pragma once

#include "core/chat/entry.h"

#include <QFile>
#include <QTimer>

namespace retort {

class CodeRunner;
class StoredChat;
class ChatSession;

/// Keeps on disk what a chat shows ahead of its log: the reply that is streaming, or the output of the run under way.
/// It must be the first to listen to the session, so that it writes before anybody shows.
class CrashJournal : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the session, whose record that is.
    CrashJournal(ChatSession& session, StoredChat& record, CodeRunner& runner);

    /// While there is a file, opening the chat may add to its log.
    static QString pathIn(const QString& chatFolder) { return chatFolder + "/under-way"; }

private:
    enum class Field : quint8 { Text = 1, Reasoning, Console };

    /// Appends to the log, as incomplete, what a program that died has left.
    void recover();
    void recoverTexts();
    void recoverRun(EntryId proposal, const QString& console);
    void noteStillRunning() const;
    void beginStep();
    void saveEntries();
    void keepReply();
    void keepOutput();
    void keepConsole(const QString& console);
    bool open();
    /// The field is from now on its first `kept` characters and then the piece.
    void write(Field field, qsizetype kept, const QString& piece);

    ChatSession& m_session;
    StoredChat& m_record;
    CodeRunner& m_runner;
    QTimer m_pulse;
    QString m_path;
    QFile m_file;
    bool m_exists = false;
    bool m_failed = false;
    qsizetype m_textLength = 0;
    qsizetype m_reasoningLength = 0;
    QString m_console;
    QTimer m_pause;
    bool m_outputWaits = false;
};

/// For a run that the program's end cut short.
RunResult unfinishedRun(EntryId proposal, const QString& console);

} // namespace retort

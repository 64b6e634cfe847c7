#pragma once

#include "tests/support/chat_bench.h"
#include "tests/support/file_tree.h"

#include <QRandomGenerator>

namespace retort::testing {

/// One chat in a folder of the user's, worked on by a seeded sequence of runs, undos, rewinds and mishaps, beside a
/// plain model of what its files and variables must be. It fills the disk that the temporary folder is on.
class RandomWork {
public:
    /// `startWindow` is a command that ends up in `runInWindow`.
    RandomWork(quint32 seed, QStringList startWindow);

    /// Both fail the current test.
    void step();
    void checkExport();

    /// In a process of its own, which is killed: opens the chat that the environment names and runs its code.
    static int runInWindow();

private:
    /// What the runs that count have left.
    struct World {
        FileTree files; ///< Without the user's.
        QList<int> runs;
        int rows = 0;
    };
    struct Done {
        EntryId proposal = 0;
        World before;
    };
    struct Point {
        World world;
        QList<Done> undoable;
    };

    QString drawCell(int number, bool waits, int& rows);
    void run(bool userEdits);
    void runAndKill();
    void undo(bool diskIsFull);
    void undoAndRedo();
    void move(bool rewinds);
    void editAsUser(int number);
    bool takeBack(EntryId id);
    void checkFiles();
    FileTree filesOfRuns(const QString& folder, Times times) const;
    QString expectedState() const;
    const ChatLog& log() const { return m_bench.chat->log(); }

    QRandomGenerator m_random;
    QStringList m_startWindow;
    ChatBench m_bench;
    QString m_work;
    Point m_now;
    QMap<EntryId, Point> m_beforeMessage;
    QMap<EntryId, Point> m_atHead;
    QMap<QString, QByteArray> m_usersFiles;
    int m_cells = 0;
};

} // namespace retort::testing

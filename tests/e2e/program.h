#pragma once

#include "tests/support/checks.h"
#include "tests/support/scripted_server.h"

#include <QProcess>
#include <QTemporaryDir>

namespace retort::testing {

/// The built program, with an empty home and next to nothing in its environment. Cells run in testSandbox().
class Program {
public:
    Program();
    ~Program();
    Q_DISABLE_COPY_MOVE(Program)

    QTemporaryDir folder;
    ScriptedServer server;
    QProcessEnvironment environment;
    QProcess process;

    /// The arguments of `run` with the scripted model.
    QStringList asking(const QString& prompt) const;
    QString file(const QString& name, const QByteArray& content) const { return put(folder.filePath(name), content); }

    void start(const QStringList& arguments);
    /// With a terminal of its own as stdin, which type() writes to. Needs Terminal.
    void startInTerminal(const QStringList& arguments);
    void type(const QByteArray& keys) const;
    /// The exit status; -1 after a crash or a hang.
    int finish();
    int run(const QStringList& arguments);

    QString out;
    QString err;
    QList<JsonObject> events(const QString& type) const;
    QString ending() const;

private:
    void launch(const QStringList& arguments, const QString& input);

    std::unique_ptr<QFile> m_keyboard;
};

} // namespace retort::testing

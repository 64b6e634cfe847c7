#pragma once

#include "core/engine/engine.h"

#include <QWidget>

namespace retort {

class Banner;

/// For a system with no local sandbox: what a chat still needs before its code can run. Empty when it needs nothing.
class SandboxPrompt : public QWidget {
    Q_OBJECT

public:
    SandboxPrompt(Engine& engine, ChatSession& chat);

private:
    void refresh();
    void choose();
    void adopt(SandboxKind kind, const QString& cloudKey);
    void report(const Result<>& result);

    Engine& m_engine;
    ChatSession& m_chat;
    Banner* m_undecided;
    Banner* m_problem;
    QWidget* m_python;
    bool m_pythonIsOutdated = false;
};

} // namespace retort

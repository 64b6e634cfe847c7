#pragma once

#include "core/base/async.h"
#include "core/runtime/kernel_service.h"

#include <QTimer>

#include <map>

namespace retort {

class Kernel;

/// A place in code that is being written.
struct CodePlace {
    QString language;
    QString code;
    qsizetype cursor = 0;
};

struct Completion {
    QString text;
    QString kind; ///< Such as "function" or "path"; may be empty.

    bool operator==(const Completion&) const = default;
};

struct Completions {
    qsizetype start = 0; ///< A match replaces the code from here up to the cursor.
    QList<Completion> matches;
};

struct Signature {
    QString name; ///< Empty when there is none.
    QStringList parameters;
    int active = -1;
};

struct CodeHelp {
    QString title; ///< Empty when there is none.
    QString text;
};

/// Asks a language's worker about code that is being written. Every question is answered, but with nothing while a cell
/// runs, or where the language cannot tell. The guest's assist.py describes the messages.
class CodeAssist : public KernelService {
public:
    /// Before the kernel starts.
    explicit CodeAssist(Kernel& kernel);

    QFuture<Completions> complete(const CodePlace& place);
    /// Of the call that the cursor is in.
    QFuture<Signature> signature(const CodePlace& place);
    QFuture<CodeHelp> help(const CodePlace& place);

protected:
    JsonObject settings() const override;
    bool receive(const Packet& message) override;
    void sandboxEnded() override { giveUp(); }
    void runRequested() override { giveUp(); }

private:
    QFuture<Json> ask(const char* kind, const CodePlace& place);
    void giveUp();

    Kernel& m_kernel;
    std::map<qint64, Promise<Json>> m_open;
    qint64 m_asked = 0;
    QTimer m_patience;
};

} // namespace retort

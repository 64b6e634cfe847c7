#pragma once

#include "core/chat/chat_log.h"
#include "core/sandbox/sandbox_options.h"

#include <QFuture>

namespace retort {

class DataReader;

/// A chat's formulas as MathML, which browsers typeset with no script.
class WebFormulas {
public:
    /// They are converted in a sandbox. If none starts, the result is empty.
    static QFuture<WebFormulas> of(const ChatLog& log, DataReader& reader, const SandboxOptions& sandbox,
                                   QObject* owner);

    /// Puts them into the HTML of markdownBlocks. Any other stays as its source, and is counted in `leftAsSource`.
    QString setIn(const QString& html, int* leftAsSource = nullptr) const;

private:
    QHash<std::pair<QString, bool>, QString> m_mathMl; ///< By the LaTeX, and whether it is a display.
};

} // namespace retort

#pragma once

#include "core/runtime/frames.h"
#include "core/runtime/output_list.h"
#include "core/runtime/output_log.h"
#include "core/runtime/run.h"
#include "core/runtime/terminal_parser.h"

#include <QCryptographicHash>
#include <QElapsedTimer>

namespace retort {

/// Collects what a sandbox says of one run, within limits, whatever it says.
class RunCapture {
    Q_DECLARE_TR_FUNCTIONS(RunCapture)

public:
    explicit RunCapture(const QString& logPath);
    Q_DISABLE_COPY_MOVE(RunCapture)

    /// False for a message that is not about output.
    bool add(const Packet& message);
    /// A line of Retort's own, shown as stderr.
    void addNotice(const QString& text);

    /// Only the time between these counts as the run's.
    void startClock() { m_clock.start(); }
    void stopClock();

    /// So far.
    QList<OutputItem> items() const;
    /// Its status is Ok, or Error if the code reported one.
    RunOutcome finish();

private:
    /// A display that may still be updated. It stands in `m_out` as a mark until the run ends.
    struct Updatable {
        QString id;
        QString text;
    };

    void print(const QByteArray& bytes, bool isStderr);
    void display(const Packet& message);
    void writeOut(const QString& text);
    void clear();
    void addHint(const Packet& message);
    void hidePreviews(const QByteArray& json);
    QString finalOut(bool* isCut) const;

    QElapsedTimer m_clock;
    Screen m_out;
    Screen m_err;
    OutputList m_list;
    mutable std::optional<QList<OutputItem>> m_items; ///< Several views ask for them after each change.
    TerminalParser m_outParser;
    TerminalParser m_errParser;
    OutputLog m_log;
    QCryptographicHash m_outHash{QCryptographicHash::Blake2b_160};
    QCryptographicHash m_errHash{QCryptographicHash::Blake2b_160};
    bool m_errEndsLine = true;
    bool m_clearsAtNext = false;

    RunOutcome m_outcome;
    QList<Updatable> m_updatables;
    std::optional<Packet> m_variable; ///< The `result` variable, which is shown only if nothing else is.
    QString m_resultId;
    int m_pictureCount = 0;
};

} // namespace retort

#pragma once

#include "app/reporter.h"
#include "app/terminal.h"

namespace retort {

/// Names the size of a local model, and downloads it if the user agrees. Ends in one of its signals.
class ModelOffer : public QObject {
    Q_OBJECT

public:
    /// `model` is a hub name, or empty for the default.
    ModelOffer(const QString& model, Terminal& terminal, Reporter& reporter, bool agreed, QObject* parent);

signals:
    void downloaded();
    void declined();
    void failed(const QString& reason);
};

} // namespace retort

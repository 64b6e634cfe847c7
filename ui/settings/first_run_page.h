#pragma once

#include "core/agent/engine.h"

#include <QScrollArea>

namespace retort {

/// The choice of a model, shown when none is set up or found.
class FirstRunPage : public QScrollArea {
    Q_OBJECT

public:
    explicit FirstRunPage(Engine& engine);

signals:
    void chosen(const retort::ModelOptions& options, const QString& key);
    void skipped();

private:
    QWidget* localCard();
    QWidget* serverCard(Engine& engine);
};

} // namespace retort

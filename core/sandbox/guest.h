#pragma once

#include "core/sandbox/sandbox_options.h"

#include <QProcessEnvironment>

/// What every backend needs to start the programs of resources/guest.
namespace retort::guest {

/// Arguments that make Python run one of the programs, deaf to its environment and folder.
QStringList pythonArguments(const QString& program = "bootstrap.py");

/// The first bytes for the stdin of bootstrap.py.
QByteArray bundle();

QProcessEnvironment environment(const Limits& limits);

} // namespace retort::guest

#pragma once

#include "core/sandbox/sandbox_options.h"

#include <QProcessEnvironment>

/// What every backend needs to start the programs of resources/guest.
namespace retort::guest {

/// Arguments that make Python run one of the programs, deaf to its folder, and to all variables but those of
/// `environment`.
QStringList pythonArguments(const QString& program = "bootstrap.py");

/// The first bytes for the stdin of bootstrap.py.
QByteArray bundle();

QProcessEnvironment environment(const Limits& limits);

/// Where models save files by habit. A sandbox with mounts of its own makes it a link to the workspace.
constexpr auto habitualFolder = "/mnt/data";
/// False if that link would be in the way of one of these paths, or they of it.
bool canLinkHabitualFolder(const QStringList& mounted);

} // namespace retort::guest

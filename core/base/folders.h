#pragma once

#include <QStringList>

namespace retort::folders {

QString home();

/// Settings, history and workspaces. RETORT_HOME moves it.
QString data();

/// What can be fetched or built again: runtimes, models, font caches. XDG_CACHE_HOME moves it.
QString cache();

/// Where Retort may have installed `folder`: in the cache, or beside the program.
QStringList provided(const QString& folder);

/// Where the programs that are installed with Retort may be.
QStringList helpers();

/// The Python with the analysis packages, else one on PATH, else empty.
QString defaultPython();

/// Where a downloaded llama-server is kept.
QString llamaCpp();

/// A program that Retort provides, such as bwrap or llama-server, else the one on PATH, else empty.
QString runtimeProgram(const QString& name);

} // namespace retort::folders

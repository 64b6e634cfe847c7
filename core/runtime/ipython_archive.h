#pragma once

#include <QByteArray>
#include <QString>

/// The pinned IPython, with jedi and cloudpickle, for a sandbox whose Python lacks it. See packaging/pack_ipython.py.
namespace retort::ipythonArchive {

QString version();

/// Empty at the end, and if the file is missing. A piece is small enough not to hold up the heartbeat.
QByteArray pieceAt(qint64 offset);

} // namespace retort::ipythonArchive

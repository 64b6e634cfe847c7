// The configuration of Qt for Linux, less what holds only there.
#pragma once

#include_next <QtCore/qconfig.h>

#undef QT_LARGEFILE_SUPPORT
#undef QT_REDUCE_RELOCATIONS
#ifdef _WIN32
#undef QT_VISIBILITY_AVAILABLE
#endif

#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

namespace retort {

/// A Python installation, found by looking at its files rather than by running it.
struct Interpreter {
    Q_DECLARE_TR_FUNCTIONS(Interpreter)

public:
    /// `nameOrPath` is empty for the default.
    static Result<Interpreter> find(const QString& nameOrPath);

    /// Whether code in `folder` could change what this interpreter runs.
    bool dependsOn(const QString& folder) const;

    QString program;
    bool isScript = false;        ///< A launcher such as pyenv's, which must be asked for the real program.
    QStringList parts;            ///< The canonical folders and files that it needs.
    QMap<QString, QString> links; ///< The symbolic links on the way to them, with their targets.
};

bool isWithin(const QString& path, const QString& folder);

/// The folders of PATH, without those in which code in `workDir` could plant a program.
QStringList pathOutside(const QString& workDir);

} // namespace retort

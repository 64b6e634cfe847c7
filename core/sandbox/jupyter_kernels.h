#pragma once

#include <QMap>
#include <QStringList>

namespace retort {

/// An installed Jupyter kernel, as its kernel.json describes it.
struct Kernelspec {
    QString language; ///< In lower case, as the guest names it.
    QString name;     ///< Of the language, as the kernel writes it.
    QString folder;
    QStringList command;
};

/// The folders whose "kernels" are searched: Retort's own first, then those that Jupyter uses, and those beside PATH.
QStringList jupyterFolders();

/// Without those for languages that have a worker of their own.
QList<Kernelspec> kernelspecsIn(const QStringList& folders);

/// The Jupyter kernels of this computer, one for each language, found by looking at files.
struct JupyterKernels {
    /// One that code in `workDir` could change is passed over.
    static JupyterKernels find(const QString& workDir, const QStringList& folders = jupyterFolders());

    QStringList parts;                ///< The canonical folders and files that they need. None holds the home folder.
    QMap<QString, QString> links;     ///< The symbolic links on the way to them, with their targets.
    QMap<QString, QString> variables; ///< They tell the guest where the kernels are.
};

} // namespace retort

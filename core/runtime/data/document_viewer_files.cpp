#include "core/runtime/data/document_viewer_files.h"

#include <QCoreApplication>

namespace retort::documentViewerFiles {

PythonSetup::Recipe recipe()
{
    return {.folderName = "document-viewer",
            .requirements = ":/pins/document-viewer.txt",
            .lock = ":/pins/document-viewer.lock",
            .installing = QCoreApplication::translate("DocumentViewer", "Downloading the document viewer…"),
            .notInstalled = QCoreApplication::translate(
                "DocumentViewer",
                "The document viewer could not be installed. Check the connection, the free space and pip's index.")};
}

QString packages()
{
    return PythonSetup::folderOfPackage(recipe(), "ironcalc");
}

} // namespace retort::documentViewerFiles

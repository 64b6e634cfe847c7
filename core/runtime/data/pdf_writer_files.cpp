#include "core/runtime/data/pdf_writer_files.h"

#include "core/base/folders.h"

#include <QCoreApplication>
#include <QDir>

namespace retort::pdfWriterFiles {

PythonSetup::Recipe recipe()
{
    return {.folderName = "pdf-writer",
            .requirements = ":/pins/pdf-writer.txt",
            .lock = ":/pins/pdf-writer.lock",
            .installing = QCoreApplication::translate("PdfWriter", "Downloading the PDF writer…"),
            .notInstalled = QCoreApplication::translate(
                "PdfWriter",
                "The PDF writer could not be installed. Check the connection, the free space and pip's index.")};
}

QString packages()
{
    for (const QString& environment : folders::provided(recipe().folderName)) {
        const QDir libraries(environment + "/lib");
        // Windows has no folder for each version.
        for (const QString& version : libraries.entryList({"python3*"}) << ".") {
            if (const QDir folder(libraries.filePath(version + "/site-packages")); folder.exists("typst"))
                return folder.canonicalPath();
        }
    }
    return {};
}

bool areInstalled()
{
    return !packages().isEmpty();
}

} // namespace retort::pdfWriterFiles

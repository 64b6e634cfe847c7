#include "core/runtime/data/pdf_writer_files.h"

#include <QCoreApplication>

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
    return PythonSetup::folderOfPackage(recipe(), "typst");
}

bool areInstalled()
{
    return !packages().isEmpty();
}

} // namespace retort::pdfWriterFiles

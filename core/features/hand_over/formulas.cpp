#include "core/features/hand_over/formulas.h"

#include "core/files/blob_store.h"
#include "core/runtime/services/variables/spreadsheet_range.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

namespace retort {
namespace {

constexpr qint64 chunkBytes = 1 << 20;

} // namespace

bool isDelimitedText(const QString& path)
{
    return path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".tsv", Qt::CaseInsensitive);
}

QString withoutFormulas(const QString& text)
{
    // Captures a cell that has a sign in it, without its quotes.
    static const QRegularExpression suspect(
        R"re((?<![^,;\t\r\n])"?(?=[^\w,;\t\r\n]{0,200}?[-=+@\x{FF0B}\x{FF0D}\x{FF1D}\x{FF20}])([^,;\t\r\n]*[^,;\t\r\n"]))re");
    QString safe;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& cell : suspect.globalMatch(text)) {
        safe += text.sliced(copied, cell.capturedStart(1) - copied) + withoutFormula(cell.captured(1));
        copied = cell.capturedEnd();
    }
    return safe + text.sliced(copied);
}

Result<> copyWithoutFormulas(const QString& source, const QString& target)
{
    const auto opened = BlobStore::openAt(source);
    if (!opened)
        return failure(QCoreApplication::translate("Formulas", "Cannot read %1: %2").arg(source, opened.error()));
    QIODevice& input = **opened;
    QSaveFile output(target);
    // Latin-1 carries any other single-byte encoding, and UTF-8, through unchanged.
    const auto encoding = QStringConverter::encodingForData(input.peek(4)).value_or(QStringConverter::Latin1);
    QStringDecoder decode(encoding);
    QStringEncoder encode(encoding, encoding == QStringConverter::Latin1 ? QStringConverter::Flag::Default
                                                                         : QStringConverter::Flag::WriteBom);
    bool writing = output.open(QIODevice::WriteOnly);
    for (QString pending; writing && !input.atEnd();) {
        const QByteArray bytes = input.read(chunkBytes);
        pending += decode(bytes);
        const qsizetype whole = input.atEnd() ? pending.size() : pending.lastIndexOf('\n') + 1;
        writing = !bytes.isEmpty() && output.write(encode(withoutFormulas(pending.left(whole)))) >= 0;
        pending.remove(0, whole);
    }
    if (!writing || !output.commit())
        return failure(QCoreApplication::translate("Formulas", "Cannot save %1: %2").arg(target, output.errorString()));
    return {};
}

} // namespace retort

#include "core/features/hand_over/checked_document.h"

#include "core/base/async.h"
#include "core/base/text.h"
#include "core/features/hand_over/file_bundles.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace retort {
namespace {

class DocumentCheck {
    Q_DECLARE_TR_FUNCTIONS(DocumentCheck)
};

constexpr qsizetype longestExample = 120;

Result<CheckedDocument> judgedDocument(const DataAnswer& answer, const QString& name)
{
    const QList<std::pair<QString, QString>> hazards{
        {"macros", DocumentCheck::tr("Macros or scripts: %1")},
        {"commands", DocumentCheck::tr("A command for another program: %1")},
        {"objects", DocumentCheck::tr("An embedded object: %1")},
        {"links", DocumentCheck::tr("A link to another file or to outside data: %1")},
        {"unknown", DocumentCheck::tr("A part that Retort cannot judge: %1")},
    };
    QStringList found;
    for (const auto& [code, words] : hazards) {
        if (const Json example = answer.json["hazards"][code]; !example.isUndefined())
            found << words.arg(revealHidden(example.toString().left(longestExample).simplified()));
    }
    if (!found.isEmpty()) {
        return failure(DocumentCheck::tr("%1 has parts that could act outside the sandbox.").arg(name) + "\n\n" +
                       found.join('\n'));
    }
    // Whatever a sandbox says, the desktop gets no other ending, and no content that it could take for a program.
    const QString kind = answer.json["kind"].toString();
    const bool isOffice = QStringList{"docx", "pptx", "xlsx"}.contains(kind) && answer.bytes.startsWith("PK\3\4");
    if (!isOffice && !(kind == "pdf" && answer.bytes.startsWith("%PDF-")))
        return failure(DocumentCheck::tr("%1 could not be checked.").arg(name));
    return CheckedDocument{kind, answer.bytes};
}

} // namespace

QFuture<Result<CheckedDocument>> checkDocument(DataReader& reader, const SandboxOptions& chatSandbox,
                                               const DataFile& file, QObject* owner)
{
    return chain(reader.ask(chatSandbox, "handover", file), owner,
                 [name = file.name](const Result<DataAnswer>& answer) {
                     return answer.and_then([&](const DataAnswer& given) { return judgedDocument(given, name); });
                 });
}

Result<QString> writeDocument(const CheckedDocument& document, const QString& name, const QString& parent)
{
    QTemporaryDir folder(parent + "/document-XXXXXX");
    if (!folder.isValid())
        return failure(DocumentCheck::tr("Cannot save %1: %2").arg(name, folder.errorString()));
    QFile copy(folder.filePath(asFileName(QFileInfo(name).completeBaseName()) + '.' + document.ending));
    // Read-only, since changes to it would be lost with the folder.
    if (!copy.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner) ||
        copy.write(document.content) != document.content.size() || !copy.flush())
        return failure(DocumentCheck::tr("Cannot save %1: %2").arg(name, copy.errorString()));
    folder.setAutoRemove(false);
    return copy.fileName();
}

} // namespace retort

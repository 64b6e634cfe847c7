#include "core/features/export/chat_export.h"

#include "core/base/folders.h"
#include "core/chat/masking.h"
#include "core/features/export/bundle.h"
#include "core/features/export/formats.h"
#include "core/files/content.h"
#include "core/files/credential_search.h"
#include "core/files/protected_folders.h"
#include "core/session/chat_folders.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

namespace retort {
namespace {

Result<> checkExportTarget(const QString& path)
{
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        return failure(QCoreApplication::translate("ChatExport", "%1 is not an ordinary file.").arg(path));
    return {};
}

} // namespace

SecretMask secretsOf(const ChatInfo& chat)
{
    const QString workspace = resolvedPath(ChatFolders(folders::data(), chat).workspace);
    return CredentialSearch().run(QStringList{workspace} + chat.settings.readOnlyFolders).mask;
}

ExportSource withoutSecrets(ExportSource chat)
{
    const SecretMask mask = secretsOf(chat.info);
    chat.info.title = mask.applied(chat.info.title);
    chat.log = masked(chat.log, mask);
    return chat;
}

Result<QStringList> writeExport(const ExportSource& source, ExportFormat format, const QString& path)
{
    const ExportSource chat = withoutSecrets(source);
    if (format == ExportFormat::Zip)
        return checkExportTarget(path).and_then([&] { return writeBundle(chat, {.recipe = recipeOf(chat)}, path); });

    const ChatText text = textOf(chat);
    const QByteArray content = format == ExportFormat::Notebook   ? toNotebook(text)
                               : format == ExportFormat::Markdown ? toMarkdownPage(text)
                               : format == ExportFormat::Html     ? toHtmlPage(text)
                                                                  : toScript(text);
    return saveExported(content, path).transform([&] {
        return format == ExportFormat::Script ? QStringList() : text.gaps;
    });
}

Result<> saveExported(const QByteArray& content, const QString& path)
{
    if (Result<> checked = checkExportTarget(path); !checked)
        return checked;
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        return failure(QCoreApplication::translate("ChatExport", "Cannot write %1: %2").arg(path, describeError(file)));
    return {};
}

QString exportFileName(const ChatInfo& chat, ExportFormat format)
{
    return fileNameFor(chat.title, exportFormatNames.nameOf(format));
}

QString fileNameFor(const QString& title, const QString& ending)
{
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}]+)");
    const QString words = title.toLower().left(50).split(gap, Qt::SkipEmptyParts).join('-');
    return (words.isEmpty() || !words.isValidUtf16() ? "chat" : words) + '.' + ending;
}

} // namespace retort

#include "app/terminal.h"

#include "core/base/platform/console.h"
#include "core/base/text.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryFile>

namespace retort {
namespace {

QByteArray harmless(const QString& text)
{
    QString shown;
    for (const QChar character : withUnixLineEnds(text)) {
        if (character != '\n' && character.category() == QChar::Other_Control)
            shown += revealHidden(character);
        else
            shown += character;
    }
    return shown.toUtf8();
}

} // namespace

void printOut(const QString& text)
{
    platform::print(stdout, harmless(text));
}

void printErr(const QString& text)
{
    platform::print(stderr, harmless(text));
}

void printJson(const JsonObject& event)
{
    platform::print(stdout, event.dump() + '\n');
}

void printProgress(const QString& text)
{
    platform::print(stderr, '\r' + harmless(text));
}

Terminal::Terminal()
{
    platform::onInterrupt(this, [this] { emit interrupted(); });
}

bool Terminal::isInteractive()
{
    return platform::inputIsTerminal();
}

QFuture<std::optional<QString>> Terminal::ask(const QString& question)
{
    // What was typed before the question was shown cannot be an answer to it.
    platform::discardTyped();
    printErr(question);
    const Promise<std::optional<QString>> answer;
    if (!std::exchange(m_answer, answer))
        platform::awaitLine(this, [this](std::optional<QString> line) {
            std::exchange(m_answer, std::nullopt)->give(std::move(line));
        });
    return answer.future();
}

QFuture<QString> Terminal::edit(const QString& text, const QString& ending)
{
    // Not runProcess, since the editor needs the terminal itself.
    auto* editor = new QProcess(this);
    auto* file = new QTemporaryFile(QDir::tempPath() + "/retort-XXXXXX." + ending, editor);
    const Promise<QString> result;
    const auto finish = [editor, result](const QString& edited) {
        editor->deleteLater();
        result.give(edited);
    };
    if (!file->open() || file->write(text.toUtf8() + '\n') < 0 || !file->flush()) {
        printErr(tr("Cannot write a file to edit: %1").arg(file->errorString()) + '\n');
        finish(text);
        return result.future();
    }
    connect(editor, &QProcess::errorOccurred, this, [=](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        printErr(tr("Cannot start %1. Set EDITOR to your editor.").arg(editor->program()) + '\n');
        finish(text);
    });
    connect(editor, &QProcess::finished, this, [=](int status) {
        // Editors may replace the file, so it is opened anew.
        QFile saved(file->fileName());
        const bool kept = status == 0 && saved.open(QIODevice::ReadOnly);
        const QString edited = kept ? withUnixLineEnds(QString::fromUtf8(saved.readAll())) : text + '\n';
        finish(edited.endsWith('\n') ? edited.chopped(1) : edited);
    });
    QStringList command = QProcess::splitCommand(qEnvironmentVariable("VISUAL", qEnvironmentVariable("EDITOR")));
    const QString program = command.isEmpty() ? platform::defaultEditor() : command.takeFirst();
    editor->setProcessChannelMode(QProcess::ForwardedChannels);
    editor->setInputChannelMode(QProcess::ForwardedInputChannel);
    editor->start(program, command << file->fileName());
    return result.future();
}

} // namespace retort

#include "app/terminal.h"

#include "core/base/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QSocketNotifier>
#include <QTemporaryFile>

#include <array>
#include <csignal>

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

namespace retort {
namespace {

std::array<int, 2> signalPipe{-1, -1};

void write(FILE* stream, const QByteArray& bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

QByteArray harmless(const QString& text)
{
    QString shown;
    for (const QChar character : withUnixLineEnds(text))
        shown += character.category() == QChar::Other_Control ? revealHidden(character) : QString(character);
    return shown.toUtf8();
}

extern "C" void noteSignal(int)
{
    std::ignore = ::write(signalPipe[1], "!", 1);
}

} // namespace

void printOut(const QString& text)
{
    write(stdout, harmless(text));
}

void printErr(const QString& text)
{
    write(stderr, harmless(text));
}

void printJson(const QJsonObject& event)
{
    write(stdout, QJsonDocument(event).toJson(QJsonDocument::Compact) + '\n');
}

void printProgress(const QString& text)
{
    write(stderr, '\r' + harmless(text));
}

Terminal::Terminal()
{
    if (::pipe(signalPipe.data()) != 0)
        return;
    for (const int end : signalPipe)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    connect(new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this), &QSocketNotifier::activated, this, [this] {
        char mark = 0;
        std::ignore = ::read(signalPipe[0], &mark, 1);
        emit interrupted();
    });
    std::signal(SIGINT, noteSignal);
    std::signal(SIGTERM, noteSignal);
}

bool Terminal::isInteractive()
{
    return ::isatty(STDIN_FILENO) != 0;
}

void Terminal::ask(const QString& question, std::function<void(std::optional<QString>)> onAnswer)
{
    if (!m_input) {
        m_input = new QSocketNotifier(STDIN_FILENO, QSocketNotifier::Read, this);
        connect(m_input, &QSocketNotifier::activated, this, &Terminal::readAnswer);
    }
    // What was typed before the question was shown cannot be an answer to it.
    ::tcflush(STDIN_FILENO, TCIFLUSH);
    m_onAnswer = std::move(onAnswer);
    m_input->setEnabled(true);
    printErr(question);
}

void Terminal::readAnswer()
{
    // A terminal hands over one whole line at a time.
    std::array<char, 4096> line{};
    const ssize_t length = ::read(STDIN_FILENO, line.data(), line.size());
    m_input->setEnabled(false);
    std::exchange(m_onAnswer,
                  {})(length > 0 ? std::optional(QString::fromUtf8(line.data(), length).trimmed()) : std::nullopt);
}

void Terminal::edit(const QString& text, const QString& ending, std::function<void(const QString&)> onEdited)
{
    auto* editor = new QProcess(this);
    auto* file = new QTemporaryFile(QDir::tempPath() + "/retort-XXXXXX." + ending, editor);
    const auto finish = [editor, onEdited = std::move(onEdited)](const QString& edited) {
        editor->deleteLater();
        onEdited(edited);
    };
    if (!file->open() || file->write(text.toUtf8() + '\n') < 0 || !file->flush()) {
        printErr(tr("Cannot write a file to edit: %1").arg(file->errorString()) + '\n');
        finish(text);
        return;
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
    const QString program = command.isEmpty() ? QString("vi") : command.takeFirst();
    editor->setProcessChannelMode(QProcess::ForwardedChannels);
    editor->setInputChannelMode(QProcess::ForwardedInputChannel);
    editor->start(program, command << file->fileName());
}

} // namespace retort

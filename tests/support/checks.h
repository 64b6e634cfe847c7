#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QTest>

namespace retort::testing {

/// Only a hang takes this long, however busy the machine.
inline constexpr std::chrono::seconds patience{90};

[[nodiscard]] inline bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, patience);
}

/// Something that `packaging/dev test` has installed.
inline QString inRuntimes(const QString& path)
{
    return QCoreApplication::applicationDirPath() + "/../runtimes/" + path;
}

/// How the local sandbox refuses a write, and how a file looks that it does not show.
#ifdef Q_OS_MACOS
inline constexpr auto writeRefused = "not permitted";
inline constexpr auto fileUnseen = "PermissionError";
#else
inline constexpr auto writeRefused = "Read-only";
inline constexpr auto fileUnseen = "FileNotFoundError";
#endif

inline void putFirstOnPath(const QString& folder)
{
    const QString path = QDir::toNativeSeparators(folder) + QDir::listSeparator() + qEnvironmentVariable("PATH");
    qputenv("PATH", path.toLocal8Bit());
}

inline QString put(const QString& path, const QByteArray& content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

inline QByteArray contents(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace retort::testing

#define VERIFY_HAS(text, part)                                                                                         \
    do {                                                                                                               \
        const QString whole = std::optional<QString>(text).value_or("(nothing)");                                      \
        QVERIFY2(whole.contains(part), qPrintable(whole.right(2000)));                                                 \
    } while (false)

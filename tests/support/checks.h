#pragma once

#include <QFile>
#include <QTest>

namespace retort::testing {

/// Only a hang takes this long, however busy the machine.
inline constexpr std::chrono::seconds patience{90};

[[nodiscard]] inline bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, patience);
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

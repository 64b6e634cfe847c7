#pragma once

#include <QStringList>

namespace retort::testing {

/// Stores the chats "first", "middle" and "last" in a data folder. Each has 40 messages of a page or so, "ID N ...".
void storeThreeChats(const QString& dataFolder);

/// Overwrites the whole page of the store, or of its log, in which the text first occurs. False if it does not.
[[nodiscard]] bool ruinPageWith(const QString& path, const QByteArray& text);

/// "ok", or the first thing that SQLite finds wrong with the file.
QString integrityOf(const QString& path);

} // namespace retort::testing

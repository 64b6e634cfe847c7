#pragma once

#include "core/chat/chat_log.h"

#include <QSet>

namespace retort {

/// Gives attached tables the names of Python variables, which hide nothing that the chat's code has or needs.
class TableNames {
public:
    TableNames(const ChatLog& log, const QList<LoadedTable>& earlier);

    /// From the name of its file, or of its sheet if the file `hasOthers`. A table that is attached again keeps its
    /// name.
    QString take(const LoadedTable& table, bool hasOthers);
    bool mayAlsoBeDf(const LoadedTable& table) const;

private:
    QList<LoadedTable> m_earlier;
    QSet<QString> m_taken;
};

} // namespace retort

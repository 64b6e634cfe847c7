#pragma once

#include "core/workspace/file_version.h"

#include <QWidget>

namespace retort {

class ChatSession;

/// A data file as a table to sort, filter and copy from. The file is read in a sandbox, a page at a time.
class DataGrid : public QWidget {
    Q_OBJECT

public:
    explicit DataGrid(ChatSession& session);

    static bool opens(const QString& fileName);

    /// A blob of the session's store.
    void showFile(const FileVersion& file);

private:
    ChatSession& m_session;
};

} // namespace retort

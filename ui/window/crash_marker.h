#pragma once

#include <QLockFile>

#include <optional>

namespace retort {

/// A file that names the chat on screen for as long as the window lives. One that is left over tells of a crash.
class CrashMarker {
public:
    explicit CrashMarker(const QString& dataFolder);
    ~CrashMarker();
    Q_DISABLE_COPY_MOVE(CrashMarker)

    void setChat(const QString& id);
    /// The chat of the last window that did not close by itself, once. Windows that are still open do not count.
    std::optional<QString> takeCrashedChat();

private:
    QString m_folder;
    QString m_path;
    QLockFile m_lock;
};

} // namespace retort

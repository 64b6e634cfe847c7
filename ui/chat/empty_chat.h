#pragma once

#include <QWidget>

namespace retort {

/// What a chat shows before its first message.
class EmptyChat : public QWidget {
    Q_OBJECT

public:
    EmptyChat();

signals:
    void suggested(const QString& prompt);
};

} // namespace retort

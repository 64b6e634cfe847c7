#pragma once

#include <QPlainTextEdit>

namespace retort {

/// How the user's version differs from the model's, line by line.
class ChangesView : public QPlainTextEdit {
    Q_OBJECT

public:
    ChangesView();

    void compare(const QString& proposed, const QString& edited);
};

} // namespace retort

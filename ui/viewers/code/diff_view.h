#pragma once

#include "ui/viewers/documents.h"

#include <QTextEdit>

namespace retort {

/// All of an edit's unified diff, with line numbers, and with hidden characters spelled out.
documents::Document diffDocument(const QString& diff);

/// Such as "+3 −1".
QString diffExtent(const QString& diff);

/// Shows that document.
class DiffView : public QTextEdit {
    Q_OBJECT

public:
    DiffView();

    /// Without a diff, it says `instead`.
    void present(const QString& diff, const QString& instead);

protected:
    void changeEvent(QEvent* event) override;

private:
    void draw();

    QString m_diff;
    QString m_instead;
};

} // namespace retort

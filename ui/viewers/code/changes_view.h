#pragma once

#include "core/base/async.h"
#include "core/base/line_diff.h"

#include <QPlainTextEdit>

namespace retort {

/// How texts differ, line by line.
class ChangesView : public QPlainTextEdit {
    Q_OBJECT

public:
    struct Comparison {
        QString title;
        QString before;
        QString after;
    };

    ChangesView();

    /// One below the other. Long texts are compared off the GUI thread.
    void compare(const QList<Comparison>& comparisons);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Section {
        QString title;
        QList<DiffLine> lines;
    };

    static QList<Section> sectionsOf(const QList<Comparison>& comparisons);
    void draw();

    QList<Section> m_sections;
    Latest m_comparing;
};

} // namespace retort

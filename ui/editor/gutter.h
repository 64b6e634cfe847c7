#pragma once

#include <QWidget>

namespace retort {

class CodeEditor;

/// Line numbers and fold marks.
class Gutter : public QWidget {
public:
    explicit Gutter(CodeEditor& editor);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    CodeEditor& m_editor;
};

} // namespace retort

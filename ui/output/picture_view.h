#pragma once

#include "ui/output/file_actions.h"

#include <QAbstractButton>

namespace retort {

/// A picture that can be dragged out and, unless it fills a window already, clicked to enlarge.
class PictureView : public QAbstractButton {
    Q_OBJECT

public:
    enum class Fit { Shrink, Fill };

    explicit PictureView(FileActions& files, Fit fit = Fit::Shrink, QWidget* parent = nullptr);

    void setFile(const FileVersion& file);
    const FileVersion& file() const { return m_file; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    FileActions& m_files;
    Fit m_fit;
    FileVersion m_file;
    QPoint m_pressedAt;
};

} // namespace retort

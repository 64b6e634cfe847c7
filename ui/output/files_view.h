#pragma once

#include "ui/output/file_actions.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;

namespace retort {

class Banner;
class Button;
class CodeEditor;
class PictureView;

/// The files of one run or message, as they were then.
class FilesView : public QWidget {
    Q_OBJECT

public:
    explicit FilesView(FileActions& files);

    void setFiles(const QList<FileChange>& files);
    void select(const FileVersion& file);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showCurrent();
    void showContent(const FileVersion& file, const Result<QByteArray>& start);
    void showNote(const QString& text);
    FileVersion current() const;

    FileActions& m_actions;
    QList<FileChange> m_files;
    QComboBox* m_choice;
    QLabel* m_facts;
    Button* m_drag;
    Button* m_copy;
    Button* m_save;
    QWidget* m_bar;
    Banner* m_warning;
    QStackedWidget* m_pages;
    QLabel* m_note;
    PictureView* m_picture;
    CodeEditor* m_text;
};

} // namespace retort

#pragma once

#include <QScrollArea>

class QBoxLayout;

namespace retort {

/// What a chat shows before its first message.
class EmptyChat : public QScrollArea {
    Q_OBJECT

public:
    /// `workDir` is the folder of the user's that the chat works in, if any.
    explicit EmptyChat(const QString& workDir);

    /// The latest first. Call it once.
    void offerProjects(QStringList folders);

signals:
    void suggested(const QString& prompt);
    /// The name of a file in resources/examples that goes with the prompt.
    void sampleChosen(const QString& name);
    void projectChosen(const QString& folder);
    void otherFolderRequested();
    void leavingRequested();
    void filesRequested();

private:
    void addExamples();
    void addProjectActions();

    QString m_workDir;
    QBoxLayout* m_stack;
};

} // namespace retort

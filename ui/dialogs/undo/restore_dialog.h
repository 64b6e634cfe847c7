#pragma once

#include "core/files/restore.h"
#include "core/session/variables_plan.h"

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QPushButton;

namespace retort {

/// Says what going back would change and cost, and takes the user's choices.
class RestoreDialog : public QDialog {
    Q_OBJECT

public:
    RestoreDialog(const QString& title, const QString& explanation, const QString& action, QWidget* parent);

    /// What stays as it is in databases; may be empty.
    void showWrites(const QString& sentence);
    void showFiles(const RestorePlan& plan);
    /// With `optional`, the user may go without.
    void showRebuild(const VariablesPlan& offer, bool optional);
    /// A second way ahead, which closes the dialog without accepting it.
    void addAlternative(const QString& label, const std::function<void()>& onChosen);

    RestorePlan plan() const;
    /// The files that the user was asked about, and keeps as they are.
    QStringList spared() const;
    /// The hosts to open for the rebuild; nothing if there is to be none.
    std::optional<QStringList> rebuildsWith() const;

private:
    void addText(const QString& text, bool muted = false);
    QCheckBox* addChoice(const QString& label, const QString& detail);

    QBoxLayout* m_body;
    QBoxLayout* m_buttons;
    RestorePlan m_plan;
    VariablesPlan m_offer;
    QPushButton* m_proceed = nullptr;
    QCheckBox* m_overwrite = nullptr;
    QCheckBox* m_doubtful = nullptr;
    QCheckBox* m_rebuild = nullptr;
    QCheckBox* m_reopen = nullptr;
};

} // namespace retort

#include "ui/dialogs/undo/restore_dialog.h"

#include "core/agent/restores.h"
#include "ui/kit/banner.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace retort {

namespace space = theme::space;

RestoreDialog::RestoreDialog(const QString& title, const QString& explanation, const QString& action, QWidget* parent)
    : QDialog(parent), m_body(column({}, space::medium))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    QLabel* heading = plainLabel(title);
    heading->setFont(theme::titleFont());
    m_body->addWidget(heading);
    addText(explanation, true);

    auto* cancel = new Button(tr("Cancel"));
    auto* proceed = new Button(action, Look::Primary);
    m_proceed = proceed;
    proceed->setDefault(true);
    connect(cancel, &Button::clicked, this, &QDialog::reject);
    connect(proceed, &Button::clicked, this, &QDialog::accept);
    m_buttons = row({nullptr, cancel, proceed});
    QBoxLayout* whole = column({holding(m_body), holding(m_buttons)}, space::page);
    whole->setContentsMargins(space::page, space::page, space::page, space::large);
    setLayout(whole);
    setMinimumWidth(theme::scaled(520));
}

void RestoreDialog::addText(const QString& text, bool muted)
{
    QLabel* label = muted ? mutedLabel(text) : plainLabel(text);
    label->setWordWrap(true);
    m_body->addWidget(label);
}

QCheckBox* RestoreDialog::addChoice(const QString& label, const QString& detail)
{
    auto* choice = new QCheckBox(label);
    choice->setAccessibleName(label);
    m_body->addSpacing(space::small);
    m_body->addWidget(choice, 0, Qt::AlignLeft);
    addText(detail, true);
    return choice;
}

void RestoreDialog::showWrites(const QString& sentence)
{
    auto* warning = new Banner;
    m_body->addWidget(warning);
    warning->present(sentence);
}

void RestoreDialog::showFiles(const RestorePlan& plan)
{
    m_plan = plan;
    const RestorePlan certain = plan.without(plan.conflicts + plan.doubtful);
    if (const QStringList files = certain.files(); !files.isEmpty())
        addText(tr("Files that go back: %1.").arg(namePaths(files)));
    else if (plan.needsNoQuestion())
        addText(tr("No file will change."));
    if (!plan.leftAlone.isEmpty())
        addText(tr("Left alone: %1.").arg(namePaths(plan.leftAlone)), true);
    if (!plan.notKept.isEmpty())
        addText(tr("These cannot go back, because a version was not kept: %1.").arg(namePaths(plan.notKept)));
    if (!plan.blocked.isEmpty())
        addText(tr("These cannot go back, because something else is in their place: %1.").arg(namePaths(plan.blocked)));
    if (!plan.isWhole()) {
        m_proceed->setEnabled(false);
        connect(addChoice(tr("Do the rest without them"), tr("Otherwise nothing is changed.")), &QCheckBox::toggled,
                m_proceed, &QWidget::setEnabled);
    }
    if (!plan.doubtful.isEmpty()) {
        addText(tr("Changed while the code ran, by it or by you: %1.").arg(namePaths(plan.doubtful)));
        m_doubtful = addChoice(tr("Take those changes back too"), tr("Otherwise they stay as they are."));
    }
    if (!plan.conflicts.isEmpty()) {
        addText(tr("Changed since, by you or by a later run: %1.").arg(namePaths(plan.conflicts)));
        m_overwrite =
            addChoice(tr("Overwrite those changes"),
                      tr("Otherwise these files stay as they are. Their present versions are kept either way."));
    }
}

void RestoreDialog::showRebuild(const VariablesPlan& offer, bool optional)
{
    m_offer = offer;
    if (!offer.leftOut.isEmpty())
        addText(tr("These cells did not finish, so what they did to variables is left out: %1.")
                    .arg(namePaths(offer.leftOut)));
    if (offer.steps.isEmpty()) {
        if (!offer.isEmpty())
            addText(tr("The variables go back too, and no cell runs again."));
        return;
    }
    const QString cost =
        offer.reasons() + ' ' +
        tr("This runs %n cell(s) again, which took %L1 s in all: %2.", nullptr, int(offer.steps.size()))
            .arg(offer.seconds(), 0, 'f', 1)
            .arg(offer.cellNames()) +
        ' ' +
        (offer.isConfined
             ? tr("They work on a copy of the files, with the network off, and tools answer from their record.")
             : tr("They work on a copy of the files, but without a sandbox: whatever else they did, they do again."));
    if (optional && offer.needsConsent()) {
        m_rebuild = addChoice(tr("Rebuild the variables"), cost.trimmed());
        m_rebuild->setChecked(offer.isConfined);
    } else {
        addText(cost.trimmed());
    }
    if (m_offer.hosts.isEmpty())
        return;
    m_reopen = addChoice(tr("Allow the hosts that the code reached before"), m_offer.hosts.join(", "));
    if (m_rebuild)
        connect(m_rebuild, &QCheckBox::toggled, m_reopen, &QWidget::setEnabled);
}

void RestoreDialog::addAlternative(const QString& label, const std::function<void()>& onChosen)
{
    auto* button = new Button(label);
    m_buttons->insertWidget(0, button);
    connect(button, &Button::clicked, this, [this, onChosen] {
        reject();
        onChosen();
    });
}

QStringList RestoreDialog::spared() const
{
    return (m_overwrite && m_overwrite->isChecked() ? QStringList() : m_plan.conflicts) +
           (m_doubtful && m_doubtful->isChecked() ? QStringList() : m_plan.doubtful);
}

RestorePlan RestoreDialog::plan() const
{
    return m_plan.without(spared());
}

std::optional<QStringList> RestoreDialog::rebuildsWith() const
{
    if (m_offer.steps.isEmpty() || (m_rebuild && !m_rebuild->isChecked()))
        return std::nullopt;
    return m_reopen && m_reopen->isChecked() ? m_offer.hosts : QStringList();
}

} // namespace retort

#include "ui/dialogs/teams/team_form.h"

#include "core/chat/teams/team_rules.h"
#include "ui/dialogs/form.h"
#include "ui/kit/button.h"
#include "ui/kit/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace retort {
namespace {

QLineEdit* lineField(int maxLength)
{
    auto* field = new QLineEdit;
    field->setMaxLength(maxLength);
    return field;
}

void addField(QFormLayout* form, const QString& label, QWidget* field)
{
    field->setAccessibleName(label);
    form->addRow(label, field);
}

void fill(QLineEdit* field, const QString& text)
{
    field->setText(text);
    field->setCursorPosition(0);
}

} // namespace

TeamForm::TeamForm(const QStringList& profiles)
    : m_name(lineField(maxTeamName)), m_turns(new QComboBox), m_rounds(numberField({1, maxTeamRounds}, 1)),
      m_word(lineField(maxTeamName)), m_agents(new QListWidget), m_add(new Button(tr("Add agent"))),
      m_remove(new Button(tr("Remove"))), m_up(new Button(tr("Earlier"))), m_down(new Button(tr("Later"))),
      m_agentName(lineField(maxTeamName)), m_part(new QComboBox), m_model(new QComboBox),
      m_description(lineField(maxTeamText)), m_instructions(new QPlainTextEdit)
{
    m_turns->addItems({tr("In order"), tr("I pick the speaker"), tr("An admin picks")});
    m_part->addItems({tr("Speaks"), tr("Writes code"), tr("Reviews code"), tr("Picks the speaker")});
    m_model->setEditable(true);
    m_model->setInsertPolicy(QComboBox::NoInsert);
    m_model->setCompleter(nullptr);
    m_model->addItems(QStringList{QString()} + profiles);
    m_model->lineEdit()->setPlaceholderText(tr("The chat's own, or a profile or model name"));
    m_description->setPlaceholderText(tr("What the others are told about this agent"));
    m_instructions->setTabChangesFocus(true);

    QWidget* whole = teamFields();
    QBoxLayout* agents = row({agentList(), agentFields()});
    agents->setSpacing(theme::space::large);
    agents->setStretch(1, 1);
    QBoxLayout* layout = column({whole, rule(), holding(agents)}, theme::space::large);
    layout->setStretch(2, 1);
    setLayout(layout);

    for (QLineEdit* field : {m_name, m_word, m_agentName, m_description, m_model->lineEdit()})
        connect(field, &QLineEdit::textChanged, this, &TeamForm::takeFields);
    for (QComboBox* field : {m_turns, m_part})
        connect(field, &QComboBox::currentIndexChanged, this, &TeamForm::takeFields);
    connect(m_rounds, &QSpinBox::valueChanged, this, &TeamForm::takeFields);
    connect(m_instructions, &QPlainTextEdit::textChanged, this, &TeamForm::takeFields);
    connect(m_agents, &QListWidget::currentRowChanged, this, &TeamForm::showAgent);
    connect(m_add, &Button::clicked, this, &TeamForm::addAgent);
    connect(m_remove, &Button::clicked, this, &TeamForm::removeAgent);
    connect(m_up, &Button::clicked, this, [this] { moveAgent(-1); });
    connect(m_down, &Button::clicked, this, [this] { moveAgent(1); });
}

QWidget* TeamForm::teamFields()
{
    auto* left = new QWidget;
    QFormLayout* form = formLayout(left);
    addField(form, tr("Team name"), m_name);
    addField(form, tr("Turns"), m_turns);
    auto* right = new QWidget;
    form = formLayout(right);
    addField(form, tr("Round limit"), m_rounds);
    addField(form, tr("Word for “done”"), m_word);
    m_rounds->setToolTip(tr("The most turns that the agents take for one message."));
    m_word->setToolTip(tr("An agent says this when the task is done."));
    QBoxLayout* both = row({left, right});
    both->setSpacing(theme::space::page);
    return holding(both);
}

QWidget* TeamForm::agentList()
{
    m_agents->setAccessibleName(tr("Agents"));
    m_agents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_agents->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_agents->setMinimumWidth(210);
    for (Button* button : {m_add, m_remove, m_up, m_down})
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return holding(
        column({m_agents, holding(row({m_add, m_remove})), holding(row({m_up, m_down}))}, theme::space::medium - 2));
}

QWidget* TeamForm::agentFields()
{
    auto* fields = new QWidget;
    QFormLayout* form = formLayout(fields);
    addField(form, tr("Agent name"), m_agentName);
    addField(form, tr("Role"), m_part);
    addField(form, tr("Model"), m_model);
    addField(form, tr("Description"), m_description);
    QLabel* label = plainLabel(tr("Instructions"));
    m_instructions->setAccessibleName(label->text());
    return holding(column({fields, label, m_instructions}, theme::space::medium));
}

void TeamForm::setTeam(const Team& team, bool editable)
{
    const QScopedValueRollback filling(m_filling, true);
    m_team = team;
    m_editable = editable;
    m_formerNames.clear();
    for (const Agent& agent : team.agents)
        m_formerNames << agent.name;
    fill(m_name, team.name);
    fill(m_word, team.terminationWord);
    m_turns->setCurrentIndex(int(team.turns));
    m_rounds->setValue(team.maxRounds);
    for (QLineEdit* field : {m_name, m_word, m_agentName, m_description})
        field->setReadOnly(!editable);
    m_instructions->setReadOnly(!editable);
    m_part->setEnabled(editable);
    m_model->setEnabled(editable);
    m_turns->setEnabled(editable && team.tasks.isEmpty());
    m_rounds->setEnabled(editable && team.tasks.isEmpty());
    showAgents(0);
}

Team TeamForm::team() const
{
    Team team = m_team;
    for (TeamTask& task : team.tasks)
        task.agent = team.agents.value(m_formerNames.indexOf(task.agent)).name;
    return team;
}

void TeamForm::focusName()
{
    m_name->setFocus();
    m_name->selectAll();
}

QString TeamForm::labelOf(const Agent& agent) const
{
    return agent.name + " · " + m_part->itemText(int(agent.part));
}

void TeamForm::takeFields()
{
    const int index = m_agents->currentRow();
    if (m_filling || !m_editable || index < 0)
        return;
    m_team.name = m_name->text().simplified();
    m_team.turns = Team::Turns(m_turns->currentIndex());
    m_team.maxRounds = m_rounds->value();
    m_team.terminationWord = m_word->text().simplified();
    m_team.agents[index] = {m_agentName->text().simplified(), Agent::Part(m_part->currentIndex()),
                            m_description->text().trimmed(), m_instructions->toPlainText().trimmed(),
                            m_model->currentText().trimmed()};
    m_agents->item(index)->setText(labelOf(m_team.agents[index]));
    emit edited();
}

void TeamForm::showAgents(int chosen)
{
    {
        const QSignalBlocker quiet(m_agents);
        m_agents->clear();
        for (const Agent& agent : std::as_const(m_team.agents))
            m_agents->addItem(labelOf(agent));
        m_agents->setCurrentRow(std::min(chosen, m_agents->count() - 1));
    }
    showAgent();
}

void TeamForm::showAgent()
{
    const QScopedValueRollback filling(m_filling, true);
    const int index = m_agents->currentRow();
    const Agent agent = m_team.agents.value(index);
    fill(m_agentName, agent.name);
    fill(m_description, agent.description);
    m_part->setCurrentIndex(int(agent.part));
    m_model->setEditText(agent.model);
    m_instructions->setPlainText(agent.instructions);

    const bool hasTasks = std::ranges::count(m_team.tasks, m_formerNames.value(index), &TeamTask::agent) > 0;
    m_add->setEnabled(m_editable && m_agents->count() < maxTeamAgents);
    m_remove->setEnabled(m_editable && m_agents->count() > 1 && !hasTasks);
    m_up->setEnabled(m_editable && index > 0);
    m_down->setEnabled(m_editable && index < m_agents->count() - 1);
}

void TeamForm::addAgent()
{
    QString name;
    for (int number = m_agents->count() + 1; name.isEmpty() || std::ranges::count(m_team.agents, name, &Agent::name);)
        name = tr("Agent %1").arg(number++);
    m_team.agents.append({.name = name, .part = Agent::Part::Speaks});
    m_formerNames << QString();
    showAgents(m_agents->count());
    m_agentName->setFocus();
    m_agentName->selectAll();
    emit edited();
}

void TeamForm::removeAgent()
{
    const int index = m_agents->currentRow();
    m_team.agents.removeAt(index);
    m_formerNames.removeAt(index);
    showAgents(index);
    emit edited();
}

void TeamForm::moveAgent(int by)
{
    const int index = m_agents->currentRow();
    m_team.agents.move(index, index + by);
    m_formerNames.move(index, index + by);
    showAgents(index + by);
    emit edited();
}

} // namespace retort

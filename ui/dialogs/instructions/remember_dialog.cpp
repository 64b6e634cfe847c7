#include "ui/dialogs/instructions/remember_dialog.h"

#include "core/features/review/memory_draft.h"
#include "core/session/chat_instructions.h"
#include "core/session/chat_session.h"
#include "ui/dialogs/form.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/viewers/code/code_editor.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace retort {
namespace {

class RememberDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(retort::RememberDialog)

public:
    RememberDialog(ChatInstructions& instructions, const MemoryDraft& draft, QWidget* parent,
                   std::function<void(const QString&)> onKept)
        : QDialog(parent), m_instructions(instructions), m_onKept(std::move(onKept))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Remember this"));
        m_place->addItem(tr("My instructions, for all chats"));
        if (instructions.isProject()) {
            m_place->addItems({tr("This project's AGENTS.md"), tr("A new skill of this project")});
            m_place->setCurrentIndex(draft.isCode ? Skill : Project);
        }
        m_name->setText(draft.name);
        m_name->setPlaceholderText(tr("Such as monthly-report"));
        m_description->setText(draft.description);
        m_description->setCursorPosition(0);
        m_description->setPlaceholderText(tr("What it is for, so that the model knows when to read it"));
        m_text->setAccessibleName(tr("What to remember"));
        m_text->setFrameShape(QFrame::StyledPanel);
        m_text->setTabChangesFocus(true);
        m_text->setLanguage("md");
        m_text->setCode(draft.text);

        auto* fields = new QWidget;
        m_form = formLayout(fields);
        m_form->addRow(tr("Keep it in"), m_place);
        m_form->addRow(tr("Name"), m_name);
        m_form->addRow(tr("When to use it"), m_description);
        auto* cancel = new Button(tr("Cancel"));
        QBoxLayout* layout = column({fields, m_text, m_effect, m_problem, holding(row({nullptr, cancel, m_keep}))},
                                    theme::space::medium);
        layout->setStretch(1, 1);
        layout->setContentsMargins(theme::space::page, theme::space::page, theme::space::page, theme::space::large);
        setLayout(layout);
        resizeOnScreen(*this, {theme::scaled(700), theme::scaled(480)});

        m_keep->setShortcut(Qt::CTRL | Qt::Key_Return);
        connect(cancel, &Button::clicked, this, &QDialog::reject);
        connect(m_keep, &Button::clicked, this, [this] { keep(); });
        connect(m_place, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
        connect(m_text, &CodeEditor::textChanged, this, [this] { refresh(); });
        refresh();
        m_text->setFocus();
    }

private:
    enum Destination { Own, Project, Skill };

    bool lacksApproval() const
    {
        return std::ranges::any_of(m_instructions.files(), [](const InstructionFile& file) {
            return file.path == agentsFileName && !file.isInUse();
        });
    }

    QString effect() const
    {
        if (m_place->currentIndex() == Own)
            return tr("The model is given this in every chat. You can change it in Settings, under Instructions.");
        if (m_place->currentIndex() == Skill)
            return tr("This is saved in .agents/skills. The model reads it when a request in this folder fits.");
        return lacksApproval() ? tr("This is added to AGENTS.md. The model gets it once you approve that whole file.")
                               : tr("This is added to AGENTS.md. The model is given it in every chat of this folder.");
    }

    void refresh()
    {
        for (QWidget* field : {m_name, m_description})
            m_form->setRowVisible(field, m_place->currentIndex() == Skill);
        m_effect->setText(effect());
        m_keep->setEnabled(!m_isKeeping && !m_text->code().trimmed().isEmpty());
    }

    void keep()
    {
        const int place = m_place->currentIndex();
        const QString text = m_text->code();
        const QFuture<Result<>> kept =
            place == Own       ? readyFuture(m_instructions.addToOwn(text))
            : place == Project ? m_instructions.addToProject(text)
                               : m_instructions.addSkill(m_name->text().trimmed(), m_description->text(), text);
        m_isKeeping = true;
        refresh();
        whenDone(kept, this, [this, place](const Result<>& outcome) {
            m_isKeeping = false;
            refresh();
            if (!outcome)
                return m_problem->present(outcome.error(), theme::Tone::Bad);
            accept();
            m_onKept(place == Own       ? tr("Added to your instructions")
                     : place == Project ? tr("Added to AGENTS.md")
                                        : tr("Saved as a skill"));
        });
    }

    ChatInstructions& m_instructions;
    std::function<void(const QString&)> m_onKept;
    QFormLayout* m_form = nullptr;
    QComboBox* m_place = new QComboBox;
    QLineEdit* m_name = new QLineEdit;
    QLineEdit* m_description = new QLineEdit;
    CodeEditor* m_text = new CodeEditor;
    QLabel* m_effect = mutedLabel();
    Banner* m_problem = new Banner;
    Button* m_keep = new Button(tr("Remember"), Look::Primary);
    bool m_isKeeping = false;
};

} // namespace

void rememberEntry(ChatSession& session, EntryId entry, QWidget* parent,
                   const std::function<void(const QString&)>& onKept)
{
    MemoryDraft draft = MemoryDraft::of(session.log(), entry);
    // A project's instructions are shared with others.
    const SecretMask& secrets = session.sandbox().credentials().mask();
    draft.text = secrets.applied(draft.text);
    if (const QString masked = secrets.applied(draft.description); masked != std::exchange(draft.description, masked))
        draft.name.clear();
    (new RememberDialog(session.instructions(), draft, parent, onKept))->open();
}

} // namespace retort

#include "ui/dialogs/instructions/instructions_dialog.h"

#include "core/base/text.h"
#include "core/session/chat_instructions.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/viewers/code/code_editor.h"

#include <QBoxLayout>
#include <QDialog>
#include <QListWidget>

namespace retort {
namespace {

/// It keeps the files as they were when it opened, so that a decision is about the text in view.
class InstructionsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(retort::InstructionsDialog)

public:
    InstructionsDialog(ChatInstructions& instructions, QWidget* parent)
        : QDialog(parent), m_instructions(instructions), m_files(instructions.files())
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("The project's instructions"));
        m_list->setAccessibleName(tr("Files of instructions"));
        m_list->setFixedWidth(theme::scaled(230));
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setSpacing(2);
        m_text->setAccessibleName(tr("Instructions"));
        m_text->setReadOnly(true);
        m_text->setLanguage("md");
        m_text->setFrameShape(QFrame::StyledPanel);
        m_text->setPlaceholderText(tr("This folder has no AGENTS.md, and no skills in .agents/skills."));
        for (const InstructionFile& file : std::as_const(m_files))
            m_list->addItem(labelOf(file));

        QLabel* lead =
            mutedLabel(tr("The model follows what you approve, in all chats of this folder. Anybody who can "
                          "write here may have written it, so read it first. If it changes, you are asked again."));
        auto* close = new Button(tr("Close"));
        QBoxLayout* layout =
            column({lead, holding(row({m_list, holding(column({m_path, m_text, m_note}, theme::space::small))})),
                    holding(row({close, nullptr, m_turnDown, m_approve}))},
                   theme::space::large);
        layout->setStretch(1, 1);
        layout->setContentsMargins(theme::space::page, theme::space::page, theme::space::page, theme::space::large);
        setLayout(layout);
        resizeOnScreen(*this, {theme::scaled(900), theme::scaled(580)});

        // Enter must not approve what has not been read.
        close->setDefault(true);
        connect(close, &Button::clicked, this, &QDialog::reject);
        connect(m_approve, &Button::clicked, this, [this] { decide(true); });
        connect(m_turnDown, &Button::clicked, this, [this] { decide(false); });
        connect(m_list, &QListWidget::currentRowChanged, this, [this] { showChosen(); });
        m_list->setCurrentRow(std::max(firstWaiting(), 0));
        showChosen();
    }

private:
    static QString labelOf(const InstructionFile& file)
    {
        return revealHidden(file.skill.isEmpty() ? file.path : tr("Skill: %1").arg(file.skill)) + '\n' +
               (file.problem.isEmpty() ? file.describeState() : tr("Cannot be used"));
    }

    int firstWaiting() const
    {
        const auto found = std::ranges::find_if(m_files, &InstructionFile::awaitsApproval);
        return found == m_files.end() ? -1 : int(found - m_files.begin());
    }

    void showChosen()
    {
        const InstructionFile file = m_files.value(m_list->currentRow());
        const bool isUsable = !file.path.isEmpty() && file.problem.isEmpty();
        m_path->setText(isUsable ? tr("%1 · %n line(s)", nullptr, lineCount(file.text)).arg(file.path)
                                 : revealHidden(file.path));
        m_text->setCode(file.text);
        m_note->present(!file.problem.isEmpty() ? file.problem
                        : hasHidden(file.text)  ? tr("This text has invisible characters, spelled out like ⟦U+200B⟧.")
                                                : QString());
        m_approve->setEnabled(isUsable && file.state != InstructionFile::State::Approved);
        m_turnDown->setEnabled(isUsable && file.state != InstructionFile::State::TurnedDown);
    }

    void decide(bool approved)
    {
        const int place = m_list->currentRow();
        whenDone(m_instructions.decide(m_files[place], approved), this, [this, place, approved](const Result<>& kept) {
            if (!kept)
                return m_note->present(kept.error(), theme::Tone::Bad);
            const bool waited = m_files[place].awaitsApproval();
            m_files[place].state = approved ? InstructionFile::State::Approved : InstructionFile::State::TurnedDown;
            m_list->item(place)->setText(labelOf(m_files[place]));
            if (waited && firstWaiting() < 0)
                return accept();
            m_list->setCurrentRow(waited ? firstWaiting() : place);
            m_list->setFocus();
            showChosen();
        });
    }

    ChatInstructions& m_instructions;
    QList<InstructionFile> m_files;
    QListWidget* m_list = new QListWidget;
    QLabel* m_path = plainLabel();
    CodeEditor* m_text = new CodeEditor;
    Banner* m_note = new Banner;
    Button* m_turnDown = new Button(tr("Do not use"));
    Button* m_approve = new Button(tr("Approve"), Look::Primary);
};

} // namespace

void reviewInstructions(ChatInstructions& instructions, QWidget* parent)
{
    whenDone(instructions.read(), parent,
             [&instructions, parent](const Result<>&) { (new InstructionsDialog(instructions, parent))->open(); });
}

} // namespace retort

#include "ui/panes/transcript/text_dialogs.h"

#include "core/base/text.h"
#include "core/runtime/services/databases/database_service.h"
#include "ui/kit/button.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPlainTextEdit>

namespace retort {
namespace {

struct TextDialog {
    Q_DECLARE_TR_FUNCTIONS(retort::TextDialog)

public:
    TextDialog(QWidget* parent, const QString& title, const QString& text, const QList<QWidget*>& footer)
        : dialog(new QDialog(parent)), field(new QPlainTextEdit(text))
    {
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(title);
        field->setAccessibleName(title);
        field->setTabChangesFocus(true);
        QBoxLayout* layout = column({field, holding(row(footer))}, theme::space::large);
        layout->setContentsMargins(theme::space::page, theme::space::page, theme::space::page, theme::space::large);
        dialog->setLayout(layout);
        dialog->open();
    }

    QDialog* dialog;
    QPlainTextEdit* field;
};

} // namespace

void showText(QWidget* parent, const QString& title, const QString& text)
{
    auto* close = new Button(TextDialog::tr("Close"));
    const TextDialog shown(parent, title, text, {nullptr, close});
    shown.field->setReadOnly(true);
    shown.field->setFont(theme::codeFont());
    resizeOnScreen(*shown.dialog, {theme::scaled(680), theme::scaled(480)});
    QObject::connect(close, &Button::clicked, shown.dialog, &QDialog::reject);
}

void showToolCalls(QWidget* parent, const QList<ToolUse>& uses)
{
    QStringList calls;
    for (const ToolUse& use : uses) {
        const QString answer =
            use.outcome == ToolUse::Outcome::Ok ? TextDialog::tr("Result: %1") : TextDialog::tr("No result: %1");
        calls << TextDialog::tr("%1 of %2, %L3 s").arg(use.tool, use.server).arg(use.seconds, 0, 'f', 2) + '\n' +
                     TextDialog::tr("Arguments: %1").arg(use.arguments) + '\n' + answer.arg(use.answer);
    }
    showText(parent, TextDialog::tr("Tool calls"), revealHidden(calls.join("\n\n")));
}

void reviewWrite(QWidget* parent, const WriteQuestion& question, const std::function<void()>& onAllowed)
{
    auto* close = new Button(TextDialog::tr("Close"));
    auto* allow = new Button(TextDialog::tr("Allow this write"));
    QLabel* note = mutedLabel(TextDialog::tr("Undo cannot take this back."));
    note->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    const QString parameters =
        question.parameters.isEmpty() ? QString() : "\n\n" + TextDialog::tr("Parameters: %1").arg(question.parameters);
    const TextDialog shown(parent, TextDialog::tr("Write to %1").arg(question.connection),
                           question.statement + parameters, {note, close, allow});
    shown.field->setReadOnly(true);
    shown.field->setFont(theme::codeFont());
    resizeOnScreen(*shown.dialog, {theme::scaled(760), theme::scaled(560)});
    QObject::connect(close, &Button::clicked, shown.dialog, &QDialog::reject);
    QObject::connect(allow, &Button::clicked, shown.dialog, &QDialog::accept);
    QObject::connect(shown.dialog, &QDialog::accepted, parent, onAllowed);
}

void editMessage(QWidget* parent, const QString& text, const std::function<void(const QString&)>& onSend)
{
    auto* cancel = new Button(TextDialog::tr("Cancel"));
    auto* send = new Button(TextDialog::tr("Send"), Look::Primary);
    send->setShortcut(Qt::CTRL | Qt::Key_Return);
    QLabel* note =
        mutedLabel(TextDialog::tr("The chat from here on is kept as another version. Files stay as they are."));
    note->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    const TextDialog shown(parent, TextDialog::tr("Edit the message"), text, {note, cancel, send});
    shown.field->moveCursor(QTextCursor::End);
    resizeOnScreen(*shown.dialog, {theme::scaled(600), theme::scaled(260)});
    QObject::connect(cancel, &Button::clicked, shown.dialog, &QDialog::reject);
    QObject::connect(send, &Button::clicked, shown.dialog, &QDialog::accept);
    QObject::connect(shown.dialog, &QDialog::accepted, parent, [=] { onSend(shown.field->toPlainText()); });
}

} // namespace retort

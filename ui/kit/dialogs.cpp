#include "ui/kit/dialogs.h"

#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>

namespace retort {
namespace {

void openOnce(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QMessageBox* messageBox(QWidget* parent, const QString& text)
{
    auto* box = new QMessageBox(parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

} // namespace

void resizeOnScreen(QWidget& window, QSize size)
{
    // A guess, since a window learns of its frame only once it is shown.
    constexpr QSize frame(0, 40);
    window.resize(size.boundedTo(window.screen()->availableSize() - frame));
}

void showMessage(QWidget* parent, const QString& text)
{
    openOnce(messageBox(parent, text));
}

void confirm(QWidget* parent, const QString& question, const QString& detail, const QString& action,
             const std::function<void()>& onConfirmed)
{
    QMessageBox* box = messageBox(parent, question + "\n\n" + detail);
    QObject::connect(box->addButton(action, QMessageBox::AcceptRole), &QPushButton::clicked, parent, onConfirmed,
                     Qt::QueuedConnection);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    openOnce(box);
}

void askText(QWidget* parent, const QString& question, const QString& initial, const QString& action,
             const std::function<void(const QString&)>& onAnswered)
{
    auto* dialog = new QDialog(parent);
    auto* field = new QLineEdit(initial);
    field->setAccessibleName(question);
    field->setMinimumWidth(420);
    field->selectAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* proceed = buttons->addButton(action, QDialogButtonBox::AcceptRole);
    dialog->setWindowTitle(action);
    dialog->setLayout(column({plainLabel(question), field, buttons}, 12));
    dialog->layout()->setContentsMargins(20, 20, 20, 20);
    // Only a button that is in its dialog keeps Cancel from taking Enter.
    proceed->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { onAnswered(field->text()); });
    openOnce(dialog);
}

void chooseFiles(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QStringList&)>& onChosen)
{
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, onChosen);
    openOnce(dialog);
}

void chooseFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& onChosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    openOnce(dialog);
}

void chooseSavePath(QWidget* parent, const QString& title, const QString& name,
                    const std::function<void(const QString&)>& onChosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    openOnce(dialog);
}

} // namespace retort

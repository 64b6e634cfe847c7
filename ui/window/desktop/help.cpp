#include "ui/window/desktop/help.h"

#include "translations/translations.h"
#include "ui/kit/button.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QTreeWidget>

namespace retort {
namespace {

class Help {
    Q_DECLARE_TR_FUNCTIONS(retort::Help)
};

void present(const QString& title, QList<QWidget*> parts, QSize size, QWidget* window)
{
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* close = new Button(Help::tr("Close"));
    close->setDefault(true);
    QObject::connect(close, &Button::clicked, dialog, &QDialog::accept);
    dialog->setLayout(column(parts << holding(row({nullptr, close})), theme::space::large));
    dialog->layout()->setContentsMargins(20, 20, 20, 20);
    dialog->resize(QSize(theme::scaled(size.width()), theme::scaled(size.height())).boundedTo(window->size()));
    dialog->open();
}

QString keysText(const QList<QKeyCombination>& keys)
{
    QStringList texts;
    for (const QKeyCombination one : keys)
        texts << QKeySequence(one).toString(QKeySequence::NativeText);
    return texts.join(", ");
}

} // namespace

void showShortcuts(const QList<MenuEntry>& commands, QWidget* window)
{
    const QList<MenuEntry> others{
        {{}, Help::tr("Send the message"), keysText({Qt::Key_Return})},
        {{}, Help::tr("New line in the message"), keysText({Qt::SHIFT | Qt::Key_Return})},
        {{}, Help::tr("Read the chat message by message"), keysText({Qt::CTRL | Qt::Key_Up, Qt::CTRL | Qt::Key_Down})},
        {{}, Help::tr("Select messages"), keysText({Qt::SHIFT | Qt::Key_Up, Qt::SHIFT | Qt::Key_Down})},
        {{}, Help::tr("Fold or unfold in the editor"), keysText({Qt::CTRL | Qt::Key_BracketLeft})},
        {{}, Help::tr("Stop, or else hide the side panel"), keysText({Qt::Key_Escape})},
        {{}, Help::tr("Leave the editor"), keysText({Qt::Key_Escape})}};
    auto* list = new QTreeWidget;
    list->setAccessibleName(Help::tr("Keyboard shortcuts"));
    list->setHeaderLabels({Help::tr("Command"), Help::tr("Keys")});
    list->setRootIsDecorated(false);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const MenuEntry& command : commands + others) {
        if (!command.keys.isEmpty())
            list->addTopLevelItem(new QTreeWidgetItem({command.name, command.keys}));
    }
    present(Help::tr("Keyboard shortcuts"), {list}, {520, 560}, window);
}

void showAbout(const QString& dataFolder, QWidget* window)
{
    QLabel* logo = plainLabel();
    logo->setPixmap(QApplication::windowIcon().pixmap(QSize(48, 48), window->devicePixelRatio()));
    QLabel* name = plainLabel(QString("Retort " + QApplication::applicationVersion()).trimmed());
    name->setFont(theme::titleFont());

    QStringList facts{Help::tr("A model writes code, you review it, and a sandbox runs it."),
                      Help::tr("Chats and settings are kept in %1.").arg(dataFolder),
                      Help::tr("Free software under the MIT licence, built with Qt %1.").arg(qVersion())};
    QStringList translated;
    for (const Catalogue& catalogue : catalogues()) {
        if (catalogue.modelTranslated)
            translated << catalogue.name;
    }
    if (!translated.isEmpty())
        facts
            << Help::tr("These languages are model-translated, and may have mistakes: %1.").arg(translated.join(", "));
    QLabel* text = plainLabel(facts.join("\n\n"));
    text->setWordWrap(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    present(Help::tr("About Retort"), {holding(row({logo, name, nullptr})), text}, {460, 280}, window);
}

} // namespace retort

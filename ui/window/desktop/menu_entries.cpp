#include "ui/window/desktop/menu_entries.h"

#include <QMenuBar>
#include <QRegularExpression>

namespace retort {
namespace {

QString withoutMnemonic(QString text)
{
    // Chinese adds its mnemonics in brackets.
    static const QRegularExpression mnemonic(R"(\s*\(&\w\)|&)");
    return text.remove(mnemonic);
}

} // namespace

QList<MenuEntry> menuEntries(const QMenuBar& bar)
{
    QList<MenuEntry> entries;
    for (const QAction* heading : bar.actions()) {
        for (QAction* action : heading->menu()->actions()) {
            if (!action->isSeparator() && !action->menu()) {
                entries.append({withoutMnemonic(heading->text()), withoutMnemonic(action->text()),
                                action->shortcut().toString(QKeySequence::NativeText), action});
            }
        }
    }
    return entries;
}

} // namespace retort

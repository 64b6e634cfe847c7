#include "tests/ui/files_desk.h"

#include "tests/ui/steps.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QStatusBar>
#include <QTextDocument>
#include <QTreeWidget>

namespace retort::testing {
namespace {

const QStringList schemes{"file", "http", "https", "workspace"};

} // namespace

FilesDesk::FilesDesk(QList<ScriptedReply> replies) : Desk(std::move(replies))
{
    window->resize(1280, 720);
    for (const QString& scheme : schemes)
        QDesktopServices::setUrlHandler(scheme, this, "open");
}

FilesDesk::~FilesDesk()
{
    for (const QString& scheme : schemes)
        QDesktopServices::unsetUrlHandler(scheme);
}

bool FilesDesk::write(const QString& name, const QByteArray& content) const
{
    return run(QString("import pathlib\nfile = pathlib.Path('%1')\nfile.parent.mkdir(exist_ok=True)\n"
                       "file.write_bytes(bytes.fromhex('%2'));")
                   .arg(name, QString::fromLatin1(content.toHex())));
}

void FilesDesk::choose(const QString& list, const QString& item)
{
    QVERIFY(eventually([&] { return find<QComboBox>(list) && find<QComboBox>(list)->findText(item) >= 0; }));
    auto* box = find<QComboBox>(list);
    box->setCurrentText(item);
    emit box->activated(box->currentIndex());
}

QTreeWidgetItem* FilesDesk::inTree(const QString& name)
{
    const auto* tree = find<QTreeWidget>("Files");
    return tree ? tree->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0) : nullptr;
}

bool FilesDesk::chooseFile(const QString& name)
{
    if ((!find<QTreeWidget>("Files") && !click("Show or hide all files")) ||
        !eventually([&] { return inTree(name) != nullptr; }))
        return false;
    auto* tree = find<QTreeWidget>("Files");
    tree->scrollToItem(inTree(name));
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(inTree(name)).center());
    return true;
}

bool FilesDesk::chooseAction(const QString& name)
{
    return click("More file actions") && clickInPopup(name);
}

bool FilesDesk::answerFileDialog(const QString& path) const
{
    const auto dialog = [] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()); };
    if (!eventually([&] { return dialog() != nullptr; }))
        return false;
    dialog()->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog())->accept();
    return eventually([&] { return find<QStatusBar>()->currentMessage().startsWith("Saved " + path); });
}

bool FilesDesk::reads(const QString& view, const QString& text)
{
    QString shown;
    const bool found = eventually([&] {
        const auto* area = find<QAbstractScrollArea>(view);
        const auto* document = area ? area->findChild<QTextDocument*>() : nullptr;
        shown = document ? document->toPlainText() : QString();
        return shown.contains(text);
    });
    if (!found)
        qWarning("%s says:\n%s", qPrintable(view), qPrintable(shown));
    return found;
}

} // namespace retort::testing

#include "ui/panes/editor/sheet_tabs.h"

#include "core/base/text.h"
#include "core/session/chat_session.h"
#include "ui/kit/button.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/panes/editor/file_sheet.h"
#include "ui/panes/editor/notebook_sheet.h"
#include "ui/panes/editor/scratch_sheet.h"
#include "ui/viewers/code/code_editor.h"

#include <QStackedWidget>
#include <QTabBar>

namespace retort {
namespace {

constexpr qsizetype longestTabName = 120;
constexpr int widestTabLabel = 130;

} // namespace

SheetTabs::SheetTabs(ChatSession& session, QTabBar& tabs, QStackedWidget& pages)
    : m_session(session), m_tabs(tabs), m_pages(pages), m_fixedTabs(tabs.count())
{
    connect(&tabs, &QTabBar::currentChanged, this, &SheetTabs::onTabChanged);
    connect(&tabs, &QTabBar::tabBarDoubleClicked, this, [this](int tab) {
        if (tab >= m_fixedTabs)
            rename();
    });
}

void SheetTabs::restore()
{
    const JsonObject& drafts = m_session.info().drafts;
    const JsonArray stored = drafts["tabs"].toArray();
    for (const Json& tab : stored) {
        if (tab["file"].isString())
            add(tab["name"].toString(), new FileSheet(m_session, tab));
        else if (tab["cells"].isArray())
            add(tab["name"].toString(), new NotebookSheet(m_session, NotebookSheet::fromStored(tab)));
        else
            add(tab["name"].toString(),
                new ScratchSheet(m_session, {tab["language"].toString(), tab["code"].toString()}));
    }
    // Chats from before there were tabs have their one under these names.
    if (m_sheets.isEmpty())
        add({}, new ScratchSheet(m_session, {drafts["scratch_language"].toString(), drafts["scratch"].toString()}));
    m_latest = m_sheets.value(drafts["tab"].toInt(), m_sheets.first());
}

void SheetTabs::save(JsonObject& drafts) const
{
    // A new chat in which nothing was done is not stored.
    const auto isUntouched = [this](const Sheet* sheet) {
        const auto* file = qobject_cast<const FileSheet*>(sheet);
        return file ? !file->isUnsaved() && m_session.log().entries().isEmpty()
                    : sheet->isEmpty() && sheet->objectName().isEmpty();
    };
    if (std::ranges::all_of(m_sheets, isUntouched))
        return;
    JsonArray stored;
    for (const Sheet* sheet : m_sheets) {
        JsonObject tab = sheet->stored();
        tab["name"] = sheet->objectName();
        stored << tab;
    }
    drafts["tabs"] = stored;
    drafts["tab"] = qint64(m_sheets.indexOf(m_latest));
}

int SheetTabs::tabOf(const Sheet& sheet) const
{
    return m_fixedTabs + int(std::ranges::find(m_sheets, &sheet) - m_sheets.begin());
}

// The first has no name of its own, and so follows the window's language.
QString SheetTabs::nameOf(const Sheet& sheet) const
{
    return sheet.objectName().isEmpty() ? tr("Scratch") : sheet.objectName();
}

void SheetTabs::setName(Sheet& sheet, const QString& name)
{
    sheet.setObjectName(name.simplified().left(longestTabName));
    const QString shown = revealHidden(nameOf(sheet));
    const auto* file = qobject_cast<FileSheet*>(&sheet);
    QString label = m_tabs.fontMetrics().elidedText(shown, Qt::ElideMiddle, theme::scaled(widestTabLabel));
    m_tabs.setTabText(tabOf(sheet), (file && file->isUnsaved() ? "• " : "") + label.replace('&', "&&"));
    m_tabs.setTabToolTip(tabOf(sheet), plainTip(file ? revealHidden(file->path()) : shown));
}

QString SheetTabs::freeName() const
{
    for (int number = 2;; ++number) {
        if (const QString name = tr("Scratch %1").arg(number);
            std::ranges::none_of(m_sheets, [&](const Sheet* sheet) { return sheet->objectName() == name; }))
            return name;
    }
}

Sheet* SheetTabs::inFront() const
{
    return m_sheets.value(m_tabs.currentIndex() - m_fixedTabs);
}

Sheet& SheetTabs::add(const QString& name, Sheet* sheet)
{
    m_sheets << sheet;
    m_pages.addWidget(sheet);
    m_tabs.addTab({});
    setName(*sheet, name);
    if (auto* file = qobject_cast<FileSheet*>(sheet))
        connect(file, &FileSheet::stateChanged, this, [this, file] { setName(*file, file->objectName()); });
    emit added(sheet);
    return *sheet;
}

void SheetTabs::show(Sheet& sheet)
{
    m_tabs.setCurrentIndex(tabOf(sheet));
    emit shown();
    sheet.setFocus();
}

void SheetTabs::onTabChanged()
{
    if (Sheet* front = inFront(); front && std::exchange(m_latest, front) != front)
        emit changed();
    for (const Sheet* sheet : std::as_const(m_sheets)) {
        QWidget* old = m_tabs.tabButton(tabOf(*sheet), QTabBar::RightSide);
        const bool canClose = sheet == inFront() && m_sheets.size() > 1;
        if (canClose == (old != nullptr))
            continue;
        Button* button = canClose ? iconButton("close", tr("Close the tab")) : nullptr;
        if (button) {
            button->setFixedSize(theme::scaled(18), theme::scaled(18));
            button->setIconSize(button->size() * 0.7);
            button->setFocusPolicy(Qt::NoFocus);
            connect(button, &Button::clicked, this, &SheetTabs::close);
        }
        m_tabs.setTabButton(tabOf(*sheet), QTabBar::RightSide, button);
        if (old)
            old->deleteLater();
    }
}

void SheetTabs::addScratch()
{
    const CodeEditor* last = m_latest->editor();
    show(add(freeName(), new ScratchSheet(m_session, {last && m_latest->canRun() ? last->language() : QString(), {}})));
}

void SheetTabs::openInScratch(const CodeCell& content)
{
    QList<Sheet*> scratch = QList{m_latest} + m_sheets;
    scratch.removeIf([](Sheet* sheet) { return !qobject_cast<ScratchSheet*>(sheet); });
    auto found =
        std::ranges::find_if(scratch, [&](const Sheet* sheet) { return sheet->editor()->code() == content.code; });
    if (found == scratch.end())
        found = std::ranges::find_if(scratch, &Sheet::isEmpty);
    Sheet& sheet = found == scratch.end() ? add(freeName(), new ScratchSheet(m_session, {})) : **found;
    sheet.editor()->setLanguage(content.language);
    if (sheet.editor()->code() != content.code)
        sheet.editor()->replaceCode(content.code);
    show(sheet);
    emit changed();
}

void SheetTabs::addNotebook(const QString& name, const Notebook& notebook)
{
    show(add(name, new NotebookSheet(m_session, notebook)));
}

void SheetTabs::openFile(const QString& path)
{
    const auto found = std::ranges::find_if(m_sheets, [&](const Sheet* sheet) {
        const auto* file = qobject_cast<const FileSheet*>(sheet);
        return file && file->path() == path;
    });
    show(found == m_sheets.end() ? add(path.section('/', -1), new FileSheet(m_session, JsonObject{{"file", path}}))
                                 : **found);
}

void SheetTabs::rename()
{
    // That would look as if the file were renamed.
    if (qobject_cast<FileSheet*>(m_latest))
        return;
    askText(m_tabs.window(), tr("The tab's name:"), nameOf(*m_latest), tr("Rename"),
            [this, sheet = QPointer(m_latest)](const QString& name) {
                if (!sheet || name.trimmed().isEmpty())
                    return;
                setName(*sheet, name);
                emit changed();
            });
}

void SheetTabs::close()
{
    const auto* file = qobject_cast<FileSheet*>(m_latest);
    if (file ? !file->isUnsaved() : m_latest->isEmpty())
        return remove(*m_latest);
    const bool isNotebook = qobject_cast<NotebookSheet*>(m_latest);
    confirm(m_tabs.window(), tr("Close “%1”?").arg(revealHidden(nameOf(*m_latest))),
            file         ? tr("Your unsaved changes are lost. The file stays as it is.")
            : isNotebook ? tr("Your changes to its cells are lost. Its file stays as it is.")
                         : tr("Its code is lost, except for what was run, which stays in the history."),
            tr("Close"), [this, sheet = QPointer(m_latest)] {
                if (sheet)
                    remove(*sheet);
            });
}

void SheetTabs::remove(Sheet& sheet)
{
    if (m_sheets.size() == 1)
        add({}, new ScratchSheet(m_session, {}));
    const int tab = tabOf(sheet);
    m_sheets.removeOne(&sheet);
    sheet.disconnect(this);
    m_latest = m_sheets.at(std::max(tab - m_fixedTabs - 1, 0));
    m_pages.removeWidget(&sheet);
    sheet.deleteLater();
    m_tabs.removeTab(tab);
    show(*m_latest);
    onTabChanged();
    emit changed();
}

void SheetTabs::step(int tabs)
{
    m_tabs.setCurrentIndex((m_tabs.currentIndex() + tabs + m_tabs.count()) % m_tabs.count());
    emit shown();
    m_pages.currentWidget()->setFocus();
}

} // namespace retort

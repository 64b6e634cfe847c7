#include "ui/panes/attach/profile_dialog.h"

#include "core/agent/loaded_tables.h"
#include "core/agent/model_description.h"
#include "core/base/text.h"
#include "core/runtime/data/profile_flags.h"
#include "core/session/attacher.h"
#include "core/session/chat_session.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/panes/attach/correction_bar.h"
#include "ui/panes/attach/first_rows.h"
#include "ui/panes/attach/flag_list.h"
#include "ui/panes/attach/left_out_rows.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTabBar>

namespace retort {
namespace {

constexpr int tableTab = 0;
constexpr int modelTab = 1;
constexpr int leftOutTab = 2;

} // namespace

ProfileDialog::ProfileDialog(ChatSession& session, QString path, QWidget* parent)
    : QDialog(parent), m_session(session), m_path(std::move(path)),
      m_tabs(tabBar({tr("Table"), tr("Sent to the model"), tr("Left out")})), m_member(new QComboBox),
      m_shape(new ElidedLabel), m_undo(new Button(tr("Undo corrections"), Look::Link)), m_status(new Banner),
      m_corrections(new CorrectionBar), m_rows(new FirstRows), m_flags(new FlagList), m_outline(new QPlainTextEdit),
      m_leftOut(new LeftOutRows), m_leftOutFlags(new FlagList), m_modelText(new QPlainTextEdit),
      m_namesOnly(new QCheckBox(tr("Send names and types only, with no values, in this chat")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(revealHidden(QFileInfo(m_path).fileName()));
    m_tabs->setAccessibleName(tr("Views of the attachment"));
    auto* pages = new QStackedWidget;
    pages->addWidget(tablePage());
    pages->addWidget(modelPage());
    pages->addWidget(leftOutPage());
    m_tabs->setTabVisible(leftOutTab, false);
    auto* done = new Button(tr("Done"), Look::Primary);
    setLayout(column({m_tabs, pages, holding(row({m_namesOnly, nullptr, done}))}, 12));
    layout()->setContentsMargins(20, 12, 20, 16);
    resizeOnScreen(*this, {theme::scaled(880), theme::scaled(660)});

    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(done, &Button::clicked, this, &QDialog::accept);
    m_namesOnly->setChecked(session.settings().sharing == DataSharing::NamesAndTypes);
    connect(m_namesOnly, &QCheckBox::toggled, this, [this](bool namesOnly) {
        ChatSettings settings = m_session.settings();
        settings.sharing = namesOnly ? DataSharing::NamesAndTypes : DataSharing::FirstRows;
        m_session.setSettings(settings);
        showModelText();
    });
    connect(&session.attacher(), &Attacher::changed, this, [this](const QString& changed) {
        if (changed == m_path)
            listMembers();
        if (changed == m_path || changed == shownPath())
            showTable();
        if (!m_session.attacher().pending(changed).isUnderWay())
            showModelText();
    });
    listMembers();
    showTable();
    showModelText();
}

QWidget* ProfileDialog::tablePage()
{
    m_member->setAccessibleName(tr("File in the folder"));
    m_shape->setFont(theme::boldFont());
    m_undo->setAutoDefault(false);
    m_outline->setAccessibleName(tr("Outline and first text"));
    m_outline->setReadOnly(true);
    m_outline->setTabChangesFocus(true);
    QBoxLayout* title = row({m_member, m_shape, m_undo});
    title->setStretchFactor(m_shape, 1);
    QBoxLayout* page = column({holding(title), m_corrections, m_status, m_rows, m_flags, m_outline}, 10);
    page->setStretchFactor(m_flags, 1);
    page->setStretchFactor(m_outline, 1);
    m_undo->hide();
    m_outline->hide();

    connect(m_member, &QComboBox::currentIndexChanged, this, [this] {
        m_rows->present({}, true);
        showTable();
    });
    connect(m_status, &Banner::actionClicked, this, &ProfileDialog::onStatusAction);
    connect(m_undo, &Button::clicked, this, [this] { m_session.attacher().correct(shownPath(), {}); });
    connect(m_corrections, &CorrectionBar::chosen, this, &ProfileDialog::choose);
    connect(m_flags, &FlagList::chosen, this, &ProfileDialog::choose);
    connect(m_rows, &FirstRows::typeChosen, this, [this](const QString& name, ColumnType type) {
        choose({{"types", JsonObject{{name, columnTypeNames.nameOf(type)}}}});
    });
    return holding(page);
}

QWidget* ProfileDialog::leftOutPage()
{
    connect(m_leftOutFlags, &FlagList::chosen, this, &ProfileDialog::choose);
    QBoxLayout* page = column({m_leftOut, m_leftOutFlags}, 10);
    page->setStretchFactor(m_leftOut, 2);
    page->setStretchFactor(m_leftOutFlags, 1);
    return holding(page);
}

QWidget* ProfileDialog::modelPage()
{
    m_modelText->setAccessibleName(tr("What the model will be sent"));
    m_modelText->setReadOnly(true);
    m_modelText->setFont(theme::codeFont());
    m_modelText->setTabChangesFocus(true);
    QLabel* remark = mutedLabel(tr("This goes with your message, shortened if the model has little room. The file "
                                   "itself is not sent, unless it is a picture and the model can see. What code "
                                   "prints is sent too."));
    return holding(column({remark, m_modelText}, 8));
}

QString ProfileDialog::shownPath() const
{
    return m_member->count() > 0 ? m_member->currentData().toString() : m_path;
}

void ProfileDialog::listMembers()
{
    const QStringList members = m_session.attacher().describedMembers(m_path);
    for (const QString& member : members.mid(m_member->count()))
        m_member->addItem(revealHidden(member.sliced(m_path.size() + 1)), member);
    m_member->setVisible(m_member->count() > 0);
}

void ProfileDialog::showTable()
{
    const PendingFile file = m_session.attacher().pending(shownPath());
    const DataProfile& profile = file.profile;
    if (file.isUnderWay()) {
        const QString text = tr("Reading, %1%").arg(file.progress * 100 / DataReader::fullProgress);
        m_status->present(text, theme::Tone::Accent, tr("Cancel"));
        return;
    }
    const bool isCancelled = file.state == PendingFile::State::Cancelled;
    if (isCancelled) {
        m_status->present(tr("Reading was cancelled. The file is attached all the same."), theme::Tone::Neutral,
                          tr("Read it"));
    } else {
        const bool isCorrected = profile.options != ReadingOptions();
        m_status->present(profile.problem, theme::Tone::Bad, isCorrected ? tr("Undo corrections") : tr("Try again"));
    }
    const bool hasTable = !profile.tables.isEmpty();
    const TableProfile table = profile.tables.value(0);
    const QString place = revealHidden(describePlace(table));
    m_shape->setText(profile.document  ? describeShape(*profile.document)
                     : !hasTable       ? formatSize(file.bytes)
                     : place.isEmpty() ? describeShape(table)
                                       : place + " · " + describeShape(table));
    m_undo->setVisible(hasTable && profile.options != ReadingOptions());
    m_corrections->present(profile);
    m_rows->present(table, profile.statesItsTypes());
    m_rows->setVisible(hasTable);
    m_flags->present(profile);
    showOutline(profile);
    showLeftOut(profile);
    if (!hasTable && !profile.document && !isCancelled && profile.problem.isEmpty() && m_member->count() == 0) {
        m_tabs->setCurrentIndex(modelTab);
        m_tabs->setTabVisible(tableTab, false);
    }
}

void ProfileDialog::showOutline(const DataProfile& profile)
{
    m_tabs->setTabText(tableTab, profile.document ? tr("Outline") : tr("Table"));
    m_outline->setVisible(profile.document.has_value());
    m_flags->setVisible(!profile.document);
    if (!profile.document)
        return;
    m_corrections->hide();
    const DocumentProfile& document = *profile.document;
    const QString text = document.text.isEmpty() ? tr("No text was found. The pages may be scans.")
                                                 : tr("It begins:") + '\n' + document.text;
    m_outline->setPlainText(revealHidden((document.outlineText(document.outline.size()) + "\n\n" + text).trimmed()));
}

void ProfileDialog::showLeftOut(const DataProfile& profile)
{
    static const QStringList reasons{"title_rows", "data_above",  "units_row",
                                     "total_rows", "footer_rows", "repeated_header"};
    DataProfile narrowed = profile;
    for (TableProfile& table : narrowed.tables)
        table.flags.removeIf([](const ProfileFlag& flag) { return !reasons.contains(flag.code); });
    m_leftOutFlags->present(narrowed);
    m_leftOut->present(profile);
    const bool hasRows = m_leftOut->rowCount() > 0;
    if (!hasRows && m_tabs->currentIndex() == leftOutTab)
        m_tabs->setCurrentIndex(tableTab);
    m_tabs->setTabVisible(leftOutTab, hasRows);
}

void ProfileDialog::choose(const JsonObject& choice)
{
    Attacher& attacher = m_session.attacher();
    DataProfile profile = attacher.pending(shownPath()).profile;
    // A header row is about the table that is shown, which need not be the sheet's first.
    if (choice.contains("header_row") && !profile.tables.isEmpty())
        profile.options.table = profile.tables.first().number;
    attacher.correct(shownPath(), profile.options.with(choice));
}

void ProfileDialog::showModelText()
{
    const QList<Attachment> files = m_session.attacher().preview(m_path);
    const QList<LoadedTable> loads =
        m_session.runsModelsCode() ? tablesToLoad(m_session.log(), files) : QList<LoadedTable>();
    const QString text = describeForModel(files, m_session.settings().sharing, messageDescriptionLength, {}, loads);
    m_modelText->setPlainText(revealHidden(text));
}

void ProfileDialog::onStatusAction()
{
    Attacher& attacher = m_session.attacher();
    const PendingFile file = attacher.pending(shownPath());
    if (file.isUnderWay())
        attacher.cancel(shownPath());
    else
        attacher.correct(shownPath(), file.profile.problem.isEmpty() ? file.profile.options : ReadingOptions());
}

} // namespace retort

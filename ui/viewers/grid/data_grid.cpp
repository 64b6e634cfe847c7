#include "ui/viewers/grid/data_grid.h"

#include "core/base/async.h"
#include "core/base/text.h"
#include "core/runtime/data/document_viewer_files.h"
#include "core/runtime/data/profile.h"
#include "core/session/chat_session.h"
#include "ui/kit/banner.h"
#include "ui/kit/parts.h"
#include "ui/viewers/grid/grid_filter.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QStackedWidget>

namespace retort {
namespace {

JsonObject profileOf(const ChatLog& log, const FileVersion& file)
{
    JsonObject profile;
    for (const Entry& entry : log.entries()) {
        if (const auto* message = entry.as<UserMessage>()) {
            for (const Attachment& attachment : message->attachments) {
                if (attachment.file.hash == file.hash && (profile.isEmpty() || attachment.file.path == file.path))
                    profile = attachment.profile;
            }
        }
    }
    return profile;
}

} // namespace

DataGrid::DataGrid(ChatSession& session)
    : m_session(session), m_copier(m_source), m_sheets(narrowChoice(tr("Sheet"))),
      m_tables(narrowChoice(tr("Table number"))), m_filter(new GridFilter(m_source)),
      m_bar(row({m_sheets, m_tables, m_filter})), m_problem(new Banner), m_pages(new QStackedWidget),
      m_note(mutedLabel()), m_table(new GridTable(m_source)), m_rows(plainLabel()), m_facts(new ElidedLabel)
{
    m_bar->setContentsMargins(theme::space::medium, theme::space::small, theme::space::medium, theme::space::small);
    m_bar->setStretchFactor(m_filter, 1);
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setMargin(theme::space::large);
    m_facts->setForegroundRole(QPalette::PlaceholderText);
    for (QLabel* label : {m_rows, m_facts})
        label->setFont(theme::smallFont());
    QBoxLayout* cells = row({m_table, m_table->rowBar()});
    cells->setSpacing(0);
    QBoxLayout* footer = row({m_rows, m_facts});
    footer->setSpacing(theme::space::large);
    footer->setContentsMargins(m_bar->contentsMargins());
    m_pages->addWidget(m_note);
    m_pages->addWidget(holding(column({holding(cells), rule(), holding(footer)})));
    setLayout(column({holding(m_bar), m_problem, rule(), m_pages}));
    static_cast<QBoxLayout*>(layout())->setStretchFactor(m_pages, 1);
    setFocusProxy(m_table);

    connect(m_sheets, &QComboBox::activated, this, [this](int index) { openTable(m_source.sheets().value(index)); });
    connect(m_tables, &QComboBox::activated, this, [this](int index) { openTable(m_source.sheet(), index + 1); });
    connect(m_problem, &Banner::actionClicked, &m_source, &GridSource::retry);
    connect(&m_source, &GridSource::reshaped, this, &DataGrid::onReshaped);
    connect(&m_source, &GridSource::stateChanged, this, &DataGrid::showState);
    connect(&m_source, &GridSource::summaryArrived, this, &DataGrid::showFacts);

    QHeaderView* names = m_table->horizontalHeader();
    names->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(names, &QHeaderView::sectionClicked, this, &DataGrid::cycleSort);
    connect(names, &QWidget::customContextMenuRequested, this,
            [this, names](const QPoint& place) { showMenu(names->logicalIndexAt(place), names->mapToGlobal(place)); });
    connect(m_table, &QWidget::customContextMenuRequested, this, [this](const QPoint& place) {
        showMenu(m_table->currentIndex().column(), m_table->viewport()->mapToGlobal(place));
    });
    connect(m_table, &GridTable::copyRequested, this, [this] {
        const qint64 rows = m_table->selectedRange().rows;
        copy(rows > 1 && rows == m_source.rowCount());
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &DataGrid::showFacts);
    showNote({});
}

DataGrid::~DataGrid()
{
    // Both refer to the source, which goes before a widget's children do.
    delete m_filter;
    m_table->selectionModel()->disconnect(this);
    delete m_table;
}

bool DataGrid::opens(const QString& fileName)
{
    return mayHoldTable(fileName) && !fileName.endsWith(".txt", Qt::CaseInsensitive);
}

void DataGrid::showFile(const FileVersion& file)
{
    const QString path = m_session.runner().blobs().pathOf(file.hash);
    if (path.isEmpty())
        return showNote(tr("This version of the file was not kept."));
    const JsonObject profile = profileOf(m_session.log(), file);
    const DataFile data{path, revealHidden(QFileInfo(file.path).fileName())};
    if (data.path != m_file.path || data.name != m_file.name || profile["options"].toObject() != m_corrections)
        showData(data, profile["options"].toObject(), profile["tables"][0]["sheet"].toString(),
                 profile["tables"][0]["table"].toInt());
}

void DataGrid::showData(const DataFile& file, const JsonObject& corrections, const QString& sheet, int table)
{
    showNote({});
    m_file = file;
    m_corrections = corrections;
    m_correctedSheet = sheet;
    m_correctedTable = table;
    openTable(sheet);
}

void DataGrid::showNote(const QString& text)
{
    m_file = {};
    m_noteText = text;
    m_filter->clearText();
    m_source.open({}, {});
}

void DataGrid::addToBar(QWidget* first, QWidget* last)
{
    m_bar->insertWidget(0, first, 0, Qt::AlignLeading);
    m_bar->addWidget(last);
}

void DataGrid::showEvent(QShowEvent*)
{
    m_source.setActive(true);
}

void DataGrid::hideEvent(QHideEvent*)
{
    m_source.setActive(false);
}

void DataGrid::openTable(const QString& sheet, int number)
{
    ReadingOptions corrected = ReadingOptions::fromJson(m_corrections);
    corrected.sheet = m_correctedSheet;
    JsonObject choice{{"sheet", sheet}};
    if (number > 0) {
        corrected.table = m_correctedTable;
        choice["table"] = number;
    }
    const JsonObject layout = corrected.with(choice).toJson();
    m_noteText = tr("Reading…");
    m_filter->clearText();
    // The document viewer calculates the formulas that code wrote.
    const QString viewer = QFileInfo(m_file.name).suffix().startsWith("xls", Qt::CaseInsensitive)
                               ? documentViewerFiles::packages()
                               : QString();
    m_source.open(
        [this, file = m_file, viewer](const QString& operation, JsonObject arguments) {
            arguments["packages"] = viewer;
            return m_session.data().ask(m_session.settings().sandboxChoice(), operation, file, arguments, viewer);
        },
        layout);
}

void DataGrid::onReshaped()
{
    QStringList sheets;
    std::ranges::transform(m_source.sheets(), std::back_inserter(sheets), revealHidden);
    setChoices(*m_sheets, sheets);
    m_sheets->setCurrentIndex(int(m_source.sheets().indexOf(m_source.sheet())));
    m_sheets->setVisible(sheets.size() > 1);
    QStringList tables;
    for (int number = 1; number <= m_source.tableCount(); ++number)
        tables << tr("Table %1").arg(number);
    setChoices(*m_tables, tables);
    m_tables->setCurrentIndex(m_source.table() - 1);
    m_tables->setVisible(tables.size() > 1);
    showFacts();
}

void DataGrid::showState()
{
    const bool hasTable = !m_source.columns().isEmpty();
    const bool isFiltered = !m_source.query().filters.isEmpty();
    m_pages->setCurrentIndex(hasTable ? 1 : 0);
    m_note->setText(m_source.problem().isEmpty() ? m_noteText : QString());
    m_problem->present(m_source.problem(), theme::Tone::Warning, isFiltered ? QString() : tr("Try again"));
    m_rows->setText(rowsText());
}

QString DataGrid::rowsText() const
{
    const std::optional<qint64> total = m_source.totalRows();
    const int rows = int(m_source.rowCount());
    if (!total && !m_source.problem().isEmpty())
        return tr("Only the first rows");
    if (!total)
        return tr("First rows; reading the rest… %L1%").arg(m_source.percentRead());
    if (!m_source.isSettled() && m_source.problem().isEmpty())
        return tr("Sorting and filtering…");
    const QString count =
        rows == *total ? tr("%Ln row(s)", nullptr, rows) : tr("%L1 of %L2 rows").arg(rows).arg(*total);
    QStringList parts{count, tr("%Ln column(s)", nullptr, int(m_source.columns().size()))};
    if (m_source.leftOut() > 0)
        parts << tr("%Ln row(s) of totals or notes left out", nullptr, m_source.leftOut());
    if (m_source.uncalculated() > 0)
        parts << tr("%Ln formula(s) not calculated", nullptr, m_source.uncalculated());
    return parts.join(" · ");
}

void DataGrid::showFacts()
{
    const int column = m_table->currentIndex().column();
    const ColumnSummary* summary = column >= 0 ? m_source.summary(column) : nullptr;
    m_facts->setText(summary ? m_source.columns().value(column).name + ": " + summary->facts().join(" · ") : QString());
    m_facts->setToolTip(plainTip(m_facts->text()));
}

void DataGrid::sortBy(std::optional<int> column, bool descending)
{
    m_source.setQuery({column, descending, m_source.query().filters});
}

void DataGrid::cycleSort(int column)
{
    const GridQuery& query = m_source.query();
    if (query.sortColumn != column)
        sortBy(column);
    else if (!query.descending)
        sortBy(column, true);
    else
        sortBy({});
}

void DataGrid::showMenu(int column, const QPoint& place)
{
    if (column < 0)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const GridTable::Range range = m_table->selectedRange();
    menu->addAction(tr("Copy"), this, [this] { copy(false); })->setEnabled(range.rows > 0);
    menu->addAction(tr("Copy with column names"), this, [this] { copy(true); })->setEnabled(range.rows > 0);
    menu->addAction(tr("Select column"), this, [this, column] { m_table->selectColumn(column); });
    menu->addSeparator();
    menu->addAction(tr("Sort ascending"), this, [this, column] { sortBy(column); });
    menu->addAction(tr("Sort descending"), this, [this, column] { sortBy(column, true); });
    menu->addAction(tr("Original order"), this, [this] { sortBy({}); })
        ->setEnabled(m_source.query().sortColumn.has_value());
    menu->addSeparator();
    menu->addAction(tr("Filter this column…"), this, [this, column] { m_filter->edit(column); });
    const bool isOneCell = range.rows == 1 && range.columns == 1 && range.firstColumn == column;
    if (const QString* cell = isOneCell ? m_source.cell(range.firstRow, column) : nullptr;
        cell && cell->size() <= GridSource::longestCell) {
        menu->addAction(tr("Only rows with this value"), this,
                        [this, column, value = *cell] { m_filter->keepOnly(column, value); });
    }
    menu->popup(place);
}

void DataGrid::copy(bool withNames)
{
    const GridTable::Range range = m_table->selectedRange();
    if (range.rows == 0)
        return;
    m_facts->setText(tr("Copying…"));
    whenDone(m_copier.copy(range, withNames), this, [this](const Result<int>& cells) {
        if (!cells) {
            showFacts();
            return m_problem->present(cells.error());
        }
        showState();
        m_facts->setText(tr("Copied %Ln cell(s)", nullptr, *cells));
    });
}

} // namespace retort

#include "ui/viewers/grid/grid_source.h"

namespace retort {
namespace {

constexpr qsizetype pageCacheBytes = 24 << 20;
constexpr qsizetype cellOverhead = 56;
constexpr qsizetype maxSummaries = 256;
constexpr qsizetype maxSheets = 1000;

} // namespace

GridSource::GridSource() : m_pages(pageCacheBytes), m_summaries(maxSummaries)
{
    connect(&m_pending, &QFutureWatcherBase::finished, this, &GridSource::onAnswered);
    connect(&m_pending, &QFutureWatcherBase::progressValueChanged, this, &GridSource::stateChanged);
}

GridSource::~GridSource()
{
    m_pending.cancel();
}

void GridSource::open(const Ask& ask, const JsonObject& layout)
{
    m_pending.cancel();
    m_use = nullptr;
    m_ask = ask;
    m_layout = layout;
    m_isOpen = false;
    m_problem.clear();
    m_columns.clear();
    m_query = {};
    m_shownQuery.reset();
    m_rowCount = 0;
    m_totalRows.reset();
    m_pages.clear();
    m_summaries.clear();
    m_wantedPage.reset();
    m_wantedSummary.reset();
    // A sheet that cannot be read must leave the way to the others open.
    m_sheet = layout["sheet"].toString();
    if (!m_sheets.contains(m_sheet))
        m_sheets.clear();
    m_table = layout["table"].toInt();
    if (m_table == 0)
        m_tableCount = 0;
    emit reshaped();
    retry();
}

void GridSource::setQuery(const GridQuery& query)
{
    if (std::exchange(m_query, query) != query)
        retry();
}

void GridSource::setActive(bool active)
{
    m_isActive = active;
    proceedLater();
}

void GridSource::retry()
{
    m_problem.clear();
    emit stateChanged();
    proceedLater();
}

int GridSource::percentRead() const
{
    return m_use ? m_pending.progressValue() * 100 / DataReader::fullProgress : 0;
}

const QString* GridSource::cell(qint64 row, int column)
{
    static const QString missing;
    const PageKey key(row / pageRows, column / pageColumns);
    const QList<QStringList>* page = m_pages[key];
    if (!page) {
        m_wantedPage = key;
        proceedLater();
        return nullptr;
    }
    const bool isThere = row % pageRows < page->size() && column % pageColumns < page->at(row % pageRows).size();
    return isThere ? &page->at(row % pageRows).at(column % pageColumns) : &missing;
}

const ColumnSummary* GridSource::summary(int column)
{
    const ColumnSummary* summary = m_summaries[column];
    if (!summary && !m_wantedSummary) {
        m_wantedSummary = column;
        proceedLater();
    }
    return summary;
}

GridSource::Answer GridSource::fetch(qint64 firstRow, qint64 rows, int firstColumn, int columns) const
{
    return ask("grid_page", m_shownQuery.value_or(GridQuery()),
               {{"row", firstRow}, {"rows", rows}, {"column", firstColumn}, {"columns", columns}});
}

GridSource::Answer GridSource::ask(const QString& operation, const GridQuery& query, JsonObject arguments) const
{
    // Each request says everything, since an idle reader may have been ended since the last.
    arguments["layout"] = m_layout;
    arguments["query"] = query.toJson();
    return m_ask(operation, arguments);
}

void GridSource::await(const Answer& answer, const std::function<void(const JsonObject&)>& use, bool mayFail)
{
    m_use = use;
    m_mayFail = mayFail;
    m_pending.setFuture(answer);
}

void GridSource::onAnswered()
{
    const auto use = std::exchange(m_use, nullptr);
    if (!use)
        return;
    if (m_pending.future().resultCount() == 0 || m_pending.isCanceled())
        m_problem = tr("Reading was stopped.");
    else if (const Result<DataAnswer> answer = m_pending.result())
        use(answer->json);
    else if (m_mayFail)
        use({});
    else
        m_problem = answer.error();
    emit stateChanged();
    proceedLater();
}

void GridSource::proceedLater()
{
    if (!std::exchange(m_willProceed, true))
        QMetaObject::invokeMethod(this, &GridSource::proceed, Qt::QueuedConnection);
}

void GridSource::proceed()
{
    m_willProceed = false;
    if (!m_ask || !m_isActive || m_use || !m_problem.isEmpty())
        return;
    JsonObject extent{{"rows", pageRows}, {"columns", pageColumns}, {"longest", longestCell}};
    if (!m_isOpen) {
        await(ask("grid_open", {}, extent), [this](const JsonObject& answer) { takeStart(answer); });
    } else if (!isSettled()) {
        await(ask("grid_view", m_query, extent), [this, query = m_query](const JsonObject& answer) {
            if (query == m_query)
                takeView(query, answer);
        });
    } else if (const auto key = std::exchange(m_wantedPage, {}); key && !m_pages.contains(*key)) {
        extent["row"] = key->first * pageRows;
        extent["column"] = key->second * pageColumns;
        await(ask("grid_page", m_query, extent), [this, key](const JsonObject& answer) {
            takePage(*key, answer["rows"]);
            emit cellsArrived();
        });
    } else if (const std::optional<int> column = m_wantedSummary) {
        const auto take = [this, column](const JsonObject& answer) {
            m_summaries.insert(*column, new ColumnSummary(ColumnSummary::from(answer)));
            m_wantedSummary.reset();
            emit summaryArrived();
        };
        await(ask("grid_summary", m_query, {{"column", *column}}), take, true);
    }
}

void GridSource::takeStart(const JsonObject& answer)
{
    m_isOpen = true;
    m_columns = GridColumn::listFrom(answer["columns"]);
    m_sheets = answer["sheets"].toStringList().mid(0, maxSheets);
    m_sheets.removeIf([](const QString& name) { return name.size() > longestCell; });
    m_sheet = answer["sheet"].toString();
    m_tableCount = std::clamp(answer["tables"].toInt(), 0, int(maxSheets));
    m_table = std::clamp(answer["table"].toInt(), 0, m_tableCount);
    m_rowCount = std::min<qint64>(answer["rows"].toArray().size(), pageRows);
    takePage({}, answer["rows"]);
    emit reshaped();
}

void GridSource::takeView(const GridQuery& query, const JsonObject& answer)
{
    if (answer.contains("unfit")) {
        const int index = answer["unfit"].toInt();
        const GridColumn column = m_columns.value(index);
        m_problem =
            (column.kind == GridColumn::Kind::Date
                 ? tr("The filter \"%1\" does not fit the dates in %2. Write one as 2024-12-31.")
                 : tr("The filter \"%1\" does not fit the numbers in %2. Write one with no thousands separator."))
                .arg(query.filters.value(index), column.name);
        return;
    }
    if (!m_shownQuery || m_shownQuery->filters != query.filters)
        m_summaries.clear();
    m_wantedSummary.reset();
    m_wantedPage.reset();
    m_shownQuery = query;
    m_columns = GridColumn::listFrom(answer["columns"]);
    m_rowCount = std::clamp<qint64>(answer["count"].toInteger(), 0, std::numeric_limits<int>::max());
    m_totalRows = answer["total"].toInteger();
    m_leftOut = answer["left_out"].toInt();
    m_uncalculated = answer["uncalculated"].toInt();
    m_pages.clear();
    takePage({}, answer["rows"]);
    emit reshaped();
}

void GridSource::takePage(PageKey key, const Json& rows)
{
    auto page = std::make_unique<QList<QStringList>>();
    qsizetype bytes = cellOverhead;
    const JsonArray sent = rows.toArray();
    for (qsizetype row = 0; row < std::min<qsizetype>(sent.size(), pageRows); ++row) {
        const JsonArray cells = sent[row].toArray();
        QStringList& kept = page->emplaceBack();
        for (qsizetype column = 0; column < std::min<qsizetype>(cells.size(), pageColumns); ++column) {
            const QString text = cells[column].toString();
            if (text.size() > longestCell)
                kept << text.left(longestCell) + "…";
            else
                kept << (text.isEmpty() && cells[column].isString() ? QString("") : text);
            bytes += cellOverhead + 2 * kept.last().size();
        }
    }
    m_pages.insert(key, page.release(), bytes);
}

} // namespace retort

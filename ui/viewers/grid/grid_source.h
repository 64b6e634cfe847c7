#pragma once

#include "core/runtime/data/data_reader.h"
#include "ui/viewers/grid/grid_values.h"

#include <QCache>
#include <QFutureWatcher>

namespace retort {

/// One table in a reader's sandbox, and the few pages of it that the window holds. Asks one thing at a time.
class GridSource : public QObject {
    Q_OBJECT

public:
    using Answer = QFuture<Result<DataAnswer>>;
    using Ask = std::function<Answer(const QString& operation, const JsonObject& arguments)>;

    static constexpr int pageRows = 100;
    static constexpr int pageColumns = 32;
    static constexpr int longestCell = 300;

    GridSource();
    ~GridSource() override;

    /// `layout` holds the user's corrections to how the file is read. With no `ask`, the table is only forgotten.
    void open(const Ask& ask, const JsonObject& layout);
    /// The rows stay as they are until the new ones are known.
    void setQuery(const GridQuery& query);
    /// Nothing new is asked while nobody looks.
    void setActive(bool active);
    void retry();

    const QList<GridColumn>& columns() const { return m_columns; }
    const QStringList& sheets() const { return m_sheets; }
    const QString& sheet() const { return m_sheet; }
    /// From 1; 0 where the sheet holds no other.
    int table() const { return m_table; }
    int tableCount() const { return m_tableCount; }
    const GridQuery& query() const { return m_query; }
    /// That pass the filters. Until the file is counted, its first few.
    qint64 rowCount() const { return m_rowCount; }
    /// Nothing until the file is counted.
    std::optional<qint64> totalRows() const { return m_totalRows; }
    /// Totals and notes, which are not among the rows.
    int leftOut() const { return m_leftOut; }
    /// A workbook's formulas that have no true result.
    int uncalculated() const { return m_uncalculated; }
    /// Whether the rows are all there, in the order of `query`.
    bool isSettled() const { return m_shownQuery == m_query; }
    int percentRead() const;
    const QString& problem() const { return m_problem; }

    // These two give null for what has not arrived, and fetch it. The result is valid until the event loop turns.
    /// A missing value is a null string.
    const QString* cell(qint64 row, int column);
    const ColumnSummary* summary(int column);

    /// Whole cells, however long, as "rows".
    Answer fetch(qint64 firstRow, qint64 rows, int firstColumn, int columns) const;

signals:
    /// The columns, or the number or order of the rows.
    void reshaped();
    void cellsArrived();
    void summaryArrived();
    void stateChanged();

private:
    using PageKey = std::pair<qint64, int>;

    Answer ask(const QString& operation, const GridQuery& query, JsonObject arguments = {}) const;
    void await(const Answer& answer, const std::function<void(const JsonObject&)>& use, bool mayFail = false);
    void onAnswered();
    void proceed();
    void proceedLater();
    void takeStart(const JsonObject& answer);
    void takeView(const GridQuery& query, const JsonObject& answer);
    void takePage(PageKey key, const Json& rows);

    Ask m_ask;
    JsonObject m_layout;
    QFutureWatcher<Result<DataAnswer>> m_pending; ///< Also tells the progress.
    std::function<void(const JsonObject&)> m_use; ///< Set while an answer is awaited.
    bool m_mayFail = false;                       ///< A failure then counts as an empty answer.
    bool m_isActive = false;
    bool m_isOpen = false;
    bool m_willProceed = false;
    QString m_problem;

    QList<GridColumn> m_columns;
    QStringList m_sheets;
    QString m_sheet;
    int m_table = 0;
    int m_tableCount = 0;
    GridQuery m_query;
    std::optional<GridQuery> m_shownQuery;
    qint64 m_rowCount = 0;
    std::optional<qint64> m_totalRows;
    int m_leftOut = 0;
    int m_uncalculated = 0;

    QCache<PageKey, QList<QStringList>> m_pages;
    QCache<int, ColumnSummary> m_summaries;
    // Only one of each is remembered: whatever else is still in view is asked for again by the next paint.
    std::optional<PageKey> m_wantedPage;
    std::optional<int> m_wantedSummary;
};

} // namespace retort

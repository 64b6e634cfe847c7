#pragma once

#include "core/features/report/report_choice.h"

#include <QTreeWidget>

namespace retort {

/// What a report can hold, to be ticked. A question's tick also sets those of its answer, charts and tables.
class ReportPartsList : public QTreeWidget {
    Q_OBJECT

public:
    ReportPartsList();

    void present(const ReportOutline& outline, const ReportChoice& choice);
    /// For ReportChoice::ticks.
    QHash<QString, bool> ticks() const;
    bool hasTicks() const;

private:
    QTreeWidgetItem* itemFor(const ReportPart& part, bool isTicked);

    QList<QTreeWidgetItem*> m_items;
};

} // namespace retort

#include "ui/dialogs/report/report_parts_list.h"

#include "ui/kit/parts.h"
#include "ui/kit/theme.h"

#include <QHeaderView>

namespace retort {
namespace {

constexpr int partKeyRole = Qt::UserRole;
constexpr int usualTickRole = Qt::UserRole + 1;
constexpr qsizetype longestPartTip = 1200;

bool hasTick(const QTreeWidgetItem* item)
{
    return item->checkState(0) == Qt::Checked;
}

QString partName(const ReportPart& part)
{
    switch (part.kind) {
    case ReportPart::Kind::Answer:
        return ReportPartsList::tr("Answer: %1").arg(part.label);
    case ReportPart::Kind::Chart:
        return ReportPartsList::tr("Chart: %1").arg(part.label);
    case ReportPart::Kind::Table:
        return ReportPartsList::tr("Table: %1").arg(part.label);
    case ReportPart::Kind::Text:
        return ReportPartsList::tr("Output: %1").arg(part.label);
    case ReportPart::Kind::Question:
    case ReportPart::Kind::Moved:
        break;
    }
    return part.label;
}

} // namespace

ReportPartsList::ReportPartsList()
{
    setAccessibleName(tr("What goes in"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemChanged, this, [](QTreeWidgetItem* item) {
        for (int index = 0; index < item->childCount(); ++index) {
            const bool follows = hasTick(item) && item->child(index)->data(0, usualTickRole).toBool();
            item->child(index)->setCheckState(0, follows ? Qt::Checked : Qt::Unchecked);
        }
    });
}

QTreeWidgetItem* ReportPartsList::itemFor(const ReportPart& part, bool isTicked)
{
    auto* item = new QTreeWidgetItem({partName(part), part.remark});
    item->setCheckState(0, isTicked ? Qt::Checked : Qt::Unchecked);
    item->setData(0, partKeyRole, part.key);
    item->setData(0, usualTickRole, part.isUsual);
    item->setToolTip(
        0, plainTip(part.kind == ReportPart::Kind::Chart ? part.label : part.shown.text.left(longestPartTip)));
    item->setToolTip(1, plainTip(part.remark));
    if (part.kind == ReportPart::Kind::Question || part.kind == ReportPart::Kind::Moved)
        item->setFont(0, theme::boldFont());
    m_items << item;
    return item;
}

void ReportPartsList::present(const ReportOutline& outline, const ReportChoice& choice)
{
    for (const QList<ReportPart>& section : outline.sections) {
        QTreeWidgetItem* parent = invisibleRootItem();
        for (const ReportPart& part : section) {
            QTreeWidgetItem* item = itemFor(part, choice.includes(part));
            parent->addChild(item);
            if (part.kind == ReportPart::Kind::Question)
                parent = item;
        }
    }
    expandAll();
    setColumnWidth(1, std::min(sizeHintForColumn(1), width() / 3));
}

QHash<QString, bool> ReportPartsList::ticks() const
{
    QHash<QString, bool> unusual;
    for (const QTreeWidgetItem* item : m_items) {
        if (hasTick(item) != item->data(0, usualTickRole).toBool())
            unusual.insert(item->data(0, partKeyRole).toString(), hasTick(item));
    }
    return unusual;
}

bool ReportPartsList::hasTicks() const
{
    return std::ranges::any_of(m_items, hasTick);
}

} // namespace retort

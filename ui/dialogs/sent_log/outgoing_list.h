#pragma once

#include "core/chat/sent_log/outgoing.h"

#include <QAbstractTableModel>

namespace retort {

/// Requests, and the hosts, tools and queries of each run, by time.
class OutgoingList : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Has one of the four.
    struct Item {
        QDateTime time;
        std::optional<SentRequest> request;
        QList<Contact> contacts;
        QList<ToolUse> toolUses;
        QList<QueryUse> queries;
    };

    OutgoingList(const Outgoing& outgoing, QObject* parent);

    const Item& item(int row) const { return m_items.at(row); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QStringList cellsOf(const Item& item);

    QList<Item> m_items;
};

} // namespace retort

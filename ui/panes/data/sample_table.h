#pragma once

#include "core/runtime/output_item.h"

#include <QTableWidget>

namespace retort {

/// A few rows of a database's table, as the database gave them.
class SampleTable : public QTableWidget {
    Q_OBJECT

public:
    SampleTable();

    void present(const InlineTable& table);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    InlineTable m_table;
};

} // namespace retort

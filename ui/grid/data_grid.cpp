#include "ui/grid/data_grid.h"

#include <QFileInfo>

namespace retort {

DataGrid::DataGrid(ChatSession& session) : m_session(session) {}

bool DataGrid::opens(const QString& fileName)
{
    static const QStringList suffixes{"csv", "tsv", "xlsx", "xlsm", "parquet", "jsonl", "ndjson"};
    return suffixes.contains(QFileInfo(fileName).suffix().toLower());
}

void DataGrid::showFile(const FileVersion&) {}

} // namespace retort

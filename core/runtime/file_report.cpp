#include "core/runtime/file_report.h"

#include "core/files/snapshot.h"

namespace retort {
namespace {

constexpr qsizetype maxFileReportBytes = 16 << 20;
constexpr qsizetype maxPathsRead = 20'000;

/// Each character stands for a byte.
QStringList reportedPaths(const Json& list)
{
    QStringList paths;
    for (const QString& bytes : list.toStringList()) {
        QString path;
        for (const QByteArray& name : bytes.toLatin1().split('/'))
            path = childPath(path, name);
        paths << path;
    }
    return paths;
}

} // namespace

FileUse readFileReport(const Packet& message)
{
    if (message.payload.size() > maxFileReportBytes)
        return {};
    const JsonObject report = Json::fromText(message.payload).toObject();
    const QStringList read = reportedPaths(report["read"]);
    return {.read = read.mid(0, maxPathsRead),
            .written = reportedPaths(report["written"]),
            .trees = reportedPaths(report["trees"]),
            .isComplete = report["complete"].toBool() && read.size() <= maxPathsRead};
}

} // namespace retort

#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace retort {

/// A line that a reviewer should not skim. Notes come from reading the text; they are no isolation.
struct RiskNote {
    enum class Kind { Deletes, Overwrites, Installs, StartsProcess, UsesNetwork, DeletesRows, ChangesRows, LacksWhere };

    int line = 0; ///< From 1.
    Kind kind = Kind::Deletes;

    bool operator==(const RiskNote&) const = default;
};

/// Whether the workspace has a file at that relative path.
using FileCheck = std::function<bool(const QString& path)>;
FileCheck filesIn(const QString& workspace);

/// By line. With `exists`, writing to a name that is spelled out and still free is no risk.
QList<RiskNote> riskNotes(const QString& language, const QString& code, const FileCheck& exists = {});

/// Such as "Deletes files".
QString riskName(RiskNote::Kind kind);

/// One line, such as "Deletes files: line 3 · Uses the network: lines 5, 8"; empty without notes.
QString riskSummary(const QList<RiskNote>& notes);

} // namespace retort

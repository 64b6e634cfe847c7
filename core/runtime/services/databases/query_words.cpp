#include "core/runtime/services/databases/query_words.h"

#include "core/base/text.h"

#include <QCoreApplication>

namespace retort {
namespace {

struct QueryWords {
    Q_DECLARE_TR_FUNCTIONS(retort::QueryWords)

public:
    static QString outcomeOf(const QueryUse& use)
    {
        switch (use.outcome) {
        case QueryUse::Outcome::Ok:
            if (!use.isWrite)
                return (use.rows == 1 ? tr("%L1 row in %L2 s") : tr("%L1 rows in %L2 s"))
                    .arg(use.rows)
                    .arg(use.seconds, 0, 'f', 2);
            return use.changedRows < 0 ? tr("written") : tr("written, rows changed: %L1").arg(use.changedRows);
        case QueryUse::Outcome::Failed:
            return use.isWrite ? tr("a write that failed") : tr("failed");
        case QueryUse::Outcome::Refused:
            return tr("refused");
        case QueryUse::Outcome::Declined:
            return tr("declined");
        case QueryUse::Outcome::Cancelled:
            return use.isWrite ? tr("a write that was stopped, and may have taken effect") : tr("stopped");
        case QueryUse::Outcome::Unknown:
            break;
        }
        return use.isWrite ? tr("a write whose outcome is not known") : tr("sent");
    }
};

} // namespace

QString describeQuery(const QueryUse& use)
{
    return revealHidden(use.connection.simplified()) + ": " + QueryWords::outcomeOf(use);
}

QString listQueries(const QList<QueryUse>& uses)
{
    QStringList parts;
    for (const QueryUse& use : uses) {
        QStringList lines{
            describeQuery(use), use.address.isEmpty() ? QString() : QueryWords::tr("To %1").arg(use.address),
            use.statement.trimmed(),
            use.parameters.isEmpty() ? QString() : QueryWords::tr("Parameters: %1").arg(use.parameters), use.error};
        lines.removeAll(QString());
        parts << revealHidden(lines.join('\n'));
    }
    return parts.join("\n\n");
}

QString lastingWrites(const QList<QueryUse>& uses)
{
    QStringList names;
    for (const QueryUse& use : uses) {
        if (use.isWrite)
            names << use.connection;
    }
    names.removeDuplicates();
    return names.isEmpty()
               ? QString()
               : QueryWords::tr("What was written to a database cannot be undone: %1.").arg(names.join(", "));
}

} // namespace retort

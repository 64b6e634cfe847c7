#include "core/features/replay/replay_plan.h"

#include "core/features/replay/comparison.h"
#include "core/files/protected_folders.h"
#include "core/runtime/services/network/grants.h"
#include "core/runtime/services/packages/missing_package.h"
#include "core/sandbox/backend.h"

namespace retort {
namespace {

struct PlanWords {
    Q_DECLARE_TR_FUNCTIONS(retort::ReplayPlan)
};

/// Whether it failed for want of a package or a host that the chat got afterwards. It would not fail so again.
bool wasMendedLater(const QList<RerunStep>& steps, qsizetype index)
{
    static const QRegularExpression installing(R"(\bpip3?\W+install\b)");
    const RerunStep& step = steps[index];
    const auto isRefusal = [](const Contact& contact) { return contact.outcome != Contact::Outcome::Allowed; };
    const bool lackedPackage = missingPackage(step.original.output.error.value_or(QString())).has_value();
    if (step.original.output.status == RunStatus::Ok ||
        (!lackedPackage && std::ranges::none_of(step.original.contacts, isRefusal)))
        return false;
    return std::any_of(steps.begin() + index + 1, steps.end(), [&](const RerunStep& later) {
        return later.original.output.status == RunStatus::Ok &&
               (later.proposal.code == step.proposal.code ||
                (lackedPackage && later.proposal.code.contains(installing)));
    });
}

bool namesWorkspace(const RerunStep& step, const ChatFolders& folders)
{
    return step.proposal.code.contains(folders.workspace) ||
           step.proposal.code.contains(resolvedPath(folders.workspace));
}

} // namespace

ReplayPlan::ReplayPlan(const ChatInfo& info, ChatLog branch, ChatFolders chatFolders)
    : chat(info), log(std::move(branch)), folders(std::move(chatFolders)), settings(info.settings)
{
    if (!isConfined())
        settings.sandbox = usualSandbox();
    for (const Cell& cell : cellsCutShort(log))
        leftOut << PlanWords::tr("%1 did not finish the first time, and is left out.").arg(cellName(cell.code()));
    cutShort = leftOut.size();
    const QList<RerunStep> all = rerunSteps(log);
    bool inNewSandbox = false;
    for (qsizetype index = 0; index < all.size(); ++index) {
        inNewSandbox = inNewSandbox || all[index].inNewSandbox;
        if (wasMendedLater(all, index)) {
            leftOut << PlanWords::tr(
                           "%1 failed for want of a package or a host that the chat got later, and is left out.")
                           .arg(cellName(all[index].proposal.code));
            continue;
        }
        steps << all[index];
        steps.last().inNewSandbox = std::exchange(inNewSandbox, false);
        // The user may have given the run more time.
        if (const double took = all[index].original.output.seconds; took > info.settings.limits.timeoutSeconds)
            settings.limits.timeoutSeconds =
                std::max(settings.limits.timeoutSeconds, int(std::min<double>(2 * took, timeoutRange.most)));
    }
}

bool ReplayPlan::isConfined() const
{
    return backendOf(settings.sandbox).isConfined;
}

double ReplayPlan::seconds() const
{
    double total = 0;
    for (const RerunStep& step : steps)
        total += step.original.output.seconds;
    return total;
}

QString ReplayPlan::packages() const
{
    // Confined code may use what unconfined code has installed, but never the other way round.
    return folders.packages(isConfined() ? chat.settings.sandbox : settings.sandbox);
}

Result<> ReplayPlan::check() const
{
    if (steps.isEmpty())
        return failure(PlanWords::tr("No code has run to its end in this chat, so there is nothing to run again."));
    for (const RerunStep& step : steps) {
        if (!isConfined() && namesWorkspace(step, folders)) {
            return failure(PlanWords::tr("%1 names the chat's workspace by its full path, so unconfined it could "
                                         "change the chat's files. Use a sandbox.")
                               .arg(cellName(step.proposal.code)));
        }
    }
    return {};
}

QStringList ReplayPlan::likelyCauses(const RerunStep& step) const
{
    QStringList causes;
    if (namesWorkspace(step, folders))
        causes << PlanWords::tr(
            "The code names the chat's workspace by its full path, which is out of reach this time.");
    QStringList closed;
    for (const Contact& contact : step.original.contacts) {
        if (contact.outcome == Contact::Outcome::Allowed && !hosts.contains(grantFor(contact.address)))
            closed << grantFor(contact.address);
    }
    closed.removeDuplicates();
    if (!closed.isEmpty() && isConfined())
        causes << PlanWords::tr("The first time, the code reached hosts that were not reopened: %1.")
                      .arg(closed.join(", "));
    return causes;
}

} // namespace retort

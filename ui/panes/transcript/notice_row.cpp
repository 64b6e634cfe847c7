#include "ui/panes/transcript/notice_row.h"

#include "core/agent/restores.h"
#include "core/agent/team_talk.h"
#include "core/chat/log_queries.h"

#include <QCoreApplication>

namespace retort {
namespace {

using theme::Tone;
using Reason = TurnEnd::Reason;
using Controls = QList<RowLayout::Control>;

class NoticeRow {
    Q_DECLARE_TR_FUNCTIONS(retort::NoticeRow)

public:
    NoticeRow(const Entry& entry, const ChatSession& session) : m_entry(entry), m_session(session) {}

    Tone tone() const
    {
        if (const auto* notice = m_entry.as<Notice>()) {
            using enum Notice::Kind;
            const bool hasGaps = (notice->kind == Rebuilt || notice->kind == Reloaded) && notice->text.contains('\n');
            return hasGaps || notice->kind == Warning || notice->kind == StateLost || notice->kind == PartlyLost
                       ? Tone::Warning
                       : Tone::Neutral;
        }
        const auto* end = m_entry.as<TurnEnd>();
        if (m_entry.as<Restore>() || (end && end->reason == Reason::Interrupted))
            return Tone::Neutral;
        if (end && (end->reason == Reason::InputWanted || end->reason == Reason::SpeakerWanted ||
                    end->reason == Reason::OutputWaits))
            return Tone::Accent;
        return end && end->reason == Reason::Unavailable ? Tone::Bad : Tone::Warning;
    }

    Controls controls() const
    {
        const ChatLog& log = m_session.log();
        Controls all;
        if (const auto* end = m_entry.as<TurnEnd>(); end && isLatestWord())
            all = waysOn(end->reason);
        if (const auto* restore = m_entry.as<Restore>(); restore && restore->undoes && log.isDone(m_entry.id) &&
                                                         !wasTakenBack(log, m_entry.id) && !m_session.isBusy())
            all.append(
                {leavesRunUndone(log, m_entry) ? tr("Redo") : tr("Undo again"), action::Undo{m_entry.id}, Look::Plain});
        if (const auto* notice = m_entry.as<Notice>();
            notice && notice->kind == Notice::Kind::StateLost && !log.expectsVariables() && !m_session.isBusy())
            all.append({tr("Rebuild the variables…"), action::RebuildVariables{}, Look::Plain});
        if (const auto* notice = m_entry.as<Notice>();
            notice && notice->kind == Notice::Kind::PartlyLost && isLatestOnVariables() && !m_session.isBusy())
            all.append({tr("Bring them back…"), action::RebuildVariables{.runsAll = false}, Look::Plain});
        if (const auto* notice = m_entry.as<Notice>();
            notice && notice->kind == Notice::Kind::Credentials && backendOf(m_session.settings().sandbox).isConfined)
            all.append({tr("Allow files…"), action::AllowFiles{}, Look::Plain});
        if (auto versions = versionLink(m_session, m_entry.id)) {
            versions->look = Look::Plain;
            all << *versions;
        }
        return all;
    }

    bool isLatestWord() const
    {
        return m_session.activity() == ChatSession::Activity::Idle && canResumeFrom(m_session.log(), m_entry.id);
    }

private:
    bool isLatestOnVariables() const
    {
        const QList<Entry>& entries = m_session.log().entries();
        const auto latest = std::find_if(entries.crbegin(), entries.crend(), [](const Entry& entry) {
            using enum Notice::Kind;
            return entry.as<Notice>() &&
                   QList{StateLost, Rebuilt, Reloaded, PartlyLost}.contains(entry.as<Notice>()->kind);
        });
        return latest != entries.crend() && latest->id == m_entry.id;
    }

    Controls waysOn(Reason reason) const
    {
        const RowLayout::Control goOn{reason == Reason::Unavailable ? tr("Try again") : tr("Continue"),
                                      action::Continue{}, Look::Plain};
        if (reason == Reason::OutputWaits)
            return {{tr("Send the output"), action::Continue{Resume::Output::Sent}, Look::Plain},
                    {tr("Go on without it"), action::Continue{Resume::Output::Withheld}, Look::Plain}};
        if (reason == Reason::TokenCap)
            return {{tr("Change the cap…"), action::ChangeTokenCap{}, Look::Plain}, goOn};
        if (reason != Reason::SpeakerWanted || !m_session.settings().team)
            return {goOn};
        Controls choices;
        for (const Agent& agent : speakersOf(*m_session.settings().team)) {
            choices.append({.label = agent.name,
                            .action = action::HandOver{agent.name},
                            .look = Look::Plain,
                            .tip = agent.description});
        }
        return choices;
    }

    const Entry& m_entry;
    const ChatSession& m_session;
};

} // namespace

void layOutNotice(RowCanvas& canvas, const Entry& entry, const QString& text, const ChatSession& session)
{
    const NoticeRow notice(entry, session);
    const Tone tone = notice.tone();
    // A question that has been answered has nothing more to say.
    if (tone == Tone::Accent && !notice.isLatestWord())
        return;
    canvas.addBox(theme::cornerRadius, theme::colours()[tone].fill, [&] {
        canvas.addPlain(text, theme::colours()[tone].text);
        if (const Controls controls = notice.controls(); !controls.isEmpty()) {
            canvas.y += theme::space::small;
            canvas.addFlow(controls);
        }
    });
}

std::optional<RowLayout::Control> versionLink(const ChatSession& session, EntryId entry)
{
    const QList<EntryId> versions = session.history().alternatives(entry);
    const qsizetype place = versions.indexOf(entry);
    if (place < 0)
        return std::nullopt;
    return quietLink(NoticeRow::tr("Version %1 of %2").arg(place + 1).arg(versions.size()),
                     action::SwitchVersion{versions[(place + 1) % versions.size()]},
                     NoticeRow::tr("Show the next version of the chat from here"));
}

} // namespace retort

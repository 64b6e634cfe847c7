#pragma once

#include "core/runtime/kernel_service.h"
#include "core/runtime/services/network/contact.h"
#include "core/runtime/services/network/uplink.h"

#include <QPointer>
#include <QSet>

#include <map>

namespace retort {

class Kernel;
class Tunnel;

/// A sandbox's only way out: an HTTP proxy that lets through what the user granted. See docs/reference/security.md.
class NetworkGate : public KernelService {
    Q_OBJECT

public:
    /// Adds itself to the kernel, which has not started yet. Either may be destroyed first.
    explicit NetworkGate(Kernel& kernel, Uplink uplink = Uplink::system());
    ~NetworkGate() override;

    /// Lets through what was waiting for one of them, and closes the tunnels that are no longer covered.
    void setGrants(const QStringList& grants);
    /// Grants that end with the next run to begin, in place of any that no run has used.
    void grantForNextRun(const QStringList& grants);
    /// While false, as at first, what has no grant is refused at once.
    void setAsking(bool asking);

    /// The addresses that wait for an answer, oldest first, one for each `grantFor`. The clock is paused meanwhile.
    QStringList questions() const { return m_questions; }
    /// Holds for `grantFor(address)` until the run ends.
    void answer(const QString& address, bool allow);

    /// Of the last run, after Kernel::finished.
    QList<Contact> takeContacts();

signals:
    /// Always from the event loop.
    void questionsChanged();

protected:
    bool receive(const Packet& message) override;
    void drained() override;
    void runBegan() override;
    void runEnded() override;
    void sandboxEnded() override;

private:
    void open(qint64 id);
    void decide(Tunnel& tunnel);
    void admit(Tunnel& tunnel);
    void review();
    void updateQuestions();
    void record(const Contact& contact);
    bool isGranted(const QString& address) const;
    QList<Tunnel*> tunnels() const;

    QPointer<Kernel> m_kernel;
    Uplink m_uplink;
    std::map<qint64, Tunnel*> m_tunnels;
    QStringList m_grants;
    QStringList m_nextRunGrants;
    QStringList m_runGrants;
    QStringList m_runRefusals;
    QSet<QString> m_runAddresses;
    QStringList m_questions;
    QList<Contact> m_contacts;
    size_t m_turn = 0;
    bool m_asking = false;
    bool m_inRun = false;
};

} // namespace retort

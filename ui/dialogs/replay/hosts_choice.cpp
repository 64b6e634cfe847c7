#include "ui/dialogs/replay/hosts_choice.h"

#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QStyle>

namespace retort {

HostsChoice::HostsChoice(QStringList hosts)
    : m_hosts(std::move(hosts)), m_reopen(new QCheckBox(tr("Allow the hosts that the code reached before")))
{
    QLabel* names = mutedLabel(m_hosts.join(", "));
    names->setContentsMargins(style()->pixelMetric(QStyle::PM_IndicatorWidth) +
                                  style()->pixelMetric(QStyle::PM_CheckBoxLabelSpacing),
                              0, 0, 0);
    m_reopen->setAccessibleDescription(names->text());
    setLayout(column({m_reopen, names}));
    if (m_hosts.isEmpty())
        hide();
}

QStringList HostsChoice::chosen() const
{
    return m_reopen->isChecked() ? m_hosts : QStringList();
}

} // namespace retort

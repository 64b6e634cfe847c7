#include "ui/dialogs/settings/credential_list.h"

#include "core/base/text.h"
#include "core/session/chat_session.h"

namespace retort {

CredentialList::CredentialList(ChatSession& chat, const QStringList& allowed)
{
    static constexpr int mostRowsInView = 5;
    setAccessibleName(tr("Credential files that code may read"));
    setToolTip(tr("Code sees only the ticked files. Their values are still masked in its output."));
    auto* credentials = new Credentials(chat.folders().workspace);
    credentials->setParent(this);
    credentials->readLog(chat.log());
    const auto add = [this, credentials](const QString& path, Qt::CheckState state) {
        auto* item = new QListWidgetItem(revealHidden(credentials->nameOf(path)), this);
        item->setData(Qt::UserRole, path);
        item->setCheckState(state);
        setFixedHeight(std::min(count(), mostRowsInView) * sizeHintForRow(0) + 2 * frameWidth());
    };
    for (const QString& path : allowed)
        add(path, Qt::Checked);
    whenDone(credentials->search(chat.info()), this, [=, this](const Result<>&) {
        for (const QString& path : credentials->files()) {
            if (!allowed.contains(path))
                add(path, Qt::Unchecked);
        }
        emit filled();
    });
}

QStringList CredentialList::allowed() const
{
    QStringList paths;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->checkState() == Qt::Checked)
            paths << item(row)->data(Qt::UserRole).toString();
    }
    return paths;
}

} // namespace retort

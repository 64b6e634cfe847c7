#pragma once

#include "ui/kit/theme.h"

#include <QStyledItemDelegate>

namespace retort {

/// Paints a line of the list of chats: a heading, a chat, or a chat with the place where a search found it.
class ChatDelegate : public QStyledItemDelegate {
public:
    /// A heading has no id. A project's has its folder, and so, in MoreRole, has the line that stands for its older
    /// chats. The mark is a theme::Tone.
    enum Role {
        IdRole = Qt::UserRole,
        MarkRole,
        PinnedRole,
        WordsRole,
        ExcerptRole,
        FolderRole,
        MoreRole,
        IndentedRole
    };

    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    QIcon m_folder = theme::icon("folder");
    QIcon m_plus = theme::icon("plus");
};

} // namespace retort

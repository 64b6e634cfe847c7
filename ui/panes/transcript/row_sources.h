#pragma once

#include "core/features/review/cell_name.h"
#include "core/session/chat_session.h"
#include "ui/panes/transcript/reply_pictures.h"
#include "ui/viewers/formula_cache.h"
#include "ui/viewers/picture_cache.h"
#include "ui/viewers/preview/html_cache.h"
#include "ui/viewers/preview/page_cache.h"

namespace retort {

/// What rows are laid out from. Each cache answers at once with what it has, and signals when it has more.
struct RowSources {
    const ChatSession& session;
    PictureCache& pictures;
    PageCache& pages;
    FormulaCache formulas{session};
    HtmlCache html{session.runner().blobs()};
    ReplyPictures replyPictures{session};
    QHash<EntryId, std::pair<QString, CellName>> cellNames{}; ///< Each with the code that it was made for.
};

} // namespace retort

#pragma once

#include "core/chat/entry.h"
#include "core/chat/settings/chat_settings.h"

namespace retort {

/// What a model is told of an attached file, with all that comes from the file marked as data. Less is said until it
/// fits, down to the name and size. With DataSharing::NamesAndTypes there is nothing that comes from cell values or
/// from a document's text.
QString describeForModel(const Attachment& attachment, DataSharing sharing, qsizetype maxLength,
                         const QList<LoadedTable>& loads = {});

/// The same for all files of a message together. Files past what fits are only counted. Likely keys are named among
/// them, and between them and the files of `earlier` messages. A table among `loads` gets its variable's name, and no
/// loader.
QString describeForModel(const QList<Attachment>& attachments, DataSharing sharing, qsizetype maxLength,
                         const QList<Attachment>& earlier = {}, const QList<LoadedTable>& loads = {});

/// For a small model, which would read a file again, and less well, if it were told its name. The table is `df`.
QString describeAsVariable(const Attachment& attachment, DataSharing sharing, qsizetype maxLength);

/// Enough for all but very wide tables.
inline constexpr qsizetype fullDescriptionLength = 12'000;
/// For all files of a message, where the model has the room.
inline constexpr qsizetype messageDescriptionLength = 24'000;

} // namespace retort

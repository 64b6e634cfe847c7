#pragma once

#include "core/runtime/run.h"

namespace retort::testing {

/// Those that were displayed, and that no file stands for.
inline QList<OutputItem> shownAs(OutputItem::Kind kind, const RunOutput& output)
{
    QList<OutputItem> items = output.items;
    items.removeIf(
        [kind](const OutputItem& item) { return item.kind != kind || item.isPrinted || !item.path.isEmpty(); });
    return items;
}

inline QList<OutputItem> shownTables(const RunOutput& output)
{
    return shownAs(OutputItem::Kind::Table, output);
}

inline QList<OutputItem> shownPictures(const RunOutput& output)
{
    return shownAs(OutputItem::Kind::Image, output);
}

/// As a run lists an image file that it made.
inline OutputItem itemOfFile(const FileVersion& file, const QString& mimeType = "image/png")
{
    return {.kind = OutputItem::Kind::Image, .forms = {{mimeType, {}, file.hash, file.size}}, .path = file.path};
}

} // namespace retort::testing

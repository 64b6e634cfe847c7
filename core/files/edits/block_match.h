#pragma once

#include "core/files/edits/edit_blocks.h"
#include "core/files/edits/text_file.h"

namespace retort {

/// Why an edit is refused, in parts that give away more and more of a file.
struct EditRefusal {
    QString reason;      ///< Quotes no file.
    QString whereabouts; ///< Which block, and which lines by their numbers.
    QString excerpt;     ///< The lines that the block may have meant.
};

/// Replaces the one place that has the block's whole lines, whatever white space they end in. Lines that stay keep
/// their bytes. If it is refused, the file is as it was.
std::expected<void, EditRefusal> applyBlock(TextFile& file, const EditBlock& block);

} // namespace retort

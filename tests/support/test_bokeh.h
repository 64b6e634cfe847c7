#pragma once

#include "tests/support/chat_bench.h"

#include <QDir>

#include <filesystem>

namespace retort::testing {

/// Shares a copy of Bokeh with the chat, as nothing in the cache may be shared. Returns the line that lets a cell find
/// it.
inline QString shareBokeh(const ChatBench& bench)
{
    const QDir copy(QDir(bench.folder.path()).canonicalPath() + "/bokeh");
    std::filesystem::copy(QDir(inRuntimes("test-bokeh")).filesystemPath(), copy.filesystemPath(),
                          std::filesystem::copy_options::recursive);
    bench.change([&](ChatSettings& settings) { settings.readOnlyFolders = {copy.path()}; });
    return "import sys; sys.path.append('" + copy.path() + "')\n";
}

} // namespace retort::testing

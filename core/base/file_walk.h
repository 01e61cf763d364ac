#pragma once

#include "core/base/byte_stream.h"
#include "core/base/progress.h"

#include <vector>

namespace fcm {

/// What one file on disk may unpack to. Past a limit, the walk throws an Error that states it.
struct ExpansionLimits {
    /// Layers of zip, tar and compression. A .tar.gz has two.
    int depth = 5;
    /// Unpacked bytes, over all layers, for each byte on disk...
    std::uint64_t ratio = 500;
    /// ...though this many are always allowed.
    std::uint64_t free_bytes = 64U << 20U;
    std::uint64_t entries = 2'000'000;
    /// A zip inside another archive is held in memory.
    std::size_t inner_zip_bytes = 256U << 20U;
};

/// The source, and its streams, are valid only during the call. `is_listed` is true for a file that
/// the user named, and false for one found in a folder or archive. Returns false to end the walk.
using FileVisitor = std::function<bool(const ByteSource& file, bool is_listed)>;

/// Visits each file in the paths, unpacked: folders in name order, archives in their own. Compression, zip
/// and tar are told by their contents. Office documents stay whole. Hidden files are passed over.
void walk_files(const std::vector<std::filesystem::path>& paths, const ExpansionLimits& limits,
                const FileVisitor& visit, const Progress& progress = {}, std::string_view stage = "Reading");

} // namespace fcm

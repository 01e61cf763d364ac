#pragma once

#include "core/base/progress.h"
#include "core/vocabulary/compile/draft.h"

namespace fcm {

/// Compiles the draft into the file that Vocabulary maps. The same draft always gives the same bytes.
void write_vocabulary(Draft draft, std::string_view name, const std::filesystem::path& path,
                      const Progress& progress = {});

} // namespace fcm

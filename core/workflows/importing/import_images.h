#pragma once

#include "core/workflows/importing/import_notes.h"

namespace fcm {

/// The part of import_notes that reads `lists`, which image_lists_among found among the request's paths.
ImportRecord add_images(Workspace& workspace, const std::string& source,
                        const std::vector<std::filesystem::path>& lists, const ImportRequest& request,
                        const Progress& progress);

} // namespace fcm

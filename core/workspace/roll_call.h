#pragma once

#include "core/workspace/confirmations.h"

namespace fcm {

/// Notices when a record that a run has read is opted out or erased, by any program. Make it before they are read.
class RollCall {
public:
    RollCall(const std::filesystem::path& workspace, Records records);

    /// It is quick while the workspace has not changed. Throws Busy if it cannot be read.
    bool is_anyone_gone();

private:
    std::vector<std::int64_t> present();

    Workspace workspace_;
    Records records_;
    std::int64_t version_;
    std::vector<std::int64_t> keys_;
};

} // namespace fcm

#pragma once

#include "core/federation/run/run_result.h"
#include "core/workflows/privacy/privacy_desk.h"

namespace fcm {

/// A shared study's figures as SVG, and their values as CSV, by their names in the zip. They are drawn here, and not
/// by the window's charts, so that the command line writes the same zip.
std::map<std::string, std::string> shared_figures(const Guarantee& guarantee, const std::optional<RunResult>& results);

} // namespace fcm

#pragma once

#include "core/base/progress.h"

#include <nlohmann/json_fwd.hpp>

#include <vector>

namespace fcm::cli {

/// To standard output. Throws Error if it cannot be written.
void print(std::string_view text);
void print_json(const nlohmann::ordered_json& value);
/// In aligned columns; the first row is the header.
void print_table(const std::vector<std::vector<std::string>>& rows);

/// One line on standard error.
void tell(std::string_view message);

/// A bar on standard error, when that is a terminal. It is wiped before any other output.
Progress progress_bar();

} // namespace fcm::cli

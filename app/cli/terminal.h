#pragma once

#include "core/base/progress.h"

#include <nlohmann/json_fwd.hpp>

#include <vector>

namespace fcm::cli {

/// To standard output. Throws Error if it cannot be written.
void print(std::string_view text);
void print_json(const nlohmann::ordered_json& value);
void print_result(bool as_json, const nlohmann::ordered_json& value, std::string_view sentence);
/// In aligned columns; the first row is the header.
void print_table(const std::vector<std::vector<std::string>>& rows);

void print_result(bool as_json, const nlohmann::ordered_json& value, const std::vector<std::vector<std::string>>& rows);

/// "1 note", "2 notes".
std::string counted(std::int64_t count, std::string_view noun);

/// One line on standard error.
void tell(std::string_view message);

/// A bar on standard error, when that is a terminal. It is wiped before any other output.
Progress progress_bar(const std::stop_token& stop = {});

} // namespace fcm::cli

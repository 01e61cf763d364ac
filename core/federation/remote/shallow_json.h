#pragma once

#include "core/base/error.h"

#include <nlohmann/json.hpp>

namespace fcm {

/// Parses another party's JSON. Throws Error past 16 levels of nesting, which copying it would walk by recursion.
inline nlohmann::json parse_shallow(std::string_view text) {
    return nlohmann::json::parse(text, [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
        constexpr int deepest = 16;
        if (depth > deepest) {
            throw Error("A message is nested more than 16 levels deep.");
        }
        return true;
    });
}

} // namespace fcm

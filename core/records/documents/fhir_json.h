#pragma once

#include <nlohmann/json.hpp>

#include <span>

// Access to FHIR JSON that never throws: what is absent, or of another type, reads as empty.
namespace fcm::fhir {

using Json = nlohmann::json;
using Path = std::initializer_list<std::string_view>;

/// The items of an array, or a single value as one item.
inline std::span<const Json> items(const Json& value) {
    if (value.is_array()) {
        return value.get_ref<const Json::array_t&>();
    }
    return {&value, value.is_null() ? 0U : 1U};
}

/// Goes through the first item of each array on the way.
inline const Json& member(const Json& value, Path path) {
    static const Json absent;
    const Json* at = &value;
    for (const auto key : path) {
        at = at->is_array() && !at->empty() ? &at->front() : at;
        const auto found = at->find(key);
        at = found == at->end() ? &absent : &*found;
    }
    return *at;
}

inline std::string_view string_of(const Json& value) {
    return value.is_string() ? std::string_view(value.get_ref<const std::string&>()) : std::string_view();
}

inline std::string_view string_at(const Json& value, Path path) { return string_of(member(value, path)); }
inline std::span<const Json> items_at(const Json& value, Path path) { return items(member(value, path)); }
inline std::string_view type_of(const Json& resource) { return string_at(resource, {"resourceType"}); }

} // namespace fcm::fhir

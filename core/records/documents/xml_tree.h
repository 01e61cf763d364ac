#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>

// A whole XML document in memory. Names are without their prefix, and every string is valid UTF-8.

namespace fcm::xml {

using Node = pugi::xml_node;

/// `text` is UTF-8. Throws BadInput if it is not XML, or is nested past the limit, so its nodes are safe to recurse
/// into.
pugi::xml_document parse(std::string_view text);

std::string_view local_name(Node node);
bool is_named(Node node, std::initializer_list<std::string_view> names);
bool is_text(Node node);
/// Null if a step is missing.
Node child(Node node, std::initializer_list<std::string_view> path);

/// Trimmed.
std::string attribute(Node node, std::string_view name);
/// A text node's own text, or the text directly inside an element.
std::string own_text(Node node);

} // namespace fcm::xml

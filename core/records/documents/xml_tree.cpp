#include "core/records/documents/xml_tree.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"

namespace fcm::xml {
namespace {

std::string_view without_prefix(std::string_view name) { return name.substr(name.find(':') + 1); }

/// pugixml turns any character reference into bytes, also one that stands for no character.
std::string valid(std::string_view text) {
    return QByteArrayView(text).isValidUtf8() ? std::string(text) : QString::fromUtf8(text).toStdString();
}

struct Deepest : pugi::xml_tree_walker {
    int levels = 0;

    bool for_each(Node& node) override {
        levels = std::max(levels, is_text(node) ? 0 : depth());
        return true;
    }
};

} // namespace

pugi::xml_document parse(std::string_view text) {
    // A node takes some 64 bytes, however short it is.
    constexpr std::ptrdiff_t most_tags = 10'000'000;
    if (std::ranges::count(text, '<') + std::ranges::count(text, '"') / 2 > most_tags) {
        throw BadInput(fmt::format("the XML has more than {} million tags and attributes, which is the limit.",
                                   most_tags / 1'000'000));
    }
    pugi::xml_document tree;
    const auto result =
        tree.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
    if (!result) {
        const auto line = std::ranges::count(text.substr(0, result.offset), '\n') + 1;
        throw BadInput(fmt::format("the XML is not valid at line {}: {}.", line, lower_case(result.description())));
    }
    Deepest deepest;
    tree.traverse(deepest);
    check_nesting(deepest.levels);
    return tree;
}

std::string_view local_name(Node node) { return without_prefix(node.name()); }

bool is_named(Node node, std::initializer_list<std::string_view> names) {
    return std::ranges::contains(names, local_name(node));
}

bool is_text(Node node) { return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata; }

Node child(Node node, std::initializer_list<std::string_view> path) {
    for (const auto name : path) {
        node = node.find_child([&](Node inner) { return local_name(inner) == name; });
    }
    return node;
}

std::string attribute(Node node, std::string_view name) {
    return valid(trim(node.find_attribute([&](auto any) { return without_prefix(any.name()) == name; }).value()));
}

std::string own_text(Node node) {
    std::string text = is_text(node) ? node.value() : "";
    for (const auto inner : node) {
        text += is_text(inner) ? inner.value() : "";
    }
    return valid(text);
}

} // namespace fcm::xml

#include "core/records/demo/grammar.h"

#include "core/base/text.h"

#include <ranges>
#include <stdexcept>

namespace fcm::demo {
namespace {

constexpr bool opens(char c) { return c == '[' || c == '{' || c == '<'; }
constexpr bool closes(char c) { return c == ']' || c == '}' || c == '>'; }

std::size_t closing_bracket(std::string_view pattern, std::size_t open) {
    int depth = 0;
    for (std::size_t i = open; i < pattern.size(); ++i) {
        depth += static_cast<int>(opens(pattern[i])) - static_cast<int>(closes(pattern[i]));
        if (depth == 0) {
            return i;
        }
    }
    throw std::logic_error("Unclosed bracket in the demo template: " + std::string(pattern));
}

std::vector<std::string_view> alternatives_of(std::string_view choice) {
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    for (std::size_t i = 0; i < choice.size(); ++i) {
        if (opens(choice[i])) {
            i = closing_bracket(choice, i);
        } else if (choice[i] == '|') {
            parts.push_back(choice.substr(start, i - start));
            start = i + 1;
        }
    }
    parts.push_back(choice.substr(start));
    return parts;
}

} // namespace

void Grammar::add_rules(std::string_view table) {
    const auto is_row = [](std::string_view line) { return !line.empty() && !line.starts_with('#'); };
    const auto lines = split(table, '\n');
    for (const auto line : lines | std::views::filter(is_row) | std::views::drop(1)) {
        const auto cells = split(trim(line), '\t');
        const auto key = split(cells.at(0), '@');
        const std::string tag(key.size() > 1 ? key[1] : "");
        auto& variants = rules_[std::string(key[0])];
        auto variant = std::ranges::find(variants, tag, &Variant::tag);
        if (variant == variants.end()) {
            variant = variants.insert(variants.end(), {.tag = tag});
        }
        for (const auto alternative : alternatives_of(cells.at(1))) {
            variant->alternatives.emplace_back(alternative);
        }
        std::ranges::stable_partition(variants, [](const Variant& each) { return !each.tag.empty(); });
    }
}

std::string Grammar::expand(std::string_view pattern, const Scene& scene, Dice& dice) const {
    std::string text;
    return append(text, pattern, scene, dice) ? text : "";
}

bool Grammar::append(std::string& out, std::string_view pattern, const Scene& scene, Dice& dice) const {
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char c = pattern[i];
        if (c == '#') {
            out += static_cast<char>('0' + dice.below(10));
        } else if (c == '\\' && pattern.substr(i).starts_with("\\n")) {
            out += '\n';
            ++i;
        } else if (!opens(c)) {
            const auto run = std::find_if(pattern.begin() + i + 1, pattern.end(),
                                          [](char next) { return opens(next) || next == '#' || next == '\\'; });
            out.append(pattern.substr(i, run - pattern.begin() - i));
            i = run - pattern.begin() - 1;
        } else {
            const std::size_t close = closing_bracket(pattern, i);
            const auto inside = pattern.substr(i + 1, close - i - 1);
            const std::size_t start = out.size();
            bool said = false;
            if (c == '{') {
                said = append_slot(out, inside, scene, dice);
            } else if (c == '[') {
                said = append(out, dice.pick(alternatives_of(inside)), scene, dice);
            } else {
                said = append(out, inside, scene, dice);
            }
            if (!said && c != '<') {
                return false;
            }
            if (!said) {
                out.resize(start);
            }
            i = close;
        }
    }
    return true;
}

bool Grammar::append_slot(std::string& out, std::string_view slot, const Scene& scene, Dice& dice) const {
    const std::string name = lower_case(slot);
    const std::size_t start = out.size();
    if (const auto rule = rules_.find(name); rule != rules_.end()) {
        const auto variant = std::ranges::find_if(rule->second, [&](const Variant& each) {
            return each.tag.empty() || std::ranges::contains(scene.tags, each.tag);
        });
        if (variant == rule->second.end() || !append(out, dice.pick(variant->alternatives), scene, dice)) {
            return false;
        }
    } else {
        out += scene.fill(name);
        if (out.size() == start) {
            return false;
        }
    }
    // A term such as eGFR keeps its case.
    if (is_upper(slot.front()) && out.size() > start + 1 && is_lower(out[start]) && !is_upper(out[start + 1])) {
        out[start] = static_cast<char>(out[start] - ('a' - 'A'));
    }
    return true;
}

} // namespace fcm::demo

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/federation/study/study.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <set>
#include <sstream>

namespace fcm {
namespace {

constexpr std::size_t largest_file = 64 << 10;
/// Each dot in a key is a level of nesting, which the parser walks by recursion and does not limit.
constexpr std::ptrdiff_t most_dots = 1000;

std::string toml_string(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(std::string(text)), toml::format_flags::allow_unicode_strings);
    return out.str();
}

std::string toml_value(const Setting& setting, const Study& study) {
    if (setting.kind == Setting::Kind::list) {
        return "[" + join(study.labels | std::views::transform(toml_string), ", ") + "]";
    }
    return setting.kind == Setting::Kind::text ? toml_string(setting.get(study)) : setting.get(study);
}

bool is_toml(std::string_view text) {
    try {
        std::ignore = toml::parse(text);
        return true;
    } catch (const toml::parse_error&) {
        return false;
    }
}

/// Mends a line such as `Sampling rate: 0,5` or `strategy = fedavg`, and leaves any other as it is.
std::string mended(std::string line) {
    if (is_toml(line)) {
        return line;
    }
    using Swap = std::pair<std::string_view, std::string_view>;
    for (const auto& [typeset, plain] : {Swap{"“", "\""}, Swap{"”", "\""}, Swap{"\u00A0", " "}}) {
        for (auto at = line.find(typeset); at != std::string::npos; at = line.find(typeset, at)) {
            line.replace(at, typeset.size(), plain);
        }
    }
    const auto separator = line.find_first_of("=:");
    const auto key = trim(std::string_view(line).substr(0, separator));
    if (separator == std::string::npos || key.empty() || !is_letter(key.front())) {
        return line;
    }
    const auto value = trim(std::string_view(line).substr(separator + 1));
    const bool is_delimited = value.starts_with('[') || value.starts_with('"') || value.starts_with('\'');
    return fmt::format("{} = {}", toml_string(key),
                       is_delimited ? std::string(value) : toml_string(trim(value.substr(0, value.find(" #")))));
}

toml::table parse(std::string_view text, std::string_view origin) {
    if (text.size() > largest_file || std::ranges::count(text, '.') > most_dots) {
        throw SettingError(fmt::format("{}: a study file may hold at most 64 KiB and {} dots.", origin, most_dots));
    }
    if (text.contains('\0')) {
        throw SettingError(fmt::format("{}: a study file must be text, saved as UTF-8.", origin));
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    const auto mend = [](std::string_view line) { return mended(std::string(trim(line))); };
    try {
        return is_toml(text) ? toml::parse(text)
                             : toml::parse(join(split(text, '\n') | std::views::transform(mend), "\n"));
    } catch (const toml::parse_error& error) {
        throw SettingError(fmt::format("{}, line {}: {}.", origin, error.source().begin.line, error.description()));
    }
}

std::string as_text(const Setting& setting, const toml::node& node, bool is_in_list = false) {
    if (const auto* list = node.as_array(); list != nullptr && setting.kind == Setting::Kind::list && !is_in_list) {
        std::string text;
        for (const auto& item : *list) {
            text += as_text(setting, item, true) + "|";
        }
        return text;
    }
    switch (node.type()) {
    case toml::node_type::string:
        return node.as_string()->get();
    case toml::node_type::integer:
        return fmt::format("{}", node.as_integer()->get());
    case toml::node_type::floating_point:
        return fmt::format("{}", node.as_floating_point()->get());
    case toml::node_type::boolean:
        return fmt::format("{}", node.as_boolean()->get());
    default:
        throw SettingError(fmt::format("{} cannot take a value of this kind.", setting.key));
    }
}

/// Settings may stand under any headings, such as [study] or [privacy].
void read_table(const toml::table& table, std::string_view origin, Study& study, std::set<std::string_view>& seen) {
    for (const auto& [key, node] : table) {
        if (const auto* section = node.as_table()) {
            read_table(*section, origin, study, seen);
            continue;
        }
        try {
            const Setting& setting = study_setting(key.str());
            if (!seen.insert(setting.key).second) {
                throw SettingError(fmt::format("{} is set twice.", setting.key));
            }
            setting.set(study, as_text(setting, node));
        } catch (const SettingError& error) {
            throw SettingError(fmt::format("{}, line {}: {}", origin, key.source().begin.line, error.what()));
        }
    }
}

} // namespace

std::string study_to_toml(const Study& study) {
    std::string text;
    for (const Setting& setting : study_settings()) {
        const bool is_unset = setting.get(study).empty();
        text += fmt::format("{}# {}\n{}{} = {}\n", text.empty() ? "" : "\n", setting.help, is_unset ? "# " : "",
                            setting.key, is_unset ? setting.value_name : toml_value(setting, study));
    }
    return text;
}

Study study_from_toml(std::string_view text, std::string_view origin) {
    Study study;
    std::set<std::string_view> seen;
    read_table(parse(text, origin), origin, study, seen);
    return study;
}

} // namespace fcm

#include "core/federation/study/links.h"

#include "core/base/text.h"
#include "core/federation/study/study.h"
#include "core/privacy/checks.h"

#include <charconv>
#include <cmath>

namespace fcm {
namespace {

/// Round trips of 20–40 ms and 200–350 ms, as Tanaka and Obermeier measured them.
constexpr Link munich{.latency = 30, .jitter = 10};
constexpr Link tokyo{.latency = 275, .jitter = 75};
constexpr auto named_links =
    std::to_array<std::pair<std::string_view, Link>>({{"local", {}}, {"munich", munich}, {"tokyo", tokyo}});

struct Property {
    std::string_view name;
    /// By their spelling, with their size in the unit of the member of Link.
    std::map<std::string_view, double> units;
    std::string_view example;
    double low;
    double high;
    void (*set)(Link&, double);
};

const std::vector<Property>& properties() {
    static const std::map<std::string_view, double> times{{"", 1}, {"ms", 1}, {"s", 1000}};
    static const std::vector<Property> all{
        {"latency", times, "275ms", 0, 60'000, [](Link& link, double value) { link.latency = value; }},
        {"jitter", times, "75ms", 0, 60'000, [](Link& link, double value) { link.jitter = value; }},
        {"bandwidth",
         {{"", 1}, {"kbit/s", 1e-3}, {"kbps", 1e-3}, {"mbit/s", 1}, {"mbps", 1}, {"gbit/s", 1e3}, {"gbps", 1e3}},
         "20Mbit/s",
         0.001,
         1e6,
         [](Link& link, double value) { link.bandwidth = value; }},
        // A bare 0.1 could be a share or a percentage.
        {"loss", {{"%", 1}}, "1%", 0, 90, [](Link& link, double value) { link.loss = value; }},
        {"drops-after",
         {{"", 1}, {"update", 1}, {"updates", 1}},
         "10",
         0,
         100'000,
         [](Link& link, double value) {
             if (value != std::floor(value)) {
                 throw SettingError("drops-after must be a whole number of updates.");
             }
             link.drops_after = static_cast<int>(value);
         }},
        {"returns-in", {{"", 1}, {"s", 1}, {"ms", 1e-3}, {"min", 60}}, "5s", 0, 86'400, [](Link& link, double value) {
             link.returns_in = value;
         }}};
    return all;
}

/// Takes the leading characters that pass `test`, and any separators after them.
std::string_view take(std::string_view& text, bool (*test)(char)) {
    const auto taken = text.substr(0, std::ranges::find_if_not(text, test) - text.begin());
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n=:,", taken.size()), text.size()));
    return taken;
}

bool is_of_a_word(char c) { return is_letter(c) || c == '-' || c == '/' || c == '%'; }

void read_value(const Property& property, std::string_view& text, Link& link) {
    const auto digits = take(text, [](char c) { return is_digit(c) || c == '.' || c == '-'; });
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    auto after_unit = text;
    auto unit = take(after_unit, is_of_a_word);
    if (std::ranges::contains(properties(), unit, &Property::name)) {
        unit = {};
    } else {
        text = after_unit;
    }
    const auto size = property.units.find(unit);
    if (error != std::errc() || end != digits.data() + digits.size() ||
        (size == property.units.end() && (value != 0 || !unit.empty()))) {
        throw SettingError(fmt::format("{0} needs a value such as {0}={1}.", property.name, property.example));
    }
    value *= size == property.units.end() ? 1 : size->second;
    check_range(property.name, value, property.low, property.high);
    property.set(link, value);
}

Link parse_link(std::string_view text) {
    Link link;
    auto after_name = text;
    if (const auto* named =
            std::ranges::find(named_links, take(after_name, is_of_a_word), &std::pair<std::string_view, Link>::first);
        named != named_links.end()) {
        link = named->second;
        text = after_name;
    }
    std::set<std::string_view> seen;
    while (!text.empty()) {
        const auto rest = text;
        const auto property = std::ranges::find(properties(), take(text, is_of_a_word), &Property::name);
        if (property == properties().end()) {
            throw SettingError(fmt::format("\"{}\" is not understood. A link is local, munich or tokyo, or has {}.",
                                           rest, join(properties() | std::views::transform(&Property::name), ", ")));
        }
        if (!seen.insert(property->name).second) {
            throw SettingError(fmt::format("{} is set twice. Put a semicolon between links.", property->name));
        }
        read_value(*property, text, link);
    }
    if (link.jitter > link.latency) {
        throw SettingError("jitter cannot be more than latency.");
    }
    if (link.returns_in && !link.drops_after) {
        throw SettingError("returns-in needs drops-after.");
    }
    return link;
}

/// Never with an exponent.
std::string decimal(double value) {
    std::array<char, 400> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed).ptr};
}

std::string print_link(const Link& link) {
    std::vector<std::string> parts;
    const auto add = [&](std::string_view name, std::optional<double> value, std::string_view unit) {
        if (value) {
            parts.push_back(fmt::format("{}={}{}", name, decimal(*value), unit));
        }
    };
    const auto unless_zero = [](double value) { return value > 0 ? std::optional(value) : std::nullopt; };
    add("latency", unless_zero(link.latency), "ms");
    add("jitter", unless_zero(link.jitter), "ms");
    add("bandwidth", link.bandwidth, "Mbit/s");
    add("loss", unless_zero(link.loss), "%");
    add("drops-after", link.drops_after, "");
    add("returns-in", link.returns_in, "s");
    return parts.empty() ? "local" : join(parts, " ");
}

} // namespace

std::vector<Link> parse_links(std::string_view typed) {
    std::string text = lower_case(trim(typed));
    std::ranges::replace(text, '_', '-');
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        // A decimal comma, unless it could be that of "1,000".
        const auto decimals = std::min(text.find_first_not_of("0123456789", at + 1), text.size()) - at - 1;
        if (text[at] == ',' && is_digit(text[at - 1]) && decimals > 0 && decimals != 3) {
            text[at] = '.';
        }
    }
    if (text == "munich-tokyo" || text == "munich tokyo") {
        return {munich, tokyo};
    }
    std::vector<Link> links;
    for (const auto& part : split_list(text, ';')) {
        if (links.size() == most_sites) {
            throw SettingError(fmt::format("links may hold at most {} links.", most_sites));
        }
        try {
            links.push_back(parse_link(part));
        } catch (const SettingError& error) {
            throw SettingError(fmt::format("links, number {}: {}", links.size() + 1, error.what()));
        }
    }
    return links.empty() ? std::vector<Link>(1) : links;
}

std::string print_links(const std::vector<Link>& links) {
    return links == std::vector{munich, tokyo} ? "munich-tokyo" : join(links | std::views::transform(print_link), "; ");
}

} // namespace fcm

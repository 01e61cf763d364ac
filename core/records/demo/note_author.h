#pragma once

#include "core/records/demo/chart.h"

namespace fcm::demo {

/// Slots that stay the same through a patient's notes: name, address, occupation.
using Facts = std::map<std::string, std::string, std::less<>>;

struct WrittenNote {
    std::string text;
    std::map<std::string, int> labs; ///< The values that it reports, scaled as Range is
};

/// The tags that choose a patient's phrases: hospital, sex, age group and conditions.
std::vector<std::string_view> tags_of(const Chart& chart);

/// Writes up a visit in its hospital's style, in 400 to 1,800 characters.
WrittenNote write_note(const World& world, const Chart& chart, const Facts& facts, const Visit& visit, Dice& dice);

} // namespace fcm::demo

#pragma once

#include "core/records/demo/world.h"

#include <chrono>

namespace fcm::demo {

using Date = std::chrono::year_month_day;

enum class Documentation : std::uint8_t {
    named,
    hinted, ///< By symptoms, drugs and labs only
    silent,
};

/// A condition as one patient has it.
struct Problem {
    const Condition* condition = nullptr;
    Documentation documentation = Documentation::named;
    std::vector<const Drug*> drugs;
    std::string procedure;
};

struct Visit {
    Date date;
    std::string specialty;
    Problem reason;
};

/// A patient's hidden state, from which the notes are written.
struct Chart {
    const Hospital* hospital = nullptr;
    bool female = false;
    Date birth;
    std::vector<Problem> problems; ///< Chronic
    std::vector<Visit> visits;
    std::map<std::string, Range> labs; ///< Each varies a little between visits

    [[nodiscard]] int age_on(Date date) const;
};

/// Each visit uses up one of `appointments`, which counts those left in each of the hospital's specialties.
Chart draw_chart(const World& world, const Hospital& hospital, int visit_count, std::vector<int>& appointments,
                 Dice& dice);

} // namespace fcm::demo

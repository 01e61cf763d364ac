#pragma once

#include <fmt/format.h>

#include <array>
#include <random>
#include <string>

namespace fcm::test {

/// A CSV of invented notes from two hospitals, whose labels Heart and Lung can be learnt from the text.
inline std::string clinic_csv(int patients, std::string_view header = "note_id,patient_id,hospital,text,labels") {
    const std::array<std::array<const char*, 3>, 3> findings{{{"heart failure", "atrial fibrillation", "angina"},
                                                              {"asthma", "pneumonia", "emphysema"},
                                                              {"gout", "eczema", "migraine"}}};
    const std::array labels{"Heart", "Lung", ""};
    std::mt19937 random(7);
    std::string csv = fmt::format("{}\n", header);
    for (int patient = 0; patient < patients; ++patient) {
        const auto kind = random() % 3;
        csv += fmt::format("N{0:05},PT{0:05},{1},Seen with {2} for {3} days. No fever.,{4}\n", patient,
                           patient % 3 == 0 ? "North" : "South", findings.at(kind).at(random() % 3), 2 + (random() % 9),
                           labels.at(kind));
    }
    return csv;
}

} // namespace fcm::test

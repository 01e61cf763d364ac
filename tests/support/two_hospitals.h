#pragma once

#include "core/workflows/importing/import_notes.h"
#include "tests/support/scratch.h"

namespace fcm::test {

inline constexpr int north_patients = 613;
inline constexpr int south_patients = 427;
inline constexpr std::string_view south_hospital = "<b>South</b> & Co";

/// A workspace whose labels are easy to learn. One patient alone, with the note "note-7", has a rare disease and a
/// label of their own, and every tenth has schizophrenia.
inline std::filesystem::path make_two_hospitals(const Scratch& scratch, std::string_view name) {
    std::string csv = "note_id,patient_id,hospital,sex,age,labels,text\n";
    for (int patient = 0; patient < north_patients + south_patients; ++patient) {
        const bool is_cardiac = patient % 3 == 0;
        csv += fmt::format(
            "note-{0},patient-{0},{1},{2},{3},{4}{5},The patient was seen today for {6}.{7}{8}\n", patient,
            patient < north_patients ? "North" : south_hospital, patient % 2 == 0 ? "female" : "male",
            patient % 4 < 2 ? 40 : 70, is_cardiac ? "Heart" : "Lung", patient == 7 ? "|Lonely label" : "",
            is_cardiac ? "atrial fibrillation and angina" : "asthma and pneumonia",
            patient % 10 == 0 ? " History of schizophrenia." : "", patient == 7 ? " History of acromegaly." : "");
    }
    auto workspace = scratch.path(name);
    import_notes(workspace, {.paths = {scratch.write("notes.csv", csv)}});
    return workspace;
}

} // namespace fcm::test

#pragma once

#include "core/records/note_reader.h"

namespace fcm {

/// One row of a table of labels.
struct LabelRow {
    std::vector<std::string> ids; ///< A note's, or each of a patient's
    std::string hospital;
    std::vector<std::string> labels;
    std::vector<std::string> absent; ///< Known not to apply
    std::size_t number = 0;
};

/// Labels from a second file, joined on note or patient.
struct LabelTable {
    Field key = Field::patient_id; ///< Or Field::note_id
    std::vector<LabelRow> rows;
    /// What a row neither has nor lists as absent is unknown, if it is among these.
    std::vector<std::string> outcomes;
    /// Those that are unknown for a patient without a row. Of the others, the table only marks the cases.
    std::vector<std::string> stated_outcomes;
};

/// Reads a table with an id column, and either a labels column or one 0/1 column per label.
LabelTable read_label_table(const std::filesystem::path& path, const ReadOptions& options);

struct ListedPatient {
    std::vector<std::string> ids;
    std::size_t row = 0;
};

struct PatientList {
    std::string name;
    std::vector<ListedPatient> patients;
    bool has_flags = false; ///< A column says who has opted out, and `patients` are only those
};

/// Reads patient ids: one per line, or a table with patient id columns.
PatientList read_patient_list(const std::filesystem::path& path, const ReadOptions& options);

} // namespace fcm

#pragma once

#include "core/records/note_reader.h"

namespace fcm {

/// Labels from a second file, joined on note or patient.
struct LabelTable {
    Field key = Field::patient_id; ///< Or Field::note_id
    std::map<std::string, std::vector<std::string>> labels;
};

/// Reads a table with an id column, and either a labels column or one 0/1 column per label.
LabelTable read_label_table(const std::filesystem::path& path, const ReadOptions& options);

/// Reads patient ids: one per line, or a table with a patient id column.
std::vector<std::string> read_patient_list(const std::filesystem::path& path, const ReadOptions& options);

} // namespace fcm

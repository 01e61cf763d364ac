#pragma once

#include "core/records/note_reader.h"

#include <string_view>

namespace fcm {

using Cells = std::vector<std::string>;
/// Field to the index of its column.
using ColumnIndex = std::map<Field, std::size_t>;

/// A column's name without case, spaces and punctuation: "Note Text" and "note_text" are the same.
std::string column_key(std::string_view name);

/// The columns that the user chose, and for other fields those with a usual name. A chosen column
/// that the table lacks is left out.
ColumnIndex find_columns(const Cells& columns, const ColumnMapping& chosen);

/// Why the table cannot supply `field`, and what to do about it.
std::string missing_column_message(Field field, const Cells& columns, const ColumnMapping& chosen);

/// What a column holds, if by its name that identifies someone.
std::optional<KnownIdentifier::Kind> identifier_kind(std::string_view column);

/// An id without its value, if by its name the column holds one of the patient's own.
std::optional<PatientId> patient_id_in(std::string_view column);

bool is_birth_date_column(std::string_view column);

} // namespace fcm

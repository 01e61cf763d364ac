#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace fcm {

/// Something that the record itself says identifies a person. It is always removed from the text.
struct KnownIdentifier {
    enum class Kind : std::uint8_t { name, id, address, phone, email };

    Kind kind = Kind::name;
    std::string value;

    auto operator<=>(const KnownIdentifier&) const = default;
};

/// One clinical note. Only `text` is required; every string is valid UTF-8.
struct Note {
    std::string note_id;
    std::string patient_id;
    std::string hospital;
    std::string date; ///< YYYY-MM-DD
    std::string text;
    std::vector<std::string> labels;
    std::string sex;        ///< "female", "male", "other" or empty
    std::optional<int> age; ///< In years, when the note was written
    /// Beyond `note_id` and `patient_id`: names, other ids, addresses.
    std::vector<KnownIdentifier> identifiers;
    std::string origin; ///< FILE:ROW

    /// How commands refer to the note.
    [[nodiscard]] const std::string& id() const { return note_id.empty() ? origin : note_id; }

    bool operator==(const Note&) const = default;
};

} // namespace fcm

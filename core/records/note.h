#pragma once

#include "core/records/patients/subject.h"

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
    std::string patient_id; ///< As the record writes it. To tell patients apart, use `person_of`.
    std::string hospital;
    std::string date; ///< YYYY-MM-DD
    std::string text;
    std::vector<std::string> labels;
    std::string sex;        ///< "female", "male", "other" or empty
    std::optional<int> age; ///< In years, when the note was written
    /// Beyond `note_id` and `patient_id`: names, other ids, addresses.
    std::vector<KnownIdentifier> identifiers;
    std::string origin; ///< FILE:ROW
    Subject subject;    ///< From a reader. A workspace keeps it apart from the note.
    Person person;      ///< From a workspace or a PersonRoll
    /// Outcomes that are neither known to be so nor known not to be
    std::vector<std::string> unknown_labels;
    bool is_restricted = false; ///< Its record asks for more than the usual confidentiality
    bool is_from_ocr = false;
    /// From HL7: the order and test that it reports, and its message's time. A later message may correct it.
    std::string order;
    std::string issued;

    /// How commands refer to the note.
    [[nodiscard]] const std::string& id() const { return note_id.empty() ? origin : note_id; }

    bool operator==(const Note&) const = default;
};

/// Both fall back on `patient_id` alone, for a note that has been given nothing more.
Subject subject_of(const Note& note);
Person person_of(const Note& note);

} // namespace fcm

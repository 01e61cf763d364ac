#pragma once

#include "core/records/note.h"

namespace fcm {

/// Stand-ins for a record's ids, which nobody can compute or reverse without the key. Empty ids stay empty.
class Pseudonyms {
public:
    explicit Pseudonyms(std::string_view secret);

    [[nodiscard]] std::string note(const Note& note) const;
    [[nodiscard]] std::string patient(const Note& note) const;
    [[nodiscard]] std::string hospital(const Note& note) const;
    /// The same for all of a patient's notes: 1 to 365 days into the past.
    [[nodiscard]] int date_shift(const Note& note) const;
    /// The same for all of a patient's notes, and for no other patient's.
    [[nodiscard]] std::string surrogate_key(const Note& note) const;

private:
    /// A note without a patient stands for one.
    [[nodiscard]] std::string patient_secret(std::string_view purpose, const Note& note) const;

    std::string key_;
};

} // namespace fcm

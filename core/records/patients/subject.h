#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fcm {

/// An id without letter case, spaces, hyphens and leading zeros. Empty for a word that means "no id".
std::string patient_key(std::string_view id);
/// The same, but with its spaces and hyphens. Folds, the opt-out list and the digests of images' ids are stored so.
std::string patient_spelling(std::string_view id);

struct PatientId {
    /// Stored as numbers: never reorder.
    enum class Reach : std::uint8_t {
        hospital,    ///< Means one person within the record's hospital
        world,       ///< Means one person wherever its authority is named
        provisional, ///< A server's row number, or an id that may have been overwritten: any contradiction outweighs it
    };

    std::string value;
    std::string authority; ///< Who issued it. Empty for the hospital's main id.
    Reach reach = Reach::hospital;

    bool operator==(const PatientId&) const = default;
};

/// What a record says of whom it is about.
struct Subject {
    std::vector<PatientId> ids; ///< The main one first
    std::string family_name;
    std::string birth_date;
    std::string name; ///< In full, for the hospital's own lists. It plays no part in telling people apart.

    /// Leaves out what stands for no id, and gives well-known authorities one name in every format.
    void add(PatientId id);
    /// An id under an authority's name, which may be empty.
    void add_issued(std::string value, std::string authority);

    bool operator==(const Subject&) const = default;
};

/// Whom a record is about: the same for all their records, under whichever id and at whichever hospital.
struct Person {
    std::string hospital; ///< Of their first record
    std::string id;       ///< As that record wrote it. Empty for a record that has none.
    int namesake = 0;     ///< How many others at that hospital had that id first, from other authorities

    [[nodiscard]] bool is_known() const { return !id.empty(); }
    /// "7731904", or "7731904 (2)" for a namesake.
    [[nodiscard]] std::string name() const;

    auto operator<=>(const Person&) const = default;
};

} // namespace fcm

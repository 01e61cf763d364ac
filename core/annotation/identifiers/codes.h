#pragma once

#include "core/annotation/identifiers/scan.h"

namespace fcm {

/// Letters and digits with no space between them: "HP-678901", "S21/4471".
struct Code {
    int first = 0;
    int end = 0;
    int digits = 0;
    int letters = 0;
    int longest_number = 0;
    int longest_word = 0;
    int numbers = 0;
    bool has_word = false; ///< An ordinary one, as in "12-month"
};

/// Reads on across any of `links`.
Code read_code(const Scan& scan, int first, std::string_view links);
bool is_quantity(const Scan& scan, const Code& code);

/// What a label such as "MRN" says that its code is.
IdentifierType labelled_type(const Scan& scan, int label);

/// Runs of digits, as a phone number is written.
struct DigitGroups {
    int end = 0;
    int digits = 0;
    std::string form;       ///< The groups' sizes, and the marks between them: "3-3-4"
    std::string separators; ///< The marks alone

    [[nodiscard]] int count() const { return digits == 0 ? 0 : static_cast<int>(separators.size()) + 1; }
};
DigitGroups read_groups(const Scan& scan, int first);
/// Whether they are as a date is written.
bool is_dated(const DigitGroups& groups);
/// Takes in " ext. 12".
int end_of_extension(const Scan& scan, int end);

} // namespace fcm

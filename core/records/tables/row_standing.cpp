#include "core/records/tables/row_standing.h"

#include "core/base/text.h"
#include "core/records/note_parts.h"
#include "core/records/tables/cells.h"
#include "core/records/tables/flags.h"

namespace fcm {
namespace {

bool is_one_of(std::string_view word, std::string_view words) { return std::ranges::contains(split(words, ' '), word); }

/// "is_deleted" and "DELETED_YN" are "deleted".
std::string subject_of_column(std::string_view name) {
    auto key = column_key(name);
    for (const std::string_view start : {"is", "note", "document", "doc", "report", "result"}) {
        key.erase(0, key.starts_with(start) ? start.size() : 0);
    }
    for (const std::string_view end : {"yn", "flag", "ind", "code", "name"}) {
        key.resize(key.size() - (key.ends_with(end) ? end.size() : 0));
    }
    return key;
}

} // namespace

void RowStanding::consider(std::size_t column, std::string_view name) {
    const auto key = subject_of_column(name);
    if (key == "status") {
        statuses_.push_back(column);
    } else if (is_one_of(key, "deleted error inerror enteredinerror retracted voided") ||
               column_key(name) == "iserror") {
        deletion_flags_.push_back(column);
    } else if (is_one_of(key, "deletedat deleteddate deletedon voidedat")) {
        deletion_times_.push_back(column);
    } else if (is_one_of(key, "restricted confidential confidentiality sensitive sensitivity securitylabel")) {
        restrictions_.push_back(column);
    }
}

bool RowStanding::is_withdrawn(const Cells& cells) const {
    const auto says_so = [&](std::size_t column) {
        return is_one_of(column_key(cells[column]),
                         "deleted enteredinerror inerror cancelled canceled retracted withdrawn void voided nullified");
    };
    return std::ranges::any_of(statuses_, says_so) ||
           std::ranges::any_of(deletion_flags_,
                               [&](std::size_t column) { return flag_from(cells[column]) == Flag::yes; }) ||
           std::ranges::any_of(deletion_times_, [&](std::size_t column) {
               return cell_value(cells[column]).find_first_of("123456789") != std::string_view::npos;
           });
}

bool RowStanding::is_restricted(const Cells& cells) const {
    return std::ranges::any_of(restrictions_, [&](std::size_t column) {
        const auto value = column_key(cells[column]);
        return flag_from(cells[column]) == Flag::yes || is_restricting_code(value) ||
               is_one_of(value, "restricted veryrestricted confidential sensitive");
    });
}

} // namespace fcm

#pragma once

#include <QtEndian>

#include <optional>
#include <string>
#include <string_view>

namespace fcm {

[[noreturn]] void refuse_damaged_workbook();

/// The little-endian number at a byte offset. Throws BadInput if the bytes end before it does.
template <typename Number>
Number number_at(std::string_view bytes, std::size_t offset) {
    if (offset > bytes.size() || bytes.size() - offset < sizeof(Number)) {
        refuse_damaged_workbook();
    }
    return qFromLittleEndian<Number>(bytes.data() + offset);
}

/// A top-level stream of a Compound File ([MS-CFB]), the container of Office 97. Throws BadInput.
std::optional<std::string> compound_file_stream(std::string_view file, std::string_view lower_case_name);

} // namespace fcm

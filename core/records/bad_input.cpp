#include "core/records/bad_input.h"

#include <fmt/format.h>

namespace fcm {

void check_size(std::size_t size, std::size_t limit, std::string_view what) {
    if (size > limit) {
        throw BadInput(fmt::format("{} is larger than {} MB, which is the limit.", what, limit >> 20U));
    }
}

void check_nesting(std::size_t depth) {
    if (depth > limits::nesting) {
        throw BadInput(fmt::format("it is nested more than {} deep, which is the limit.", limits::nesting));
    }
}

void locate(std::string_view file, std::size_t row, std::string_view unit) {
    const auto place = row == 0 ? std::string(file) : fmt::format("{}, {} {}", file, unit, row);
    try {
        throw;
    } catch (const InvalidText& cause) {
        throw Error(
            fmt::format("{}: {} Choose the file's encoding, such as --encoding windows-1252.", place, cause.what()));
    } catch (const BadInput& cause) {
        throw Error(fmt::format("{}: {}", place, cause.what()));
    }
}

std::string origin_of(std::string_view file, std::size_t row) { return fmt::format("{}:{}", file, row); }

} // namespace fcm

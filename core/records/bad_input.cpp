#include "core/records/bad_input.h"

#include "core/base/phrase.h"

#include <QString>
#include <fmt/format.h>

namespace fcm {
namespace {

/// A cause may quote a name from the file, in bytes that are not text.
std::string message_at(std::string_view place, std::string_view cause) {
    return QString::fromStdString(fmt::format("{}: {}", place, cause)).toStdString();
}

} // namespace

void check_size(std::size_t size, std::size_t limit, std::string_view what) {
    if (size > limit) {
        throw BadInput(fmt::format("{} is larger than {} MB, which is the limit.", what, limit >> 20U));
    }
}

void check_nesting(std::size_t depth, std::size_t limit) {
    if (depth > limit) {
        throw BadInput(fmt::format("it is nested more than {} deep, which is the limit.", limit));
    }
}

std::string likely_encoding(std::string_view sample) {
    if (reads_as_utf8(sample)) {
        return "UTF-8";
    }
    const auto zero = sample.find('\0');
    if (zero == std::string_view::npos || std::ranges::count(sample, '\0') * 4 < std::ssize(sample)) {
        return "windows-1252";
    }
    return zero % 2 == 1 ? "UTF-16LE" : "UTF-16BE";
}

WrongEncoding::WrongEncoding(const std::string& place, std::string_view file_name, const InvalidText& invalid)
    : Error(message_at(
          place, fmt::format("{} Choose the file's encoding, such as --encoding {}{}.", invalid.what(),
                             invalid.was_declared ? std::string(file_name.substr(file_name.rfind('/') + 1)) + '=' : "",
                             likely_encoding(invalid.sample)))),
      file(file_name), cause(std::make_shared<InvalidText>(invalid)) {}

void locate(std::string_view file, std::size_t row, std::string_view unit) {
    const auto place = row == 0 ? std::string(file) : fmt::format("{}, {} {}", file, unit, row);
    try {
        throw;
    } catch (const InvalidText& cause) {
        throw WrongEncoding(place, file, cause);
    } catch (const BadInput& cause) {
        throw Error(message_at(place, cause.what()));
    }
}

std::string origin_of(std::string_view file, std::size_t row) { return fmt::format("{}:{}", file, row); }

} // namespace fcm

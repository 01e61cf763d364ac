#pragma once

#include "core/base/text_reader.h"

#include <nlohmann/json.hpp>

namespace fcm {

/// Cuts JSON Lines, or an array, into its objects without holding the whole file. Throws BadInput.
class JsonObjects {
public:
    JsonObjects(const ByteSource& file, const Encoding& encoding) : text_(file.open(), encoding) {}

    /// The source of the next object; false after the last.
    bool next(std::string& source);

private:
    bool find_object();

    TextReader text_;
    bool in_array_ = false;
};

/// Throws BadInput, which unlike the library's message does not quote the text.
nlohmann::json parse_json(std::string_view source);

} // namespace fcm

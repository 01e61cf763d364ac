#include "core/records/json_values.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"

#include <fmt/format.h>

namespace fcm {
namespace {

/// Follows the brackets of an object, to find its end without parsing it.
class Nesting {
public:
    [[nodiscard]] bool is_open() const { return depth_ > 0; }

    void read(char c) {
        if (in_string_) {
            if (c == '\n') {
                throw BadInput("a JSON string is not closed on its line. Write line breaks as \\n.");
            }
            in_string_ = escaped_ || c != '"';
            escaped_ = !escaped_ && c == '\\';
            return;
        }
        if (c == '{' && last_ != ',' && last_ != ':' && last_ != '[') {
            throw BadInput("the JSON object is not closed before the next one starts.");
        }
        if (c == '{' || c == '[') {
            check_nesting(++depth_);
        } else if (c == '}' || c == ']') {
            --depth_;
        }
        in_string_ = c == '"';
        if (!is_space(c)) {
            last_ = c;
        }
    }

private:
    std::size_t depth_ = 0;
    bool in_string_ = false;
    bool escaped_ = false;
    char last_ = ','; ///< Outside strings, and spaces aside
};

} // namespace

bool JsonObjects::find_object() {
    for (auto text = text_.peek(4); !text.empty(); text = text_.peek(4)) {
        const char c = text.front();
        if (c == '{') {
            return true;
        }
        if (c == (in_array_ ? ']' : '[')) {
            in_array_ = !in_array_;
        } else if (text.starts_with("\ufeff")) { // Files that were joined keep their marks.
            text_.skip(2);
        } else if (!is_space(c) && c != ',') {
            throw BadInput("a JSON object, in { }, was expected.");
        }
        text_.skip(1);
    }
    if (in_array_) {
        throw BadInput("the JSON array is never closed. The file may be cut short.");
    }
    return false;
}

bool JsonObjects::next(std::string& source) {
    source.clear();
    if (!find_object()) {
        return false;
    }
    Nesting nesting;
    for (auto text = text_.peek(); !text.empty(); text = text_.peek()) {
        std::size_t used = 0;
        do {
            nesting.read(text[used++]);
        } while (used < text.size() && nesting.is_open());
        source += text.substr(0, used);
        text_.skip(used);
        check_size(source.size(), limits::record_bytes, "the JSON object");
        if (!nesting.is_open()) {
            return true;
        }
    }
    throw BadInput("the JSON object is never closed. The file may be cut short.");
}

nlohmann::json parse_json(std::string_view source) {
    try {
        return nlohmann::json::parse(source);
    } catch (const nlohmann::json::parse_error& error) {
        const auto before = source.substr(0, error.byte);
        const auto line = std::ranges::count(before, '\n') + 1;
        throw BadInput(line > 1 ? fmt::format("the JSON is not valid at line {} of the object.", line)
                                : fmt::format("the JSON is not valid at byte {} of the object.", error.byte));
    } catch (const nlohmann::json::out_of_range&) {
        throw BadInput("a JSON number is too large.");
    }
}

} // namespace fcm

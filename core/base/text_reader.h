#pragma once

#include "core/base/byte_stream.h"
#include "core/base/error.h"

#include <optional>
#include <string_view>

namespace fcm {

/// How some bytes become text.
struct Encoding {
    std::string name = "UTF-8"; ///< As QStringDecoder knows it
    bool is_declared = false;   ///< By the file itself, or by its standard
};

bool is_known_encoding(const std::string& name);
/// Valid UTF-8 that is more than ASCII, which text in another encoding hardly ever is.
bool reads_as_utf8(std::string_view bytes);

/// Bytes that are not text in their encoding. The caller knows the file and row, and adds them.
class InvalidText : public Error {
public:
    InvalidText(const Encoding& encoding, std::string_view bytes);
    static InvalidText misdeclared(const std::string& declared, std::string_view utf8);

    bool was_declared;
    std::string sample; ///< The stretch of bytes that failed, to show to the user and to nobody else
};

/// As UTF-8. A byte order mark overrides `encoding`. Throws InvalidText.
std::string decoded(std::string_view bytes, const Encoding& encoding);

/// Streams bytes as valid UTF-8, with line ends as they are. A byte order mark overrides `encoding`.
class TextReader {
public:
    /// Throws SettingError for an unknown encoding. With none, the bytes pass as they are, for the caller to decode.
    explicit TextReader(ByteStreamPtr bytes, const std::optional<Encoding>& encoding = Encoding());
    TextReader(const TextReader&) = delete;
    TextReader& operator=(const TextReader&) = delete;
    ~TextReader();

    /// The unread text that is at hand: `at_least` bytes or more, unless the end or invalid bytes come
    /// first. Throws InvalidText once those are next. Valid until the next `peek`.
    std::string_view peek(std::size_t at_least = 1) {
        if (text_.size() - at_ < at_least) {
            fill(at_least);
        }
        return std::string_view(text_).substr(at_);
    }

    /// Passes over bytes that `peek` has shown.
    void skip(std::size_t count) { at_ += count; }

    /// The next line without its end (LF, CRLF or CR); false after the last. A line that passes `limit`
    /// is cut off somewhere beyond it, so check the size.
    bool read_line(std::string& line, std::size_t limit);
    /// The rest, cut off likewise.
    std::string read_all(std::size_t limit);

private:
    void fill(std::size_t at_least);

    struct Decoding;
    std::unique_ptr<Decoding> decoding_;
    std::string text_;
    std::size_t at_ = 0;
    bool after_cr_ = false;
};

} // namespace fcm

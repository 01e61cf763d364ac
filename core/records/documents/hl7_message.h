#pragma once

#include "core/records/note_reader.h"

#include <vector>

namespace fcm {

/// The separators that an HL7 v2 message declares in its first bytes.
struct Hl7Marks {
    char field = '|';
    char component = '^';
    char repeat = '~';
    char escape = '\\';
    char subcomponent = '&';
    std::shared_ptr<const Encoding> encoding; ///< The message's, and so that of its escaped bytes

    /// With escape sequences replaced, and `""` as empty.
    [[nodiscard]] std::string unescaped(std::string_view raw) const;
    /// The first subcomponent of component `number`, from 1, of one repetition: unescaped and trimmed.
    [[nodiscard]] std::string part(std::string_view raw, std::size_t number = 1) const;
};

/// The `number`th piece, from 1, or empty.
std::string_view hl7_piece(std::string_view raw, char separator, std::size_t number);

struct Hl7Segment {
    std::string line;
    Hl7Marks marks;

    [[nodiscard]] std::string_view name() const { return std::string_view(line).substr(0, 3); }
    /// Still escaped, and numbered as in the standard: MSH-9 is field(9).
    [[nodiscard]] std::string_view field(std::size_t number) const;
    /// Of the field's first repetition.
    [[nodiscard]] std::string value(std::size_t field_number, std::size_t component = 1) const;
};

using Hl7Message = std::vector<Hl7Segment>;

using Hl7Segments = std::span<const Hl7Segment>;

struct Hl7Place {
    std::string_view segment;
    std::size_t field;
};

/// The first of the places that has a value.
std::string first_value(Hl7Segments segments, std::initializer_list<Hl7Place> places);

/// Whether the text starts with a message or a batch, with or without MLLP framing.
bool looks_like_hl7(std::string_view text);

/// Cuts a file into its messages. Throws BadInput.
class Hl7Messages {
public:
    /// Each message's MSH-18 names its encoding.
    Hl7Messages(const ByteSource& file, const EncodingChoice& encoding);

    /// False after the last.
    bool next(Hl7Message& message);

private:
    [[nodiscard]] Hl7Segment header_of(std::string_view line) const;
    [[nodiscard]] std::string text_of(std::string_view line, const Encoding& encoding) const;

    EncodingChoice choice_;
    bool is_decoded_whole_; ///< A byte order mark or UTF-16 holds for all the messages
    TextReader text_;
    std::optional<Hl7Segment> next_header_;
};

} // namespace fcm

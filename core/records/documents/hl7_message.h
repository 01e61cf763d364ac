#pragma once

#include "core/base/text_reader.h"

#include <vector>

namespace fcm {

/// The separators that an HL7 v2 message declares in its first bytes.
struct Hl7Marks {
    char field = '|';
    char component = '^';
    char repeat = '~';
    char escape = '\\';
    char subcomponent = '&';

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

/// Whether the text starts with a message or a batch, with or without MLLP framing.
bool looks_like_hl7(std::string_view text);

/// Cuts a file into its messages. Throws BadInput.
class Hl7Messages {
public:
    /// MSH-18 of the first message names the encoding, unless the user chose one.
    Hl7Messages(const ByteSource& file, const std::string& encoding);

    /// False after the last.
    bool next(Hl7Message& message);

private:
    TextReader text_;
    std::optional<Hl7Segment> next_header_;
};

} // namespace fcm

#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fcm {

/// Lays out marked-up text (HTML, CDA narrative, letters) as plain text: a line for each block or table row,
/// and a tab between cells. Inline elements leave no gap, so a name that changes font stays one word.
class TextLayout {
public:
    enum class Spacing : std::uint8_t { collapse, keep_lines, verbatim };

    void add(std::string_view text, Spacing spacing = Spacing::collapse);
    /// `name` is in lower case.
    void open(std::string_view name);
    void close(std::string_view name);

    /// For the text that follows. Raised digits after a digit get a "^", or 10⁵ would read 105.
    void set_raised(bool is_raised);

    [[nodiscard]] std::string take() const;

private:
    enum class Gap : std::uint8_t { none, space, cell, line, paragraph };

    void widen_gap(Gap gap);
    void write(std::string_view text);

    std::string text_;
    Gap gap_ = Gap::none;
    bool row_has_text_ = false;
    bool at_cell_start_ = false;
    bool is_raised_ = false;
    bool was_raised_ = false; ///< The last text that was written
};

} // namespace fcm

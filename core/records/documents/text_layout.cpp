#include "core/records/documents/text_layout.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/documents/symbols.h"

namespace fcm {

void TextLayout::widen_gap(Gap gap) {
    if (!at_cell_start_) { // Word processors wrap each cell's text in a paragraph.
        gap_ = std::max(gap_, gap);
    }
}

void TextLayout::write(std::string_view text) {
    static constexpr std::array<std::string_view, 5> gaps{"", " ", "\t", "\n", "\n\n"};
    text_ += text_.empty() ? "" : gaps.at(std::to_underlying(gap_));
    if (is_raised_ && !was_raised_ && gap_ == Gap::none && is_exponent(text_, text)) {
        text_ += '^';
    }
    was_raised_ = is_raised_;
    text_ += text;
    check_size(text_.size(), limits::note_bytes, "the note");
    gap_ = Gap::none;
    row_has_text_ = true;
    at_cell_start_ = false;
}

void TextLayout::add(std::string_view text, Spacing spacing) {
    if (spacing == Spacing::verbatim && !text.empty()) {
        write(text);
        return;
    }
    while (!text.empty()) {
        const std::size_t word = std::ranges::find_if(text, is_space) - text.begin();
        if (word > 0) {
            write(text.substr(0, word));
        } else {
            widen_gap(text.front() == '\n' && spacing == Spacing::keep_lines ? Gap::line : Gap::space);
        }
        text.remove_prefix(std::max<std::size_t>(word, 1));
    }
}

void TextLayout::set_raised(bool is_raised) { is_raised_ = is_raised; }

void TextLayout::open(std::string_view name) {
    if (name == "td" || name == "th") {
        gap_ = row_has_text_ ? Gap::cell : gap_;
        at_cell_start_ = true;
    } else if (name == "tab") {
        widen_gap(Gap::cell);
    } else if (name == "sup") {
        set_raised(true);
    } else if (name == "br") {
        widen_gap(gap_ >= Gap::line ? Gap::paragraph : Gap::line);
    } else {
        close(name);
    }
}

void TextLayout::close(std::string_view name) {
    static constexpr auto paragraphs = std::to_array<std::string_view>(
        {"p", "paragraph", "h1", "h2", "h3", "h4", "h5", "h6", "section", "article", "blockquote", "pre", "hr"});
    static constexpr auto lines = std::to_array<std::string_view>(
        {"div",     "li",         "item",    "ul",     "ol",     "list",    "dl",      "dt",       "dd",
         "caption", "title",      "address", "header", "footer", "center",  "form",    "fieldset", "legend",
         "figure",  "figcaption", "main",    "nav",    "aside",  "summary", "textarea"});
    static constexpr auto words =
        std::to_array<std::string_view>({"img", "input", "label", "option", "button", "footnote", "footnoteref"});
    if (name == "sup") {
        set_raised(false);
    } else if (name == "tr" || name == "table") {
        gap_ = name == "tr" && row_has_text_ ? Gap::line : std::max(gap_, Gap::line);
        row_has_text_ = at_cell_start_ = false;
    } else if (std::ranges::contains(paragraphs, name)) {
        widen_gap(Gap::paragraph);
    } else if (std::ranges::contains(lines, name)) {
        widen_gap(Gap::line);
    } else if (std::ranges::contains(words, name)) {
        widen_gap(Gap::space);
    }
}

std::string TextLayout::take() const { return as_shown(text_); }

} // namespace fcm

#include "app/readers/pages/printed_lines.h"

#include "core/base/text.h"
#include "core/records/documents/symbols.h"

#include <cmath>

namespace fcm::readers {
namespace {

// Distances are in sizes of the font.
constexpr double word_gap = 0.12;
constexpr double same_line = 0.6;
constexpr double paragraph_gap = 1.9;
/// A shorter line is a heading or an address, even if it is the longest on its page.
constexpr std::size_t shortest_full_line = 45;

std::string_view gap_within_line(const PrintedWord& before, const PrintedWord& word) {
    const double gap = (word.start - before.end) / before.size;
    if (gap > cell_gap) {
        return "\t";
    }
    if (word.follows_space || std::abs(gap) > word_gap) {
        return " ";
    }
    const bool is_raised = before.baseline - word.baseline > 0.2 * before.size;
    return is_raised && is_exponent(before.text, word.text) ? "^" : "";
}

/// "No" at the end of a full line belongs to the "Parkinson's" on the next.
std::string_view gap_between_lines(std::string_view line, const PrintedWord& before, const PrintedWord& word,
                                   double margin) {
    const double drop = (word.baseline - before.baseline) / before.size;
    if (drop > paragraph_gap) {
        return "\n\n";
    }
    const bool was_full = drop > 0 && line.size() >= shortest_full_line && !line.contains('\t') &&
                          before.end + (word.end - word.start) + before.size > margin;
    const bool goes_on =
        (is_letter(line.back()) || is_digit(line.back()) || line.back() == ',' || line.back() == '-') &&
        (is_letter(word.text.front()) || is_digit(word.text.front())) && !word.text.ends_with(':');
    if (!was_full || !goes_on) {
        return "\n";
    }
    return line.ends_with('-') && before.text.size() > 1 ? "" : " ";
}

} // namespace

bool are_level(const PrintedWord& a, const PrintedWord& b) {
    return std::abs(a.baseline - b.baseline) < same_line * std::max(a.size, b.size);
}

std::string printed_text(std::span<const PrintedWord> words) {
    if (words.empty()) {
        return {};
    }
    const double margin = std::ranges::max(words | std::views::transform(&PrintedWord::end));
    std::string text = words.front().text;
    std::size_t line_start = 0;
    for (const auto& [before, word] : std::views::pairwise(words)) {
        if (are_level(before, word)) {
            text += gap_within_line(before, word);
        } else {
            text += gap_between_lines(std::string_view(text).substr(line_start), before, word, margin);
            line_start = text.size();
        }
        text += word.text;
    }
    return text;
}

} // namespace fcm::readers

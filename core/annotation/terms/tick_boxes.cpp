#include "core/annotation/terms/tick_boxes.h"

#include "core/base/text.h"

namespace fcm {
namespace {

constexpr auto npos = std::string_view::npos;

struct Box {
    std::size_t begin = 0;
    std::size_t end = 0;
    bool is_ticked = false;
};

std::vector<Box> boxes_in(std::string_view line) {
    static constexpr auto kinds = std::to_array<std::pair<std::string_view, bool>>(
        {{"☐", false}, {"[ ]", false}, {"☒", true}, {"☑", true}, {"[x]", true}, {"[X]", true}});
    std::vector<Box> boxes;
    for (const auto& [box, is_ticked] : kinds) {
        for (auto at = line.find(box); at != npos; at = line.find(box, at + 1)) {
            boxes.push_back({at, at + box.size(), is_ticked});
        }
    }
    std::ranges::sort(boxes, {}, &Box::begin);
    return boxes;
}

/// "Asthma ☐ Yes ☒ No", with each box on either side of its word. None if no such pair follows the term.
std::optional<bool> answer_after(std::string_view line, std::size_t term_end, std::span<const Box> later) {
    if (later.size() < 2) {
        return std::nullopt;
    }
    const auto words = [&](std::size_t begin, std::size_t end) {
        auto text = lower_case(line.substr(begin, std::min<std::size_t>(end - begin, 24)));
        std::ranges::replace_if(text, std::not_fn(is_letter), ' ');
        return split_list(text, ' ');
    };
    const auto between = words(later[0].end, later[1].begin);
    const auto before = words(term_end, later[0].begin);
    if (between.size() != 1 || (between[0] != "yes" && between[0] != "no")) {
        return std::nullopt;
    }
    const bool words_lead = !before.empty() && (before.back() == "yes" || before.back() == "no");
    return later[(between[0] == "yes") == words_lead ? 1 : 0].is_ticked;
}

void mark_line(std::string_view line, std::size_t start, std::span<Span> terms) {
    const auto boxes = boxes_in(line);
    const bool boxes_trail = !boxes.empty() && boxes.back().end == line.find_last_not_of(" \t\r") + 1 &&
                             terms.front().begin - start < boxes.front().begin;
    for (Span& term : terms | std::views::take(boxes.empty() ? 0 : terms.size())) {
        const auto next = std::ranges::lower_bound(boxes, term.end - start, {}, &Box::begin);
        auto is_ticked =
            term.end - start <= line.size() ? answer_after(line, term.end - start, {next, boxes.end()}) : std::nullopt;
        if (is_ticked == true) { // Whatever the "No" of an earlier question did
            term.context &= ~unsigned{context_negated};
        }
        if (!is_ticked && next != (boxes_trail ? boxes.end() : boxes.begin())) {
            is_ticked = (boxes_trail ? next : next - 1)->is_ticked;
        }
        term.context |= is_ticked == false ? context_negated : 0;
    }
}

/// Whether the text goes on ": N" or " (Y/N)? N", and the answer ends there.
bool is_answered_no(std::string_view rest) {
    const auto skip = [&](std::string_view marks) {
        rest.remove_prefix(std::min(rest.find_first_not_of(marks), rest.size()));
    };
    if (rest.size() < 2 || (rest[0] == ' ' && is_lower(rest[1])) || rest[0] == ',' || rest[0] == '.') {
        return false;
    }
    rest = rest.substr(0, 24);
    skip(" ");
    const auto whole = rest.size();
    if (rest.starts_with("(Y/N)") || rest.starts_with("(y/n)")) {
        rest.remove_prefix(5);
    }
    skip(" :?=-\t");
    const bool ends_there =
        rest.size() == 1 || (rest.size() > 1 && std::string_view(" \t\r\n,;.|").contains(rest[1]) &&
                             !(rest[1] <= ' ' && rest.size() > 2 && (is_digit(rest[2]) || rest[2] == '&')));
    return rest.size() < whole && rest.starts_with('N') && ends_there;
}

} // namespace

void mark_unticked(std::string_view text, std::span<Span> terms) {
    for (Span& term : terms) {
        term.context |= is_answered_no(text.substr(term.end)) ? context_negated : 0;
    }
    if (!text.contains("☐") && !text.contains("[ ]")) {
        return;
    }
    const bool is_form = text.contains("[x]") || text.contains("[X]");
    for (auto first = terms.begin(); first != terms.end();) {
        const auto start = text.rfind('\n', first->begin) + 1;
        const auto line = text.substr(start, text.find('\n', start) - start);
        const auto last =
            std::find_if(first + 1, terms.end(), [&](const Span& term) { return term.begin > start + line.size(); });
        // In a plan, "[ ] start aspirin" is something still to do, so typed boxes count only on a form that has ticks.
        if (line.contains("☐") || is_form) {
            mark_line(line, start, {first, last});
        }
        first = last;
    }
}

} // namespace fcm

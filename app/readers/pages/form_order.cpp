#include "app/readers/pages/form_order.h"

#include <cmath>

namespace fcm::readers {
namespace {

// Distances are in sizes of the font.
constexpr double farthest_value = 20;
constexpr double farthest_caption = 3;
constexpr double widest_line_spacing = 1.45;
constexpr std::size_t longest_value = 8;
constexpr std::size_t most_open_labels = 500;

using Run = std::span<const PrintedWord>;

bool goes_on(const PrintedWord& before, const PrintedWord& word) {
    return are_level(before, word) && std::abs(word.start - before.end) <= cell_gap * before.size;
}

/// The next line of a column of prose may happen to be level with a heading in another.
bool is_next_line(Run above, Run run) {
    const double drop = (run.front().baseline - above.front().baseline) / run.front().size;
    return drop > 0 && drop < widest_line_spacing && std::abs(run.front().start - above.front().start) < 1;
}

} // namespace

std::vector<PrintedWord> with_values_beside_labels(std::span<const PrintedWord> words) {
    std::vector<std::vector<PrintedWord>> runs;
    std::vector<std::size_t> open_labels;
    for (const Run run : words | std::views::chunk_by(goes_on)) {
        const auto distance = [&](std::size_t label) {
            const PrintedWord& last = runs[label].back();
            const double gap = (run.front().start - last.end) / last.size;
            return are_level(last, run.front()) && gap > -1 ? gap : farthest_value;
        };
        const bool is_label = run.back().text.ends_with(':');
        const auto nearest = std::ranges::min_element(open_labels, {}, distance);
        if (!is_label && run.size() <= longest_value && nearest != open_labels.end() &&
            !is_next_line(runs.back(), run) && distance(*nearest) < farthest_value) {
            runs[*nearest].append_range(run);
            open_labels.erase(nearest);
            continue;
        }
        if (is_label && open_labels.size() < most_open_labels) {
            open_labels.push_back(runs.size());
        }
        runs.emplace_back(std::from_range, run);
    }
    return runs | std::views::join | std::ranges::to<std::vector>();
}

void place_box(std::vector<PrintedWord>& words, const PrintedWord& box) {
    std::erase_if(words, [&](const PrintedWord& word) {
        return are_level(box, word) && word.start > box.start - 1 && word.end < box.end + 1;
    });
    const auto distance = [&](const PrintedWord& word) {
        const double right = word.start - box.start;
        if (!are_level(box, word) || right > farthest_caption * box.size) {
            return HUGE_VAL;
        }
        // Any word on the left comes after every near one on the right.
        return right > 0 ? right : (farthest_caption * box.size) - right;
    };
    const auto nearest = std::ranges::min_element(words, {}, distance);
    if (nearest == words.end() || distance(*nearest) == HUGE_VAL) {
        words.push_back(box);
    } else {
        words.insert(nearest->start > box.start ? nearest : nearest + 1, box);
    }
}

} // namespace fcm::readers

#include "core/annotation/annotation.h"

namespace fcm {

std::string_view describe(Reason reason) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"Exact match", "Clinical abbreviation", "Abbreviation that is also a word", "Abbreviation defined in the note",
         "Close spelling", "Same words in another order", "From its ending or the words beside it",
         "Looks medical, but matches nothing", "Named in the patient's record", "Has the form of one",
         "Follows its field label", "Goes with a title", "In the lists of names", "In the list of places",
         "From the words around it", "Found elsewhere in the note", "Found by the tagger", "Set by a reviewer"});
    return words.at(static_cast<std::size_t>(reason));
}

bool is_doubtful(Reason reason) {
    using enum Reason;
    return std::ranges::contains(std::array{ambiguous_abbreviation, misspelling, word_ending, unknown_word, tagger},
                                 reason);
}

void add_where_free(std::vector<Span>& spans, const std::vector<Span>& weaker) {
    std::vector<Span> merged;
    merged.reserve(spans.size() + weaker.size());
    auto next = spans.begin();
    for (const Span& span : weaker) {
        for (; next != spans.end() && next->end <= span.begin; ++next) {
            merged.push_back(*next);
        }
        if (next == spans.end() || !next->overlaps(span)) {
            merged.push_back(span);
        }
    }
    merged.insert(merged.end(), next, spans.end());
    spans = std::move(merged);
}

} // namespace fcm

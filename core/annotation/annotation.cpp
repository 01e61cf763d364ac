#include "core/annotation/annotation.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

namespace fcm {

namespace {

struct Rule {
    std::string_view name;
    std::string_view words;
};

constexpr auto rules = std::to_array<Rule>({{"exact", phrase("Exact match")},
                                            {"abbreviation", phrase("Clinical abbreviation")},
                                            {"ambiguous_abbreviation", phrase("Abbreviation that is also a word")},
                                            {"defined_in_note", phrase("Abbreviation defined in the note")},
                                            {"misspelling", phrase("Close spelling")},
                                            {"word_order", phrase("Same words in another order")},
                                            {"word_ending", phrase("From its ending or the words beside it")},
                                            {"unknown_word", phrase("Unknown word that may be medical")},
                                            {"from_record", phrase("Named in the patient's record")},
                                            {"format", phrase("Has the form of one")},
                                            {"field_label", phrase("Follows its field label")},
                                            {"title", phrase("Goes with a title")},
                                            {"name_list", phrase("In the lists of names")},
                                            {"place_list", phrase("In the list of places")},
                                            {"wording", phrase("From the words around it")},
                                            {"repeated", phrase("Found elsewhere in the note")},
                                            {"tagger", phrase("Found by the tagger")},
                                            {"reviewer", phrase("Set by a reviewer")},
                                            {"unknown_name", phrase("Unknown word that may be a name")},
                                            {"unknown_number", phrase("Long number that is no quantity")},
                                            {"unsettled_sense", phrase("Abbreviation whose sense is not clear")},
                                            {"said_of_person", phrase("Spoken of as a person")},
                                            {"initials", phrase("A person's initials")},
                                            {phrase("address"), phrase("Part of an address")},
                                            {phrase("facility"), phrase("The name of a facility")},
                                            {"date_form", phrase("Written as a date")},
                                            {"phone_form", phrase("Written as a phone number")},
                                            {"network_form", phrase("Written as a network address")},
                                            {"placeholder", phrase("Left by an earlier de-identifier")},
                                            {"compound", "Built from known parts"},
                                            {"other_language", "In a language that cannot be masked"}});
static_assert(rules.size() == std::to_underlying(Reason::other_language) + 1);

bool is_filler(char c) { return static_cast<unsigned char>(c) < 0x80 && !is_letter(c) && !is_digit(c); }

} // namespace

std::string_view rule_name(Reason reason) { return rules.at(std::to_underlying(reason)).name; }

std::string_view describe(Reason reason) { return rules.at(std::to_underlying(reason)).words; }

bool is_doubtful(Reason reason) {
    using enum Reason;
    return std::ranges::contains(std::array{ambiguous_abbreviation, misspelling, word_ending, unknown_word,
                                            unknown_name, unsettled_sense, tagger},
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

std::vector<Span> overlay(std::vector<Span> upper, const std::vector<Span>& lower, std::string_view text) {
    std::vector<Span> remains;
    const auto keep = [&](Span part, std::uint32_t begin, std::uint32_t end) {
        for (; begin < end && is_filler(text[begin]); ++begin) {
        }
        for (; begin < end && is_filler(text[end - 1]); --end) {
        }
        if (begin < end) {
            std::tie(part.begin, part.end) = std::pair(begin, end);
            remains.push_back(part);
        }
    };
    for (const Span& span : lower) {
        auto cut = std::ranges::upper_bound(upper, span.begin, {}, &Span::end);
        if (cut == upper.end() || !cut->overlaps(span)) {
            remains.push_back(span);
            continue;
        }
        std::uint32_t at = span.begin;
        for (; cut != upper.end() && cut->begin < span.end; at = cut++->end) {
            keep(span, at, cut->begin);
        }
        keep(span, at, span.end);
    }
    add_where_free(upper, remains);
    return upper;
}

} // namespace fcm

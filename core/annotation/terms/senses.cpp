#include "core/annotation/terms/senses.h"

#include "core/annotation/terms/listed_senses.h"

namespace fcm::terms {
namespace {

/// "History of ALL." and "HTN, AS, CKD" have a diagnosis where "OF ALL SYSTEMS" has none.
bool stands_as_diagnosis(const Passage& passage, std::size_t first, std::size_t end, const Mentions& found) {
    const bool is_led = passage.plays(first - 1, role_before_diagnosis) || passage[first - 1].symbol == ':' ||
                        (passage[first - 2].symbol == '/' && passage[first - 1].size() == 1) ||
                        passage.continues_list(found, first, Group::condition);
    const bool is_closed = !passage.is_next_word(end) && !passage[end].is_number();
    const bool is_followed = passage.is(end, "and") || passage.is(end, "with") || passage.is(end, "in") ||
                             passage.is(end, "on") || passage.is(end, "since");
    return (is_led && (is_closed || is_followed)) || passage.is(end + 1, "remission");
}

bool is_state_of_address(const Passage& passage, std::size_t first, const Mentions& found) {
    if (!passage.has(first, word_state_code)) {
        return false;
    }
    const bool follows_town = passage[first - 1].symbol == ',' && passage[first - 2].shape == Shape::title &&
                              (found.empty() || found.back().end != first - 1) &&
                              (!passage.has(first - 2, word_english) || !passage.starts_sentence(first - 2));
    const bool precedes_zip = passage[first + 1].is_number() && passage[first + 1].size() == 5;
    return passage[first].shape == Shape::upper &&
           (precedes_zip || (follows_town && !passage.is_next_word(first + 1) && !passage[first + 1].is_number()));
}

bool is_abbreviation_here(const Passage& passage, std::size_t first, const Match& match, const Mentions& found) {
    const bool may_be_word =
        match.is_other_case || (passage.plays(first, role_everyday_acronym) && passage.is_shouted(first, match.end));
    return !may_be_word || stands_as_diagnosis(passage, first, match.end, found);
}

/// A brand that is also a word, such as "Versed", needs its capital in mid-sentence, or the company of a drug.
bool is_brand_here(const Passage& passage, std::size_t first, const Match& match, const Mentions& found) {
    const bool is_capitalised = passage[first].is_capitalised();
    const bool stands_out = is_capitalised && !passage.starts_sentence(first) && !passage.is_shouted(first, match.end);
    const bool stands_alone = is_capitalised && !passage.is_next_word(match.end);
    return stands_out || stands_alone || passage.is_dose(match.end) ||
           (is_capitalised && (passage.plays(first - 1, role_before_drug) || passage.is(match.end, "was") ||
                               passage.is(match.end, "and"))) ||
           (passage.plays(first - 2, role_dose) && passage.is(first - 1, "of")) ||
           (passage.continues_list(found, first, Group::drug) && !passage.is_next_word(match.end));
}

Reason reason_for(const Passage& passage, std::size_t first, const Match& match) {
    if (match.is_corrected) {
        return Reason::misspelling;
    }
    if ((match.flags & term_abbreviation) == 0) {
        return Reason::exact;
    }
    const bool is_word =
        match.is_other_case || ((match.flags & term_ambiguous) != 0 && passage.plays(first, role_everyday_acronym));
    return is_word ? Reason::ambiguous_abbreviation : Reason::abbreviation;
}

bool is_term_here(const Passage& passage, std::size_t first, const Match& match, const Mentions& found) {
    if ((match.flags & term_ambiguous) == 0 && !match.is_other_case) {
        return true;
    }
    return (match.flags & term_abbreviation) != 0 ? is_abbreviation_here(passage, first, match, found)
                                                  : is_brand_here(passage, first, match, found);
}

/// A drug before a dose, and a condition in "known X" or among other diagnoses.
std::optional<Group> expected_group(const Passage& passage, const Mention& mention, const Mentions& sure) {
    const std::size_t first = mention.first;
    if (passage[mention.end].is_number() && passage.is_dose(mention.end)) {
        return Group::drug;
    }
    const auto next = std::ranges::lower_bound(sure, first, {}, &Mention::first);
    const Mentions last(next - (next != sure.begin() ? 1 : 0), next);
    const bool is_named =
        passage.plays(first - 1, role_names_diagnosis) ||
        (passage.plays(first - 2, role_names_diagnosis) && !passage.is(first - 2, "has") &&
         (passage.is(first - 1, "of") || passage.is(first - 1, "with") || passage[first - 1].symbol == ':'));
    return (is_named || passage.continues_list(last, first, Group::condition)) &&
                   stands_as_diagnosis(passage, first, mention.end, last)
               ? std::optional(Group::condition)
               : std::nullopt;
}

void add_in_sense(const Passage& passage, Mention mention, std::string_view sense, ListedTerms& listed) {
    if (sense != own_sense && sense != harmless_sense) {
        mention.concept_index = sense == unsettled_sense ? no_concept : passage.named(sense);
        mention.reason = mention.concept_index == no_concept ? Reason::unsettled_sense : mention.reason;
    }
    (sense == harmless_sense ? listed.harmless : listed.mentions).push_back(mention);
}

} // namespace

ListedTerms find_listed_terms(const Passage& passage) {
    ListedTerms listed;
    std::vector<std::pair<Mention, const Senses*>> open;
    std::size_t read = 0;
    for (const std::size_t first : match_starts(passage)) {
        const Match match = first < read ? Match{} : longest_match(passage, first);
        if (!match || (match.end == first + 1 && is_state_of_address(passage, first, listed.mentions))) {
            continue;
        }
        const Mention mention{first, match.end, match.concept_index, reason_for(passage, first, match)};
        const Senses* senses = senses_of(match, passage.written(first, match.end));
        if (const auto sense = senses != nullptr ? sense_beside(passage, *senses, {first, match.end}) : std::nullopt) {
            add_in_sense(passage, mention, *sense, listed);
        } else if (!is_term_here(passage, first, match, listed.mentions)) {
            continue;
        } else if (senses != nullptr) {
            open.emplace_back(mention, senses);
        } else {
            listed.mentions.push_back(mention);
        }
        read = match.end;
    }
    if (open.empty()) {
        return listed;
    }
    const Evidence evidence(passage, listed.mentions);
    ListedTerms weighed;
    for (const auto& [mention, senses] : open) {
        add_in_sense(passage, mention,
                     evidence.sense_of(mention, *senses, expected_group(passage, mention, listed.mentions)), weighed);
    }
    for (const auto list : {&ListedTerms::mentions, &ListedTerms::harmless}) {
        const auto added = (listed.*list).insert_range((listed.*list).end(), weighed.*list);
        std::ranges::inplace_merge(listed.*list, added, {}, &Mention::first);
    }
    return listed;
}

} // namespace fcm::terms

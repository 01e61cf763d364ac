#include "core/annotation/terms/substances.h"

#include "core/annotation/terms/word_parts.h"

namespace fcm::terms {
namespace {

constexpr std::size_t most_code_tokens = 5;
constexpr std::size_t most_prefix_tokens = 12;
/// From a name to the noun of ", a selective dopamine antagonist".
constexpr std::size_t apposition_reach = 9;

bool is_tight_dash(const Passage& passage, std::size_t at) {
    return passage[at].symbol == '-' && passage[at].gap == Gap::none && passage[at + 1].gap == Gap::none;
}

/// The end of a code, an acronym or an unknown word that starts here; `first` when none does.
std::size_t name_end(const Passage& passage, std::size_t first) {
    const Token& token = passage[first];
    const bool is_unknown = token.is_word() && passage.flags(first) == 0;
    if ((!is_unknown && token.shape != Shape::upper && token.shape != Shape::mixed) || passage.is_glued(first)) {
        return first;
    }
    std::size_t end = first + 1;
    std::size_t digits = 0;
    while (end < first + most_code_tokens) {
        const bool is_spaced_number = end == first + 1 && token.shape == Shape::upper && passage[end].size() > 2;
        const std::size_t part = is_tight_dash(passage, end) ? end + 1 : end;
        if (passage[part].is_number()
                ? (part == end && !passage.is_glued(end) && !is_spaced_number) || passage.is_dose(part)
                : !passage.is_glued(end)) {
            break;
        }
        digits += passage[part].is_number() ? passage[part].size() : 0;
        end = part + 1;
    }
    const bool is_word =
        passage.has(first, word_english | word_abbreviation | any_name | word_rare) || token.size() < 3;
    const bool is_code = digits > 0 && token.size() <= 4 && !passage.has(first, word_english | word_abbreviation);
    return is_code || !is_word ? end : first;
}

bool is_used_as_drug(const Passage& passage, std::size_t first, std::size_t end) {
    const std::size_t amount = end + (passage[end].symbol == '(' ? 1 : 0);
    const bool is_name = passage[first].is_capitalised() || end > first + 1;
    if (passage[amount].is_number() && passage[amount].gap < Gap::line && passage.is_dose(amount)) {
        return true;
    }
    const bool is_code = passage[end - 1].is_number() && passage[end - 1].size() > 1;
    if (!is_name || (!is_code && passage[first].shape != Shape::upper)) {
        return false;
    }
    const bool is_set_off = passage[first - 1].symbol == ',' || passage[first - 1].symbol == '(';
    if (passage.plays(first - (is_set_off ? 2 : 1), role_drug_kind) && !passage.plays(end, role_drug_kind) &&
        (is_code || !passage.is_next_word(end))) {
        return true;
    }
    if (!is_code || (passage[end].symbol != ',' && !passage.is(end, "is")) ||
        (!passage.is(end + 1, "a") && !passage.is(end + 1, "an"))) {
        return false;
    }
    return std::ranges::any_of(std::views::iota(end + 2, end + apposition_reach),
                               [&](std::size_t at) { return passage.plays(at, role_drug_kind); });
}

std::uint64_t key_of(const Passage& passage, std::size_t first, std::size_t end) {
    std::uint64_t key = 0;
    for (std::size_t at = first; at < end; ++at) {
        key = passage[at].is_symbol() ? key : phrase_step(key, passage[at].hash);
    }
    return key;
}

/// A letter, number or Greek word that tells isomers apart.
bool is_locant(const Passage& passage, std::size_t at) {
    return passage.plays(at, role_isomer) ||
           (passage[at].is_number() && passage[at].size() <= 2 && !passage.is_glued(at));
}

/// Takes in the locants before a drug, and the last mentions of `done` where they are parts of the same name.
void take_in_prefixes(const Passage& passage, Mention& drug, Mentions& done) {
    const auto is_guess = [&](const Mention& m) { return m.reason == Reason::word_ending; };
    const std::size_t own_first = drug.first;
    while (own_first - drug.first < most_prefix_tokens) {
        const bool has_dash = is_tight_dash(passage, drug.first - 1);
        const bool in_locants = drug.first < own_first && passage[drug.first - 1].symbol == ',' &&
                                passage[drug.first].gap == Gap::none && passage[drug.first].is_number();
        const std::size_t part_end = drug.first - (has_dash || in_locants ? 1 : 0);
        if (done.empty() || done.back().end < part_end) {
            if (part_end == drug.first || !is_locant(passage, part_end - 1)) {
                break;
            }
            drug.first = part_end - 1;
        } else if (passage.is_in(Group::drug, done.back().concept_index) && passage[drug.first].gap < Gap::line &&
                   (is_guess(done.back()) || is_guess(drug))) {
            // It is some other substance than the part that we know.
            drug = {done.back().first, drug.end, passage.named("CHEMICAL_SUBSTANCE"), Reason::word_ending};
            done.pop_back();
        } else {
            break;
        }
    }
}

} // namespace

void add_unlisted_drugs(const Passage& passage, Mentions& mentions) {
    Mentions names;
    std::unordered_set<std::uint64_t> drugs;
    auto listed = mentions.begin();
    const Reading& reading = passage.reading;
    const auto may_start_name = [&](std::size_t at) {
        const Token& token = reading.tokens[at];
        return bit(token.is_word()) * (bit(reading.words[at].flags == 0) + bit(token.shape > Shape::title));
    };
    for (const std::size_t first : reading.where(may_start_name)) {
        const std::size_t end = names.empty() || names.back().end <= first ? name_end(passage, first) : first;
        if (end == first) {
            continue;
        }
        listed = std::find_if(listed, mentions.end(), [&](const Mention& m) { return m.end > first; });
        if (listed == mentions.end() || listed->first >= end) {
            names.push_back({first, end});
            if (is_used_as_drug(passage, first, end)) {
                drugs.insert(key_of(passage, first, end));
            }
        }
    }
    if (drugs.empty()) {
        return;
    }
    const auto old_size = std::ssize(mentions);
    for (const Mention& name : names) {
        if (drugs.contains(key_of(passage, name.first, name.end))) {
            const ConceptIndex by_stem = passage.named(meaning_of_ending(passage.folded(name.first)));
            const ConceptIndex c = passage.is_in(Group::drug, by_stem) ? by_stem : passage.named("CHEMICAL_SUBSTANCE");
            mentions.push_back({name.first, name.end, c, Reason::word_ending});
        }
    }
    std::ranges::inplace_merge(mentions, mentions.begin() + old_size, {}, &Mention::first);
}

void complete_substance_names(const Passage& passage, Mentions& mentions) {
    Mentions done;
    done.reserve(mentions.size());
    for (auto next = mentions.begin(); next != mentions.end();) {
        Mention drug = *next++;
        if (!passage.is_in(Group::drug, drug.concept_index)) {
            done.push_back(drug);
            continue;
        }
        take_in_prefixes(passage, drug, done);
        const bool is_listed = next != mentions.end() && next->first == drug.end;
        if (passage[drug.end].gap == Gap::space && passage.plays(drug.end, role_salt) &&
            (!is_listed || (next->end == drug.end + 1 && passage.is_in(Group::drug, next->concept_index)))) {
            next += is_listed ? 1 : 0;
            ++drug.end;
        }
        done.push_back(drug);
    }
    mentions = std::move(done);
}

} // namespace fcm::terms

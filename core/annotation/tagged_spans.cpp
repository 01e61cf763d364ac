#include "core/annotation/tagged_spans.h"

#include "core/annotation/cues/cue_table.h"
#include "core/annotation/terms/passage.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"

namespace fcm {
namespace {

constexpr float lowest_score = 0.8F;

struct Meaning {
    SpanKind kind = SpanKind::term;
    std::uint8_t type = 0;
    std::string category;
};

std::string label_key(std::string_view label) {
    auto key = lower_case(label);
    std::erase_if(key, [](char c) { return !is_letter(c); });
    return key;
}

const Meaning* meaning_of(std::string_view label) {
    static const auto meanings = [] {
        std::map<std::string, Meaning> table;
        for_each_line(read_file(":/rules/tagger_labels.tsv"), TableHeader::present, [&](const TableLine& line) {
            const auto type = std::ranges::find(identifier_type_names, line[1]) - identifier_type_names.begin();
            const auto meaning = line[0] == "identifier"
                                     ? Meaning{SpanKind::identifier, static_cast<std::uint8_t>(type)}
                                     : Meaning{.category = std::string(line[1])};
            for (const auto name : split(line[2], ' ')) {
                table.emplace(label_key(name), meaning);
            }
        });
        return table;
    }();
    const auto found = meanings.find(label_key(label));
    return found == meanings.end() ? nullptr : &found->second;
}

struct Doubt {
    std::size_t at = 0; ///< A token
    bool may_be_name = false;
    bool may_be_term = false;
};

/// A capitalised word that the rules left although it could be a name: a harmless one that the lists have, or an
/// unknown one that seemed medical. Before a noun such as "clamp", or within a title, there is no doubt.
bool may_be_name(const terms::Passage& passage, std::size_t at, bool is_flagged) {
    constexpr auto other_uses = cue::generic | cue::title | cue::role | cue::relative | cue::name_label | cue::weekday |
                                cue::region | cue::unit | cue::facility | cue::eponym_noun | cue::introduces |
                                cue::person_verb;
    const bool is_listed = is_flagged ? !passage.has(at, word_medical | word_abbreviation)
                                      : passage.has(at, word_common_first_name | word_common_surname) ||
                                            is_cue(passage[at], cue::everyday);
    if (passage[at].shape != Shape::title || passage[at].size() <= 2 || !is_listed || is_cue(passage[at], other_uses) ||
        (is_cue(passage[at], cue::stop) && !is_cue(passage[at], cue::everyday))) {
        return false;
    }
    const bool is_in_title = (passage[at].gap == Gap::space && passage[at - 1].is_capitalised()) ||
                             (passage[at + 1].gap == Gap::space && passage[at + 1].is_capitalised()) ||
                             passage[at + 1].symbol == '-' || passage[at - 1].symbol == '-';
    const bool names_thing = is_cue(passage[at + 1], cue::eponym_noun) ||
                             (is_cue(passage[at + 2], cue::eponym_noun) && !is_cue(passage[at + 1], cue::stop)) ||
                             is_cue(passage[at - 1], cue::article) || passage[at - 1].is_number() ||
                             passage[at + 1].is_number();
    return !is_in_title && !names_thing && passage[at + 1].symbol != ':';
}

/// Only those that the tagger's labels could settle.
std::vector<Doubt> find_doubts(const std::vector<Span>& spans, const Tagger& tagger, const terms::Passage& passage) {
    const Reading& reading = passage.reading;
    const auto labels = tagger.labels();
    const auto knows = [&](SpanKind kind) {
        return std::ranges::any_of(labels, [&](const auto& label) {
            const Meaning* meaning = meaning_of(label);
            return meaning != nullptr && meaning->kind == kind;
        });
    };
    const bool knows_names = knows(SpanKind::identifier);
    const bool knows_terms = knows(SpanKind::term);
    std::vector<Doubt> doubts;
    auto span = spans.begin();
    for (std::size_t at = 0; at < reading.size(); ++at) {
        const Token& token = reading.tokens[at];
        span = std::find_if(span, spans.end(), [&](const Span& next) { return next.end > token.begin; });
        const bool is_taken = span != spans.end() && span->begin <= token.begin;
        const bool is_flagged =
            is_taken && span->reason == Reason::unknown_word && span->begin == token.begin && span->end <= token.end;
        const Doubt doubt{at, knows_names && (!is_taken || is_flagged) && may_be_name(passage, at, is_flagged),
                          knows_terms && is_flagged};
        if (doubt.may_be_name || doubt.may_be_term) {
            doubts.push_back(doubt);
        }
    }
    return doubts;
}

/// A few words to each side of every doubt, within its line. Those that meet are joined.
std::vector<std::string_view> passages_around(const std::vector<Doubt>& doubts, const Reading& reading) {
    constexpr std::size_t reach = 5;
    const auto& tokens = reading.tokens;
    std::vector<std::string_view> passages;
    std::size_t open_first = 0;
    std::size_t open_end = 0;
    for (const Doubt& doubt : doubts) {
        std::size_t first = doubt.at;
        std::size_t end = doubt.at + 1;
        while (doubt.at - first < reach && tokens[first].gap < Gap::line &&
               !(tokens[first - 1].symbol == '.' && tokens[first].shape == Shape::title)) {
            --first;
        }
        while (end - doubt.at <= reach && end < tokens.size() && tokens[end].gap < Gap::line &&
               tokens[end - 1].symbol != '.') {
            ++end;
        }
        if (first < open_end) {
            passages.pop_back();
            first = open_first;
        }
        std::tie(open_first, open_end) = std::pair(first, std::max(end, open_end));
        passages.push_back(reading.text.substr(tokens[first].begin, tokens[open_end - 1].end - tokens[first].begin));
    }
    return passages;
}

std::optional<Span> settled(const Doubt& doubt, const TaggedSpan& tagged, const Reading& reading,
                            const Vocabulary& vocabulary) {
    const Meaning* meaning = meaning_of(tagged.label);
    if (meaning == nullptr || tagged.score < lowest_score) {
        return std::nullopt;
    }
    const Token& word = reading.tokens[doubt.at];
    Span span{.begin = word.begin,
              .end = word.stem_end,
              .kind = meaning->kind,
              .type = meaning->type,
              .reason = Reason::tagger};
    if (meaning->kind == SpanKind::term) {
        span.concept_index = vocabulary.find_id(meaning->category);
        return doubt.may_be_term ? std::optional(span) : std::nullopt;
    }
    const bool is_region = vocabulary.place(phrase_step(0, word.hash)) > PlaceKind::city;
    return doubt.may_be_name && (!is_region || meaning->type == std::to_underlying(IdentifierType::name))
               ? std::optional(span)
               : std::nullopt;
}

} // namespace

bool is_known_label(std::string_view label) { return meaning_of(label) != nullptr; }

void add_tagged_spans(std::vector<Span>& spans, const Tagger& tagger, const Reading& reading,
                      const Vocabulary& vocabulary) {
    const auto doubts = find_doubts(spans, tagger, terms::Passage(reading, vocabulary));
    if (doubts.empty()) {
        return;
    }
    const auto passages = passages_around(doubts, reading);
    std::vector<Span> found;
    auto doubt = doubts.begin();
    for (const auto& [passage, tagged_spans] : std::views::zip(passages, tagger.tag(passages))) {
        const auto offset = static_cast<std::uint32_t>(passage.data() - reading.text.data());
        for (const TaggedSpan& tagged : tagged_spans) {
            doubt = std::find_if(doubt, doubts.end(), [&](const Doubt& next) {
                return reading.tokens[next.at].stem_end > offset + tagged.begin;
            });
            for (; doubt != doubts.end() && reading.tokens[doubt->at].begin < offset + tagged.end; ++doubt) {
                if (const auto span = settled(*doubt, tagged, reading, vocabulary)) {
                    found.push_back(*span);
                }
            }
        }
    }
    // A flagged word already has its context.
    for (Span& span : found) {
        const auto flagged = std::ranges::lower_bound(spans, span.begin, {}, &Span::begin);
        span.context = span.kind == SpanKind::term ? flagged->context : 0;
    }
    add_where_free(found, spans);
    spans = std::move(found);
}

} // namespace fcm

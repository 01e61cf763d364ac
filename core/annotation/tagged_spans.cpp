#include "core/annotation/tagged_spans.h"

#include "core/annotation/terms/context.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"

#include <charconv>

namespace fcm {
namespace {

constexpr float lowest_score = 0.5F;
constexpr int oldest_safe_age = 89;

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
            const auto index_in = [&](const auto& names) {
                return static_cast<std::uint8_t>(std::ranges::find(names, line[1]) - names.begin());
            };
            const auto meaning = line[0] == "identifier"
                                     ? Meaning{SpanKind::identifier, index_in(identifier_type_names)}
                                 : line[0] == "trait" ? Meaning{SpanKind::trait, index_in(trait_type_names)}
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

/// Models take these into a span. They identify nobody, and a negation or a side has to stay.
bool is_lead_in(const Token& token) {
    static const auto words = split("a an the his her their my your this that any some no not of and at in left right "
                                    "bilateral dr mr mrs ms miss prof",
                                    ' ') |
                              std::views::transform(word_hash) | std::ranges::to<std::unordered_set>();
    return words.contains(token.hash);
}

class Linker {
public:
    Linker(const Reading& reading, const Vocabulary& vocabulary) : reading_(reading), vocabulary_(vocabulary) {}

    /// Tokens `first` to `end`, which no rule has taken. `is_whole` is false for what the rules left of a span.
    void add(std::size_t first, std::size_t end, const Meaning& meaning, bool is_whole) {
        const auto& tokens = reading_.tokens;
        while (end > first && tokens[end - 1].is_symbol()) {
            --end;
        }
        // "An Nguyen" and "Her" are names too.
        const bool is_name =
            meaning.kind == SpanKind::identifier && meaning.type == std::to_underlying(IdentifierType::name);
        const auto is_skipped = [&](std::size_t at) {
            const bool may_be_name = is_name && tokens[at].is_capitalised() && reading_.has(at, word_english) &&
                                     reading_.has(at, word_first_name | word_surname);
            return tokens[at].is_symbol() || (is_lead_in(tokens[at]) && !may_be_name);
        };
        while (first < end && is_skipped(first)) {
            ++first;
        }
        if (first == end) {
            return;
        }
        Span span{.begin = tokens[first].begin,
                  .end = tokens[end - 1].stem_end,
                  .kind = meaning.kind,
                  .type = meaning.type,
                  .reason = Reason::tagger};
        if (meaning.kind == SpanKind::term) {
            span.concept_index = concept_of(span.in(reading_.text), meaning);
        }
        // The rules have the term in "severe chest pain", and the rest is no second one.
        if (meaning.kind == SpanKind::identifier ? identifies(first, end, meaning, is_whole) : is_whole) {
            found.push_back(span);
        }
    }

    std::vector<Span> found;

private:
    [[nodiscard]] ConceptIndex concept_of(std::string_view term, const Meaning& meaning) const {
        const ConceptIndex listed = vocabulary_.find_term(term);
        const ConceptIndex category = vocabulary_.find_id(meaning.category);
        const auto is_condition = [&](ConceptIndex c) { return vocabulary_.group(c) == Group::condition; };
        // A "treatment" may be a drug and a "test" a lab, but neither is a condition.
        return listed != no_concept && is_condition(listed) == is_condition(category) ? listed : category;
    }

    /// Safe Harbor keeps years, states, countries and ages under 90.
    [[nodiscard]] bool identifies(std::size_t first, std::size_t end, const Meaning& meaning, bool is_whole) const {
        const auto tokens = std::span(reading_.tokens).subspan(first, end - first);
        const auto any_token = [&](auto test) { return std::ranges::any_of(std::views::iota(first, end), test); };
        switch (static_cast<IdentifierType>(meaning.type)) {
            using enum IdentifierType;
        case age:
            return std::ranges::any_of(tokens, [&](const Token& token) {
                int years = 0;
                std::from_chars(reading_.text.data() + token.begin, reading_.text.data() + token.end, years);
                return years > oldest_safe_age || token.hash == word_hash("ninety") ||
                       token.hash == word_hash("hundred");
            });
        case date: {
            const auto text = tokens[0].in(reading_.text);
            return tokens.size() > 1 || text.size() != 4 || !(text.starts_with("19") || text.starts_with("20"));
        }
        case device: // The same label stands for a stent in one model, and for its serial number in another.
            return std::ranges::any_of(tokens, &Token::is_number);
        case location:
        case facility:
            // Models trained on news take "ICU" for an organisation.
            return !is_region(first, end) && any_token([&](std::size_t at) {
                return !reading_.tokens[at].is_symbol() && !reading_.has(at, word_abbreviation) &&
                       (is_whole || !reading_.has(at, word_english | word_state_code));
            });
        default:
            return true;
        }
    }

    [[nodiscard]] bool is_region(std::size_t first, std::size_t end) const {
        std::uint64_t key = 0;
        for (std::size_t at = first; at < end; ++at) {
            key = reading_.tokens[at].is_symbol() ? key : phrase_step(key, reading_.tokens[at].hash);
        }
        return vocabulary_.place(key) >= PlaceKind::state || (end == first + 1 && reading_.has(first, word_state_code));
    }

    const Reading& reading_;
    const Vocabulary& vocabulary_;
};

} // namespace

bool is_known_label(std::string_view label) { return meaning_of(label) != nullptr; }

void add_tagged_spans(std::vector<Span>& spans, const std::vector<TaggedSpan>& tagged, const Reading& reading,
                      const Vocabulary& vocabulary) {
    std::vector<Span> sure;
    std::vector<Span> flagged;
    for (const Span& span : spans) {
        (span.kind == SpanKind::flagged ? flagged : sure).push_back(span);
    }
    const auto& tokens = reading.tokens;
    const auto is_taken = [&](const Token& token) {
        const auto span = std::ranges::upper_bound(sure, token.begin, {}, &Span::end);
        return span != sure.end() && span->begin < token.stem_end;
    };
    Linker linker(reading, vocabulary);
    auto next = tokens.begin();
    for (const TaggedSpan& span : tagged) {
        const Meaning* const meaning = meaning_of(span.label);
        if (meaning == nullptr || span.score < lowest_score) {
            continue;
        }
        // The model's words and ours can differ, so a span grows to whole tokens.
        const auto first = std::find_if(next, tokens.end(), [&](const Token& t) { return t.stem_end > span.begin; });
        next = std::find_if(first, tokens.end(), [&](const Token& token) { return token.begin >= span.end; });
        for (auto run = first; run != next;) {
            const auto end = std::find_if(run, next, is_taken);
            linker.add(run - tokens.begin(), end - tokens.begin(), *meaning, run == first && end == next);
            run = std::find_if_not(end, next, is_taken);
        }
    }
    add_where_free(sure, linker.found);

    // A cue's scope runs through lists of terms, so the rules' own take part.
    const auto is_term = [](const Span& span) { return span.kind == SpanKind::term; };
    auto terms = sure | std::views::filter(is_term) | std::ranges::to<std::vector>();
    mark_context(reading, vocabulary, terms);
    auto marked = terms.begin();
    for (Span& span : sure | std::views::filter(is_term)) {
        span.context = span.reason == Reason::tagger ? marked->context : span.context;
        ++marked;
    }
    add_where_free(sure, flagged);
    spans = std::move(sure);
}

} // namespace fcm

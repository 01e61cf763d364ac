#include "core/annotation/traits/traits.h"

#include "core/annotation/cues/cue_table.h"

namespace fcm {
namespace {

/// The classes of resources/rules/trait_cues.tsv.
constexpr auto class_names = std::to_array<std::string_view>({"occupation",
                                                              "possible_occupation",
                                                              "work",
                                                              "work_label",
                                                              "former",
                                                              "copula",
                                                              "article",
                                                              "stop",
                                                              "custody",
                                                              "trapped",
                                                              "ethnicity",
                                                              "possible_ethnicity",
                                                              "person",
                                                              "ethnicity_label",
                                                              "orientation",
                                                              "abuse",
                                                              "sensitive_measure",
                                                              "before_value",
                                                              "value_word",
                                                              "value_unit",
                                                              "anatomy"});
enum Cue : std::uint32_t {
    occupation = 1U << 0U,
    possible_occupation = 1U << 1U,
    work = 1U << 2U,
    work_label = 1U << 3U,
    former = 1U << 4U,
    copula = 1U << 5U,
    article = 1U << 6U,
    stop = 1U << 7U,
    custody = 1U << 8U,
    trapped = 1U << 9U,
    ethnicity = 1U << 10U,
    possible_ethnicity = 1U << 11U,
    person = 1U << 12U,
    ethnicity_label = 1U << 13U,
    orientation = 1U << 14U,
    abuse = 1U << 15U,
    sensitive_measure = 1U << 16U,
    before_value = 1U << 17U,
    value_word = 1U << 18U,
    value_unit = 1U << 19U,
    anatomy = 1U << 20U,
};
constexpr std::uint32_t leading_cues = occupation | possible_occupation | work | work_label | custody | ethnicity |
                                       possible_ethnicity | orientation | abuse | sensitive_measure;
constexpr int longest_phrase = 8;

class TraitFinder {
public:
    TraitFinder(const Reading& reading, const std::vector<std::uint64_t>& cues)
        : tokens_(reading.tokens), cues_(cues) {}

    /// Adds the trait that starts at, or is announced by, a token. Returns the first token that is left to read.
    int read(int at, std::vector<Span>& spans) const {
        const auto add = [&](int first, int end, TraitType type) {
            if (end > first) {
                spans.push_back(span(first, end, type));
            }
            return std::max(end, at + 1);
        };
        if (is(at, abuse)) {
            return add(at, end_of(at, abuse), TraitType::abuse);
        }
        if (is(at, orientation)) {
            return add(at, end_of(at, orientation), TraitType::orientation);
        }
        if (is(at, occupation) || (is(at, possible_occupation) && is_own_job(at))) {
            return add(start_of_job(at, spans), end_of(at, occupation | possible_occupation), TraitType::occupation);
        }
        if (is(at, custody) && !(is(at, trapped) && is_near(at, anatomy))) {
            return add(at, end_of(at, custody), TraitType::custody);
        }
        if (is(at, ethnicity) || (is(at, possible_ethnicity) && describes_person(at))) {
            return add(at, end_of(at, ethnicity | possible_ethnicity), TraitType::ethnicity);
        }
        if ((is(at, work) && !is(at + 1, work)) || (is(at, work_label) && token(at + 1).symbol == ':')) {
            int first = is(at, work) ? at + 1 : at + 2;
            first += is(first, article) ? 1 : 0;
            return add(first, end_of_job(first), TraitType::occupation);
        }
        if (is(at, sensitive_measure) && !is(at + 1, sensitive_measure)) {
            const auto [first, end] = value_after(at + 1);
            return add(first, end, TraitType::sensitive_value);
        }
        return at + 1;
    }

    /// The tokens of "of 48,000 copies/mL" that hold the value. An empty range if there is none.
    [[nodiscard]] std::pair<int, int> value_after(int after) const {
        int first = after;
        while (first - after < longest_phrase && (is(first, before_value) || is_one_of(first, ":=(),")) &&
               !is(first, value_word)) {
            ++first;
        }
        if (token(first).gap > Gap::space && token(first - 1).symbol != ':') {
            return {after, after};
        }
        if (is(first, value_word)) {
            return {first, end_of(first, value_word)};
        }
        int end = is_one_of(first, "<>~") ? first + 1 : first;
        if (!token(end).is_number() || is_one_of(first - 1, ",")) {
            return {after, after};
        }
        for (++end; end - first < 2 * longest_phrase; ++end) {
            const bool links = is_one_of(end, ".,:/-") && token(end).gap == Gap::none &&
                               token(end + 1).gap == Gap::none &&
                               (token(end + 1).is_number() || is(end + 1, value_unit));
            const bool is_part =
                token(end).gap == Gap::none ? token(end).is_number() || token(end).symbol == '%' : false;
            if (!links && !is_part && !(is(end, value_unit) && token(end).gap <= Gap::space)) {
                break;
            }
        }
        return {first, end};
    }

    [[nodiscard]] Span span(int first, int end, TraitType type) const {
        return {.begin = token(first).begin,
                .end = token(end - 1).stem_end,
                .kind = SpanKind::trait,
                .type = std::to_underlying(type),
                .reason = Reason::wording};
    }

private:
    static constexpr Token outside{.gap = Gap::paragraph};

    [[nodiscard]] bool holds(int i) const { return static_cast<std::size_t>(i) < tokens_.size(); }
    [[nodiscard]] const Token& token(int i) const { return holds(i) ? tokens_[i] : outside; }
    [[nodiscard]] bool is(int i, std::uint32_t any_cue) const { return holds(i) && (cues_[i] & any_cue) != 0; }
    [[nodiscard]] bool is_one_of(int i, std::string_view symbols) const {
        return token(i).symbol != 0 && symbols.contains(token(i).symbol);
    }

    [[nodiscard]] int end_of(int first, std::uint32_t any_cue) const {
        int end = first + 1;
        while (end - first < longest_phrase && is(end, any_cue) && token(end).gap != Gap::paragraph) {
            ++end;
        }
        return end;
    }

    [[nodiscard]] bool is_near(int at, std::uint32_t any_cue) const {
        return std::ranges::any_of(std::views::iota(at - 5, at + 6), [&](int i) { return is(i, any_cue); });
    }

    [[nodiscard]] bool is_job_word(int i) const {
        return (token(i).is_word() && !is(i, stop)) ||
               (token(i).symbol == '-' && token(i).gap == Gap::none && token(i + 1).is_word());
    }

    /// "Is a retired dialysis nurse", but not "the nurse" or "seen by a nurse".
    [[nodiscard]] bool is_own_job(int at) const {
        for (int before = at - 1; before >= at - 4 && token(before + 1).gap <= Gap::space; --before) {
            if (is(before, former) || (is(before, article) && is(before - 1, copula)) ||
                (token(before).hash == word_hash("old") && before == at - 1)) {
                return !is_job_word(end_of(at, possible_occupation));
            }
            if (!is_job_word(before)) {
                break;
            }
        }
        return false;
    }

    /// Takes in "wheat" of "a wheat farmer".
    [[nodiscard]] int start_of_job(int at, const std::vector<Span>& spans) const {
        const bool is_qualified = is_job_word(at - 1) && token(at - 1).is_word() && !is(at - 1, former) &&
                                  is(at - 2, article | former) &&
                                  (spans.empty() || spans.back().end <= token(at - 1).begin);
        return is_qualified ? at - 1 : at;
    }

    [[nodiscard]] int end_of_job(int first) const {
        int end = first;
        while (end - first < 5 && is_job_word(end) && token(end).gap <= Gap::space && token(end + 1).symbol != ':') {
            ++end;
        }
        return end;
    }

    [[nodiscard]] bool describes_person(int at) const {
        int next = end_of(at, ethnicity | possible_ethnicity);
        next += is_one_of(next, "-,") ? 1 : 0;
        const int before = is_one_of(at - 1, ":") ? at - 2 : at - 1;
        const bool ends_phrase = !token(at + 1).is_word() || is(at + 1, stop) || token(at + 1).gap > Gap::space;
        return (is(next, person) && token(next).gap <= Gap::space && !token(at - 1).is_number()) ||
               (is(before, ethnicity_label) && (ends_phrase || before < at - 1));
    }

    const std::vector<Token>& tokens_;
    const std::vector<std::uint64_t>& cues_;
};

/// The values of the vocabulary's sensitive tests.
std::vector<Span> find_values(const TraitFinder& finder, const Reading& reading, const Vocabulary& vocabulary,
                              const std::vector<Span>& terms) {
    std::vector<Span> values;
    for (const Span& term : terms) {
        if (term.kind != SpanKind::term || vocabulary.sensitive(term.concept_index) == 0 ||
            vocabulary.group(term.concept_index) != Group::lab) {
            continue;
        }
        const auto after =
            std::ranges::lower_bound(reading.tokens, term.end, {}, &Token::begin) - reading.tokens.begin();
        const auto [first, end] = finder.value_after(static_cast<int>(after));
        if (end > first && (values.empty() || values.back().end <= reading.tokens[first].begin)) {
            values.push_back(finder.span(first, end, TraitType::sensitive_value));
        }
    }
    return values;
}

} // namespace

std::vector<Span> find_traits(const Reading& reading, const Vocabulary& vocabulary, const std::vector<Span>& terms) {
    static const CueTable table({":/rules/trait_cues.tsv"}, class_names);
    thread_local std::vector<std::uint64_t> cues;
    table.look_up(reading, cues);
    const TraitFinder finder(reading, cues);
    std::vector<Span> traits;
    for (int at = 0; std::cmp_less(at, cues.size());) {
        at = (cues[at] & leading_cues) != 0 ? finder.read(at, traits) : at + 1;
    }
    add_where_free(traits, find_values(finder, reading, vocabulary, terms));
    std::erase_if(traits, [&](const Span& trait) {
        const auto overlapping = std::ranges::subrange(std::ranges::upper_bound(terms, trait.begin, {}, &Span::end),
                                                       std::ranges::lower_bound(terms, trait.end, {}, &Span::begin));
        return std::ranges::any_of(overlapping, [&](const Span& term) {
            return term.kind == SpanKind::term && (term.begin < trait.begin || term.end > trait.end);
        });
    });
    return traits;
}

} // namespace fcm

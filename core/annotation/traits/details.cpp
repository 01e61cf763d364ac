#include "core/annotation/traits/details.h"

#include "core/annotation/cues/cue_table.h"
#include "core/annotation/terms/passage.h"
#include "core/annotation/traits/detail_forms.h"
#include "core/vocabulary/term_key.h"

namespace fcm {
namespace {

using terms::Passage;

/// The classes of the tables in resources/rules, which say what each is for.
constexpr auto class_names = std::to_array<std::string_view>(
    {"scale", "weak_scale", "marker", "weak_marker", "stage", "code_label", "scale_noun", "gene_noun", "link", "result",
     "numeral", "drug_form", "plain_strength", "unit", "general"});
enum Cue : std::uint16_t {
    scale = 1U << 0U,
    weak_scale = 1U << 1U,
    marker = 1U << 2U,
    weak_marker = 1U << 3U,
    stage = 1U << 4U,
    code_label = 1U << 5U,
    scale_noun = 1U << 6U,
    gene_noun = 1U << 7U,
    link = 1U << 8U,
    result = 1U << 9U,
    numeral = 1U << 10U,
    drug_form = 1U << 11U,
    plain_strength = 1U << 12U,
    unit = 1U << 13U,
    general = 1U << 14U,
};
/// Those of detail_neighbours.tsv are frequent, so they are looked up only beside a detail.
constexpr unsigned neighbours = scale_noun | gene_noun | link | result | numeral | drug_form | plain_strength | unit;
constexpr std::size_t most_tokens = 12;

struct Detail {
    std::size_t end = 0; ///< 0 for none
    TraitType type = TraitType::code;
    std::size_t name_end = 0; ///< Where the words of a scale or a marker give way to its value
};

class DetailFinder {
public:
    DetailFinder(const Passage& passage, const std::vector<std::uint64_t>& cues, const CueTable& neighbours,
                 const std::vector<Span>& terms)
        : passage_(passage), cues_(cues), neighbours_(neighbours), terms_(terms) {}

    Details run() {
        std::vector<Span> general_words;
        const auto& tokens = passage_.reading.tokens;
        const auto may_start = [&](std::size_t at) {
            const Token& next = tokens[std::min(at + 1, tokens.size() - 1)];
            const Shape shape = tokens[at].shape;
            return bit(cues_[at] != 0) + (bit(shape > Shape::title) * bit(shape != Shape::symbol)) +
                   (bit(shape <= Shape::title) * bit(tokens[at].size() <= 3) * bit(next.gap == Gap::none));
        };
        std::size_t unread = 0;
        for (const std::size_t at : passage_.reading.where(may_start)) {
            const Token& token = tokens[at];
            if (at < unread) {
                continue;
            }
            // A form's heading says nothing of the patient.
            if ((cues_[at] & general) != 0 && token.is_word() && passage_[at + 1].symbol != ':') {
                add_general_word(at, general_words);
            }
            if (!token.is_symbol() && !passage_.is_glued(at)) {
                unread = read(at) + 1;
            }
        }
        return {std::move(found_), std::move(general_words)};
    }

private:
    [[nodiscard]] bool is(std::size_t at, unsigned any_cue) const {
        return at < cues_.size() &&
               ((cues_[at] & any_cue) != 0 ||
                ((any_cue & neighbours) != 0 && (neighbours_.classes_of(passage_[at]) & any_cue) != 0));
    }

    /// A word joins the one before it, so that a phrase is one span.
    void add_general_word(std::size_t at, std::vector<Span>& words) const {
        const Token& word = passage_[at];
        if (!words.empty() && words.back().end + 1 == word.begin && is(at - 1, general) && follows(at) &&
            term_at(at) == nullptr && term_at(at - 1) == nullptr) {
            words.back().end = word.stem_end;
        } else {
            words.push_back({.begin = word.begin,
                             .end = word.stem_end,
                             .kind = SpanKind::trait,
                             .type = std::to_underlying(TraitType::general_word)});
        }
    }

    [[nodiscard]] bool follows(std::size_t at) const { return passage_[at].gap < Gap::line; }
    [[nodiscard]] bool is_one_of(std::size_t at, std::string_view symbols) const {
        return passage_[at].symbol != 0 && at < passage_.size() && symbols.contains(passage_[at].symbol);
    }

    /// The term that holds a token, if any. A guess is none.
    [[nodiscard]] const Span* term_at(std::size_t at) const {
        const auto term = std::ranges::upper_bound(terms_, passage_[at].begin, {}, &Span::end);
        return at < passage_.size() && term != terms_.end() && term->begin <= passage_[at].begin &&
                       term->kind == SpanKind::term
                   ? &*term
                   : nullptr;
    }
    [[nodiscard]] bool is_term(std::size_t at, Group group) const {
        const Span* term = term_at(at);
        return term != nullptr && passage_.is_in(group, term->concept_index);
    }

    [[nodiscard]] std::size_t past(std::size_t at, unsigned any_cue, std::string_view symbols = {}) const {
        std::size_t end = at;
        while (end - at < most_tokens && follows(end) && (is(end, any_cue) || is_one_of(end, symbols))) {
            ++end;
        }
        return end;
    }

    [[nodiscard]] std::size_t end_of_run(std::size_t at) const { return passage_.end_of_run(at, at + most_tokens); }

    /// The end of "3+4=7", "IIIb", "7/8", "90%" or "C" after `at`, or `at`.
    [[nodiscard]] std::size_t end_of_value(std::size_t at) const {
        const auto is_value = [&](std::size_t i) {
            if (passage_.is(i, "i") && passage_.is_next_word(i + 1) && passage_.is(i - 2, "this")) {
                return false; // "At this stage I agree"
            }
            const bool is_grade =
                passage_[i].shape == Shape::upper && passage_[i].size() == 1 && !is_one_of(i + 1, ":");
            return follows(i) && (passage_[i].is_number() || is_grade ||
                                  (is(i, numeral) && (passage_[i].is_capitalised() || passage_[i].size() > 1)));
        };
        std::size_t end = at;
        for (std::size_t next = past(at, link, ":=-(<>"); next - at < 2 * most_tokens && is_value(next);) {
            end = end_of_run(next);
            const bool is_joined =
                is_one_of(end, "+=/") || (is_one_of(end, "-.") && passage_[end + 1].gap == Gap::none);
            end += is_one_of(end, "+%") && passage_[end].gap == Gap::none && !passage_[end + 1].is_number() ? 1 : 0;
            if (!is_joined) {
                break;
            }
            next = end + 1;
        }
        const bool is_bracket_open = is_one_of(at, "(") && !is_one_of(end, ")");
        if (is(end, unit) || is_bracket_open) {
            return at;
        }
        return is_one_of(at, "(") && end > at ? end + 1 : end;
    }

    /// The end of "-positive", "+" or "(-)" after `at`, or `at`.
    [[nodiscard]] std::size_t end_of_result(std::size_t at) const {
        if (const std::size_t word = past(at, link, ":-"); is(word, result) && follows(word)) {
            return past(word, result);
        }
        if (is_one_of(at, "(") && is_one_of(at + 1, "+-") && is_one_of(at + 2, ")")) {
            return at + 3;
        }
        const bool is_sign = is_one_of(at, "+-") && passage_[at].gap == Gap::none &&
                             (passage_[at + 1].gap != Gap::none || passage_[at + 1].is_symbol());
        return is_sign ? at + 1 : at;
    }

    [[nodiscard]] Detail read_scale(std::size_t at) const {
        const std::size_t name_end = past(at + 1, cues_[at] & (scale | weak_scale));
        const std::size_t nouns_end = past(name_end, scale_noun);
        const std::size_t end = end_of_value(nouns_end);
        const bool may_be_name = passage_[at].shape != Shape::upper && name_end == at + 1 &&
                                 passage_.has(at, word_first_name | word_surname | word_starts_place);
        // "Heart 2/6", "Wells, 45," and "CHILD 3 YEARS" are no scores.
        const bool stands_out = passage_[at].shape == Shape::upper
                                    ? !passage_.is_shouted(at, name_end) || !passage_.is_next_word(end)
                                    : !passage_.starts_sentence(at) || may_be_name || !passage_.has(at, word_english);
        const bool is_scored = end > nouns_end && stands_out && !is_one_of(name_end, ":(-") && !is(name_end, link) &&
                               passage_[name_end].size() <= 3;
        const bool is_named = passage_[at].is_capitalised() || !passage_.has(at, word_english);
        const bool is_scale = is(at, scale) ? end > name_end || !may_be_name ||
                                                  (passage_[name_end].is_number() && is_one_of(name_end + 1, "."))
                                            : is_named && (nouns_end > name_end || is_scored);
        // A name may have digits on its end, or a date after it.
        const bool is_name =
            may_be_name && nouns_end == name_end &&
            (passage_.is_glued(name_end) || (is_one_of(name_end + 1, "/-") && is_one_of(name_end + 3, "/-")));
        return {is_scale && !is_name ? end : 0, TraitType::score, nouns_end};
    }

    [[nodiscard]] Detail read_marker(std::size_t at) const {
        const std::size_t name_end = past(at + 1, cues_[at] & (marker | weak_marker));
        const std::size_t result_end = end_of_result(name_end);
        const std::size_t value_end = end_of_value(result_end);
        const bool is_allred =
            value_end == name_end + 3 && passage_.is(value_end - 1, "8") && is_one_of(value_end - 2, "/");
        const bool is_marker = is(at, marker) || (passage_[at].is_capitalised() && passage_[at].shape != Shape::title &&
                                                  (result_end > name_end || is_allred));
        return {is_marker ? value_end : 0, TraitType::marker, name_end};
    }

    [[nodiscard]] Detail read_gene(std::size_t at) const {
        const std::size_t end = end_of_run(at);
        const auto symbol = passage_.written(at, end);
        const bool is_word =
            end == at + 1 ? passage_.flags(at) != 0 : passage_[at].size() == 1 || passage_.has(at, word_abbreviation);
        const bool is_gene = symbol.size() > 2 && (!is_word || is(past(end, 0, "-"), gene_noun)) &&
                             passage_.vocabulary.find_id(gene_id(symbol)) != no_concept;
        return {is_gene ? end_of_result(end) : 0, TraitType::gene, end};
    }

    /// Whether a diagnosis, a procedure, a label or another code stands next to the tokens.
    [[nodiscard]] bool is_coding(std::size_t first, std::size_t end) const {
        std::size_t before = first - 1;
        while (first - before < 4 && (is_one_of(before, "([,:;-#") || is(before, link))) {
            --before;
        }
        const auto is_coded = [&](std::size_t at) {
            return is_term(at, Group::condition) || is_term(at, Group::procedure);
        };
        const std::size_t after = past(end, 0, ")]:-");
        const bool follows_code = !found_.empty() && found_.back().end == passage_[before].stem_end &&
                                  found_.back().type == std::to_underlying(TraitType::code);
        // "Fusion of C5-C6 (22554)"
        const bool is_aside = is_one_of(first - 1, "(") && is_one_of(end, "),") &&
                              std::ranges::any_of(std::views::iota(1UZ, most_tokens),
                                                  [&](auto back) { return is_term(first - back, Group::procedure); });
        return !is(end, unit) && !is_one_of(end, "%/") &&
               (is(before, code_label) || follows_code || is_aside ||
                (first == 0 && end == passage_.size() && passage_[0].is_word()) ||
                (follows(first) && is_coded(before)) ||
                (follows(after) && is_coded(after) && !passage_.is_next_word(first - 1)));
    }

    [[nodiscard]] Detail read_form(std::size_t at) const {
        const Token& token = passage_[at];
        const Token& next = passage_[at + 1];
        const bool has_digit =
            token.is_number()
                ? token.size() == 3 || token.size() == 5 ||
                      (token.size() <= 2 && next.gap == Gap::none && (next.size() == 1 && next.is_word())) ||
                      next.symbol == '+' || (next.symbol == ',' && passage_[at + 2].shape == Shape::upper)
                : token.size() <= 4 && next.gap == Gap::none &&
                      (next.is_number() || passage_[at + 2].is_number() || passage_[at + 3].is_number() ||
                       passage_[at + 4].is_number());
        const bool is_in_number = token.gap == Gap::none && is_one_of(at - 1, ".,/:-") && passage_[at - 2].is_number();
        if (!has_digit || is_in_number || (token.size() == 3 && token.is_number() && next.symbol != '.')) {
            return {};
        }
        const auto form = detail_form_at(passage_.reading.text.substr(token.begin));
        if (!form) {
            return {};
        }
        std::size_t end = at + 1;
        while (end < passage_.size() && passage_[end].begin < token.begin + form->size) {
            ++end;
        }
        return {!form->needs_term || is_coding(at, end) ? end : 0, form->type, end};
    }

    /// Whatever follows "SNOMED" or "Read code".
    [[nodiscard]] Detail read_labelled_code(std::size_t at) const {
        std::size_t label = at - 1;
        while (at - label < 4 && (is_one_of(label, "(:#") || is(label, link))) {
            --label;
        }
        const bool is_code = is(label, code_label) && !is(at, code_label) && follows(at) &&
                             (passage_[at].is_number() ? passage_[at].size() > 2 : passage_.is_glued(at + 1));
        std::size_t end = end_of_run(at);
        end += is_one_of(end, ".-") && passage_[end + 1].gap == Gap::none && passage_[end + 1].is_number() ? 2 : 0;
        return {is_code ? end : 0, TraitType::code, end};
    }

    /// "8-2 mg" and "88 mcg" each fit one drug, where "10 mg" fits hundreds.
    [[nodiscard]] Detail read_strength(std::size_t at) const {
        std::size_t drug = at - 1;
        while (at - drug < 4 && (is(drug, drug_form) || is_one_of(drug, "(,:"))) {
            --drug;
        }
        if (!follows(at) || !passage_[drug].is_word() || !is_term(drug, Group::drug) || is_term(at, Group::drug)) {
            return {};
        }
        std::size_t end = at + 1;
        int amounts = 1;
        for (; end - at < most_tokens; end += 2) {
            const std::size_t joint = is(end, unit) && is_one_of(end + 1, "/-") ? end + 1 : end;
            const bool is_thousands = is_one_of(joint, ",") && passage_[joint + 1].size() == 3;
            if ((!is_one_of(joint, "./-") && !is_thousands) || passage_[joint + 1].gap != Gap::none ||
                !passage_[joint + 1].is_number()) {
                break;
            }
            amounts += is_one_of(joint, "/-") ? 1 : 0;
            end = joint;
        }
        const bool has_unit = is(end, unit) && follows(end);
        const bool is_plain = std::ranges::all_of(std::views::iota(at, end), [&](auto i) {
            return is(i, plain_strength) || is(i, unit) || passage_[i].is_symbol();
        });
        // "1-2 tablets" and "1/2 tablet" are counts.
        const bool is_count = end == at + 3 && passage_[at].size() == 1 && passage_[at + 2].size() == 1 &&
                              passage_.written(at, at + 1) < passage_.written(at + 2, end);
        const bool is_telling = amounts > 1 ? !is_count : has_unit && !is_plain;
        return {is_telling && !is_one_of(end + 1, "/") ? end : 0, TraitType::strength, at};
    }

    [[nodiscard]] Detail read_any(std::size_t at) const {
        Detail detail = read_form(at);
        const auto otherwise = [&](bool applies, Detail (DetailFinder::*rule)(std::size_t) const) {
            if (detail.end == 0 && applies) {
                detail = (this->*rule)(at);
            }
        };
        otherwise(is(at, scale | weak_scale), &DetailFinder::read_scale);
        otherwise(passage_[at].shape == Shape::upper && !is(at, weak_marker) && !is(end_of_run(at), marker),
                  &DetailFinder::read_gene);
        otherwise(is(at, marker | weak_marker), &DetailFinder::read_marker);
        otherwise(passage_[at].is_number() || passage_.is_glued(at + 1), &DetailFinder::read_labelled_code);
        otherwise(passage_[at].is_number(), &DetailFinder::read_strength);
        if (const std::size_t end = detail.end == 0 && is(at, stage) ? end_of_value(past(at + 1, stage)) : 0;
            end > past(at + 1, stage)) {
            detail = {end, TraitType::stage, end};
        }
        return detail;
    }

    /// Returns the last token that was read.
    std::size_t read(std::size_t at) {
        const Detail detail = read_any(at);
        if (detail.end == 0) {
            return at;
        }
        // A term that is the scale's or the marker's own name stays a term, and only the value is left.
        std::size_t first = at;
        std::size_t end = detail.end;
        if (const Span* term = term_at(at); term != nullptr && (term->begin < passage_[at].begin ||
                                                                term->end >= passage_[detail.name_end - 1].stem_end)) {
            while (first < end &&
                   (passage_[first].begin < term->end || is(first, link | result) || passage_[first].is_symbol())) {
                ++first;
            }
        }
        if (const Span* term = term_at(end - 1); term != nullptr && term->end > passage_[end - 1].end) {
            while (end > first && (passage_[end - 1].begin >= term->begin || passage_[end - 1].is_symbol())) {
                --end;
            }
        }
        if (first < end) {
            found_.push_back({.begin = passage_[first].begin,
                              .end = passage_[end - 1].stem_end,
                              .kind = SpanKind::trait,
                              .type = std::to_underlying(detail.type),
                              .reason = Reason::format});
        }
        return detail.end - 1;
    }

    const Passage& passage_;
    const std::vector<std::uint64_t>& cues_;
    const CueTable& neighbours_;
    const std::vector<Span>& terms_;
    std::vector<Span> found_;
};

} // namespace

Details find_details(const Reading& reading, const Vocabulary& vocabulary, const std::vector<Span>& terms) {
    static const CueTable table({":/rules/detail_cues.tsv", ":/rules/general_words.tsv"}, class_names);
    static const CueTable neighbour_table({":/rules/detail_neighbours.tsv"}, class_names);
    thread_local std::vector<std::uint64_t> cues;
    table.look_up(reading, cues);
    const Passage passage(reading, vocabulary);
    return DetailFinder(passage, cues, neighbour_table, terms).run();
}

} // namespace fcm

#include "core/annotation/terms/context.h"

#include "core/annotation/terms/passage.h"
#include "core/annotation/terms/phrase_table.h"
#include "core/annotation/terms/tick_boxes.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"

namespace fcm {
namespace {

using terms::Passage;

/// The ContextFlags that a phrase sets or ends, by the way in which it acts.
struct Cue {
    unsigned forward = 0;
    unsigned near = 0;
    unsigned next = 0;
    unsigned backward = 0;
    unsigned last = 0;
    unsigned stop = 0;
    unsigned clause = 0;
    unsigned section = 0;
    bool is_heading = false;

    /// As most of the frequent ones do.
    [[nodiscard]] bool only_ends_scopes() const {
        return (forward | near | next | backward | last) == 0 && !is_heading;
    }
};

/// In words that are no part of a term.
constexpr int forward_reach = 14;
constexpr int near_reach = 4;
constexpr int backward_reach = 5;

PhraseTable<Cue> read_cues() {
    const std::map<std::string_view, unsigned Cue::*> actions{
        {"forward", &Cue::forward}, {"near", &Cue::near}, {"next", &Cue::next},     {"backward", &Cue::backward},
        {"last", &Cue::last},       {"stop", &Cue::stop}, {"clause", &Cue::clause}, {"section", &Cue::section}};
    PhraseTable<Cue> cues;
    for_each_line(read_file(":/rules/context_cues.tsv"), TableHeader::present, [&](const TableLine& line) {
        unsigned flags = 0;
        for (const auto& name : split_list(line[1], ' ')) {
            flags |= 1U << (std::ranges::find(context_names, name) - context_names.begin());
        }
        for (const auto& phrase : split_list(line[2], '|')) {
            Cue& cue = cues[phrase];
            cue.is_heading = cue.is_heading || line[0] == "section";
            if (line[0] != "pseudo") {
                cue.*actions.at(line[0]) |= flags;
            }
        }
    });
    return cues;
}

class ContextReader {
public:
    ContextReader(const Passage& passage, std::span<Span> terms) : passage_(passage), terms_(terms) {}

    void run() {
        static const auto cues = read_cues();
        std::size_t cue_end = 0;
        for (std::size_t at = 0; at < passage_.size(); ++at) {
            const Token& token = passage_[at];
            const bool is_within = token.begin < term_end_;
            if (!is_within && at >= cue_end && (token.gap >= Gap::line || token.is_symbol())) {
                read_boundary(at, at == cue_end);
            }
            const bool starts_term = next_ < terms_.size() && terms_[next_].begin < token.end;
            const std::size_t term_before = words_since_term_ == 0 && !has_comma_ ? next_ : 0;
            if (starts_term) {
                mark(terms_[next_++], at);
            } else if (!is_within && at >= cue_end && !token.is_symbol()) {
                pass_word();
            }
            if (at < cue_end) {
                continue;
            }
            // "Migraine without aura" holds no cue, but "allergy to" does.
            const auto [cue, end] = cues.longest(passage_.reading.tokens, at);
            if (cue != nullptr && passage_[end - 1].end >= term_end_ && !passage_.is_glued(end) &&
                (!token.is_symbol() || is_sign(at))) {
                apply(*cue, at, end, term_before);
                cue_end = end;
            }
        }
    }

private:
    /// Only a substance can be an allergen: in "codeine causes rash", the rash is the reaction.
    void flag(Span& term, unsigned flags) const {
        const ConceptIndex c = term.concept_index;
        if (c != no_concept && !passage_.is_in(Group::drug, c) && !passage_.is_in(Group::other, c)) {
            flags &= ~context_allergy;
        }
        term.context |= flags;
    }

    void mark(Span& term, std::size_t at) {
        flag(term, active_ | section_ | (at <= next_until_ ? next_flags_ : 0));
        term_end_ = term.end;
        reach_ = reach_limits_;
        // A verdict after a list covers the list.
        if (words_since_term_ > 1 || (has_comma_ && words_since_term_ == 0 && !in_list_after(at))) {
            phrase_start_ = next_ - 1;
        }
        words_since_term_ = 0;
        has_comma_ = false;
    }

    /// "A, B and C" is one subject, where "A, B resolved" has two.
    [[nodiscard]] bool in_list_after(std::size_t at) const {
        constexpr std::size_t look_ahead = 8;
        return std::ranges::any_of(std::views::iota(at, at + look_ahead),
                                   [&](std::size_t i) { return passage_.is(i, "and") || passage_.is(i, "or"); });
    }

    void pass_word() {
        ++words_since_term_;
        for (unsigned bit = 0; (active_ >> bit) != 0; ++bit) {
            if (--reach_.at(bit) < 0) {
                active_ &= ~(1U << bit);
            }
        }
    }

    void open(unsigned flags, int reach) {
        for (unsigned bit = 0; (flags >> bit) != 0; ++bit) {
            if ((flags >> bit & 1U) != 0) {
                reach_limits_.at(bit) = reach_.at(bit) = reach;
            }
        }
        active_ |= flags;
    }

    /// "-fever" and "+cough", but not a bullet, a range or a hyphen.
    [[nodiscard]] bool is_sign(std::size_t at) const {
        return passage_[at].symbol != '-' || (passage_[at].gap == Gap::space && passage_[at + 1].gap == Gap::none);
    }

    /// `term_before` counts the terms up to one that stands just before the cue, and is 0 without one.
    void apply(const Cue& cue, std::size_t first, std::size_t end, std::size_t term_before) {
        // Some exports turn the line break after a heading into a comma.
        const bool has_colon =
            passage_[end].symbol == ':' ||
            (cue.is_heading && passage_[end].symbol == ',' && passage_[first].shape == Shape::upper &&
             passage_[first].size() > 3 && passage_.starts_sentence(first));
        if (cue.is_heading && stands_as_heading(first, end, has_colon)) {
            end_sentence();
            section_ = cue.section;
            heading_end_ = end;
            return;
        }
        const bool opens_clause = passage_[first - 1].symbol == ',' || passage_.is(first - 1, "and");
        const unsigned stopped = cue.stop | (opens_clause ? cue.clause : 0);
        active_ &= ~stopped;
        if ((stopped & context_negated) != 0) {
            phrase_start_ = next_;
        }
        if (cue.only_ends_scopes()) {
            return;
        }
        const bool is_answer = stands_as_answer(first, end);
        if (cue.backward != 0) {
            apply_backward(cue, end);
        }
        if (term_before > 0 && (cue.forward == 0 || is_answer)) {
            flag(terms_[term_before - 1], cue.last);
        }
        if (!is_answer || cue.last == 0) {
            open(cue.near, near_reach);
            open(cue.forward, forward_reach);
        }
        if (has_colon) {
            colon_to_cross_ = end;
        }
        if (cue.next != 0) {
            next_flags_ = cue.next;
            next_until_ = end + (passage_[end].symbol == '-' ? 1 : 0);
        }
    }

    /// Flags the terms of the phrase before a cue that ends at `end`, if they are within its reach.
    void apply_backward(const Cue& cue, std::size_t end) {
        constexpr std::size_t most_terms_kept = 8;
        const bool is_closed = !passage_.is_next_word(end) || passage_.plays(end, terms::role_function);
        if (words_since_term_ <= backward_reach + 1 && (!has_comma_ || words_since_term_ <= 1) &&
            (cue.forward == 0 || is_closed)) {
            for (Span& term : terms_.subspan(phrase_start_, next_ - phrase_start_)) {
                flag(term, cue.backward);
            }
            phrase_start_ = cue.backward == context_negated
                                ? next_
                                : std::max(phrase_start_ + most_terms_kept, next_) - most_terms_kept;
        }
    }

    /// The "no" of "Fever: no".
    [[nodiscard]] bool stands_as_answer(std::size_t first, std::size_t end) const {
        return (passage_[first - 1].symbol == ':' || passage_[first - 1].symbol == '?' ||
                passage_[first - 1].symbol == '-') &&
               !passage_.is_next_word(end) && passage_[end].symbol != ':';
    }

    [[nodiscard]] bool stands_as_heading(std::size_t first, std::size_t end, bool has_colon) const {
        const bool is_alone = passage_[first].gap >= Gap::line && passage_[end].gap >= Gap::line;
        return is_alone || (has_colon && opens_label(first));
    }

    [[nodiscard]] bool opens_label(std::size_t first) const {
        return passage_[first].is_capitalised() || !passage_.is_next_word(first) || !passage_[first - 1].is_word();
    }

    void end_sentence() {
        active_ = 0;
        phrase_start_ = next_;
        words_since_term_ = forward_reach;
    }

    void read_boundary(std::size_t at, bool follows_cue) {
        const Token& token = passage_[at];
        const Token& before = passage_[at - 1];
        if (token.gap >= Gap::line && at != colon_to_cross_ + 1) {
            const bool is_wrapped = token.shape == Shape::lower || before.symbol == ',' ||
                                    (follows_cue && active_ != 0) || passage_.plays(at - 1, terms::role_function);
            if (token.gap == Gap::paragraph || !is_wrapped) {
                end_sentence();
            }
        }
        if (token.gap == Gap::paragraph && at > heading_end_ + 1) {
            section_ = 0;
        }
        if (token.symbol == ',') {
            has_comma_ = true;
            reach_ = reach_limits_;
            active_ &= reach_limits_[0] == near_reach && words_since_term_ > 0 ? ~unsigned{context_negated} : ~0U;
        } else if (token.symbol == ':' && at != colon_to_cross_ && at != heading_end_) {
            section_ = ends_section(at) ? 0 : section_;
            active_ = 0;
        } else if (token.symbol == ';' || token.symbol == '!' || (token.symbol == '.' && ends_sentence(at))) {
            end_sentence();
        } else if (token.symbol == '?') {
            active_ = 0;
        } else if (token.symbol == '(') {
            outside_brackets_ = active_;
        } else if (token.symbol == ')' && !follows_cue) {
            active_ &= outside_brackets_;
        }
    }

    /// A heading that we do not list. A term ("Codeine: rash") or a relative is none, nor is "Cardiac:" in a history.
    [[nodiscard]] bool ends_section(std::size_t colon) const {
        const Token& label = passage_[colon - 1];
        const bool stands_out = label.shape == Shape::upper || (label.is_word() && section_ != context_historical);
        return section_ != 0 && colon > heading_end_ + 1 && stands_out && label.size() > 2 && term_end_ != label.end &&
               (active_ & context_family) == 0;
    }

    /// Not in "2.5", "p.o." or "Dr. Who".
    [[nodiscard]] bool ends_sentence(std::size_t dot) const {
        const Token& before = passage_[dot - 1];
        const Token& after = passage_[dot + 1];
        if (after.gap == Gap::none && !after.is_symbol()) {
            return after.shape == Shape::title && before.size() > 1;
        }
        const bool is_shortened = before.is_word() && ((before.size() == 1 && after.shape == Shape::lower) ||
                                                       passage_.is(dot - 1, "dr") || passage_.is(dot - 1, "vs"));
        return !is_shortened;
    }

    const Passage& passage_;
    std::span<Span> terms_;
    std::size_t next_ = 0;         ///< The first term not yet reached
    std::size_t phrase_start_ = 0; ///< The first term that a backward cue would cover
    std::uint32_t term_end_ = 0;
    int words_since_term_ = forward_reach;
    bool has_comma_ = false; ///< Since the last term

    unsigned active_ = 0;
    std::array<int, context_names.size()> reach_{};
    std::array<int, context_names.size()> reach_limits_{};
    unsigned outside_brackets_ = 0;
    unsigned next_flags_ = 0;
    std::size_t next_until_ = 0;
    std::size_t colon_to_cross_ = 0;
    unsigned section_ = 0;
    std::size_t heading_end_ = 0;
};

} // namespace

void mark_context(const Reading& reading, const Vocabulary& vocabulary, std::span<Span> terms) {
    const Passage passage(reading, vocabulary);
    ContextReader(passage, terms).run();
    mark_unticked(reading.text, terms);
}

} // namespace fcm

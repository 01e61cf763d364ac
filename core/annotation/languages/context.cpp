#include "core/annotation/languages/context.h"

namespace fcm {
namespace {

/// In words that are no part of a term.
constexpr int forward_reach = 12;
constexpr int near_reach = 3;
constexpr int backward_reach = 9;
constexpr std::size_t longest_list = 24;

class CueReader {
public:
    CueReader(const ReadWords& read, const Vocabulary& vocabulary, std::span<Span> terms)
        : words_(read.words), vocabulary_(vocabulary), terms_(terms),
          is_japanese_(read.language == Language::japanese) {}

    void run() {
        for (at_ = 0; at_ < words_.size(); ++at_) {
            const ReadWord& word = words_[at_];
            if (word.begin >= term_end_ && word.starts_sentence) {
                start_sentence();
            }
            while (next_ < terms_.size() && terms_[next_].begin < word.end) {
                mark(terms_[next_++]);
            }
            // "Allergien:" is a term and a heading.
            if (word.end <= term_end_ && (word.sense->context.section == 0 || symbol_at(at_ + 1) != ':')) {
                continue;
            }
            if (word.sense->context.is_set) {
                apply(word.sense->context);
            } else if (word.symbol != 0) {
                read_mark(word.symbol);
            } else if (word.begin >= term_end_) {
                pass(word);
            }
        }
    }

private:
    enum class Link : std::uint8_t { touching, word, comma, none };

    [[nodiscard]] char symbol_at(std::size_t at) const { return at < words_.size() ? words_[at].symbol : '\0'; }

    /// Only a substance can be an allergen.
    void flag(Span& term, unsigned flags) const {
        const bool is_substance = term.kind != SpanKind::term || vocabulary_.group(term.concept_index) == Group::drug ||
                                  vocabulary_.group(term.concept_index) == Group::other;
        term.context |= is_substance ? flags : flags & ~context_allergy;
    }

    void mark(Span& term) {
        flag(term, forward_ | near_ | section_);
        const std::size_t own = next_ - 1;
        const bool is_spaced = link_ == Link::touching && words_[at_].gap == Gap::space;
        // 腎炎の再燃なし denies both.
        const bool is_of_last =
            words_[at_].is(word_cue::transparent) && since_term_ <= 1 && words_[at_].begin == term.begin;
        if (is_of_last) {
            series_start_ = list_start_;
        } else if (link_ == Link::word || (is_japanese_ && (link_ == Link::comma || is_spaced))) {
            list_start_ = std::max(series_start_, own - std::min(own, longest_list));
        } else {
            // "A, B und C" is one subject, where "A, B ausgeschlossen" has two.
            series_start_ = link_ == Link::comma ? series_start_ : own;
            list_start_ = own;
        }
        term_end_ = term.end;
        link_ = Link::touching;
        since_term_ = since_cue_ = 0;
    }

    void pass(const ReadWord& word) {
        const bool joins = word.is(word_cue::joiner);
        if (word.parts_list && !joins) {
            link_ = Link::none;
        } else if (joins && link_ != Link::none) {
            link_ = Link::word;
        }
        since_term_ += word.blocks ? backward_reach + 1 : 1;
        ++since_cue_;
        near_ = since_cue_ > near_reach || word.ends_clause ? 0 : near_;
        // A German verb comes second, and so often between the cue and its term: "Die Mutter hatte Migräne".
        const bool is_over = word.ends_clause && (is_japanese_ || (term_end_ > words_[cue_].end));
        forward_ = since_cue_ > forward_reach || is_over ? 0 : forward_;
    }

    void apply(const pack::ContextCue& cue) {
        const char after = symbol_at(at_ + 1);

        const bool is_alone =
            words_[at_].gap >= Gap::line && (at_ + 1 == words_.size() || words_[at_ + 1].gap >= Gap::line);
        if (cue.is_heading && (after == ':' || after == ']' || is_alone)) {
            end_scopes();
            section_ = cue.section;
            heading_ = at_;
            return;
        }
        const bool acts = (cue.forward | cue.near | cue.backward | cue.last | cue.stop) != 0;
        if (cue.is_heading && !acts) {
            pass(words_[at_]);
            return;
        }
        forward_ &= ~cue.stop;
        near_ &= ~cue.stop;
        // One that can look both ways looks back only where nothing follows it.
        const bool is_closed = ends_its_clause();
        if (since_term_ <= backward_reach && ((cue.forward | cue.near) == 0 || is_closed)) {
            for (Span& term : terms_.subspan(list_start_, next_ - list_start_)) {
                flag(term, cue.backward);
            }
            if (next_ > 0 && since_term_ == 0) {
                flag(terms_[next_ - 1], cue.last);
            }
        }
        const bool ends_subject = !acts || ((cue.stop | cue.backward | cue.last) & context_negated) != 0;
        since_term_ += ends_subject ? backward_reach + 1 : 0;
        link_ = Link::none;
        forward_ |= cue.forward;
        near_ |= cue.near;
        since_cue_ = (cue.forward | cue.near) != 0 ? 0 : since_cue_;
        cue_ = at_;
    }

    /// Whether nothing follows the cue but words such as "nachweisbar", or the subject of "verneint sie".
    [[nodiscard]] bool ends_its_clause() const {
        for (const ReadWord& word : words_.subspan(at_ + 1) | std::views::take(backward_reach)) {
            if (word.starts_sentence || word.symbol != 0 || word.ends_clause || word.is(word_cue::joiner)) {
                return word.symbol != ':' && (word.symbol != '-' || word.gap != Gap::none);
            }
            if (!word.is_transparent && word.end - word.begin > 3) {
                return false;
            }
            if (next_ < terms_.size() && terms_[next_].begin < word.end) {
                return false;
            }
        }
        return true;
    }

    /// Whether an "und" or an "oder" is still to come in this list.
    [[nodiscard]] bool is_in_list() const {
        for (const ReadWord& word : words_.subspan(at_ + 1) | std::views::take(forward_reach)) {
            if (word.is(word_cue::joiner) || word.starts_sentence || word.sense->context.is_set || word.ends_clause) {
                return word.is(word_cue::joiner);
            }
        }
        return false;
    }

    void read_mark(char symbol) {
        const bool is_decimal = at_ > 0 && words_[at_ - 1].is_number && at_ + 1 < words_.size() &&
                                words_[at_ + 1].is_number && words_[at_ + 1].gap == Gap::none;
        if (symbol == ',' && !is_decimal) {
            const bool follows_term = since_term_ == 0 && link_ == Link::touching;
            link_ = follows_term || link_ == Link::word ? Link::comma : Link::none;
            since_term_ += backward_reach + 1;
            near_ = 0;
            forward_ &= (forward_ != 0 && is_in_list()) || cue_ + 1 == at_ ? ~0U : context_family | context_allergy;
        } else if (symbol == '/' && link_ == Link::touching) {
            link_ = Link::word;
        } else if ((symbol == ':' || symbol == ']') && heading_ + 1 != at_ && cue_ + 1 != at_) {
            read_label();
        } else if (symbol == '-' && since_term_ == 0 && next_ > 0 && is_minus()) {
            flag(terms_[next_ - 1], context_negated);
            link_ = Link::none;
        } else if (symbol == '+') {
            link_ = Link::none;
        } else if (symbol == '?' && since_term_ == 0 && next_ > 0) {
            flag(terms_[next_ - 1], context_hypothetical);
        }
    }

    /// "Fieber (-)", and in Japanese also a bare "発熱-".
    [[nodiscard]] bool is_minus() const {
        const bool is_last = at_ + 1 == words_.size() || words_[at_ + 1].gap != Gap::none || symbol_at(at_ + 1) == ',';
        return (symbol_at(at_ - 1) == '(' && symbol_at(at_ + 1) == ')') ||
               (is_japanese_ && is_last && words_[at_].gap == Gap::none);
    }

    /// A heading that we do not list ends a section. A term ("Penicillin: Ausschlag") or a relative is none.
    void read_label() {
        if (at_ > 0 && words_[at_ - 1].end > term_end_ && !words_[at_ - 1].is(word_cue::relative) &&
            !words_[at_ - 1].is_number && at_ - line_start_ <= near_reach) {
            section_ = 0;
            forward_ = near_ = 0;
        }
    }

    void end_scopes() {
        forward_ = near_ = 0;
        link_ = Link::none;
        since_term_ = backward_reach + 1;
    }

    void start_sentence() {
        const bool follows_cue = at_ >= 2 && cue_ + 2 == at_ && symbol_at(at_ - 1) == ':';
        if (!follows_cue) {
            end_scopes();
        }
        line_start_ = words_[at_].gap >= Gap::line ? at_ : line_start_;
        section_ = words_[at_].gap == Gap::paragraph && at_ > heading_ + 2 ? 0 : section_;
    }

    std::span<const ReadWord> words_;
    const Vocabulary& vocabulary_;
    std::span<Span> terms_;
    bool is_japanese_;

    std::size_t at_ = 0;
    std::size_t next_ = 0;         ///< The first term not yet reached
    std::size_t list_start_ = 0;   ///< The first term that a backward cue would cover
    std::size_t series_start_ = 0; ///< The same, if an "und" follows
    std::uint32_t term_end_ = 0;
    Link link_ = Link::none; ///< What has come since the last term
    int since_term_ = backward_reach + 1;
    int since_cue_ = 0;
    unsigned forward_ = 0;
    unsigned near_ = 0;
    unsigned section_ = 0;
    std::size_t cue_ = 0;
    std::size_t heading_ = 0;
    std::size_t line_start_ = 0;
};

} // namespace

void mark_context(const ReadWords& read, const Vocabulary& vocabulary, std::span<Span> terms) {
    CueReader(read, vocabulary, terms).run();
}

} // namespace fcm

#include "core/annotation/terms/unlisted_words.h"

#include "core/annotation/terms/word_parts.h"
#include "core/vocabulary/term_key.h"

namespace fcm::terms {
namespace {

constexpr std::size_t shortest_unlisted_word = 5;
constexpr std::size_t longest_eponym = 7;
constexpr unsigned noun_roles = role_disease_noun | role_harm;

class Finder {
public:
    Finder(const Passage& passage, const Mentions& mentions) : passage_(passage), mentions_(mentions) {}

    Mentions run() {
        done_.reserve(mentions_.size());
        const Reading& reading = passage_.reading;
        const auto is_unlisted = [&](std::size_t at) {
            return bit(reading.tokens[at].is_word()) * bit(!reading.has(at, word_english | word_abbreviation));
        };
        const auto may_count = [&](std::size_t at) { return is_unlisted(at) + bit(passage_.may_play(at, noun_roles)); };
        for (const std::size_t at : reading.where(may_count)) {
            add_mentions_up_to(at);
            if (!done_.empty() && done_.back().end > at) {
                continue;
            }
            if (is_unlisted(at) != 0) {
                read_word(at);
            } else if (passage_.plays(at, noun_roles) && passage_[at].gap == Gap::space) {
                read_noun(at);
            }
        }
        add_mentions_up_to(passage_.size());
        return std::move(done_);
    }

private:
    void add_mentions_up_to(std::size_t at) {
        while (next_ < mentions_.size() && mentions_[next_].first <= at) {
            add(mentions_[next_++]);
        }
    }

    [[nodiscard]] bool follows_last(std::size_t at) const {
        return !done_.empty() && done_.back().end == at && passage_[at].gap == Gap::space;
    }

    /// "Lymphoplasmacytic gastritis" is a gastritis, and its first word would tell which.
    void add(Mention mention) {
        const ConceptIndex c = mention.concept_index;
        const bool takes_adjectives = follows_last(mention.first) && c != no_concept && !passage_.is_in(Group::drug, c);
        while (takes_adjectives && follows_last(mention.first) && done_.back().concept_index == no_concept &&
               is_adjective(passage_.folded(done_.back().end - 1))) {
            mention.first = done_.back().first;
            done_.pop_back();
        }
        // "Gastric hemorrhage" reads better as one finding than as a body part and a finding.
        if (follows_last(mention.first) && passage_.is_in(Group::condition, c) &&
            passage_.is_in(Group::anatomy, done_.back().concept_index) && !passage_[mention.first].is_capitalised()) {
            mention.first = done_.back().first;
            done_.pop_back();
        }
        done_.push_back(mention);
    }

    void read_word(std::size_t at) {
        const Token& token = passage_[at];
        const bool is_name = token.is_capitalised() && passage_.has(at, any_name);
        if (token.size() >= shortest_unlisted_word && token.size() <= longest_corrected_word && !is_name) {
            const auto word = passage_.folded(at);
            if (const auto meaning = meaning_of_ending(word); !meaning.empty() && trusts_ending(at, word)) {
                add({at, at + 1, passage_.named(meaning), Reason::word_ending});
            } else if (is_chemical(word) && !is_derived(word, passage_.vocabulary)) {
                add({at, at + 1, passage_.named("CHEMICAL_SUBSTANCE"), Reason::word_ending});
            } else if (is_jargon(at, word)) {
                add({at, at + 1, no_concept, Reason::unknown_word});
            }
        }
    }

    /// Many names end as terms do, so a short word needs more than that: "Ifeoma".
    [[nodiscard]] bool trusts_ending(std::size_t at, std::string_view word) const {
        constexpr std::size_t longer_than_names = 11;
        return passage_.has(at, word_medical) || word.size() >= longer_than_names || is_coined(word) ||
               passage_.is_dose(at + 1) || passage_.plays(at - 1, role_before_drug) || has_telling_ending(word);
    }

    /// An unknown word that may be part of the term after it.
    [[nodiscard]] bool is_jargon(std::size_t at, std::string_view word) const {
        const bool is_unknown =
            passage_[at].shape == Shape::lower && word.size() > shortest_unlisted_word &&
            (passage_.flags(at) == 0 || (passage_.has(at, word_medical) && !passage_.has(at, any_name)));
        return (is_unknown || is_coined(word)) && !is_derived(word, passage_.vocabulary);
    }

    /// "Syndrome" and the like make a disease of the words before them.
    void read_noun(std::size_t at) {
        if (!follows_last(at)) {
            if (const std::size_t first = eponym_start(at); first < at) {
                add({first, at + 1, passage_.named("OTHER_DISORDER"), Reason::word_ending});
            }
            return;
        }
        Mention whole = done_.back();
        const ConceptIndex c = whole.concept_index;
        const bool is_substance = passage_.is_in(Group::other, c) || passage_.is_in(Group::lab, c);
        if (c == no_concept || passage_.is_in(Group::anatomy, c) ||
            (is_substance && passage_.plays(at, role_disease_noun))) {
            whole.concept_index = passage_.named("OTHER_DISORDER");
            whole.reason = Reason::word_ending;
        } else if (!passage_.is_in(Group::condition, c) || passage_.plays(at, role_harm)) {
            return;
        }
        whole.end = at + 1;
        done_.pop_back();
        add(whole);
    }

    /// The start of "Lennart-Voss" before a noun, or the noun itself.
    [[nodiscard]] std::size_t eponym_start(std::size_t noun) const {
        const auto is_name = [&](std::size_t at) {
            return passage_[at].is_capitalised() && passage_[at].size() > 1 &&
                   !passage_.has(at, word_english | word_abbreviation);
        };
        if (!passage_.plays(noun, role_disease_noun)) {
            return noun;
        }
        // A gene or a protein: "C7 deficiency".
        if (passage_[noun - 1].is_number() && passage_.is_glued(noun - 1) && passage_[noun - 2].is_capitalised() &&
            !passage_.is_glued(noun - 2)) {
            return done_.empty() || done_.back().end <= noun - 2 ? noun - 2 : noun;
        }
        if (!is_name(noun - 1)) {
            return noun;
        }
        std::size_t first = noun - 1;
        while (noun - first < longest_eponym && passage_[first - 1].symbol == '-' && passage_[first].gap == Gap::none &&
               passage_[first - 2].is_capitalised() && (done_.empty() || done_.back().end <= first - 2)) {
            first -= 2;
        }
        return first;
    }

    const Passage& passage_;
    const Mentions& mentions_;
    std::size_t next_ = 0;
    Mentions done_;
};

} // namespace

void add_unlisted_words(const Passage& passage, Mentions& mentions) { mentions = Finder(passage, mentions).run(); }

} // namespace fcm::terms

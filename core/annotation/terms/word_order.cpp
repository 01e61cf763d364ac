#include "core/annotation/terms/word_order.h"

#include "core/annotation/terms/dictionary.h"
#include "core/annotation/terms/word_parts.h"

namespace fcm::terms {
namespace {

constexpr std::size_t longest_part = 3;

class Reorderer {
public:
    Reorderer(const Passage& passage, const Mentions& mentions) : passage_(passage), mentions_(mentions) {}

    Mentions run() {
        done_.reserve(mentions_.size());
        const auto is_link = [&](std::size_t at) {
            const auto word = passage_.reading.tokens[at].hash;
            return bit(word == "of"_word) + bit(word == "in"_word) + bit(word == "and"_word) + bit(word == "or"_word);
        };
        for (const std::size_t at : passage_.reading.where(is_link)) {
            take_mentions_up_to(at);
            if (!done_.empty() && done_.back().end > at) {
                continue;
            }
            if (passage_.is(at, "of") || passage_.is(at, "in")) {
                turn_round(at);
            } else {
                share_head(at);
            }
        }
        take_mentions_up_to(passage_.size());
        return std::move(done_);
    }

private:
    void take_mentions_up_to(std::size_t at) {
        while (next_ < mentions_.size() && mentions_[next_].first <= at) {
            done_.push_back(mentions_[next_++]);
            join_subtype();
        }
    }

    /// The mention that ends before `end`, or else the word there.
    [[nodiscard]] TokenRange part_before(std::size_t end) const {
        if (!done_.empty() && done_.back().end == end) {
            return {done_.back().first, end};
        }
        const bool is_noun = passage_[end - 1].is_word() && passage_[end].gap != Gap::paragraph;
        return {is_noun ? end - 1 : end, end};
    }

    [[nodiscard]] bool cuts_mention(std::size_t end) const {
        const auto later = std::span(mentions_).subspan(next_);
        const auto last = std::ranges::find_if(later, [&](const Mention& m) { return m.end > end; });
        return last != later.end() && last->first < end;
    }

    /// Takes the place of every mention within it.
    void put(const Mention& mention) {
        while (!done_.empty() && done_.back().first >= mention.first) {
            done_.pop_back();
        }
        while (next_ < mentions_.size() && mentions_[next_].end <= mention.end) {
            ++next_;
        }
        done_.push_back(mention);
    }

    /// "Fracture of the left femur" keeps its side, so there "fracture" alone stands for the whole.
    void turn_round(std::size_t preposition) {
        const TokenRange head = part_before(preposition);
        if (head.first == head.end || !passage_.has(head.end - 1, word_medical)) {
            return;
        }
        std::size_t site = preposition + 1;
        site += passage_.plays(site, role_determiner) ? 1 : 0;
        const bool has_side = passage_.plays(site, role_side);
        site += has_side ? 1 : 0;
        if (!passage_.has(site, word_starts_term)) {
            return;
        }
        std::size_t end = site;
        while (end < site + longest_part && passage_[end].is_word() && passage_[end].gap != Gap::paragraph) {
            ++end;
        }
        for (; end > site; --end) {
            const ConceptIndex c = concept_of_parts(passage_, {{site, end}, head});
            const bool fits = passage_.is_in(Group::condition, c) ||
                              (passage_.is(preposition, "of") &&
                               (passage_.is_in(Group::procedure, c) || passage_.is_in(Group::lab, c)));
            // In "failure of renal grafts", "renal" is not the site.
            if (fits && !(passage_.is_next_word(end) && is_adjective(passage_.folded(end - 1))) && !cuts_mention(end) &&
                !names_drug(site, end)) {
                put({head.first, has_side ? head.end : end, c, Reason::word_order});
                return;
            }
        }
    }

    /// In "toxicity of lithium", the drug is a mention in its own right.
    [[nodiscard]] bool names_drug(std::size_t first, std::size_t end) const {
        return passage_.is_in(Group::drug, concept_of_parts(passage_, {{first, end}}));
    }

    /// "Chronic kidney disease, stage 3".
    void join_subtype() {
        const Mention whole = done_.back();
        const char mark = passage_[whole.end].symbol;
        const std::size_t label = whole.end + (mark == ',' || mark == '-' ? 1 : 0);
        if (label + 2 > passage_.size() || !passage_.may_play(label, role_subtype) || !passage_.is_next_word(label) ||
            !passage_.is_in(Group::condition, whole.concept_index) || !passage_.plays(label, role_subtype)) {
            return;
        }
        const std::size_t end = label + 2;
        const ConceptIndex c = concept_of_parts(passage_, {{label, end}, {whole.first, whole.end}});
        if (c != no_concept && !passage_.is_glued(end) && !cuts_mention(end)) {
            put({whole.first, end, c, Reason::word_order});
        }
    }

    /// In "hepatic and renal failure", "hepatic" stands for hepatic failure.
    void share_head(std::size_t conjunction) {
        if (next_ == mentions_.size() || mentions_[next_].first != conjunction + 1) {
            return;
        }
        const Mention& second = mentions_[next_];
        const TokenRange word = part_before(conjunction);
        const bool is_whole = !done_.empty() && done_.back().end == conjunction &&
                              !passage_.is_in(Group::anatomy, done_.back().concept_index);
        if (word.first == word.end || is_whole || passage_.plays(word.first, role_side | role_function) ||
            !passage_.is_in(Group::condition, second.concept_index)) {
            return;
        }
        for (std::size_t head = second.first + 1; head < second.end; ++head) {
            const ConceptIndex c = concept_of_parts(passage_, {word, {head, second.end}});
            if (passage_.is_in(Group::condition, c)) {
                put({word.first, word.end, c, Reason::word_order});
                return;
            }
        }
    }

    const Passage& passage_;
    const Mentions& mentions_;
    std::size_t next_ = 0;
    Mentions done_;
};

} // namespace

void add_reordered_terms(const Passage& passage, Mentions& mentions) { mentions = Reorderer(passage, mentions).run(); }

} // namespace fcm::terms

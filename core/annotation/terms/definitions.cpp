#include "core/annotation/terms/definitions.h"

#include "core/annotation/terms/dictionary.h"
#include "core/base/text.h"

#include <bitset>

namespace fcm::terms {
namespace {

constexpr std::size_t most_short_tokens = 5;
constexpr std::size_t longest_short_form = 10;
constexpr std::size_t most_long_tokens = 16;
constexpr std::size_t longest_long_form = 160;

bool is_short_form(const Passage& passage, TokenRange range) {
    if (range.end <= range.first || range.end - range.first > most_short_tokens) {
        return false;
    }
    const auto text = passage.written(range.first, range.end);
    const bool is_word = range.end == range.first + 1 && passage[range.first].shape == Shape::title &&
                         passage.has(range.first, word_english | any_name) && text.size() > 3;
    return text.size() >= 2 && text.size() <= longest_short_form && !is_word && std::ranges::any_of(text, is_upper) &&
           !passage[range.first].is_symbol() && !passage[range.end - 1].is_symbol() &&
           std::ranges::all_of(text, [](char c) { return is_letter(c) || is_digit(c) || c == '-'; });
}

/// The first token of the shortest run before `end` that holds the short form's letters in order, with the first of
/// them starting a word. `end` when there is none.
std::size_t long_form_start(const Passage& passage, std::string_view short_form, std::size_t end) {
    const auto most_words = std::min(short_form.size() + 5, short_form.size() * 2);
    std::string letters = lower_case(short_form);
    std::erase_if(letters, [](char c) { return !is_letter(c); });
    std::size_t words = 0;
    for (std::size_t at = end - 1; at < end && end - at <= most_long_tokens && words < most_words; --at) {
        const Token& token = passage[at];
        if (std::string_view(".;:()").contains(token.symbol) || passage[at + 1].gap == Gap::paragraph ||
            passage[end].begin - token.begin > longest_long_form) {
            break;
        }
        const auto word = token.in(passage.reading.text);
        for (std::size_t i = word.size(); i-- > 0;) {
            if (to_lower(word[i]) == letters.back() && (letters.size() > 1 || i == 0)) {
                letters.pop_back();
            }
            if (letters.empty()) {
                return at;
            }
        }
        words += token.gap != Gap::none ? 1 : 0;
    }
    return end;
}

class Definitions {
public:
    Definitions(const Passage& passage, const Mentions& mentions) : passage_(passage), mentions_(mentions) {}

    /// Reads the brackets that open at this token.
    void read(std::size_t open) {
        std::size_t close = open + 1;
        while (close < open + most_long_tokens && !std::string_view("().;").contains(passage_[close].symbol) &&
               !(passage_[close].symbol == ',' && passage_[close + 1].gap != Gap::none)) {
            ++close;
        }
        if (const TokenRange inside{open + 1, close}; is_short_form(passage_, inside)) {
            define(inside, open);
        } else if (const TokenRange before{open - 1, open}; open > 0 && passage_[close].symbol == ')' &&
                                                            passage_[open - 1].shape == Shape::upper &&
                                                            is_short_form(passage_, before)) {
            define(before, close);
        }
    }

    [[nodiscard]] bool empty() const { return meanings_.empty(); }

    /// Mentions of the short forms, and of the long forms that outgrew the dictionary's match.
    [[nodiscard]] Mentions uses() const {
        Mentions uses;
        auto long_form = long_forms_.begin();
        for (std::size_t at = 0; at < passage_.size();) {
            long_form = std::find_if(long_form, long_forms_.end(), [&](auto& m) { return m.first >= at; });
            const bool is_long = long_form != long_forms_.end() && long_form->first == at;
            if (const Mention use = is_long ? *long_form : use_at(at)) {
                uses.push_back(use);
                at = use.end;
            } else {
                ++at;
            }
        }
        return uses;
    }

private:
    void define(TokenRange short_form, std::size_t long_end) {
        auto text = passage_.written(short_form.first, short_form.end);
        if (text.size() > 2 && text.ends_with('s') && is_upper(text[text.size() - 2])) {
            text.remove_suffix(1);
        }
        const std::size_t first = long_form_start(passage_, text, long_end);
        const auto inside = mentions_within({first, long_end});
        const bool is_found = first < long_end && passage_.written(first, long_end).size() > text.size();
        ConceptIndex meaning = no_concept;
        if (is_found) {
            meaning = meaning_of({first, long_end}, inside);
        } else if (meaning = scrambled_meaning(text, long_end); meaning == no_concept) {
            return;
        }
        // What the dictionary would mask stays masked unless the note's meaning is plainly harmless.
        const bool is_plain = std::ranges::all_of(std::views::iota(first, long_end), [&](std::size_t at) {
            return !passage_[at].is_word() || passage_.has(at, word_english);
        });
        const bool is_flagged = meaning == no_concept && !inside.empty() && inside.back().concept_index == no_concept;
        if (meaning != no_concept || is_plain || is_flagged) {
            meanings_.try_emplace(text, meaning, is_flagged ? Reason::unknown_word : Reason::defined_in_note);
            first_bytes_.set(static_cast<unsigned char>(text.front()));
        }
    }

    /// Those that end in the range; the first may start before it.
    [[nodiscard]] std::span<const Mention> mentions_within(TokenRange range) const {
        const auto from = std::ranges::upper_bound(mentions_, range.first, {}, &Mention::end);
        return {from, std::ranges::upper_bound(from, mentions_.end(), range.end, {}, &Mention::end)};
    }

    ConceptIndex meaning_of(TokenRange long_form, std::span<const Mention> inside) {
        const bool has_head = !inside.empty() && inside.back().end == long_form.end;
        ConceptIndex c = has_head ? inside.back().concept_index : no_concept;
        if (has_head && inside.back().first <= long_form.first) {
            return c;
        }
        // A "resection of bladder tumor" is no tumor.
        const auto procedure = std::ranges::find_if(inside, [&](const Mention& m) {
            return passage_.is_in(Group::procedure, m.concept_index) && passage_.is(m.end, "of");
        });
        if (procedure != inside.end()) {
            return procedure->concept_index;
        }
        const auto condition = std::ranges::find_if(
            inside, [&](const Mention& m) { return passage_.is_in(Group::condition, m.concept_index); });
        const bool names_disease = passage_.plays(long_form.end - 1, role_disease_noun);
        const bool has_tail = condition != inside.end() && passage_.plays(condition->end, role_subtype);
        if (c == no_concept && (names_disease || has_tail)) {
            c = condition != inside.end() ? condition->concept_index : passage_.named("OTHER_DISORDER");
        }
        if (passage_.is_in(Group::condition, c)) {
            const std::size_t first =
                inside.empty() ? long_form.first : std::min(long_form.first, inside.front().first);
            long_forms_.push_back({first, long_form.end, c, Reason::defined_in_note});
        } else if (c == no_concept && !inside.empty() && passage_[long_form.end - 1].size() <= 2) {
            c = inside.back().concept_index;
        } else if (c == no_concept && has_head && passage_.is_in(Group::drug, inside.front().concept_index)) {
            c = passage_.named("CHEMICAL_SUBSTANCE");
        }
        return c;
    }

    /// Letters out of order, as in "myotonic dystrophy (DM)", will do when the long form is a known term.
    [[nodiscard]] ConceptIndex scrambled_meaning(std::string_view short_form, std::size_t long_end) const {
        const auto last = mentions_within({long_end - 1, long_end});
        if (last.empty()) {
            return no_concept;
        }
        const auto long_form = lower_case(passage_.written(last.front().first, long_end));
        const bool has_letters =
            long_form.size() > short_form.size() * 2 && lower_case(short_form).contains(long_form.front()) &&
            std::ranges::all_of(short_form, [&](char c) { return !is_letter(c) || long_form.contains(to_lower(c)); });
        return has_letters ? last.front().concept_index : no_concept;
    }

    [[nodiscard]] Mention use_at(std::size_t first) const {
        const auto initial = static_cast<unsigned char>(passage_.reading.text[passage_[first].begin]);
        Mention use;
        if (!first_bytes_[initial] || passage_.is_glued(first)) {
            return use;
        }
        for (std::size_t end = first + 1; end <= std::min(first + most_short_tokens, passage_.size()); ++end) {
            const auto text = passage_.written(first, end);
            if (text.size() > longest_short_form + 1) {
                break;
            }
            auto meaning = meanings_.find(text);
            if (meaning == meanings_.end() && text.ends_with('s')) {
                meaning = meanings_.find(text.substr(0, text.size() - 1));
            }
            if (meaning != meanings_.end() && !passage_.is_glued(end)) {
                use = {first, end, meaning->second.first, meaning->second.second};
            }
        }
        return use;
    }

    const Passage& passage_;
    const Mentions& mentions_;
    std::unordered_map<std::string_view, std::pair<ConceptIndex, Reason>> meanings_;
    std::bitset<256> first_bytes_;
    Mentions long_forms_;
};

} // namespace

void apply_definitions(const Passage& passage, Mentions& mentions) {
    if (!passage.reading.text.contains('(')) {
        return;
    }
    Definitions definitions(passage, mentions);
    for (std::size_t at = 0; at < passage.size(); ++at) {
        if (passage[at].symbol == '(') {
            definitions.read(at);
        }
    }
    if (definitions.empty()) {
        return;
    }
    Mentions merged;
    auto old = mentions.begin();
    for (const Mention& use : definitions.uses()) {
        for (; old != mentions.end() && old->end <= use.first; ++old) {
            merged.push_back(*old);
        }
        const auto past = std::find_if(old, mentions.end(), [&](const Mention& m) { return m.first >= use.end; });
        // A longer term that holds the short form, such as "HIV infection", stands.
        if (old == past || (old->first >= use.first && std::prev(past)->end <= use.end)) {
            old = past;
            if (use.concept_index != no_concept || use.reason == Reason::unknown_word) {
                merged.push_back(use);
            }
        }
    }
    merged.insert(merged.end(), old, mentions.end());
    mentions = std::move(merged);
}

} // namespace fcm::terms

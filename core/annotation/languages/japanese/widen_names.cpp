#include "core/annotation/languages/japanese/name_words.h"

namespace fcm::japanese {
namespace {

class NameWidener : NameWords {
public:
    NameWidener(Marks& marks, const Text& text) : NameWords(marks, text) {}

    void run() {
        for (int at = 1; at < text_.size(); ++at) {
            widen_forward(at);
        }
        for (int at = text_.size() - 1; at > 0; --at) {
            widen_back(at);
        }
    }

private:
    void widen_forward(int at) {
        // Many a surname is a place too.
        const bool follows_place =
            marks_.type_at(text_[at - 1].end - 1) == IdentifierType::location && is_listed(at, pack::first_name);
        if ((is_name(text_[at - 1].end - 1) || follows_place) && is_one_space(at) && marks_.is_free(text_[at].first)) {
            int end = at + 1;
            while (end - at < 4 && text_.touches(end) && is_japanese(text_[end].script)) {
                ++end;
            }
            mark_part(at, end, text_[at - 1].script == Script::katakana || !is_parted(at - 1, -1));
        } else if (is_name(text_[at - 1].end - 1) && text_.is_one_of(at, U"(") && text_.is_one_of(at + 2, U")") &&
                   text_[at + 1].size() == 1 && !text_[at + 1].has(pack::cue | pack::plain | pack::trait)) {
            mark_part(at + 1, at + 2, text_[at + 1].script == Script::kanji); // 佐藤(美), one of two 佐藤
        }
    }

    void widen_back(int at) {
        if (is_name(text_[at].first) && marks_.is_free(text_[at - 1].first) &&
            (is_one_space(at) || text_.touches(at))) {
            int first = at - 1;
            while (at - first < 4 && text_.touches(first) && is_japanese(text_[first - 1].script)) {
                --first;
            }
            mark_part(first, at,
                      text_[first].script != Script::hiragana && text_[at].script != Script::latin &&
                          (!text_.touches(at) || !text_[first].has(pack::adverb | pack::counter)) &&
                          (text_[at].script == Script::katakana ? is_one_space(at) : !is_parted(at, 1)) &&
                          std::ranges::all_of(std::views::iota(first, at), [&](int i) { return text_.is_noun(i); }));
        }
    }

    [[nodiscard]] bool is_name(int letter) const { return marks_.type_at(letter) == IdentifierType::name; }
    [[nodiscard]] bool is_one_space(int at) const {
        return text_[at].gap == Gap::space && text_[at].first == text_[at - 1].end + 1;
    }
    /// Whether the name at this word has a space in it already, or is long enough to be whole without one.
    [[nodiscard]] bool is_parted(int at, int step) const {
        const int start = step > 0 ? text_[at].first : text_[at].end - 1;
        int letter = start;
        while (std::abs(letter - start) < 4 && is_name(letter) && text_.script(letter) != Script::space) {
            letter += step;
        }
        return std::abs(letter - start) == 4 || (text_.letter(letter) == U' ' && is_name(letter + step));
    }
    void mark_part(int first, int end, bool fits) {
        const int size = text_[end - 1].end - text_[first].first;
        const bool is_field = text_.script(text_[first].first - 1) < Script::digit &&
                              (text_.script(text_[end - 1].end) < Script::digit || is_name(text_[end - 1].end)) &&
                              !text_.is_one_of(end, U":");
        const bool is_other = std::ranges::any_of(std::views::iota(first, end), [&](int i) {
            return !is_japanese(text_[i].script) || is_clinical(i) ||
                   text_[i].has(pack::cue | pack::term | pack::trait) || text_.is_one_of(i, U"科部室男女") ||
                   (text_[i].size() > 1 && text_[i].has(pack::everyday) && !is_listed(i) &&
                    text_[i].script != Script::hiragana);
        });
        if (fits && is_field && !is_other && size <= (text_[first].script == Script::kanji ? 3 : 4)) {
            marks_.mark(text_[first].first, text_[end - 1].end, IdentifierType::name, Reason::wording);
        }
    }
};

} // namespace

void widen_names(Marks& marks, const Text& text) { NameWidener(marks, text).run(); }

} // namespace fcm::japanese

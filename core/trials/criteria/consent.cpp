#include "core/base/text.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/sentence_rule.h"
#include "core/trials/cursor.h"

namespace fcm::trials {
namespace {

bool has_only_words_of_consent(std::string_view text) {
    static const auto words = fmt::format("{}|{}|{}|{}|{}", listed("consent"), listed("will"), listed("taking part"),
                                          listed("refusal"), listed("consent word"));
    for (Cursor cursor{text}; !cursor.is_at_end();) {
        if (cursor.take(words)) {
            continue;
        }
        cursor.skip_space();
        if (const char next = text[cursor.at++]; is_letter(next) || is_digit(next)) {
            return false;
        }
    }
    return true;
}

} // namespace

Rule consent_rule(Pieces pieces, const Setting& setting) {
    const auto text = text_of(pieces);
    if (!has_only_words_of_consent(text)) {
        return {};
    }
    // "At the time of consent" is no piece any more, and does not count.
    const bool names_consent =
        std::ranges::any_of(pieces, [](const Piece& piece) { return holds_one_of(piece.text, listed("consent")); });
    const bool is_promise = holds_one_of(text, listed("will")) &&
                            (holds_one_of(text, listed("taking part")) || ends_in_one_of(text, "refusal"));
    const bool is_refused = holds_one_of(text, listed("refusal"));
    if ((!names_consent && !is_promise) || is_refused == setting.includes()) {
        return {};
    }
    const Rule consent{RuleKind::consent};
    return is_refused ? negated(consent) : consent;
}

} // namespace fcm::trials

#include "core/annotation/languages/repeated_names.h"

#include "core/annotation/cues/cue_table.h"
#include "core/annotation/plain_digits.h"
#include "core/base/text.h"
#include "core/base/utf8.h"
#include "core/vocabulary/languages/german_spelling.h"
#include "core/vocabulary/languages/japanese_spelling.h"
#include "core/vocabulary/languages/language_pack.h"
#include "core/vocabulary/languages/word_cues.h"

#include <bitset>

namespace fcm {
namespace {

using japanese::Script;

constexpr std::size_t longest_name = 64; // Bytes

Script script_at(std::string_view text, std::size_t at) {
    return at < text.size() ? japanese::script_of(decode_utf8(text, at).value) : Script::other;
}

/// Whether so many letters of a script are unlikely to be a piece of a longer word.
bool is_distinct(Script script, int letters, Script before, bool stands_alone) {
    if (script == Script::kanji) {
        return letters > 1 || stands_alone;
    }
    if (script == Script::katakana) {
        return letters > 1 && (stands_alone || letters > 3);
    }
    return letters > 2 || (letters == 2 && before != script && before != Script::kanji);
}

std::size_t end_of_letters(std::string_view text, std::size_t at, bool is_japanese) {
    while (at < text.size()) {
        const auto [point, size] = decode_utf8(text, at);
        const Script script = japanese::script_of(point);
        if (is_japanese ? !japanese::is_japanese(script) : script != Script::latin) {
            break;
        }
        at += size;
    }
    return at;
}

/// Hiragana counts as katakana.
char32_t folded_letter(char32_t c) {
    return japanese::script_of(c) == Script::hiragana ? c + (U'ァ' - U'ぁ') : japanese::fold(c);
}

std::string_view without_honorific(std::string_view name, const LanguagePack& words) {
    constexpr std::size_t letter = 3; // Bytes
    for (std::size_t size = std::min(3 * letter, name.size() - letter); size >= letter; size -= letter) {
        std::uint64_t key = pack::seed_of(pack::Space::japanese);
        for (std::size_t at = name.size() - size; at < name.size(); at += letter) {
            key = phrase_step(key, decode_utf8(name, at).value);
        }
        if ((words.sense(words.find(key).value).cues & word_cue::particle) != 0) {
            return name.substr(0, name.size() - size);
        }
    }
    return name;
}

class Names {
public:
    void add(std::string_view name, Reason reason) {
        for (std::size_t at = 0; at < name.size();) {
            const bool is_japanese = japanese::is_japanese(script_at(name, at));
            const auto part = name.substr(at, end_of_letters(name, at, is_japanese) - at);
            if (is_japanese && part.size() <= longest_name) {
                add_japanese(part, reason);
            } else if (part.size() > 2 && (reason == Reason::from_record || !is_lower(part[0])) &&
                       !is_cue(tokenize(part).front(), cue::particle | cue::title)) {
                note(word_hash(german::fold(part)), reason);
                note(word_hash(german::fold(part) + 's'), reason);
                first_letters_.set(static_cast<unsigned char>(german::fold(part)[0]));
            }
            at += std::max(part.size(), decode_utf8(name, at).size);
        }
    }

    [[nodiscard]] std::vector<Span> find_in(std::string_view text) const {
        std::vector<Span> found;
        Script before = Script::other;
        for (std::size_t at = 0; at < text.size() && !reasons_.empty();) {
            const auto [point, size] = decode_utf8(text, at);
            const Script script = japanese::script_of(point);
            std::size_t end = at + size;
            std::optional<Reason> reason;
            if (script == Script::latin) {
                end = end_of_letters(text, at, false);
                reason = find_latin(text.substr(at, end - at));
            } else if (japanese::is_japanese(script) && first_letters_[folded_letter(point) % first_letters_.size()]) {
                reason = find_japanese(text, at, before, end);
            }
            if (reason) {
                found.push_back({.begin = static_cast<std::uint32_t>(at),
                                 .end = static_cast<std::uint32_t>(end),
                                 .kind = SpanKind::identifier,
                                 .type = std::to_underlying(IdentifierType::name),
                                 .reason = *reason});
            }
            before = script;
            at = end;
        }
        return found;
    }

private:
    void note(std::uint64_t key, Reason reason) {
        auto& known = reasons_[key];
        known = known == Reason::from_record ? known : reason;
    }

    /// Also its two halves, if it starts with a surname: 田中太郎 comes back as 田中.
    void add_japanese(std::string_view name, Reason reason) {
        const LanguagePack& words = LanguagePack::of(Language::japanese);
        name = reason == Reason::from_record ? name : without_honorific(name, words);
        add_whole(name, reason);
        std::size_t surname = 0;
        std::uint64_t key = pack::seed_of(pack::Space::japanese);
        for (std::size_t at = 0; at < name.size();) {
            const auto [point, size] = decode_utf8(name, at);
            at += size;
            key = phrase_step(key, japanese::fold(point));
            surname = (words.find(key).flags & pack::surname) != 0 && (at < name.size() || surname < 6) ? at : surname;
        }
        if (surname > 0 && surname < name.size() && name.size() > 6) {
            add_whole(name.substr(0, surname), reason);
            add_whole(name.substr(surname), reason);
        }
    }

    void add_whole(std::string_view name, Reason reason) {
        std::uint64_t key = 0;
        first_letters_.set(folded_letter(decode_utf8(name, 0).value) % first_letters_.size());
        for (std::size_t at = 0; at < name.size(); at += decode_utf8(name, at).size) {
            reasons_.try_emplace(key = phrase_step(key, folded_letter(decode_utf8(name, at).value)));
        }
        note(key, reason);
    }

    [[nodiscard]] std::optional<Reason> find_latin(std::string_view word) const {
        if (word.size() > longest_name || (is_letter(word[0]) && !first_letters_[to_lower(word[0])])) {
            return std::nullopt;
        }
        const auto key = word_hash(german::fold(word));
        const auto found = reasons_.find(key);
        // "klein" is not Herr Klein.
        const bool is_word = found != reasons_.end() && is_lower(word[0]) &&
                             (LanguagePack::of(Language::german).find(key).flags & (pack::ordinary | pack::plain)) != 0;
        return found == reasons_.end() || is_word ? std::nullopt : found->second;
    }

    /// The longest name that starts here. One of a single kanji, or in kana, must not be a piece of a longer word.
    std::optional<Reason> find_japanese(std::string_view text, std::size_t begin, Script before,
                                        std::size_t& end) const {
        std::optional<Reason> longest;
        const Script script = script_at(text, begin);
        std::uint64_t key = 0;
        int letters = 0;
        for (std::size_t at = begin; at < text.size();) {
            const auto [point, size] = decode_utf8(text, at);
            at += size;
            ++letters;
            const auto found = reasons_.find(key = phrase_step(key, folded_letter(point)));
            if (found == reasons_.end()) {
                break;
            }
            const bool stands_alone = before != script && script_at(text, at) != script;
            if (found->second && is_distinct(script, letters, before, stands_alone)) {
                longest = found->second;
                end = at;
            }
        }
        return longest;
    }

    /// Without a reason, it is only the start of a name.
    std::unordered_map<std::uint64_t, std::optional<Reason>> reasons_;
    std::bitset<1024> first_letters_;
};

} // namespace

void add_repeated_names(std::vector<Span>& spans, std::string_view text, const Note& note) {
    Names names;
    for (const KnownIdentifier& known : note.identifiers) {
        if (known.kind == KnownIdentifier::Kind::name) {
            names.add(PlainDigits(known.value).text(), Reason::from_record);
        }
    }
    const auto is_name = [](const Span& span) {
        return span.kind == SpanKind::identifier && span.type == std::to_underlying(IdentifierType::name);
    };
    for (const Span& span : spans) {
        // A reviewer who releases an unknown word must not find it hidden elsewhere for having been one.
        if (is_name(span) && span.reason != Reason::unknown_name) {
            names.add(span.in(text), Reason::repeated);
        }
    }
    auto found = names.find_in(text);
    std::erase_if(found, [&](const Span& name) {
        const auto there = std::ranges::upper_bound(spans, name.begin, {}, &Span::end);
        if (there == spans.end() || there->begin > name.begin || there->end < name.end) {
            return false;
        }
        if (there->kind == SpanKind::identifier) {
            there->reason = name.reason == Reason::from_record ? name.reason : there->reason;
            return true;
        }
        // 川崎病 is a disease, even of a patient named 川崎.
        return there->kind == SpanKind::term && there->reason == Reason::exact &&
               there->end - there->begin > name.end - name.begin;
    });
    if (!found.empty()) {
        spans = overlay(std::move(found), spans, text);
    }
}

} // namespace fcm

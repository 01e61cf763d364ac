#include "core/masking/surrogates.h"

#include "core/annotation/cues/cue_table.h"
#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

#include <QString>

namespace fcm {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::array digit_words{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
constexpr std::string_view letters = "abcdefghjklmnprstvw";

/// `word` in the letter case of `like`.
std::string in_case_of(std::string_view word, const Token& like) {
    const auto text = QString::fromUtf8(word);
    if (like.shape == Shape::lower || like.shape == Shape::upper) {
        return (like.shape == Shape::lower ? text.toLower() : text.toUpper()).toStdString();
    }
    return (text.isUpper() ? text.left(1) + text.mid(1).toLower() : text).toStdString();
}

/// The text with each word and number as `change` gives it.
std::string with_each(std::string_view text, const std::function<std::string(const Token&)>& change) {
    auto tokens = tokenize(text);
    std::erase_if(tokens, std::mem_fn(&Token::is_symbol));
    std::string out;
    std::size_t copied = 0;
    for (const Token& token : tokens) {
        out.append(text.substr(copied, token.begin - copied)).append(change(token));
        copied = token.stem_end;
    }
    return out.append(text.substr(copied));
}

/// Whether a word only says what kind of place it is: "Road", "Hospital".
bool is_generic(const Token& word) {
    return is_cue(word, cue::stop | cue::street | cue::dwelling | cue::facility | cue::saint);
}

/// It keeps the sex, since the notes say "he" or "she" anyway.
const char* given_name_kind(const SurrogateLists& lists, std::string_view name) {
    if (lists.has("male_name", name)) {
        return "male_name";
    }
    return lists.has("female_name", name) ? "female_name" : "common_first_name";
}

} // namespace

SurrogateLists::SurrogateLists(const std::filesystem::path& word_list) {
    for_each_line(read_file(word_list), TableHeader::absent, [&](const TableLine& line) {
        const bool is_plain = std::ranges::all_of(line[1], [](char c) { return is_letter(c) || c == ' '; });
        if (is_plain && (line[0].ends_with("name") || line[0] == "small_town")) {
            words_[std::string(line[0])].emplace_back(line[1]);
        }
    });
}

const std::string& SurrogateLists::draw(std::string_view kind, std::uint64_t number) const {
    const auto& words = words_.at(std::string(kind));
    return words[number % words.size()];
}

bool SurrogateLists::has(std::string_view kind, std::string_view word) const {
    return std::ranges::binary_search(words_.at(std::string(kind)), QString::fromUtf8(word).toUpper().toStdString());
}

std::uint64_t Surrogates::number_for(std::string_view original, std::uint64_t turn) const {
    return stable_hash(short_digest({original, std::to_string(turn)}, key_));
}

std::string Surrogates::other_word(std::string_view kind, std::string_view word) const {
    const auto folded = fold_word(word);
    for (std::uint64_t turn = 0;; ++turn) {
        if (const auto& drawn = lists_->draw(kind, number_for(folded, turn)); fold_word(drawn) != folded) {
            return drawn;
        }
    }
}

std::string Surrogates::other_code(std::string_view written) const {
    // However a number is spaced, it gets the same digits.
    auto compact = lower_case(written);
    std::erase_if(compact, [](char c) { return !is_letter(c) && !is_digit(c); });
    // A number that begins as phone numbers do still does.
    const std::size_t prefix =
        compact.size() > 8 && (written.starts_with('0') || written.starts_with('+')) && is_digit(written[1]) ? 2 : 0;
    std::string out;
    for (std::uint64_t turn = 0; out.empty() || (out == written && !compact.empty());) {
        out = written.substr(0, prefix);
        for (std::size_t at = prefix; at < written.size();) {
            const auto [point, size] = decode_utf8(written, at);
            if (QChar::isLetterOrNumber(point)) {
                const auto choice = QChar::isLetter(point) ? letters : digits;
                const char drawn = choice[number_for(compact, turn++) % choice.size()];
                out += static_cast<char>(QChar::isUpper(point) ? QChar::toUpper(drawn) : drawn);
            } else {
                out += written.substr(at, size);
            }
            at += size;
        }
    }
    return out;
}

std::string Surrogates::other_number(std::string_view written) const {
    const auto tokens = tokenize(written);
    if (std::ranges::any_of(tokens, [](const Token& token) { return is_cue(token, cue::number_word); })) {
        return with_each(written, [&](const Token& token) {
            return in_case_of(digit_words.at(number_for(lower_case(written), token.begin) % digit_words.size()), token);
        });
    }
    auto out = other_code(written);
    for (const Token& token : tokens) { // "ext."
        if (is_cue(token, cue::phone_label) && token.shape != Shape::upper && out.size() == written.size()) {
            out.replace(token.begin, token.size(), token.in(written));
        }
    }
    return out;
}

std::string Surrogates::other_name(std::string_view written) const {
    return with_each(written, [&](const Token& token) {
        const auto word = token.in(written);
        if (token.is_number() || token.size() == 1 || (token.shape == Shape::upper && token.size() == 2)) {
            return other_code(word);
        }
        // By the word alone, so that it gets the same stand-in wherever it stands. Rarity is not kept: it would tell.
        const format::Word* listed = vocabulary_->word(token.hash);
        const std::uint32_t flags = listed != nullptr ? listed->flags : 0;
        const bool is_given =
            (flags & word_common_first_name) != 0 || ((flags & word_first_name) != 0 && (flags & word_surname) == 0);
        const bool is_rare = number_for(fold_word(word), ~0ULL) % 3 == 0;
        const auto* surname_kind = is_rare ? "surname" : "common_surname";
        return in_case_of(other_word(is_given ? given_name_kind(*lists_, word) : surname_kind, word), token);
    });
}

std::string Surrogates::other_place(std::string_view written) const {
    const auto tokens = tokenize(written);
    const bool is_all_generic =
        std::ranges::all_of(tokens, [](const Token& token) { return token.is_symbol() || is_generic(token); });
    return with_each(written, [&](const Token& token) {
        const auto word = token.in(written);
        if (is_generic(token) && !is_all_generic) {
            return std::string(word);
        }
        return token.is_number() || token.size() <= 2 ? other_code(word)
                                                      : in_case_of(other_word("common_surname", word), token);
    });
}

std::string Surrogates::other_network_address(std::string_view written, IdentifierType type) const {
    // Ranges that are set aside for examples, so that a stand-in reaches nobody.
    constexpr int hosts = 254;
    if (type == IdentifierType::ip_address) {
        return fmt::format("198.51.100.{}", 1 + (number_for(written, 0) % hosts));
    }
    const auto name = fold_word(other_word("common_surname", lower_case(written)));
    return type == IdentifierType::email ? name + "@example.org" : "www.example.org/" + name;
}

std::string Surrogates::of(std::string_view written, IdentifierType type) const {
    if (tokenize(written).empty()) {
        return {};
    }
    switch (type) {
        using enum IdentifierType;
    case age:
    case date:
        return {};
    case name:
        return other_name(written);
    case location:
        return in_case_of(other_word("small_town", written), tokenize(written).front());
    case address:
    case facility:
        return other_place(written);
    case email:
    case url:
    case ip_address:
        return other_network_address(written, type);
    default:
        return other_number(written);
    }
}

} // namespace fcm

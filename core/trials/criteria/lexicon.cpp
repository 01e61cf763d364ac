#include "core/trials/criteria/lexicon.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/trials/cursor.h"
#include "core/trials/rule_text.h"

namespace fcm::trials {
namespace {

Meaning meaning_of(const TableLine& line) {
    static const std::map<std::string_view, Role> roles{{"filler", Role::filler},
                                                        {"subject", Role::subject},
                                                        {"either_sex", Role::either_sex},
                                                        {"verb", Role::verb},
                                                        {"onset", Role::onset},
                                                        {"link", Role::link},
                                                        {"illness", Role::illness},
                                                        {"remedy", Role::remedy},
                                                        {"reading", Role::reading},
                                                        {"qualifier", Role::qualifier},
                                                        {"test", Role::test},
                                                        {"word", Role::word},
                                                        {"blocker", Role::blocker},
                                                        {"trait", Role::trait},
                                                        {"marker", Role::marker},
                                                        {"fertile", Role::fertile},
                                                        {"cohort", Role::cohort},
                                                        {"either", Role::either},
                                                        {"both", Role::both},
                                                        {"with", Role::with},
                                                        {"relative", Role::relative},
                                                        {"need", Role::need},
                                                        {"negation", Role::negation},
                                                        {"exception", Role::exception},
                                                        {"permission", Role::permission},
                                                        {"verdict", Role::verdict},
                                                        {"example", Role::example},
                                                        {"and_so_on", Role::and_so_on},
                                                        {"definition", Role::definition},
                                                        {"aside", Role::aside},
                                                        {"option", Role::option},
                                                        {"ever", Role::ever},
                                                        {"now", Role::now},
                                                        {"undergoing", Role::undergoing},
                                                        {"suspected", Role::suspected},
                                                        {"allergy", Role::allergy},
                                                        {"family", Role::family},
                                                        {"condition", Role::condition},
                                                        {"duty", Role::duty},
                                                        {"age", Role::age},
                                                        {"female", Role::female},
                                                        {"male", Role::male}};
    const Role role = roles.at(line[0]);
    if (role == Role::qualifier || line[2].empty()) {
        return {role, {.qualifier = std::string(line[2])}};
    }
    return {role, parse_rule(line[2])};
}

/// Whether `is_wanted` holds for where some phrase ends that starts a word of the text.
bool finds(std::string_view text, std::string_view phrases, const std::function<bool(const Cursor&)>& is_wanted) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_space(text[at]) || (at > 0 && is_letter(text[at - 1]) && is_letter(text[at]))) {
            continue;
        }
        if (Cursor cursor{text, at}; cursor.take(phrases) && is_wanted(cursor)) {
            return true;
        }
    }
    return false;
}

} // namespace

ListedWords listed_words(std::span<const Token> tokens, std::size_t first) {
    static const auto table = [] {
        PhraseTable<Meaning> words;
        for_each_line(read_file(":/trials/criteria_words.tsv"), TableHeader::present, [&](const TableLine& line) {
            const Meaning meaning = meaning_of(line);
            for (const auto& phrase : split_list(line[1], '|')) {
                words[phrase] = meaning;
            }
        });
        return words;
    }();
    return first < tokens.size() ? table.longest(tokens, first) : ListedWords();
}

std::string_view listed(std::string_view list) {
    static const auto lists = [] {
        std::map<std::string, std::string, std::less<>> by_name;
        for_each_line(read_file(":/trials/criteria_lists.tsv"), TableHeader::present,
                      [&](const TableLine& line) { by_name.emplace(line[0], line[1]); });
        return by_name;
    }();
    const auto found = lists.find(list);
    if (found == lists.end()) {
        throw std::logic_error(fmt::format("criteria_lists.tsv has no list \"{}\".", list));
    }
    return found->second;
}

bool is_one_of(std::string_view text, std::string_view phrases) {
    Cursor cursor{text};
    return cursor.take(phrases) && cursor.is_at_end();
}

bool holds_one_of(std::string_view text, std::string_view phrases) {
    return finds(text, phrases, [](const Cursor&) { return true; });
}

bool ends_in_one_of(std::string_view text, std::string_view phrases) {
    return finds(text, phrases, [](const Cursor& after) { return after.is_at_end(); });
}

bool has_only(std::string_view text, std::string_view phrases) {
    Cursor cursor{text};
    while (cursor.take(phrases) || cursor.take("-")) {
    }
    return cursor.is_at_end();
}

bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

bool is_empty_word(std::string_view word) {
    const auto tokens = tokenize(word);
    const auto* meaning = listed_words(tokens, 0).value;
    if (meaning == nullptr) {
        return is_one_of(word, listed("study")) || is_one_of(word, listed("time point"));
    }
    return meaning->role <= Role::reading ||
           std::ranges::contains(std::array{Role::either, Role::both, Role::with, Role::relative, Role::negation,
                                            Role::example, Role::ever, Role::now, Role::undergoing, Role::condition,
                                            Role::duty, Role::cohort, Role::female, Role::male},
                                 meaning->role);
}

} // namespace fcm::trials

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/trials/criteria/abbreviations.h"
#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/criteria.h"
#include "core/trials/criteria/headings.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/line_rule.h"
#include "core/trials/criteria/list_marks.h"
#include "core/trials/criteria/neighbours.h"
#include "core/trials/cursor.h"
#include "core/trials/rule_text.h"

namespace fcm {
namespace {

using namespace trials;

constexpr int deepest_list = 4;
/// Bytes of a criterion with its list. No rule could be true to more.
constexpr std::size_t longest_read = 4'000;

struct Entry {
    std::size_t indent = 0;
    std::string text;
};

/// Takes an "or" or an "and" off either end of an item, and gives the count that it stands for.
int take_joiner(std::string& text) {
    for (const auto& [word, count] : {std::pair("and/or", 1), std::pair("or", 1), std::pair("and", all_items)}) {
        if (Cursor front{text}; front.take(word)) {
            text = trim(front.rest());
            return count;
        }
        if (const auto ending = fmt::format(" {}", word); lower_case(text).ends_with(ending)) {
            text.resize(text.size() - ending.size());
            return count;
        }
    }
    return unsaid_count;
}

/// The first of the entries, with those beneath it.
Rule entry_rule(std::span<const Entry> entries, const Setting& setting, int depth) {
    const std::string& head = entries.front().text;
    // A single item holds the whole list.
    if (entries.size() == 2 && head.ends_with(':') && holds_one_of(head, "following")) {
        return line_rule(fmt::format("{} {}", head, entries.back().text), {}, setting);
    }
    Beneath beneath;
    std::size_t limits = 0;
    for (std::size_t first = 1, end = 0; first < entries.size(); first = end) {
        for (end = first + 1; end < entries.size() && entries[end].indent > entries[first].indent;) {
            ++end;
        }
        std::vector<Entry> own(entries.begin() + first, entries.begin() + end);
        std::string& text = own.front().text;
        const int count = take_joiner(text);
        // A note or a heading among the items changes the others.
        const bool is_no_item = (own.size() == 1 && text.ends_with(':')) || Cursor{text}.sees(listed("note"));
        if (is_no_item || depth == deepest_list ||
            (count != unsaid_count && beneath.count != unsaid_count && count != beneath.count)) {
            return person_rule(head);
        }
        beneath.count = std::max(beneath.count, count);
        // "BMI:" and then ">= 30"
        if (Cursor{text}.sees("<|>|≥|≤")) {
            text = fmt::format("{} {}", head, text);
            ++limits;
        }
        if (!text.empty()) {
            beneath.rules.push_back(entry_rule(own, setting, depth + 1));
        }
    }
    if (limits > 0) {
        return limits == beneath.rules.size() ? some_of(beneath.rules, std::abs(beneath.count)) : person_rule(head);
    }
    if (beneath.rules.empty() && head.ends_with(':')) {
        return person_rule(head);
    }
    return line_rule(head, beneath, setting);
}

/// However the clauses on contraception are joined, no pregnant woman passes words that ask for a negative test.
Rule with_pregnancy_ruled_out(Rule rule, std::string_view words, const Vocabulary& vocabulary) {
    const ConceptIndex c = vocabulary.find_term("pregnancy");
    if (c == no_concept || any_test(rule, is_of_motherhood) || !holds_one_of(words, listed("not pregnant")) ||
        holds_one_of(words, listed("others may be pregnant"))) {
        return rule;
    }
    return joined(RuleKind::all, {negated(term_rule(c, vocabulary)), std::move(rule)});
}

/// Only a rule that can be stored and read again is kept.
bool is_sound(const Rule& rule) {
    try {
        const auto text = rule_text(rule);
        return rule_text(parse_rule(text)) == text;
    } catch (const SettingError&) {
        return false;
    }
}

/// Raised digits are part of units, and the compatibility form has them as plain ones.
std::string plain_form(std::string_view text) {
    return QString::fromUtf8(text).normalized(QString::NormalizationForm_KC).toStdString();
}

Rule interpret(std::string_view text, const Abbreviations& abbreviations, const Setting& setting) {
    if (text.size() > longest_read) {
        return person_rule(text);
    }
    std::vector<Entry> entries;
    const auto plain = plain_form(text);
    for (const auto line : split(plain, '\n')) {
        if (const ListItem item = read_list_item(line); !item.text.empty()) {
            entries.push_back({item.indent, abbreviations.spelled_out(item.text)});
        }
    }
    if (entries.empty()) {
        return person_rule(text);
    }
    if (entries.size() == 1) {
        take_joiner(entries.front().text);
    }
    Rule rule = entry_rule(entries, setting, 0);
    if (setting.includes() && !is_whole(rule)) {
        rule = with_pregnancy_ruled_out(is_unread(rule) ? person_rule(text) : rule, entries.front().text,
                                        setting.vocabulary);
    }
    return !is_unread(rule) && is_sound(rule) ? rule : person_rule(text);
}

} // namespace

Rule interpret_criterion(std::string_view text, CriterionType type, const Vocabulary& vocabulary) {
    Abbreviations abbreviations;
    abbreviations.learn(text);
    return interpret(text, abbreviations, {type, vocabulary});
}

void interpret_criteria(CriteriaText& text, const Vocabulary& vocabulary, const Progress& progress) {
    Abbreviations abbreviations;
    for (Criterion& criterion : text.criteria) {
        progress.check();
        abbreviations.learn(criterion.text);
        criterion.rule = interpret(criterion.text, abbreviations, {criterion.type, vocabulary});
    }
    heed_neighbours(text, vocabulary);
    drop_topics(text);
}

Criterion make_criterion(CriterionType type, std::string_view text, std::string_view rule,
                         const Vocabulary& vocabulary) {
    if (trim(text).empty() || text.size() > longest_criterion) {
        throw SettingError(fmt::format("A criterion needs some words, and at most {} characters.", longest_criterion));
    }
    Criterion criterion{type, std::string(trim(text)), interpret_criterion(text, type, vocabulary)};
    if (!trim(rule).empty() && trim(rule) != rule_text(criterion.rule)) {
        Rule typed = parse_rule(rule);
        // Two concepts may share a name, so a term that the text has keeps its own.
        set_concept_ids(typed, concept_ids(criterion.rule));
        link_terms(typed, vocabulary);
        criterion.rule = std::move(typed);
        criterion.is_edited = true;
    }
    return criterion;
}

} // namespace fcm

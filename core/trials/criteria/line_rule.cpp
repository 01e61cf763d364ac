#include "core/trials/criteria/line_rule.h"

#include "core/trials/criteria/check.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/remarks.h"

namespace fcm::trials {
namespace {

using Sentence = std::vector<Piece>;

/// Longer than this, a line is prose that no rule could be true to.
constexpr std::size_t longest_line = 1'200;

std::vector<Sentence> split_sentences(Pieces pieces) {
    std::vector<Sentence> sentences(1);
    for (const Piece& piece : pieces) {
        // After a colon, semicolons and labels part the items of its list.
        const bool is_in_list =
            !is_one_of(piece.text, ".|note:") && (has_role(sentences.back(), {Role::following}) ||
                                                  std::ranges::contains(sentences.back(), ":", &Piece::text));
        if (piece.role == Role::stop && !is_in_list) {
            sentences.emplace_back();
        } else {
            sentences.back().push_back(piece);
        }
    }
    std::erase_if(sentences, [](const Sentence& sentence) { return sentence.empty(); });
    return sentences;
}

int count_of(const Beneath& list, Pieces lead, const Setting& setting) {
    const std::size_t following = find_role(lead, {Role::following});
    if (following < lead.size() && lead[following].rule.least != unsaid_count) {
        const int count = lead[following].rule.least;
        // "Excluded: all of the following drugs" means each.
        return count == all_items && !setting.includes() && !holds_one_of(lead[following].text, "both|criteria")
                   ? unsaid_count
                   : count;
    }
    if (list.count != unsaid_count) {
        return list.count;
    }
    if (!setting.includes() || has_role(lead, {Role::negation})) {
        return 1;
    }
    const bool are_limits =
        std::ranges::all_of(list.rules, [](const Rule& rule) { return has_test(rule, RuleKind::measure); });
    const auto heading = text_of(lead.first(find_role(lead, {Role::following, Role::definition, Role::example})));
    const bool are_of_organs = has_only(heading, listed("heading word")) && holds_one_of(heading, "function|functions");
    return are_limits || are_of_organs ? all_items : unsaid_count;
}

/// The list stands in its sentence as one test, so that "no", "history of" and "within a year" reach its items.
Rule introduced_rule(Pieces lead, const Beneath& list, std::string_view words, const Setting& setting) {
    const int count = count_of(list, lead, setting);
    std::vector<Rule> items = list.rules;
    if (items.size() == 1 && items.front().kind == RuleKind::any && items.front().least == 1 &&
        (count == 1 || is_whole(items.front()))) {
        items = list.rules.front().parts;
    }
    const Rule some = count == unsaid_count ? Rule() : some_of(std::move(items), count);
    if (some.is_empty() || is_unread(some)) {
        return person_rule(words);
    }
    Sentence sentence(lead.begin(), lead.end());
    const bool has_colon = !sentence.empty() && sentence.back().text == ":";
    if (const std::size_t at = find_role(sentence, {Role::following}); at < sentence.size()) {
        sentence[at] = {Role::test, sentence[at].text, some};
        sentence.resize(sentence.size() - (has_colon ? 1 : 0));
        if (at > 0 && (sentence[at - 1].has_content() || sentence[at - 1].is_any_of({Role::reading, Role::illness})) &&
            size_of_whom(sentence) < at) {
            sentence.insert(sentence.begin() + at,
                            {setting.includes() ? Role::with : Role::definition, sentence[at].text});
        }
    } else if (!sentence.empty()) {
        const auto end = sentence.back().text.substr(sentence.back().text.size());
        if (sentence.back().has_content() || sentence.back().is_any_of({Role::reading, Role::illness})) {
            sentence.push_back({Role::definition, end});
        } else if (has_colon && sentence.size() > 1 && !has_content(sentence) &&
                   !has_role(sentence, {Role::reading, Role::illness})) {
            sentence.pop_back();
        }
        sentence.push_back({Role::test, end, some});
    }
    Rule rule = checked(sentence_rule(sentence, setting), sentence, setting.type);
    // A question that is none of the items' holds only the lead, which says too little.
    const bool asks_lead = any_test(rule, [&](const Rule& test) {
        return test.kind == RuleKind::person && !any_test(some, [&](const Rule& own) { return own == test; });
    });
    if (asks_lead) {
        edit_tests(rule, [&](Rule& test) { test = test.kind == RuleKind::person ? person_rule(words) : test; });
    }
    return rule;
}

/// The items of a list that runs on in its line.
Beneath run_on_list(Pieces pieces, const Setting& setting, int count) {
    Beneath list;
    const bool has_stops = has_role(pieces, {Role::stop});
    for (Pieces rest = pieces; !rest.empty();) {
        Pieces item = rest.first(find_role(rest, {Role::stop}));
        rest = rest.subspan(std::min(rest.size(), item.size() + 1));
        while (!item.empty() && (item.front().is_separator() || item.back().is_separator())) {
            const bool leads = item.front().is_separator();
            list.count = (leads ? item.front() : item.back()).role == Role::either ? 1 : list.count;
            item = leads ? item.subspan(1) : item.first(item.size() - 1);
        }
        const Setting own = has_stops || count < 1 ? setting : setting.as_exclusion();
        if (!item.empty()) {
            list.rules.push_back(checked(sentence_rule(item, own), item, setting.type));
        }
    }
    return list;
}

Rule plain_rule(Pieces sentence, const Setting& setting) {
    const auto colon = std::ranges::find_if(
        sentence.subspan(has_role(sentence, {Role::following}) ? find_role(sentence, {Role::following}) : 0),
        [](const Piece& piece) { return piece.text == ":" || piece.role == Role::stop; });
    if (colon == sentence.end() || !has_role(sentence, {Role::following, Role::stop})) {
        return checked(sentence_rule(sentence, setting), sentence, setting.type);
    }
    const Pieces lead{sentence.begin(), colon + (colon->role == Role::stop ? 0 : 1)};
    const Pieces items{colon + 1, sentence.end()};
    if (has_role(items, {Role::permission, Role::following})) {
        return asked(sentence);
    }
    const std::size_t following = find_role(lead, {Role::following});
    const int count = following < lead.size() ? lead[following].rule.least : unsaid_count;
    return introduced_rule(lead, run_on_list(items, setting, count), text_of(sentence), setting);
}

/// "Has a tattoo", "Prisoners are also excluded": it stands beside the sentences before it, and changes none of them.
bool adds_exclusion(Pieces sentence) {
    return !has_role(sentence, {Role::permission, Role::exception, Role::definition}) &&
           (is_one_of(sentence.front().text, "is|has") ||
            holds_one_of(text_of(sentence), "also be excluded|also excluded"));
}

/// A sentence that is not understood may define, widen or narrow the ones before it. Empty if nothing tells which.
Rule with_next_sentence(Rule rule, Rule next, Pieces sentence, const Setting& setting) {
    const bool is_choice = sentence.front().role == Role::either;
    const RuleKind kind = setting.includes() && !is_choice ? RuleKind::all : RuleKind::any;
    const bool is_of_one_sex = next.kind == RuleKind::any && next.parts.front().kind == RuleKind::sex;
    if (is_whole(next) || is_of_one_sex ||
        (!is_unread(next) && !setting.includes() &&
         !has_role(sentence, {Role::negation, Role::permission, Role::definition}))) {
        return sentence.front().is_any_of({Role::both, Role::example, Role::definition}) && !setting.includes()
                   ? Rule()
                   : joined(kind, {std::move(rule), std::move(next)});
    }
    const auto text = text_of(sentence);
    const bool allows = has_role(sentence, {Role::permission}) || sentence.front().role == Role::exception;
    const bool demands = has_role(sentence, {Role::verdict, Role::duty}) || sentence.front().role == Role::negation ||
                         holds_one_of(text, "only|not allowed|not permitted");
    if (allows && !demands) {
        return with_allowance(std::move(rule), text, setting.type);
    }
    if (!setting.includes() && adds_exclusion(sentence)) {
        return joined(RuleKind::any, {std::move(rule), asked(sentence)});
    }
    const bool is_another_demand = setting.includes() && demands && !allows &&
                                   !has_role(sentence, {Role::condition, Role::with, Role::cohort}) && !has_digit(text);
    return is_another_demand ? joined(RuleKind::all, {std::move(rule), asked(sentence)}) : Rule();
}

} // namespace

Rule line_rule(std::string_view line, const Beneath& beneath, const Setting& setting) {
    if (line.size() > longest_line) {
        return person_rule(line);
    }
    auto sentences = split_sentences(read_pieces(line, setting.vocabulary));
    for (Sentence& sentence : sentences) {
        tidy(sentence, setting.type, setting.vocabulary);
    }
    std::erase_if(sentences, [](const Sentence& sentence) { return sentence.empty(); });
    if (!beneath.rules.empty()) {
        return sentences.size() == 1 ? introduced_rule(sentences.front(), beneath, line, setting) : person_rule(line);
    }
    Rule rule;
    for (const Sentence& sentence : sentences) {
        const bool is_choice = sentence.front().role == Role::either && !rule.is_empty();
        if (!rule.is_empty() && is_idle_remark(sentence, rule)) {
            continue;
        }
        const Rule next = plain_rule(Pieces(sentence).subspan(is_choice ? 1 : 0), setting);
        Rule longer = rule.is_empty() ? next : with_next_sentence(rule, next, sentence, setting);
        if (is_unread(longer)) {
            return hinted(rule, line, setting.type);
        }
        rule = std::move(longer);
    }
    return is_unread(rule) ? person_rule(line) : rule;
}

} // namespace fcm::trials

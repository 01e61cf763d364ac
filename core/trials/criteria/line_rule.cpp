#include "core/trials/criteria/line_rule.h"

#include "core/base/text.h"
#include "core/trials/criteria/check.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/needed_part.h"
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

/// "Of sepsis" in "two of the following signs of sepsis" only says what the items are.
bool only_names_items(const Piece& following, Pieces tail) {
    return !tail.empty() && is_one_of(tail.front().text, "of|for") &&
           ends_in_one_of(following.text, listed("sign noun")) && !has_digit(text_of(tail)) &&
           std::ranges::count(tail, Role::test, &Piece::role) <= 1 &&
           std::ranges::all_of(tail.subspan(1), [](const Piece& piece) {
               return piece.is(RuleKind::term) || piece.is_description() || piece.role == Role::illness ||
                      has_only(piece.text, listed("how found"));
           });
}

/// The lead with the rule of its list in place of "the following", or else at its end.
Sentence lead_with_list(Pieces lead, const Rule& list, const Setting& setting) {
    Sentence sentence(lead.begin(), lead.end());
    const bool has_colon = !sentence.empty() && sentence.back().text == ":";
    if (const std::size_t at = find_role(sentence, {Role::following}); at < sentence.size()) {
        sentence[at] = {Role::test, sentence[at].text, list};
        if (has_colon) {
            sentence.pop_back();
        }
        if (only_names_items(sentence[at], Pieces(sentence).subspan(at + 1))) {
            sentence.resize(at + 1);
        }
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
        sentence.push_back({Role::test, end, list});
    }
    return sentence;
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
    const Sentence sentence = lead_with_list(lead, some, setting);
    Rule rule = checked(sentence_rule(sentence, setting), sentence, setting.type);
    // A question that is none of the items' holds only the lead, which says too little.
    const bool asks_lead = any_test(rule, [&](const Rule& test) {
        return test.kind == RuleKind::person && !any_test(some, [&](const Rule& own) { return own == test; });
    });
    if (asks_lead) {
        edit_tests(rule, [&](Rule& test) {
            if (test.kind == RuleKind::person) {
                test = person_rule(words);
            }
        });
    }
    return rule;
}

/// In "Cough, Pain on breathing, Fever", the capitals show which commas part the items.
Sentence with_stops_at_capitals(Pieces pieces) {
    const auto is_capitalised = [](const Piece& piece) {
        return piece.text.size() > 1 && is_upper(piece.text[0]) && !is_upper(piece.text[1]);
    };
    Sentence marked(pieces.begin(), pieces.end());
    bool has_marked_stop = false;
    for (auto [joint, next] : marked | std::views::pairwise) {
        // A word that was dropped may have had the capital.
        const bool starts_item = is_capitalised({.text = trim(std::string_view(joint.text.end(), next.text.end()))});
        if (joint.role == Role::stop) {
            // A semicolon before a small letter is then inside an item, which is left for a person.
            has_marked_stop |= starts_item || joint.text != ";";
            joint.role = Role::blocker;
        } else if (joint.role == Role::comma && starts_item) {
            joint.role = Role::stop;
        }
    }
    const bool is_marked = !has_marked_stop && std::ranges::count(marked, Role::stop, &Piece::role) > 1;
    return is_marked && is_capitalised(pieces.front()) ? marked : Sentence(pieces.begin(), pieces.end());
}

/// In a counted list of plain names, each comma parts two items.
Sentence with_stops_at_commas(Pieces pieces) {
    Sentence marked(pieces.begin(), pieces.end());
    bool is_plain = !has_role(pieces, {Role::stop, Role::example, Role::definition, Role::relative, Role::timing,
                                       Role::exception, Role::with, Role::need, Role::negation, Role::condition});
    for (auto [last, joint, next] : marked | std::views::adjacent<3>) {
        if (!joint.is_separator()) {
            continue;
        }
        // Nothing tells whether "A, B or C" is two items or three.
        is_plain &= std::string_view(last.text.end(), joint.text.end()).contains(',') && last.role != Role::qualifier &&
                    last.role != Role::adjective && !last.is_cue() && !last.shares_words && !next.shares_words;
        joint.role = Role::stop;
    }
    return is_plain ? marked : Sentence(pieces.begin(), pieces.end());
}

/// The items of a list that runs on in its line.
Beneath run_on_list(Pieces written, const Setting& setting, int count) {
    Beneath list;
    const Sentence marked = with_stops_at_capitals(written);
    const Sentence pieces = count >= 1 ? with_stops_at_commas(marked) : marked;
    const bool has_stops = has_role(pieces, {Role::stop});
    for (Pieces rest = pieces; !rest.empty();) {
        Pieces item = rest.first(find_role(rest, {Role::stop}));
        rest = rest.subspan(std::min(rest.size(), item.size() + 1));
        while (!item.empty() && (item.front().is_separator() || item.back().is_separator())) {
            const bool leads = item.front().is_separator();
            if ((leads ? item.front() : item.back()).role == Role::either) {
                list.count = 1;
            }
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

Rule sentences_rule(std::span<const Sentence> sentences, std::string_view line, const Setting& setting) {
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

/// A list is read only beneath a single sentence.
Rule rule_with_list(std::span<const Sentence> sentences, const Beneath& list, std::string_view line,
                    const Setting& setting) {
    return sentences.size() == 1 ? introduced_rule(sentences.front(), list, line, setting) : person_rule(line);
}

/// "Cohort B", "healthy control group".
bool is_group_label(Pieces pieces) {
    constexpr std::size_t most_pieces = 4;
    return pieces.size() <= most_pieces && has_role(pieces, {Role::cohort}) &&
           has_only(text_of(pieces), fmt::format("{}|{}", listed("subgroup"), listed("subgroup word")));
}

/// The sentence without the label of a group at either end. Empty if it has none.
Pieces without_group_label(Pieces sentence) {
    const std::size_t colon = std::ranges::find(sentence, ":", &Piece::text) - sentence.begin();
    if (colon < sentence.size() && is_group_label(sentence.first(colon))) {
        return sentence.subspan(colon + 1);
    }
    if (is_group_label(sentence.front().inner)) {
        return sentence.subspan(1);
    }
    return is_group_label(sentence.back().inner) ? sentence.first(sentence.size() - 1) : Pieces();
}

/// A rule that asks only who the patient is would let every adult through.
bool lacks_subject(const Rule& rule) {
    return has_test(rule, RuleKind::person) && rule.kind != RuleKind::any && !has_test(rule, RuleKind::term);
}

/// Whether a later sentence only adds to the demands of the first.
bool only_narrows(const Sentence& later, const Setting& setting) {
    return setting.includes() && has_role(later, {Role::duty, Role::definition}) &&
           !has_role(later, {Role::permission, Role::cohort, Role::exception, Role::condition, Role::with}) &&
           !later.front().is_separator();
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
    if (sentences.empty()) {
        return person_rule(line);
    }
    const Sentence& first = sentences.front();
    if (const Pieces own = without_group_label(first); !own.empty() && sentences.size() == 1 && beneath.rules.empty()) {
        const Rule rule = plain_rule(own, setting);
        return is_whole(rule) ? with_allowance(rule, line, setting.type) : person_rule(line);
    }
    Rule rule = beneath.rules.empty() ? sentences_rule(sentences, line, setting)
                                      : rule_with_list(sentences, beneath, line, setting);
    // "Patients with diabetes:" may head the demands on one group.
    const bool is_heading =
        first.back().text == ":" && !has_role(first, {Role::following}) && !holds_one_of(line, "criteria|defined");
    if (!lacks_subject(rule) || is_heading ||
        !std::ranges::all_of(sentences | std::views::drop(1),
                             [&](const Sentence& later) { return only_narrows(later, setting); })) {
        return rule;
    }
    Rule needed = needed_part(first, setting);
    const bool is_new = has_test(needed, RuleKind::term) || !has_test(rule, RuleKind::measure);
    return is_new ? joined(RuleKind::all, {std::move(needed), std::move(rule)}) : rule;
}

} // namespace fcm::trials

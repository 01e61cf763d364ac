#include "core/trials/criteria/sentence_rule.h"

#include "core/base/text.h"
#include "core/trials/cursor.h"

namespace fcm::trials {
namespace {

constexpr std::size_t longest_qualifier = 3; ///< Words

Rule phrase_rule(Pieces pieces, const Setting& setting);

bool has_content(Pieces pieces) { return std::ranges::any_of(pieces, &Piece::has_content); }

std::size_t find_role(Pieces pieces, std::initializer_list<Role> roles) {
    return std::ranges::find_first_of(pieces, roles, {}, &Piece::role) - pieces.begin();
}

bool is_demographic(const Rule& rule) {
    bool is_so = true;
    for_each_test(rule, [&](const Rule& test) { is_so &= test.kind == RuleKind::age || test.kind == RuleKind::sex; });
    return is_so;
}

/// Nothing but who the patient is: "Men or women aged over 18".
bool says_only_who(Pieces pieces) {
    return std::ranges::all_of(pieces, [](const Piece& piece) {
        return !piece.has_content() || (piece.role == Role::test && is_demographic(piece.rule)) ||
               (piece.role == Role::brackets && says_only_who(piece.inner));
    });
}

Rule unread(Pieces pieces) {
    while (pieces.size() > 1 && pieces.front().role <= Role::subject) {
        pieces = pieces.subspan(1);
    }
    return person_rule(text_of(pieces));
}

Setting enumeration(Setting setting) {
    setting.list = RuleKind::any;
    setting.is_enumeration = true;
    return setting;
}

/// "Anemia (hemoglobin < 8)", "hypertension, defined as a pressure above 140/90".
Rule defined(Rule head, Rule definition, std::string_view words, CriterionType type) {
    if (coverage_of(definition) == RuleCoverage::none) {
        return joined(RuleKind::all, {std::move(head), std::move(definition)});
    }
    if (coverage_of(head) == RuleCoverage::none) {
        return definition;
    }
    if (is_demographic(head) || is_demographic(definition) ||
        (type == CriterionType::inclusion && has_test(definition, RuleKind::measure))) {
        return joined(RuleKind::all, {std::move(head), std::move(definition)});
    }
    if (head.kind == RuleKind::term && head.qualifier.empty() && has_test(definition, RuleKind::measure)) {
        head.qualifier = person_rule(words).subject;
    }
    return joined(RuleKind::any, {std::move(head), std::move(definition)});
}

/// Pieces with nothing between them that joins or parts.
Rule item_rule(Pieces item, const Setting& setting) {
    std::vector<Rule> parts;
    std::vector<std::string_view> words;
    bool is_read = true;
    for (const Piece& piece : item) {
        if (piece.role == Role::test) {
            parts.push_back(piece.rule);
        } else if (piece.is_word() || piece.role == Role::unread) {
            words.push_back(piece.text);
            is_read &= piece.role != Role::unread;
        }
    }
    const auto is_term = [](const Rule& part) { return part.kind == RuleKind::term; };
    const auto qualifier = join(words, " ");
    if (!words.empty() && is_read && std::ranges::count_if(parts, is_term) == 1 &&
        std::cmp_less(std::ranges::count(qualifier, ' '), longest_qualifier)) {
        std::ranges::find_if(parts, is_term)->qualifier = person_rule(qualifier).subject;
    } else if (!words.empty()) {
        parts.push_back(unread(item));
    }
    Rule rule = joined(RuleKind::all, std::move(parts));
    for (const Piece& brackets : item) {
        const Pieces inner = brackets.inner;
        const auto exception = find_role(inner, {Role::exception, Role::permission});
        if (exception < inner.size()) {
            Piece whole{Role::test, brackets.text, std::move(rule)};
            std::vector<Piece> both{std::move(whole)};
            both.insert(both.end(), inner.begin() + exception, inner.end());
            rule = inner[exception].role == Role::exception
                       ? sentence_rule(both, setting)
                       : with_exception(both.front().rule, text_of(inner), setting.type);
            continue;
        }
        const bool gives_examples = find_role(inner, {Role::example}) < inner.size();
        Rule aside = phrase_rule(inner, enumeration(setting));
        if (gives_examples) {
            rule = coverage_of(aside) == RuleCoverage::none
                       ? rule
                       : joined(RuleKind::any, {std::move(rule), std::move(aside)});
        } else if (coverage_of(aside) != RuleCoverage::none || std::ranges::count_if(inner, &Piece::has_content) > 2) {
            rule = defined(std::move(rule), std::move(aside), text_of(inner), setting.type);
        }
    }
    return rule;
}

/// "Severe or uncontrolled hypertension or diabetes": a first description holds for the diseases after it too.
void share_qualifiers(std::span<const Pieces> items, std::vector<Rule>& rules, const Vocabulary& vocabulary) {
    std::string waiting;
    std::string shared;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const auto is_other = [](const Piece& piece) { return piece.has_content() && piece.role != Role::qualifier; };
        Rule& rule = rules[i];
        if (rule.kind == RuleKind::person && std::ranges::none_of(items[i], is_other) && i + 1 < items.size()) {
            waiting += std::exchange(rule, {}).subject + " or ";
        } else if (rule.kind == RuleKind::term) {
            const ConceptIndex c = concept_of(rule, vocabulary);
            const bool is_disease = vocabulary.group(c) == Group::condition &&
                                    vocabulary.id(vocabulary.category(c)) != "REPRODUCTIVE_STATE";
            const bool is_first = std::ranges::none_of(rules.begin(), rules.begin() + i,
                                                       [](const Rule& earlier) { return !earlier.is_empty(); });
            // In "acute or chronic pancreatitis", the last word is part of the term.
            rule.qualifier =
                rule.qualifier.empty() ? (is_disease && waiting.empty() ? shared : "") : waiting + rule.qualifier;
            shared = is_first && find_role(items[i], {Role::qualifier}) < find_role(items[i], {Role::test})
                         ? rule.qualifier
                         : shared;
            waiting.clear();
        } else if (rule.kind == RuleKind::person) {
            rule.subject = std::exchange(waiting, {}) + rule.subject;
        } else if (!rule.is_empty() && !waiting.empty()) {
            rule = joined(RuleKind::all, {person_rule(std::exchange(waiting, {}) + "…"), std::move(rule)});
        }
        shared = has_test(rule, RuleKind::measure) ? "" : shared;
    }
}

/// Splits at each piece for which `parts` is true, and joins what lies between.
Rule list_rule(Pieces pieces, RuleKind kind, const Setting& setting, const std::function<bool(std::size_t)>& parts) {
    std::vector<Pieces> items;
    for (std::size_t first = 0, at = 0; at <= pieces.size(); ++at) {
        if (at == pieces.size() || parts(at)) {
            items.push_back(pieces.subspan(first, at - first));
            first = at + 1;
        }
    }
    std::vector<Rule> rules(items.size());
    std::ranges::transform(items, rules.begin(), [&](Pieces item) { return phrase_rule(item, setting); });
    if (kind == RuleKind::any) {
        share_qualifiers(items, rules, *setting.vocabulary);
    }
    // Neighbours that were not understood are one question.
    for (std::size_t i = 1, first = 0; i < rules.size(); ++i) {
        if (rules[i].kind == RuleKind::person && rules[first].kind == RuleKind::person) {
            rules[first] = unread({items[first].begin(), items[i].end()});
            rules[i] = {};
        } else if (!rules[i].is_empty()) {
            first = i;
        }
    }
    return joined(kind, std::move(rules));
}

/// Where the pieces fall into a head and all that is said of it, if they do.
std::optional<std::size_t> find_hinge(Pieces pieces, const Setting& setting) {
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        const Role role = pieces[at].role;
        const Pieces head = pieces.first(at);
        if (role == Role::with || role == Role::negation || role == Role::example || role == Role::definition) {
            return at;
        }
        if (pieces[at].is_separator() && has_content(head)) {
            const auto next = find_role(pieces.subspan(at + 1), {Role::test, Role::word, Role::qualifier, Role::unread,
                                                                 Role::example, Role::definition, Role::with});
            const Role after = at + 1 + next < pieces.size() ? pieces[at + 1 + next].role : Role::filler;
            const bool is_pause = role == Role::comma &&
                                  (after == Role::example || after == Role::definition || after == Role::with) &&
                                  next == 0;
            const bool is_inclusion = setting.type == CriterionType::inclusion && !setting.is_enumeration;
            if (is_inclusion && role != Role::either && says_only_who(head) && after != Role::filler &&
                !(pieces[at + 1 + next].is(RuleKind::age) && role == Role::both)) {
                return at;
            }
            if (!is_pause && !(is_inclusion && says_only_who(head))) {
                return std::nullopt;
            }
        }
    }
    return std::nullopt;
}

Rule hinged_rule(Pieces pieces, std::size_t hinge, const Setting& setting) {
    const Pieces tail = pieces.subspan(hinge + 1);
    Rule head = phrase_rule(pieces.first(hinge), setting);
    switch (pieces[hinge].role) {
    case Role::negation: {
        // "No A or B" denies both, but "no A and has B" and "non-A B" do not.
        std::size_t end = 0;
        const bool is_prefix = Cursor{pieces[hinge].text}.sees("non");
        while (end < tail.size() && !(is_prefix && has_content(tail.first(end))) &&
               !(tail[end].role == Role::negation && has_content(tail.first(end))) &&
               !(tail[end].role == Role::both && end + 1 < tail.size() && !tail[end + 1].has_content())) {
            ++end;
        }
        Rule denied = phrase_rule(tail.first(end), enumeration(setting));
        denied = denied.kind == RuleKind::person ? unread(pieces.subspan(hinge, end + 1)) : negated(std::move(denied));
        const bool offers_another = end > 0 && end < tail.size() &&
                                    (tail[end - 1].role == Role::either || tail[end].role == Role::either) &&
                                    setting.type == CriterionType::exclusion;
        return joined(RuleKind::all,
                      {std::move(head), joined(offers_another ? RuleKind::any : RuleKind::all,
                                               {std::move(denied), phrase_rule(tail.subspan(end), setting)})});
    }
    case Role::example: {
        Rule examples = phrase_rule(tail, enumeration(setting));
        return !head.is_empty() && coverage_of(examples) == RuleCoverage::none
                   ? head
                   : joined(RuleKind::any, {std::move(head), std::move(examples)});
    }
    case Role::definition: {
        if (!has_content(tail)) {
            return head;
        }
        const bool lists = find_role(pieces.first(hinge), {Role::following}) < hinge;
        if (!lists) {
            // Terms with only commas between them are examples, of which a patient need not have all.
            const bool is_open_list = find_role(tail, {Role::both, Role::negation}) == tail.size() &&
                                      std::ranges::all_of(tail, [](const Piece& piece) {
                                          return piece.role != Role::test || piece.is(RuleKind::term);
                                      });
            return defined(std::move(head), phrase_rule(tail, is_open_list ? enumeration(setting) : setting),
                           text_of(tail), setting.type);
        }
        Rule items = phrase_rule(tail, enumeration(setting));
        items = some_of(items.kind == RuleKind::any ? items.parts : std::vector{items},
                        asked_count(text_of(pieces.first(hinge))), setting.type);
        return coverage_of(head) == RuleCoverage::none ? items
                                                       : joined(RuleKind::all, {std::move(head), std::move(items)});
    }
    default:
        Rule rest = phrase_rule(tail, setting);
        if (head.kind == RuleKind::person && rest.kind == RuleKind::person) {
            return unread(pieces);
        }
        return joined(RuleKind::all, {std::move(head), std::move(rest)});
    }
}

Rule phrase_rule(Pieces pieces, const Setting& setting) {
    if (!has_content(pieces)) {
        return {};
    }
    const auto is = [&](Role role) { return [=](std::size_t at) { return pieces[at].role == role; }; };
    const auto has = [&](Role role) { return find_role(pieces, {role}) < pieces.size(); };
    // "... or patients with ..." starts afresh.
    const auto restarts = [&](std::size_t at) {
        return pieces[at].role == Role::stop ||
               (pieces[at].role == Role::either && at + 1 < pieces.size() && !says_only_who(pieces.first(at)) &&
                (pieces[at + 1].role == Role::subject || pieces[at + 1].is(RuleKind::sex)));
    };
    if (std::ranges::any_of(std::views::iota(0UZ, pieces.size()), restarts) && !has(Role::definition)) {
        return list_rule(pieces, RuleKind::any, setting, restarts);
    }
    if (const auto hinge = find_hinge(pieces, setting)) {
        return hinged_rule(pieces, *hinge, setting);
    }
    if (std::ranges::none_of(pieces, &Piece::is_separator)) {
        return item_rule(pieces, setting);
    }
    // The list that a colon or "such as" opens runs to the end.
    const auto open = find_role(pieces, {Role::example, Role::definition});
    const auto before_open = [&](auto parts) { return [=](std::size_t at) { return at < open && parts(at); }; };
    const auto has_before = [&](Role role) { return find_role(pieces, {role}) < open; };
    const auto separates = before_open([=](std::size_t at) { return pieces[at].is_separator(); });
    const bool excludes = setting.type == CriterionType::exclusion;
    const bool is_of_motherhood = std::ranges::count_if(pieces, [](const Piece& piece) {
                                      return piece.rule.subject == "pregnancy" || piece.rule.subject == "lactation";
                                  }) > 1;
    const bool is_of_ages =
        std::ranges::count_if(pieces, [](const Piece& piece) { return piece.is(RuleKind::age); }) > 1;
    if (!has_before(Role::both) || setting.is_enumeration || is_of_motherhood ||
        (excludes && (has_before(Role::comma) || is_of_ages))) {
        const bool is_any = has_before(Role::either) || has_before(Role::both) || setting.list == RuleKind::any;
        return list_rule(pieces, is_any ? RuleKind::any : RuleKind::all, setting, separates);
    }
    if (!has_before(Role::either)) {
        return list_rule(pieces, RuleKind::all, setting, separates);
    }
    return list_rule(pieces, excludes ? RuleKind::any : RuleKind::all, setting,
                     before_open(is(excludes ? Role::either : Role::both)));
}

/// "Cancer other than basal cell carcinoma". False, with nothing changed, unless each exception is beneath a term.
bool except_terms(Rule& rule, const Rule& exceptions, const Vocabulary& vocabulary) {
    Rule narrowed = rule;
    bool is_all_placed = !exceptions.is_empty();
    for_each_test(exceptions, [&](const Rule& exception) {
        bool is_placed = false;
        edit_tests(narrowed, [&](Rule& test) {
            if (test.kind == RuleKind::term && exception.kind == RuleKind::term && test.subject != exception.subject &&
                std::ranges::contains(vocabulary.with_ancestors(concept_of(exception, vocabulary)),
                                      concept_of(test, vocabulary))) {
                test.parts.push_back({RuleKind::term, exception.subject, exception.concept_id});
                is_placed = true;
            }
        });
        is_all_placed &= is_placed && exception.qualifier.empty();
    });
    if (is_all_placed) {
        rule = std::move(narrowed);
    }
    return is_all_placed;
}

} // namespace

Rule with_exception(Rule rule, std::string_view words, CriterionType type) {
    return joined(type == CriterionType::inclusion ? RuleKind::any : RuleKind::all,
                  {std::move(rule), person_rule(words)});
}

std::optional<int> asked_count(std::string_view introduction) {
    std::optional<int> count;
    for (std::size_t at = 0; at < introduction.size(); ++at) {
        Cursor cursor{introduction, at};
        if (at > 0 && (is_letter(introduction[at - 1]) || is_digit(introduction[at - 1]))) {
            continue;
        }
        if (cursor.take("all of|all the following|all following|both of|both criteria|each of|fulfilling both")) {
            count = 0;
        } else if (cursor.take("any of|any one|any the following|either|one or more|at least one|such as|including")) {
            count = 1;
        } else if (const auto number = cursor.take_number();
                   number && *number < 10 && (cursor.take("or more"), cursor.sees("of"))) {
            count = std::max(1, static_cast<int>(*number));
        }
    }
    return count;
}

Rule some_of(std::vector<Rule> parts, std::optional<int> least, CriterionType type) {
    std::erase_if(parts, [](const Rule& part) { return part.is_empty(); });
    // A list of limits that a patient must keep is all required; any other list offers a choice.
    const bool is_of_limits =
        std::ranges::any_of(parts, [](const Rule& part) { return has_test(part, RuleKind::measure); }) &&
        std::ranges::none_of(parts, [](const Rule& part) { return has_test(part, RuleKind::term); });
    const int count = least.value_or(type == CriterionType::inclusion && is_of_limits ? 0 : 1);
    if (count <= 1 || std::cmp_greater_equal(count, parts.size())) {
        return joined(count == 1 ? RuleKind::any : RuleKind::all, std::move(parts));
    }
    return {.kind = RuleKind::any, .parts = std::move(parts), .least = count};
}

Rule sentence_rule(Pieces sentence, const Setting& setting) {
    const auto exception = find_role(sentence, {Role::exception});
    Rule rule = phrase_rule(sentence.first(exception), setting);
    if (exception == sentence.size() ||
        except_terms(rule, phrase_rule(sentence.subspan(exception + 1), enumeration(setting)), *setting.vocabulary)) {
        return rule;
    }
    return with_exception(std::move(rule), text_of(sentence.subspan(exception)), setting.type);
}

} // namespace fcm::trials

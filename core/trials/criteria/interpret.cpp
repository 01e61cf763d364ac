#include "core/base/error.h"
#include "core/base/text.h"
#include "core/trials/criteria/criteria.h"
#include "core/trials/criteria/list_marks.h"
#include "core/trials/criteria/sentence_rule.h"
#include "core/trials/cursor.h"
#include "core/trials/rule_text.h"

namespace fcm {
namespace {

using namespace trials;

/// Longer than this, a line is prose that no rule could be true to.
constexpr std::size_t longest_line = 1'200;
constexpr int deepest_list = 4;

bool has_role(Pieces pieces, Role role) { return std::ranges::contains(pieces, role, &Piece::role); }

/// "Women of childbearing potential must ..." asks nothing of men, and "If female, ..." neither.
Rule conditional_rule(std::vector<Piece> sentence, const Setting& setting) {
    const auto is_female = [](const Piece& piece) {
        return piece.role == Role::test && has_test(piece.rule, RuleKind::sex);
    };
    const auto is_about_birth = [](const Piece& piece) {
        const auto text = lower_case(piece.text);
        return text.contains("contracep") || text.contains("pregnan") || text.contains("birth control") ||
               text.contains("steril");
    };
    const auto first = std::ranges::find_if(sentence, &Piece::has_content);
    const bool is_if = std::ranges::any_of(sentence.begin(), first, [](const Piece& piece) {
        return piece.role == Role::condition && Cursor{piece.text}.sees("if|in");
    });
    const bool has_sex = std::ranges::any_of(sentence, is_female);
    const bool asks_pregnancy =
        !has_role(sentence, Role::negation) &&
        std::ranges::any_of(sentence, [](const Piece& piece) { return piece.rule.subject == "pregnancy"; });
    const bool must =
        first != sentence.end() && is_female(*first) && has_role({first, sentence.end()}, Role::condition);
    if (setting.type == CriterionType::exclusion || !has_sex ||
        !(is_if || must || (std::ranges::any_of(sentence, is_about_birth) && !asks_pregnancy))) {
        return is_if ? person_rule(text_of(sentence)) : sentence_rule(sentence, setting);
    }
    std::vector<Rule> whom;
    for (Piece& piece : sentence) {
        if (is_female(piece)) {
            whom.push_back(std::exchange(piece, {Role::subject, piece.text}).rule);
        }
    }
    return joined(RuleKind::any, {negated(joined(RuleKind::all, std::move(whom))), sentence_rule(sentence, setting)});
}

std::vector<std::vector<Piece>> split_sentences(std::vector<Piece> pieces) {
    std::vector<std::vector<Piece>> sentences(1);
    for (Piece& piece : pieces) {
        // After a colon, semicolons part the items of its list.
        const bool is_in_list = piece.text == ";" && has_role(sentences.back(), Role::definition);
        if (piece.role == Role::stop && !is_in_list) {
            sentences.emplace_back();
        } else {
            piece.role = is_in_list ? Role::comma : piece.role;
            sentences.back().push_back(std::move(piece));
        }
    }
    std::erase_if(sentences, [](const auto& sentence) { return sentence.empty(); });
    return sentences;
}

/// "Part B only:", which binds some patients and not others.
std::size_t cohort_label_size(Pieces sentence) {
    constexpr std::size_t longest_label = 8;
    const std::size_t colon = std::ranges::find(sentence, ":", &Piece::text) - sentence.begin();
    return colon < std::min(sentence.size(), longest_label) && has_role(sentence.first(colon), Role::cohort) ? colon + 1
                                                                                                             : 0;
}

Rule line_rule(std::string_view line, CriterionType type, const Vocabulary& vocabulary) {
    if (line.size() > longest_line) {
        return person_rule(line);
    }
    const bool includes = type == CriterionType::inclusion;
    const Setting setting{type, &vocabulary, includes ? RuleKind::all : RuleKind::any};
    Rule rule;
    std::vector<std::string_view> exceptions;
    for (auto& sentence : split_sentences(read_pieces(line, vocabulary))) {
        if (const auto label = cohort_label_size(sentence)) {
            exceptions.push_back(text_of(Pieces(sentence).first(label)));
            sentence.erase(sentence.begin(), sentence.begin() + label);
        }
        if (has_role(sentence, Role::permission) || (!sentence.empty() && sentence.front().role == Role::exception)) {
            exceptions.push_back(text_of(sentence));
            continue;
        }
        for (Piece& piece : sentence) {
            piece.role = piece.role == Role::cohort ? Role::word : piece.role;
        }
        apply_cues(sentence, type, vocabulary);
        const bool is_choice = !sentence.empty() && sentence.front().role == Role::either;
        rule = joined(is_choice ? RuleKind::any : setting.list,
                      {std::move(rule), conditional_rule(std::move(sentence), setting)});
    }
    for (const auto words : exceptions) {
        rule = with_exception(std::move(rule), words, type);
    }
    return rule;
}

struct Item {
    std::size_t indent = 0;
    std::string text;
};

/// The first of the items, with those beneath it.
Rule item_rule(std::span<const Item> items, CriterionType type, const Vocabulary& vocabulary, int depth) {
    const std::string& head = items.front().text;
    std::vector<Rule> parts;
    bool offers_choice = false;
    for (std::size_t first = 1, end = 0; first < items.size(); first = end) {
        for (end = first + 1; end < items.size() && items[end].indent > items[first].indent && depth < deepest_list;) {
            ++end;
        }
        std::vector<Item> own(items.begin() + first, items.begin() + end);
        const auto text = lower_case(own.front().text);
        offers_choice |= text.ends_with(" or") || text.starts_with("or ") || text == "or";
        // "BMI:" and then ">= 30"
        if (Cursor{text}.sees("<|>|≥|≤")) {
            own.front().text = fmt::format("{} {}", head, own.front().text);
        }
        parts.push_back(item_rule(own, type, vocabulary, depth + 1));
    }
    Rule rule = line_rule(head, type, vocabulary);
    const auto least = offers_choice ? std::optional(1) : asked_count(head);
    Rule list = some_of(std::move(parts), least, type);
    if (list.is_empty() || coverage_of(rule) == RuleCoverage::none) {
        const bool binds_some =
            has_role(read_pieces(std::string_view(head).substr(0, longest_line), vocabulary), Role::cohort);
        return list.is_empty() ? rule : binds_some ? with_exception(std::move(list), head, type) : list;
    }
    const auto words = lower_case(head);
    if (words.contains("except") || words.contains("unless")) {
        return rule;
    }
    const bool gives_examples = words.contains("including") || words.contains("such as") || words.contains("e.g");
    return joined(gives_examples ? RuleKind::any : RuleKind::all, {std::move(rule), std::move(list)});
}

bool admits_either_sex(std::string_view text) {
    const auto words = lower_case(text);
    return words.contains("female") || words.contains("women") || words.contains("girls") || words.contains("sex") ||
           words.contains("gender");
}

/// Only a rule that can be stored and read again is kept.
bool is_sound(const Rule& rule) {
    try {
        return !parse_rule(rule_text(rule)).is_empty();
    } catch (const SettingError&) {
        return false;
    }
}

} // namespace

Rule interpret_criterion(std::string_view text, CriterionType type, const Vocabulary& vocabulary) {
    std::vector<Item> items;
    for (const auto line : split(text, '\n')) {
        // Raised digits are part of units, and the compatibility form has them as plain ones.
        const auto plain = QString::fromUtf8(line).normalized(QString::NormalizationForm_KC).toStdString();
        if (const ListItem item = read_list_item(plain); !item.text.empty()) {
            items.push_back({item.indent, std::string(item.text)});
        }
    }
    Rule rule = items.empty() ? Rule() : item_rule(items, type, vocabulary, 0);
    if (rule.is_empty() && type == CriterionType::inclusion && admits_either_sex(text)) {
        rule = parse_rule("is female or is male");
    }
    return coverage_of(rule) != RuleCoverage::none && is_sound(rule) ? rule : person_rule(text);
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

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/records/documents/html.h"
#include "core/trials/criteria/criteria.h"
#include "core/trials/criteria/list_marks.h"
#include "core/trials/cursor.h"

namespace fcm {
namespace trials {

ListItem read_list_item(std::string_view line) {
    constexpr std::size_t tab_width = 4;
    constexpr std::size_t longest_label = 4;
    Cursor cursor{line};
    cursor.skip_space();
    const std::size_t indent = cursor.at + (std::ranges::count(line.substr(0, cursor.at), '\t') * (tab_width - 1));
    const auto is_space_next = [&] {
        return Cursor{cursor.rest()}.is_at_end() || is_space(cursor.rest().front()) ||
               cursor.rest().starts_with("\u00A0");
    };
    const auto rest = cursor.rest();
    if (cursor.take("•|●|○|◦|▪|■|·|‣|\uF0B7") ||
        (cursor.take("-|–|—|*|+") && (is_space_next() || is_letter(cursor.rest().front()))) ||
        (rest.starts_with("o ") && cursor.take("o"))) {
        cursor.skip_space();
        return {indent, true, trim(cursor.rest())};
    }
    // "1.", "2)", "(a)", "iv."
    const std::size_t open = rest.starts_with('(') ? 1 : 0;
    const auto close = rest.substr(0, open + longest_label + 1).find_first_of(".)");
    if (close != std::string_view::npos && close > open) {
        const auto label = rest.substr(open, close - open);
        const char next = close + 1 < rest.size() ? rest[close + 1] : ' ';
        const bool is_number = std::ranges::all_of(label, is_digit) && !is_digit(next);
        const bool is_letters =
            is_space(next) &&
            ((label.size() == 1 && is_letter(label[0]) && (is_lower(label[0]) || rest[close] == ')')) ||
             label.find_first_not_of("ivx") == std::string_view::npos);
        if (is_number || is_letters) {
            return {indent, true, trim(rest.substr(close + 1))};
        }
    }
    return {indent, false, trim(rest)};
}

} // namespace trials
namespace {

using namespace trials;

/// ClinicalTrials.gov writes Markdown.
std::string without_escapes(std::string_view line) {
    std::string plain;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const bool is_escape =
            line[at] == '\\' && at + 1 < line.size() && std::string_view("<>[]*_^~#&.-+()|\\").contains(line[at + 1]);
        plain += line[at += is_escape ? 1 : 0];
    }
    // The registry's text has been through HTML, some of it twice.
    for (int pass = 0; pass < 3 && plain.contains('&'); ++pass) {
        plain = without_entities(plain);
    }
    return plain;
}

struct Heading {
    CriterionType type = CriterionType::inclusion;
    std::string_view rest; ///< A criterion on the same line
    bool is_for_this_line = false;
};

/// Without a number such as "4.2" or "II.1" before it.
std::string_view without_section_number(std::string_view words) {
    words.remove_prefix(std::min(words.size(), words.find_first_not_of("#*_ ")));
    const auto first = words.substr(0, words.find(' '));
    const bool is_number =
        first.find_first_not_of("0123456789ivx.)") == std::string_view::npos ||
        (first.size() > 1 && first[1] == '.' && first.find_first_not_of("0123456789.", 1) == std::string_view::npos);
    return is_number ? trim(words.substr(first.size())) : words;
}

bool has_any(std::string_view words, std::initializer_list<std::string_view> any) {
    return std::ranges::any_of(any, [&](std::string_view word) { return words.contains(word); });
}

/// "Patients are excluded if they meet any of the following:". One that names a condition is a criterion with a list.
std::optional<Heading> read_prose_heading(const ListItem& item) {
    static const auto plain_words = std::ranges::to<std::set>(
        split("a all an and any apply applies are be below by cannot can conditions considered criteria criterion each "
              "eligibility eligible "
              "enrolled enrolment enrollment entry excluded exclusion for from fulfil fulfill fulfilling has have "
              "having if in included "
              "inclusion individual individuals ineligible is listed may meet meeting meets met must not of one only "
              "or more order participant "
              "participants participate participating participation patient patients people person potential present "
              "shall should "
              "study subject subjects that the their they this to trial volunteers who will with following",
              ' '));
    auto text = lower_case(item.text);
    std::ranges::replace_if(text, std::not_fn(is_letter), ' ');
    const auto words = split_list(text, ' ');
    if (!has_any(text, {"following", "below", " if "}) ||
        !std::ranges::all_of(words, [](const auto& word) { return plain_words.contains(word); })) {
        return std::nullopt;
    }
    if (has_any(text, {"exclu", "ineligible", "cannot", " not "})) {
        return Heading{CriterionType::exclusion};
    }
    // "Any" or "one" of the following is a choice, which must stay one criterion.
    return has_any(text, {"eligible", "inclu", "enrol"}) && !has_any(text, {" any ", " one "})
               ? std::optional(Heading{CriterionType::inclusion})
               : std::nullopt;
}

std::optional<Heading> read_heading(const ListItem& item) {
    constexpr std::size_t longest_heading = 80;
    const auto colon = item.text.find(':');
    const auto words = lower_case(item.text.substr(0, colon));
    const bool excludes = has_any(words, {"exclusion", "non-inclusion", "non inclusion"});
    if ((!excludes && !words.contains("inclusion")) || words.size() > longest_heading ||
        (words.contains("exclusion") && words.contains("inclusion"))) {
        return read_prose_heading(item);
    }
    Cursor cursor{without_section_number(words)};
    while (cursor.take(
        "#|*|_|key|main|major|general|additional|principal|patient|subject|participant|study|the|non|-|criteria|for")) {
    }
    const bool leads = cursor.take("inclusion|exclusion|inclusions|exclusions");
    const bool names_criteria = cursor.take("criteria|criterion");
    while (cursor.take("*|_|.|#|include|includes|included|are|is|were|as follows|the following|any of|all of|but are "
                       "not limited to|,")) {
    }
    auto rest = colon == std::string_view::npos ? std::string_view() : trim(item.text.substr(colon + 1));
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of("*_ ")));
    const bool is_bare = leads && cursor.is_at_end();
    const bool ends_in_colon = colon != std::string_view::npos && rest.empty();
    if (!is_bare && (item.is_marked || !((leads && names_criteria) || (ends_in_colon && words.contains("criteria"))))) {
        return read_prose_heading(item);
    }
    // "* Exclusion: gout" in a list is about that one item.
    return Heading{excludes ? CriterionType::exclusion : CriterionType::inclusion, rest,
                   item.is_marked && !rest.empty() && !names_criteria};
}

/// "Participants are eligible only if all of the following apply:" says no more than the heading.
bool restates_heading(std::string_view text) {
    const auto words = lower_case(text);
    return words.contains("following") &&
           has_any(words, {"eligible", "excluded", "included", "enrol", "must meet all"}) &&
           !has_any(words, {"one of", "cohort"});
}

/// A note belongs to the criterion before it, unless it speaks of them all: "Note: other criteria may apply".
bool is_note(std::string_view text) {
    Cursor cursor{text};
    return cursor.take("note:") && !cursor.is_at_end() && !cursor.sees("other|further|additional");
}

class Splitter {
public:
    explicit Splitter(std::optional<CriterionType> unheaded) : type_(unheaded) {}

    void add(std::string_view line) {
        const ListItem item = read_list_item(line);
        if (item.text.empty() || item.text.starts_with("<!--") ||
            item.text.find_first_not_of("-=_*#") == std::string_view::npos) {
            follows_blank_ = true;
            return;
        }
        if (const auto heading = read_heading(item)) {
            const auto before = std::exchange(type_, heading->type);
            is_open_ = false;
            result_.headings[result_.criteria.size()] = item.text.substr(0, item.text.find(':'));
            if (!heading->rest.empty()) {
                add_item(read_list_item(heading->rest));
            }
            type_ = heading->is_for_this_line && before ? before : type_;
        } else if (type_) {
            add_item(item);
        } else if (item.is_marked) {
            throw Error("There are criteria before any heading. Put \"Inclusion Criteria:\" or \"Exclusion Criteria:\" "
                        "on a line above them.");
        } else if (result_.title.size() + item.text.size() < longest_title) {
            result_.title.append(result_.title.empty() ? "" : " ").append(item.text);
        }
        follows_blank_ = false;
    }

    CriteriaText finish() {
        if (result_.criteria.empty()) {
            throw Error("No criteria were found. Write \"Inclusion Criteria:\" or \"Exclusion Criteria:\" on a line, "
                        "and then one criterion on each line.");
        }
        return std::move(result_);
    }

private:
    void add_item(const ListItem& item) {
        const bool is_deeper = is_open_ && item.indent > indent_;
        const bool is_wrapped =
            is_open_ && !item.is_marked && !follows_blank_ && is_marked_ && (is_deeper || is_lower(item.text.front()));
        if (is_wrapped) {
            result_.criteria.back().text.append(" ").append(item.text);
        } else if (is_deeper && item.is_marked && (!is_marked_ || item.indent > indent_ + 1)) {
            result_.criteria.back().text += fmt::format("\n{:{}}- {}", "", item.indent - indent_, item.text);
        } else if (is_note(item.text) && !result_.criteria.empty() &&
                   !result_.headings.contains(result_.criteria.size())) {
            std::string& text = result_.criteria.back().text;
            text.append(text.contains('\n') ? "\n  - " : " ").append(item.text);
        } else if (!item.is_marked && restates_heading(item.text)) {
            is_open_ = false;
        } else {
            if (result_.criteria.size() == most_criteria) {
                throw Error(fmt::format("A trial can have at most {} criteria.", most_criteria));
            }
            result_.criteria.push_back({*type_, std::string(item.text)});
            is_open_ = item.is_marked || item.text.ends_with(':');
            is_marked_ = item.is_marked;
            indent_ = item.indent;
        }
        if (!result_.criteria.empty()) {
            check_length(result_.criteria.back().text);
        }
    }

    static void check_length(std::string_view text) {
        if (text.size() > longest_criterion) {
            throw Error(fmt::format("A criterion can have at most {} characters.", longest_criterion));
        }
    }

    std::optional<CriterionType> type_;
    CriteriaText result_;
    /// Of the last criterion: whether later lines may belong to it.
    bool is_open_ = false;
    bool is_marked_ = false;
    std::size_t indent_ = 0;
    bool follows_blank_ = false;
};

} // namespace

CriteriaText split_criteria(std::string_view text, std::optional<CriterionType> unheaded) {
    Splitter splitter(unheaded);
    while (!text.empty()) {
        const auto end = std::min(text.find_first_of("\r\n"), text.size());
        splitter.add(without_escapes(text.substr(0, end)));
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    }
    return splitter.finish();
}

} // namespace fcm

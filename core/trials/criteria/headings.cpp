#include "core/trials/criteria/headings.h"

#include "core/trials/criteria/doubt.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/list_marks.h"

namespace fcm::trials {
namespace {

bool is_topic(std::string_view line) {
    line = read_list_item(line).text;
    const bool has_colon = line.ends_with(':');
    line.remove_suffix(has_colon ? 1 : 0);
    // "Male participants" without a colon is a criterion.
    return is_one_of(line, listed("topic")) || (has_colon && has_only(line, listed("topic word")));
}

} // namespace

void drop_topics(CriteriaText& text) {
    std::vector<Criterion> kept;
    for (const auto [at, criterion] : std::views::enumerate(text.criteria)) {
        const bool leads = at + 1 < std::ssize(text.criteria) && text.criteria[at + 1].type == criterion.type;
        if (!leads || !is_unread(criterion.rule) || !is_topic(criterion.text)) {
            kept.push_back(criterion);
        }
    }
    text.criteria = std::move(kept);
    text.headings.clear();
}

void drop_placeholders(std::vector<Criterion>& criteria) {
    const auto is_placeholder = [](const Criterion& each) { return has_only(each.text, listed("placeholder")); };
    if (!std::ranges::all_of(criteria, is_placeholder)) {
        std::erase_if(criteria, is_placeholder);
    }
}

} // namespace fcm::trials

#include "core/trials/screening/mention_cues.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/trials/cursor.h"

namespace fcm::trials {

bool stands_before(std::string_view text, std::size_t byte, std::string_view phrases) {
    const auto before = trim(text.substr(0, byte));
    const char last = before.empty() ? '|' : to_lower(before.back());
    for (auto at = phrases.find(last); last != '|' && at != std::string_view::npos; at = phrases.find(last, at + 1)) {
        if (at + 1 < phrases.size() && phrases[at + 1] != '|') {
            continue;
        }
        const auto phrase = phrases.substr(0, at + 1).substr(phrases.rfind('|', at) + 1);
        if (before.size() >= phrase.size() &&
            std::ranges::equal(before.substr(before.size() - phrase.size()), phrase, {}, to_lower) &&
            (before.size() == phrase.size() || !is_letter(before[before.size() - phrase.size() - 1]))) {
            return true;
        }
    }
    return false;
}

bool is_only_a_topic(std::string_view text, const Span& term, Group group) {
    static const auto cues = [] {
        std::map<std::string, std::string> by_side;
        for_each_line(read_file(":/trials/mention_cues.tsv"), TableHeader::present,
                      [&](const TableLine& line) { by_side[std::string(line[0])] = line[1]; });
        return std::pair(by_side.at("before"), by_side.at("after"));
    }();
    Cursor after{text.substr(0, text.substr(0, term.end + 80).find('\n', term.end)), term.end};
    // "HIV test was positive" and "Gout Assessment: stable" do say that the patient has it.
    const bool is_followed = group == Group::condition && after.take(cues.second) &&
                             !after.sees(":|positive|was positive|is positive|came back positive");
    return is_followed || (stands_before(text, term.begin, cues.first) &&
                           !Cursor{text, term.end}.sees("positive|was positive|is positive"));
}

} // namespace fcm::trials

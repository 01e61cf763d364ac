#include "core/annotation/identifiers/finders.h"
#include "core/base/text.h"

namespace fcm {
namespace {

IdentifierType type_named_in(std::string_view words) {
    using enum IdentifierType;
    static constexpr auto types = std::to_array<std::pair<std::string_view, IdentifierType>>({{"hospital", facility},
                                                                                              {"university", facility},
                                                                                              {"company", facility},
                                                                                              {"name", name},
                                                                                              {"initial", name},
                                                                                              {"age over", age},
                                                                                              {"phone", phone},
                                                                                              {"pager", phone},
                                                                                              {"location", location},
                                                                                              {"state", location},
                                                                                              {"country", location},
                                                                                              {"address", address},
                                                                                              {"date", date},
                                                                                              {"month", date},
                                                                                              {"year", date}});
    const auto* found = std::ranges::find_if(types, [&](const auto& type) { return words.contains(type.first); });
    if (found != types.end()) {
        return found->second;
    }
    return std::ranges::none_of(words, is_letter) && words.contains('-') ? date : id;
}

} // namespace

void mark_placeholders(Scan& scan, std::string_view text) {
    constexpr std::size_t longest = 80;
    int token = 0;
    for (auto at = text.find("[**"); at != std::string_view::npos; at = text.find("[**", at + 1)) {
        const auto size = text.substr(at, longest).find("**]", 3);
        if (size == std::string_view::npos) {
            continue;
        }
        while (scan.holds(token) && scan[token].begin < at) {
            ++token;
        }
        const int first = token;
        while (scan.holds(token) && scan[token].begin < at + size + 3) {
            ++token;
        }
        scan.mark(first, token, type_named_in(lower_case(text.substr(at, size))), Reason::placeholder);
    }
}

} // namespace fcm

#pragma once

#include <string_view>

namespace fcm::trials {

struct ListItem {
    std::size_t indent = 0;
    bool is_marked = false; ///< By a bullet, a number or a letter
    std::string_view text;  ///< After the mark, and trimmed
};

ListItem read_list_item(std::string_view line);

} // namespace fcm::trials

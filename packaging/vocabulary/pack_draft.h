#pragma once

#include "core/vocabulary/languages/pack_format.h"
#include "core/vocabulary/languages/wording_keys.h"

#include <filesystem>
#include <map>
#include <unordered_map>

namespace fcm {

/// A language pack under construction.
class PackDraft {
public:
    /// All that is said of one key.
    struct Item {
        std::uint32_t flags = 0;
        pack::Sense sense;
        std::string id;
        std::string english;
        std::vector<std::string> glosses;
        std::string text; ///< In the spaces whose value is a string
        bool is_name_of_concept = false;
    };

    /// Calls `change` on each of the wording's items.
    template <typename Change>
    void amend(const WordingKeys& keys, Change change) {
        for (const std::uint64_t key : keys.starts) {
            items[key].flags |= pack::continues;
        }
        for (const std::uint64_t key : keys.whole) {
            change(items[key]);
        }
    }
    void flag(const WordingKeys& keys, std::uint32_t flags);
    /// An empty one if there is none.
    [[nodiscard]] const Item& find(const WordingKeys& keys) const;

    void write(const std::filesystem::path& path) const;

    std::unordered_map<std::uint64_t, Item> items;
};

} // namespace fcm

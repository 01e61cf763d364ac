#include "core/vocabulary/compile/word_list.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/vocabulary/term_key.h"

#include <map>

namespace fcm {

void WordList::read(const std::filesystem::path& path) {
    static const std::map<std::string_view, WordFlag> word_kinds{{"english", word_english},
                                                                 {"proper", word_proper},
                                                                 {"rare", word_rare},
                                                                 {"state_code", word_state_code},
                                                                 {"first_name", word_first_name},
                                                                 {"common_first_name", word_common_first_name},
                                                                 {"surname", word_surname},
                                                                 {"common_surname", word_common_surname}};
    static const std::map<std::string_view, PlaceKind> place_kinds{
        {"city", PlaceKind::city}, {"state", PlaceKind::state}, {"country", PlaceKind::country}};
    for_each_line(read_file(path), TableHeader::absent, [&](const TableLine& line) {
        if (const auto kind = word_kinds.find(line[0]); kind != word_kinds.end()) {
            add(fold_word(line[1]), kind->second);
        } else if (line[0] == "gene") {
            genes.emplace_back(line[1]);
        } else if (const auto place = place_kinds.find(line[0]);
                   place != place_kinds.end()) { // The rest are for surrogates.
            add_place(line[1], place->second);
        }
    });
}

void WordList::add(std::string_view folded, std::uint32_t flags) {
    const auto [entry, is_new] = words.try_emplace(word_hash(folded));
    entry->second.flags |= flags;
    if (is_new) {
        entry->second.stem = stem_code(folded);
    }
}

void WordList::add_place(std::string_view name, PlaceKind kind) {
    std::uint64_t key = 0;
    for (const Token& token : tokenize(name)) {
        if (token.is_symbol()) {
            continue;
        }
        if (key == 0) {
            add(fold_word(token.in(name)), word_starts_place);
        }
        key = phrase_step(key, token.hash);
    }
    if (key != 0) {
        // New York and Washington are cities too, and a state alone identifies nobody.
        places[key] = std::max(places[key], kind);
    }
}

std::uint32_t WordList::flags(std::string_view word) const {
    const auto entry = words.find(word_hash(fold_word(word)));
    return entry == words.end() ? 0 : entry->second.flags;
}

} // namespace fcm

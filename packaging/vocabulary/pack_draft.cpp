#include "packaging/vocabulary/pack_draft.h"

#include "core/base/files.h"
#include "core/vocabulary/languages/lexicon.h"

#include <bit>

namespace fcm {
namespace {

template <typename Container>
void append_bytes(std::string& out, const Container& items) {
    out.append(reinterpret_cast<const char*>(std::data(items)), std::span(items).size_bytes());
}

} // namespace

void PackDraft::flag(const WordingKeys& keys, std::uint32_t flags) {
    amend(keys, [&](Item& item) { item.flags |= flags; });
}

const PackDraft::Item& PackDraft::find(const WordingKeys& keys) const {
    static const Item none;
    const auto found = keys.whole.empty() ? items.end() : items.find(keys.whole.front());
    return found == items.end() ? none : found->second;
}

void PackDraft::write(const std::filesystem::path& path) const {
    constexpr std::size_t most_glosses = 5;
    std::vector<pack::Entry> entries(std::bit_ceil(items.size() + (items.size() / 3)));
    std::vector<pack::Sense> senses(1);
    std::vector<std::uint32_t> glosses(1);
    std::string strings(1, '\0');
    const auto add_string = [&](const std::string& text) -> std::uint32_t {
        const auto offset = text.empty() ? 0 : strings.size();
        strings.append(text).append(text.empty() ? 0 : 1, '\0');
        return offset;
    };
    // In order, so that the same sources give the same bytes.
    auto keys = items | std::views::keys | std::ranges::to<std::vector>();
    std::ranges::sort(keys);
    for (const std::uint64_t key : keys) {
        const Item& item = items.at(key);
        pack::Entry entry{key, item.flags, add_string(item.text)};
        if ((item.flags & (pack::term | pack::any_part | pack::trait | pack::cue)) != 0) {
            entry.value = senses.size();
            pack::Sense& sense = senses.emplace_back(item.sense);
            sense.id = add_string(item.id);
            sense.english = add_string(item.english);
            sense.first_gloss = glosses.size();
            for (const auto& gloss : item.glosses | std::views::take(most_glosses)) {
                append_gloss(gloss, glosses);
            }
            sense.gloss_size = glosses.size() - sense.first_gloss;
        }
        auto at = format::home_slot(key, entries.size());
        while (entries[at].key != 0) {
            at = (at + 1) & (entries.size() - 1);
        }
        entries[at] = entry;
    }
    std::string bytes;
    append_bytes(bytes,
                 std::array{pack::Header{pack::magic, entries.size(), senses.size(), glosses.size(), strings.size()}});
    append_bytes(bytes, entries);
    append_bytes(bytes, senses);
    append_bytes(bytes, glosses);
    write_file(path, bytes + strings);
}

} // namespace fcm

#include "core/vocabulary/compile/writer.h"

#include "core/base/text.h"
#include "core/vocabulary/compile/hierarchy.h"
#include "core/vocabulary/file_format.h"
#include "core/vocabulary/term_key.h"

#include <QSaveFile>
#include <sodium.h>

#include <bit>

namespace fcm {
namespace {

/// Sorting first makes the layout independent of the order in which a hash map gave the entries.
template <typename Slot>
std::vector<Slot> make_table(std::vector<Slot> entries) {
    static_assert(sizeof(Slot) == 16);
    const auto bits = [](const Slot& slot) { return std::bit_cast<std::array<std::uint64_t, 2>>(slot); };
    std::ranges::sort(entries, {}, bits);
    entries.erase(std::ranges::unique(entries, {}, bits).begin(), entries.end());
    std::vector<Slot> table(std::bit_ceil(entries.size() + (entries.size() / 2) + 2));
    for (const Slot& entry : entries) {
        auto at = format::home_slot(entry.key, table.size());
        while (table[at].key != 0) {
            at = (at + 1) & (table.size() - 1);
        }
        table[at] = entry;
    }
    return table;
}

class Writer {
public:
    Writer(Draft& draft, const std::filesystem::path& path) : draft_(draft), path_(path), file_(path) {
        crypto_generichash_init(&digest_, nullptr, 0, header_.fingerprint.size());
        check(file_.open(QIODevice::WriteOnly) && file_.seek(sizeof(header_)));
    }

    void write(std::string_view name, const Progress& progress) {
        progress.report("Choosing parents");
        write_concepts(settle_hierarchy(draft_));
        progress.report("Indexing terms");
        write_terms(progress);
        progress.report("Indexing words");
        write_words();
        header_.magic = format::magic;
        header_.version = format::version;
        header_.name = add_string(name);
        header_.category_count = draft_.categories.size();
        write_section(format::strings, strings_);
        crypto_generichash_final(&digest_, header_.fingerprint.data(), header_.fingerprint.size());
        header_.checksum = header_.expected_checksum();
        check(file_.seek(0) && file_.write(reinterpret_cast<const char*>(&header_), sizeof(header_)) > 0 &&
              file_.commit());
    }

private:
    void check(bool succeeded) const {
        if (!succeeded) {
            throw Error(path_.string() + ": cannot be written: " + file_.errorString().toStdString());
        }
    }

    template <typename Container>
    void write_section(format::Section section, const Container& items) {
        constexpr qint64 alignment = 16;
        const auto bytes = std::as_bytes(std::span(items));
        check(file_.seek((file_.pos() + alignment - 1) / alignment * alignment));
        header_.sections.at(section) = {static_cast<std::uint64_t>(file_.pos()), bytes.size(), format::checksum(bytes)};
        check(file_.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)) >= 0);
        crypto_generichash_update(&digest_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    }

    std::uint32_t add_string(std::string_view text) {
        if (!std::in_range<std::uint32_t>(strings_.size())) {
            throw Error("The names of the concepts take more than 4 GB, which is the limit.");
        }
        const auto offset = static_cast<std::uint32_t>(strings_.size());
        strings_.append(text).push_back('\0');
        return offset;
    }

    std::uint32_t shared_string(const std::string& text) {
        const auto [entry, is_new] = shared_strings_.try_emplace(text);
        return is_new ? entry->second = add_string(text) : entry->second;
    }

    void write_concepts(const std::vector<Standing>& standings) {
        constexpr std::size_t most_in_a_byte = 255;
        std::vector<format::Concept> records;
        std::vector<ConceptIndex> parents;
        records.reserve(draft_.concepts.size());
        for (const auto& [item, standing] : std::views::zip(draft_.concepts, standings)) {
            const Category& category = draft_.categories[standing.category];
            const auto& type = item.semantic_type.empty() ? draft_.concepts[standing.category].id : item.semantic_type;
            const auto parent_count = std::min(item.parents.size(), most_in_a_byte);
            if (!std::in_range<std::uint8_t>(standing.tier)) {
                throw Error("The hierarchy is more than 255 tiers deep, which is the limit.");
            }
            records.push_back({.id = add_string(item.id),
                               .name = add_string(item.name),
                               .semantic_type = shared_string(type),
                               .specialty = shared_string(category.specialty),
                               .first_parent = static_cast<std::uint32_t>(parents.size()),
                               .generalisation = standing.generalisation,
                               .category = static_cast<std::uint16_t>(standing.category),
                               .parent_count = static_cast<std::uint8_t>(parent_count),
                               .tier = static_cast<std::uint8_t>(standing.tier),
                               .group = category.group,
                               .sensitive = standing.sensitive});
            parents.append_range(std::span(item.parents).first(parent_count));
        }
        write_section(format::concepts, records);
        write_section(format::parents, parents);
        std::vector<format::Entry> ids;
        for (const auto& [key, c] : draft_.ids()) {
            ids.push_back({key, c});
        }
        write_section(format::ids, make_table(std::move(ids)));
    }

    void add_term_word(const std::string& word, bool is_main) {
        draft_.words.add(word, is_main ? word_medical : 0);
        if (is_main && word.size() >= shortest_corrected_word && word.size() <= longest_corrected_word) {
            ++medical_word_uses_[word];
        }
    }

    void write_terms(const Progress& progress) {
        std::vector<format::Term> entries;
        std::vector<Token> tokens;
        for (const auto& [slot, term] : draft_.terms) {
            progress.check();
            const bool is_main = !draft_.concepts[term.concept_index].is_minor && (term.flags & term_abbreviation) == 0;
            tokenize(term.text, tokens);
            std::erase_if(tokens, is_joiner);
            std::uint64_t key = 0;
            for (const Token& token : tokens) {
                if (key != 0) {
                    entries.push_back({.key = key, .flags = term_continues});
                }
                const auto code = stem_code(token, term.text);
                if (key == 0) {
                    first_stems_[code] |= word_starts_term;
                }
                key = phrase_step(key, code);
                if (token.is_word()) {
                    add_term_word(fold_word(token.in(term.text)), is_main);
                }
            }
            entries.push_back({key, term.concept_index, term.spelling, term.flags});
            if (tokens.size() == 1) {
                first_stems_[stem_code(tokens.front(), term.text)] |= word_is_term;
            }
        }
        for (const auto& [key, wording] : draft_.wordings) {
            entries.push_back({.key = key, .concept_index = wording.concept_index, .flags = wording.flags});
        }
        for (const std::uint64_t key : draft_.wording_starts) {
            entries.push_back({.key = key, .flags = term_continues});
        }
        header_.term_count = draft_.terms.size() + draft_.wordings.size();
        draft_.terms = {};
        const auto table = make_table(std::move(entries));
        write_section(format::terms, table);
        std::vector<std::uint8_t> filter(table.size());
        for (const format::Term& term : table) {
            filter[format::home_slot(term.key, table.size())] |= format::filter_bit(term.key);
        }
        write_section(format::term_filter, filter);
    }

    void write_words() {
        std::vector<format::Word> words;
        words.reserve(draft_.words.words.size());
        for (const auto& [key, word] : draft_.words.words) {
            const auto first = first_stems_.find(word.stem);
            words.push_back({key, word.stem, word.flags | (first == first_stems_.end() ? 0U : first->second)});
        }
        write_section(format::words, make_table(std::move(words)));

        std::vector<format::Entry> places;
        places.reserve(draft_.words.places.size());
        for (const auto& [key, kind] : draft_.words.places) {
            places.push_back({key, static_cast<std::uint64_t>(kind)});
        }
        write_section(format::places, make_table(std::move(places)));

        std::vector<std::pair<std::string, int>> by_use(medical_word_uses_.begin(), medical_word_uses_.end());
        std::ranges::sort(by_use, {},
                          [](const auto& use) { return std::pair(-use.second, std::string_view(use.first)); });
        std::vector<format::Entry> misspellings;
        for (const auto& [word, uses] : by_use) {
            const auto offset = add_string(word);
            for_each_deletion(word, [&](std::uint64_t hash) { misspellings.push_back({hash, offset}); });
        }
        write_section(format::misspellings, make_table(std::move(misspellings)));
    }

    crypto_generichash_state digest_{};
    Draft& draft_;
    std::filesystem::path path_;
    QSaveFile file_;
    format::Header header_;
    std::string strings_;
    std::unordered_map<std::string, std::uint32_t> shared_strings_;
    std::unordered_map<std::uint32_t, std::uint32_t> first_stems_; ///< With their WordFlags
    std::unordered_map<std::string, int> medical_word_uses_;
};

} // namespace

void write_vocabulary(Draft draft, std::string_view name, const std::filesystem::path& path, const Progress& progress) {
    Writer(draft, path).write(name, progress);
}

} // namespace fcm

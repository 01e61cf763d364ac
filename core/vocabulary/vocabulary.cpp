#include "core/vocabulary/vocabulary.h"

#include "core/base/closure.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/vocabulary/languages/lexicon.h"
#include "core/vocabulary/term_key.h"

#include <QFile>

#include <bit>

namespace fcm {
namespace {

template <typename T>
bool map_section(std::span<const uchar> file, const format::Extent& extent, std::span<const T>& section) {
    if (extent.offset > file.size() || extent.bytes > file.size() - extent.offset || extent.offset % alignof(T) != 0) {
        return false;
    }
    section = {reinterpret_cast<const T*>(file.data() + extent.offset), extent.bytes / sizeof(T)};
    return extent.bytes > format::largest_summed_section || format::checksum(std::as_bytes(section)) == extent.checksum;
}

} // namespace

Vocabulary::Vocabulary(const std::filesystem::path& path) : file_(std::make_unique<QFile>(path)) {
    if (!file_->open(QIODevice::ReadOnly)) {
        throw Error(path.string() + ": the vocabulary cannot be opened: " + file_->errorString().toStdString());
    }
    const uchar* const mapped = file_->map(0, file_->size());
    const std::span<const uchar> bytes(mapped, mapped == nullptr ? 0 : file_->size());
    header_ = reinterpret_cast<const format::Header*>(bytes.data());
    if (bytes.size() < sizeof(format::Header) || header_->magic != format::magic) {
        throw Error(path.string() + ": not a compiled vocabulary. Make one with `fedclimask vocabulary import`.");
    }
    if (header_->version != format::version) {
        throw Error(path.string() +
                    ": this vocabulary was compiled by another version of FedCliMask. Import it again.");
    }
    const auto& at = header_->sections;
    require(header_->checksum == header_->expected_checksum() && map_section(bytes, at[format::strings], strings_) &&
            map_section(bytes, at[format::concepts], concepts_) && map_section(bytes, at[format::parents], parents_) &&
            map_section(bytes, at[format::ids], ids_) && map_section(bytes, at[format::words], words_) &&
            map_section(bytes, at[format::terms], terms_) && map_section(bytes, at[format::places], places_) &&
            map_section(bytes, at[format::misspellings], misspellings_) &&
            map_section(bytes, at[format::term_filter], term_filter_) && is_consistent());
}

Vocabulary::~Vocabulary() = default;

void Vocabulary::report_damage() const {
    throw Error(file_->fileName().toStdString() + ": the vocabulary is damaged. Import it again.");
}

bool Vocabulary::is_consistent() const {
    const std::array tables{ids_.size(), words_.size(), terms_.size(), places_.size(), misspellings_.size()};
    return std::ranges::all_of(tables, std::has_single_bit<std::size_t>) && term_filter_.size() == terms_.size() &&
           header_->name < strings_.size() && strings_.back() == '\0' && category_count() <= size() &&
           size() < no_concept &&
           std::ranges::all_of(
               parents_, [&](ConceptIndex parent) { return parent < size(); }) &&
           std::ranges::all_of(std::views::iota(0UZ, size()), [&](ConceptIndex c) { return is_consistent(c); });
}

bool Vocabulary::is_consistent(ConceptIndex c) const {
    const format::Concept& item = concepts_[c];
    const bool is_in_range = std::max({item.id, item.name, item.semantic_type, item.specialty}) < strings_.size() &&
                             std::size_t{item.first_parent} + item.parent_count <= parents_.size() &&
                             item.generalisation < size() && is_category(item.category) && item.group <= Group::other;
    // Tiers fall on the way up, so every climb ends at a category.
    return is_in_range && (is_category(c) ? item.generalisation == c && item.parent_count == 0
                                          : item.parent_count > 0 && tier(parents(c).front()) < item.tier &&
                                                tier(item.generalisation) < item.tier);
}

std::filesystem::path Vocabulary::standard_path() { return install_prefix() / "share/fedclimask/standard.fcmv"; }

std::string Vocabulary::fingerprint() const {
    return QByteArrayView(header_->fingerprint).toByteArray().toHex().toStdString();
}

const std::string& Vocabulary::concept_space() const {
    std::call_once(has_concept_space_, [&] {
        // The concepts' strings come first, and the last one's name is the last of them but for a shared one.
        const std::uint32_t last = concepts_.back().name;
        const auto names = std::as_bytes(strings_.first(last + text(last).size()));
        const auto& at = header_->sections;
        concept_space_ =
            fmt::format("{:016x}{:016x}", phrase_step(at[format::concepts].checksum, at[format::parents].checksum),
                        phrase_step(0, format::checksum(names)));
    });
    return concept_space_;
}

std::vector<ConceptIndex> Vocabulary::with_ancestors(ConceptIndex c) const {
    return closure(std::vector{c}, [&](ConceptIndex child) { return parents(child); });
}

ConceptIndex Vocabulary::find_id(std::string_view id) const {
    ConceptIndex found = no_concept;
    format::probe(ids_, word_hash(id), [&](const format::Entry& entry) {
        require(entry.value < size());
        found = entry.value;
        return true;
    });
    return found;
}

ConceptIndex Vocabulary::find_term(std::string_view term) const {
    ConceptIndex found = no_concept;
    for_each_term(term_key(term), [&](const format::Term& entry) {
        const bool fits = entry.spelling == spelling_hash(term) || (entry.spelling == 0 && found == no_concept);
        if (entry.concept_index != no_concept && fits) {
            found = entry.concept_index;
        }
    });
    return found;
}

std::vector<ConceptIndex> Vocabulary::search(std::string_view query, std::size_t limit) const {
    const auto words = split_list(lower_case(query), ' ');
    if (words.empty()) {
        return {};
    }
    const ConceptIndex exact = find_term_in_any_language(query, *this);
    std::vector<ConceptIndex> found;
    for (ConceptIndex c = 0; c < size(); ++c) {
        const auto holds = [&](const std::string& word) {
            return !std::ranges::search(name(c), word, {}, to_lower).empty();
        };
        if (c == exact || std::ranges::all_of(words, holds)) {
            found.push_back(c);
        }
    }
    const auto best = found.begin() + static_cast<std::ptrdiff_t>(std::min(limit, found.size()));
    std::ranges::partial_sort(found, best, {},
                              [&](ConceptIndex c) { return std::tuple(c != exact, name(c).size(), c); });
    found.erase(best, found.end());
    return found;
}

PlaceKind Vocabulary::place(std::uint64_t key) const {
    PlaceKind kind = PlaceKind::none;
    format::probe(places_, key, [&](const format::Entry& entry) {
        require(entry.value <= std::to_underlying(PlaceKind::country));
        kind = static_cast<PlaceKind>(entry.value);
        return true;
    });
    return kind;
}

std::vector<std::string_view> Vocabulary::corrections(std::string_view word) const {
    if (word.size() < shortest_corrected_word || word.size() > longest_corrected_word) {
        return {};
    }
    std::vector<std::uint64_t> offsets;
    for_each_deletion(word, [&](std::uint64_t hash) {
        format::probe(misspellings_, hash, [&](const format::Entry& entry) {
            offsets.push_back(entry.value);
            return false;
        });
    });
    return words_at(std::move(offsets));
}

std::vector<std::string_view> Vocabulary::medical_words() const {
    const auto is_used = [](const format::Entry& entry) { return entry.key != 0; };
    return words_at(misspellings_ | std::views::filter(is_used) | std::views::transform(&format::Entry::value) |
                    std::ranges::to<std::vector>());
}

std::vector<std::string_view> Vocabulary::words_at(std::vector<std::uint64_t> offsets) const {
    // Right words are stored in the order of their sources' rank, so the lowest offset is the likeliest.
    std::ranges::sort(offsets);
    offsets.erase(std::ranges::unique(offsets).begin(), offsets.end());
    std::vector<std::string_view> words;
    words.reserve(offsets.size());
    for (const auto offset : offsets) {
        require(offset < strings_.size());
        words.push_back(text(offset));
    }
    return words;
}

} // namespace fcm

#pragma once

#include "core/vocabulary/languages/language.h"
#include "core/vocabulary/languages/pack_format.h"

#include <QFile>

#include <filesystem>

namespace fcm {

/// The words, names, terms and cues of one language, mapped into memory. It names concepts by id, so it serves any
/// vocabulary. Immutable, so any thread may use it.
class LanguagePack {
public:
    /// Throws Error when the file is missing or cut short.
    explicit LanguagePack(const std::filesystem::path& path);

    /// The installed one, opened on first use.
    static const LanguagePack& of(Language language);

    /// An entry with no flags, if there is none.
    [[nodiscard]] pack::Entry find(std::uint64_t key) const {
        pack::Entry found;
        format::probe(entries_, key, [&](const pack::Entry& entry) { return (found = entry).key != 0; });
        return found;
    }
    void expect(std::uint64_t key) const { __builtin_prefetch(&entries_[format::home_slot(key, entries_.size())]); }

    /// Sense 0 says nothing.
    [[nodiscard]] const pack::Sense& sense(std::uint32_t at) const { return senses_[at < senses_.size() ? at : 0]; }
    [[nodiscard]] std::string_view text(std::uint32_t offset) const {
        return &strings_[offset < strings_.size() ? offset : 0];
    }
    /// Empty if there is none.
    [[nodiscard]] std::string_view text_in(pack::Space space, std::string_view key) const {
        return text(find(pack::key_in(space, key)).value);
    }
    [[nodiscard]] std::span<const std::uint32_t> glosses(const pack::Sense& sense) const {
        const auto rest = glosses_.subspan(std::min<std::size_t>(sense.first_gloss, glosses_.size()));
        return rest.first(std::min<std::size_t>(sense.gloss_size, rest.size()));
    }

private:
    QFile file_;
    std::span<const pack::Entry> entries_;
    std::span<const pack::Sense> senses_;
    std::span<const std::uint32_t> glosses_;
    std::span<const char> strings_;
};

} // namespace fcm

#include "core/vocabulary/languages/language_pack.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <bit>

namespace fcm {
namespace {

template <typename T>
bool take(std::span<const uchar>& bytes, std::uint64_t count, std::span<const T>& items) {
    if (count == 0 || count > bytes.size() / sizeof(T)) {
        return false;
    }
    items = {reinterpret_cast<const T*>(bytes.data()), count};
    bytes = bytes.subspan(items.size_bytes());
    return true;
}

std::filesystem::path installed(Language language) {
    return install_prefix() / fmt::format("share/fedclimask/{}.words", code_of(language));
}

} // namespace

LanguagePack::LanguagePack(const std::filesystem::path& path) : file_(path) {
    const uchar* const mapped = file_.open(QIODevice::ReadOnly) ? file_.map(0, file_.size()) : nullptr;
    std::span<const uchar> bytes(mapped, mapped == nullptr ? 0 : file_.size());
    std::span<const pack::Header> header;
    if (!take(bytes, 1, header) || header[0].magic != pack::magic || !take(bytes, header[0].entries, entries_) ||
        !take(bytes, header[0].senses, senses_) || !take(bytes, header[0].glosses, glosses_) ||
        !take(bytes, header[0].strings, strings_) || !std::has_single_bit(entries_.size()) || strings_.back() != '\0') {
        throw Error(path.string() + ": a language's words are missing or damaged. Install FedCliMask again.");
    }
}

const LanguagePack& LanguagePack::of(Language language) {
    if (language == Language::german) {
        static const LanguagePack german(installed(language));
        return german;
    }
    static const LanguagePack japanese(installed(Language::japanese));
    return japanese;
}

} // namespace fcm

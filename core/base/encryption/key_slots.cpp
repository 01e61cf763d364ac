#include "core/base/encryption/key_slots.h"

#include "core/base/digest.h"
#include "core/base/encryption/raw_file.h"
#include "core/base/error.h"

#include <sodium.h>

namespace fcm {
namespace {

static_assert(std::endian::native == std::endian::little, "Slots are stored as they lie in memory.");

constexpr char format_version = 1;
/// RFC 9106's setting for where memory is short.
constexpr unsigned hash_passes = 3;
constexpr std::size_t hash_memory = 64U << 20U;

// A copy has the magic, the version, the number of slots, the salt and the slots, and ends in a hash of all before.
constexpr std::size_t copy_size = KeySlots::stored_size / 2;
constexpr std::size_t version_at = KeySlots::magic.size();
constexpr std::size_t count_at = version_at + 1;
constexpr std::size_t salt_at = count_at + 1;
constexpr std::size_t slots_at = salt_at + crypto_pwhash_SALTBYTES;
constexpr std::size_t hash_at = copy_size - crypto_generichash_BYTES_MIN;

const unsigned char* bytes_of(const std::int64_t& number) { return reinterpret_cast<const unsigned char*>(&number); }

} // namespace

SecretKey::~SecretKey() { sodium_memzero(bytes.data(), bytes.size()); }

std::shared_ptr<const SecretKey> SecretKey::random() {
    auto key = std::make_shared<SecretKey>();
    crypto_aead_aegis256_keygen(key->bytes.data());
    return key;
}

std::string as_typed(std::string_view passphrase) {
    return QString::fromUtf8(passphrase).normalized(QString::NormalizationForm_KC).toStdString();
}

KeySlots::KeySlots() : salt_(random_bytes(crypto_pwhash_SALTBYTES)) {}

std::optional<KeySlots> KeySlots::from_copy(std::string_view copy) {
    const auto count = static_cast<unsigned char>(copy[count_at]);
    if (short_digest({copy.substr(0, hash_at)}) != copy.substr(hash_at) || count > most_slots) {
        return std::nullopt;
    }
    if (copy[version_at] != format_version) {
        throw Error("this workspace was saved by a later version of FedCliMask.");
    }
    KeySlots read;
    read.salt_ = copy.substr(salt_at, crypto_pwhash_SALTBYTES);
    read.slots_.resize(count);
    std::ranges::copy(std::as_bytes(std::span(copy)).subspan(slots_at, count * sizeof(Slot)),
                      std::as_writable_bytes(std::span(read.slots_)).begin());
    return read;
}

std::optional<KeySlots> KeySlots::from_bytes(std::string_view start) {
    const std::array copies{start.substr(0, copy_size), start.substr(copy_size, copy_size)};
    if (start.starts_with("SQLite format 3") || (!copies[0].starts_with(magic) && !copies[1].starts_with(magic))) {
        return std::nullopt;
    }
    for (const auto copy : copies) {
        if (auto read = from_copy(copy)) {
            return read;
        }
    }
    throw Error(fmt::format("the {} is damaged. Restore a backup of it.", "workspace"));
}

std::optional<KeySlots> KeySlots::of(const std::filesystem::path& file) {
    if (!std::filesystem::is_regular_file(file)) {
        return std::nullopt;
    }
    const std::string start = RawFile(file).read_start(stored_size);
    try {
        return from_bytes(start);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file.string(), error.what()));
    }
}

std::string KeySlots::bytes() const {
    static_assert(slots_at + (most_slots * sizeof(Slot)) <= hash_at);
    std::string copy = std::string(magic) + format_version + static_cast<char>(slots_.size()) + salt_;
    copy.append(reinterpret_cast<const char*>(slots_.data()), slots_.size() * sizeof(Slot));
    copy.resize(hash_at);
    copy += short_digest({copy});
    return copy + copy;
}

void KeySlots::write_to(const std::filesystem::path& file) const {
    const std::string copy = bytes().substr(0, copy_size);
    RawFile raw(file);
    // The copy that is in use goes last, since the other may be one that an earlier crash left broken.
    const bool uses_first = from_copy(raw.read_start(copy_size)).has_value();
    raw.write(uses_first ? copy_size : 0, copy);
    raw.write(uses_first ? 0 : copy_size, copy);
}

std::unique_ptr<SecretKey> KeySlots::hashed(std::string_view passphrase) const {
    const std::string typed = as_typed(passphrase);
    auto hash = std::make_unique<SecretKey>();
    if (crypto_pwhash(hash->bytes.data(), hash->bytes.size(), typed.data(), typed.size(),
                      reinterpret_cast<const unsigned char*>(salt_.data()), hash_passes, hash_memory,
                      crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw Error("There is too little memory to hash the passphrase.");
    }
    return hash;
}

std::optional<KeySlots::Opened> KeySlots::open_with(const SecretKey& hash) const {
    auto key = std::make_shared<SecretKey>();
    for (const Slot& slot : slots_) {
        if (crypto_aead_aegis256_decrypt(key->bytes.data(), nullptr, nullptr, slot.sealed_key.data(),
                                         slot.sealed_key.size(), bytes_of(slot.number), sizeof slot.number,
                                         slot.nonce.data(), hash.bytes.data()) == 0) {
            return Opened{std::move(key), slot.number};
        }
    }
    return std::nullopt;
}

std::optional<KeySlots::Opened> KeySlots::open(std::string_view passphrase) const {
    return open_with(*hashed(passphrase));
}

std::optional<std::int64_t> KeySlots::add(std::string_view passphrase, const SecretKey& key) {
    if (slots_.size() == most_slots) {
        throw Error(fmt::format("A workspace can have at most {} passphrases.", most_slots));
    }
    const auto hash = hashed(passphrase);
    if (open_with(*hash)) {
        return std::nullopt;
    }
    Slot& slot = slots_.emplace_back();
    randombytes_buf(&slot, sizeof slot);
    crypto_aead_aegis256_encrypt(slot.sealed_key.data(), nullptr, key.bytes.data(), key.bytes.size(),
                                 bytes_of(slot.number), sizeof slot.number, nullptr, slot.nonce.data(),
                                 hash->bytes.data());
    return slot.number;
}

void KeySlots::keep_only(const std::vector<std::int64_t>& numbers) {
    std::erase_if(slots_, [&](const Slot& slot) { return !std::ranges::contains(numbers, slot.number); });
}

} // namespace fcm

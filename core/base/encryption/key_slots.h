#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// An encrypted file has one random *file key*, which never changes. The file starts with a *slot* for each passphrase:
// a random number, and that key encrypted under what Argon2id makes of the passphrase. A slot does not show whose it
// is. All have one salt, so one hashing finds the right slot, and a passphrase is enough to say who is asking.

namespace fcm {

/// Wiped when it goes.
struct SecretKey {
    SecretKey() = default;
    SecretKey(const SecretKey&) = delete;
    SecretKey& operator=(const SecretKey&) = delete;
    ~SecretKey();

    static std::shared_ptr<const SecretKey> random();

    std::array<unsigned char, 32> bytes{};
};

/// Keyboards differ in how they compose an accented letter.
std::string as_typed(std::string_view passphrase);

class KeySlots {
public:
    static constexpr std::string_view magic = "FedCliMask lock\n";
    /// Two copies, so that one is whole whenever the other is being written.
    static constexpr int stored_size = 16384;
    static constexpr std::size_t most_slots = 64;

    /// With a new salt, and no slot.
    KeySlots();
    /// From the first `stored_size` bytes of a file. None if it is not encrypted. Throws Error if they are damaged.
    static std::optional<KeySlots> from_bytes(std::string_view start);
    /// The same, naming the file in an Error.
    static std::optional<KeySlots> of(const std::filesystem::path& file);

    [[nodiscard]] std::string bytes() const;
    /// Call it inside a transaction on that file.
    void write_to(const std::filesystem::path& file) const;

    /// Shared by a file and its copies alone.
    [[nodiscard]] const std::string& salt() const { return salt_; }

    struct Opened {
        std::shared_ptr<const SecretKey> key;
        std::int64_t slot = 0;
    };
    /// Each of these two takes a tenth of a second and 64 MB, as each guess must.
    [[nodiscard]] std::optional<Opened> open(std::string_view passphrase) const;
    /// Returns the new slot's number, or none if the passphrase has one already.
    std::optional<std::int64_t> add(std::string_view passphrase, const SecretKey& key);
    void keep_only(const std::vector<std::int64_t>& numbers);

private:
    struct Slot {
        std::int64_t number = 0;
        std::array<unsigned char, 32> nonce{};
        std::array<unsigned char, 64> sealed_key{};
    };

    static std::optional<KeySlots> from_copy(std::string_view copy);
    [[nodiscard]] std::unique_ptr<SecretKey> hashed(std::string_view passphrase) const;
    [[nodiscard]] std::optional<Opened> open_with(const SecretKey& hash) const;

    std::string salt_;
    std::vector<Slot> slots_;
};

} // namespace fcm

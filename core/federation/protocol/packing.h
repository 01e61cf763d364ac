#pragma once

#include "core/base/error.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <string>

// Stored state as bytes: a plain value as it lies in memory, and a string or vector after its length.

namespace fcm {

static_assert(std::endian::native == std::endian::little, "Stored state is little-endian.");

class Packer {
public:
    template <typename... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

    std::string bytes;

private:
    template <typename Value>
    void put(const Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (std::is_trivially_copyable_v<typename Value::value_type>) {
            put(std::uint64_t{value.size()});
            bytes.append(reinterpret_cast<const char*>(value.data()), std::span(value).size_bytes());
        } else {
            put(std::uint64_t{value.size()});
            for (const auto& item : value) {
                put(item);
            }
        }
    }
};

/// Throws Error for bytes that are cut short.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

    template <typename... Values>
    void operator()(Values&... values) {
        (get(values), ...);
    }

    [[nodiscard]] bool is_at_end() const { return rest_.empty(); }

    static void require(bool holds) {
        if (!holds) {
            throw Error("The stored state of a run is damaged.");
        }
    }

private:
    void take(std::span<std::byte> into) {
        require(into.size() <= rest_.size());
        std::ranges::copy(std::as_bytes(std::span(rest_).first(into.size())), into.begin());
        rest_.remove_prefix(into.size());
    }

    template <typename Value>
    void get(Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            take(std::as_writable_bytes(std::span(&value, 1)));
        } else {
            using Item = Value::value_type;
            constexpr bool is_plain = std::is_trivially_copyable_v<Item>;
            std::uint64_t count = 0;
            get(count);
            require(count <= rest_.size() / (is_plain ? sizeof(Item) : sizeof count));
            value.resize(count);
            if constexpr (is_plain) {
                take(std::as_writable_bytes(std::span(value)));
            } else {
                std::ranges::for_each(value, [this](Item& item) { get(item); });
            }
        }
    }

    std::string_view rest_;
};

} // namespace fcm

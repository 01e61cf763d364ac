#pragma once

#include "core/federation/protocol/messages.h"
#include "core/federation/protocol/narrow_numbers.h"

namespace fcm::test {

/// The bytes of any reply at all, as a dishonest site could write them. No code of the product can.
inline std::string forged(const ReceivedReply& reply) {
    const auto varint = [](std::uint64_t number) {
        std::string bytes;
        for (; number >= 0x80; number >>= 7U) {
            bytes += static_cast<char>(number | 0x80U);
        }
        return bytes + static_cast<char>(number);
    };
    const auto field = [&](unsigned number, const std::string& bytes) {
        return varint((number << 3U) | 2U) + varint(bytes.size()) + bytes;
    };
    const auto raw = [](const auto& values) {
        return std::string(reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes());
    };
    std::string bytes = Reply(reply.heading, {}).bytes();
    for (const GridValues& values : reply.releases) {
        const NarrowCells narrow = NarrowCells::of(values.cells);
        std::string wide;
        for (const std::int32_t cell : narrow.wide) {
            wide += varint((static_cast<std::uint32_t>(cell) << 1U) ^ (cell < 0 ? ~0U : 0U));
        }
        bytes += field(2, "\x09" + raw(std::array{values.grid}) + field(3, narrow.bytes) + field(5, wide) +
                              field(4, raw(values.masked)));
    }
    return bytes;
}

/// Ways to spoil an update that a coordinator must notice.
inline std::vector<std::function<void(ReceivedReply&)>> spoilers() {
    return {[](ReceivedReply& reply) { reply.releases[0].grid = std::numeric_limits<double>::quiet_NaN(); },
            [](ReceivedReply& reply) { reply.releases[0].grid = std::numeric_limits<double>::infinity(); },
            [](ReceivedReply& reply) { reply.releases[0].grid *= 2; },
            [](ReceivedReply& reply) { reply.releases[0].cells.pop_back(); },
            [](ReceivedReply& reply) { reply.releases[0].cells.push_back(0); },
            [](ReceivedReply& reply) { reply.releases[0].masked = {1}; },
            [](ReceivedReply& reply) { reply.releases.push_back({1, {1}}); },
            [](ReceivedReply& reply) { reply.releases.clear(); }};
}

} // namespace fcm::test

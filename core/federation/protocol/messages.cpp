#include "core/federation/protocol/messages.h"

#include "core/base/error.h"

#include <sodium.h>

#include <bit>
#include <cmath>
#include <cstring>

namespace fcm {
namespace {

static_assert(std::endian::native == std::endian::little, "Messages are little-endian.");

constexpr std::uint32_t protocol_version = 1;

class Writer {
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

class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    template <typename... Values>
    void operator()(Values&... values) {
        (get(values), ...);
    }

    [[nodiscard]] bool is_at_end() const { return rest_.empty(); }

    static void require(bool holds) {
        if (!holds) {
            throw Error("A message is damaged.");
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
            std::uint64_t count = 0;
            get(count);
            require(count <= rest_.size() / sizeof(typename Value::value_type));
            value.resize(count);
            take(std::as_writable_bytes(std::span(value)));
        }
    }

    std::string_view rest_;
};

template <typename Message>
void visit_fields(auto& visit, Message& message) {
    visit(message.terms, message.task, message.sequence);
    if constexpr (std::is_same_v<std::remove_const_t<Message>, Request>) {
        visit(message.evaluation, message.learning_rate, message.roster, message.weights);
    } else {
        visit(message.statistics, message.update, message.masked);
    }
}

std::string encode_message(const auto& message) {
    Writer writer;
    writer(protocol_version);
    visit_fields(writer, message);
    return std::move(writer.bytes);
}

template <typename Message>
Message decode_message(std::string_view bytes) {
    Reader reader(bytes);
    std::uint32_t version = 0;
    reader(version);
    if (version != protocol_version) {
        throw Error("A message is of another version of the protocol.");
    }
    Message message;
    visit_fields(reader, message);
    Reader::require(reader.is_at_end() && message.task <= Task::evaluate);
    return message;
}

} // namespace

Digest digest_of(std::string_view bytes) {
    if (sodium_init() < 0) {
        throw Error("libsodium cannot start.");
    }
    Digest digest{};
    crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                       nullptr, 0);
    return digest;
}

bool are_sound(std::span<const float> weights) {
    // Counting, unlike stopping at the first, is vectorised. NaN fails the comparison.
    return std::ranges::count_if(weights, [](float weight) { return std::abs(weight) <= largest_weight; }) ==
           std::ssize(weights);
}

Digest Terms::digest() const {
    Writer writer;
    writer(study_to_toml(study), labels, vocabulary, shape, sites, keys);
    return digest_of(writer.bytes);
}

std::string encode(const Request& request) { return encode_message(request); }
std::string encode(const Reply& reply) { return encode_message(reply); }
Request decode_request(std::string_view bytes) { return decode_message<Request>(bytes); }
Reply decode_reply(std::string_view bytes) { return decode_message<Reply>(bytes); }

} // namespace fcm

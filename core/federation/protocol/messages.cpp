#include "core/federation/protocol/messages.h"

#include "core/federation/protocol/packing.h"

#include <sodium.h>

#include <cmath>

namespace fcm {
namespace {

constexpr std::uint32_t protocol_version = 1;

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
    Packer writer;
    writer(protocol_version);
    visit_fields(writer, message);
    return std::move(writer.bytes);
}

template <typename Message>
Message decode_message(std::string_view bytes) {
    Unpacker reader(bytes);
    std::uint32_t version = 0;
    reader(version);
    if (version != protocol_version) {
        throw Error("A message is of another version of the protocol.");
    }
    Message message;
    visit_fields(reader, message);
    Unpacker::require(reader.is_at_end() && message.task <= Task::evaluate);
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
    Packer writer;
    offer.empty() ? writer(study_to_toml(study), labels, vocabulary, shape, sites, keys) : writer(offer, keys);
    return digest_of(writer.bytes);
}

std::string encode(const Request& request) { return encode_message(request); }
std::string encode(const Reply& reply) { return encode_message(reply); }
Request decode_request(std::string_view bytes) { return decode_message<Request>(bytes); }
Reply decode_reply(std::string_view bytes) { return decode_message<Reply>(bytes); }

} // namespace fcm

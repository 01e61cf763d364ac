#include "core/federation/protocol/messages.h"

#include "core/base/error.h"
#include "core/federation/protocol/narrow_numbers.h"

#include <messages.pb.h>

namespace fcm {
namespace {

namespace wire = fedclimask::run;

constexpr std::uint32_t protocol_version = 3;

void require(bool holds) {
    if (!holds) {
        throw Error("A message is damaged, or is from another version of FedCliMask.");
    }
}

void write(const Heading& heading, wire::Heading& to) {
    to.set_version(protocol_version);
    to.set_terms(heading.terms.data(), heading.terms.size());
    to.set_task(std::to_underlying(heading.task));
    to.set_sequence(heading.sequence);
}

template <typename Message>
Heading parse(std::string_view bytes, Message& message) {
    Heading heading;
    require(message.ParseFromString(bytes));
    const wire::Heading& from = message.heading();
    require(from.version() == protocol_version && from.terms().size() == heading.terms.size() &&
            from.task() <= std::to_underlying(Task::evaluate));
    std::ranges::copy(from.terms(), heading.terms.begin());
    heading.task = static_cast<Task>(from.task());
    heading.sequence = from.sequence();
    return heading;
}

void write(const GridValues& values, wire::Values& to) {
    NarrowCells narrow = NarrowCells::of(values.cells);
    to.set_grid(values.grid);
    to.set_cells(std::move(narrow.bytes));
    to.mutable_wide()->Add(narrow.wide.begin(), narrow.wide.end());
    to.mutable_masked()->Add(values.masked.begin(), values.masked.end());
}

std::vector<std::int32_t> cells_of(const wire::Values& from) {
    return NarrowCells{from.cells(), {from.wide().begin(), from.wide().end()}}.cells();
}

} // namespace

std::string encode(const Request& request) {
    wire::Request message;
    write(request.heading, *message.mutable_heading());
    message.set_evaluation(request.evaluation);
    message.set_learning_rate(request.learning_rate);
    message.mutable_roster()->Add(request.roster.begin(), request.roster.end());
    CoarseWeights coarse = CoarseWeights::of(std::span(request.weights).first(request.coarse));
    message.set_coarse(std::move(coarse.bytes));
    message.mutable_scales()->Add(coarse.scales.begin(), coarse.scales.end());
    message.mutable_weights()->Add(request.weights.begin() + request.coarse, request.weights.end());
    return message.SerializeAsString();
}

Request decode_request(std::string_view bytes) {
    wire::Request message;
    const Heading heading = parse(bytes, message);
    auto weights = CoarseWeights{message.coarse(), {message.scales().begin(), message.scales().end()}}.weights();
    weights.append_range(message.weights());
    return {heading,
            message.evaluation(),
            message.learning_rate(),
            {message.roster().begin(), message.roster().end()},
            std::move(weights),
            std::ssize(message.coarse())};
}

Reply::Reply(const Heading& heading, std::span<const Released> releases) {
    wire::Reply message;
    write(heading, *message.mutable_heading());
    for (const Released& released : releases) {
        write(*released, *message.add_releases());
    }
    bytes_ = message.SerializeAsString();
}

std::optional<Reply> Outbox::last_reply() const {
    std::string bytes = last_bytes();
    return bytes.empty() ? std::nullopt : std::optional(Reply(std::move(bytes)));
}

ReceivedReply decode_reply(std::string_view bytes) {
    wire::Reply message;
    ReceivedReply reply{parse(bytes, message)};
    for (const wire::Values& values : message.releases()) {
        reply.releases.push_back({values.grid(), cells_of(values), {values.masked().begin(), values.masked().end()}});
    }
    return reply;
}

bool ReceivedReply::holds(std::span<const Release* const> planned) const {
    return std::ranges::equal(releases, planned, [](const GridValues& values, const Release* release) {
        // Each party calibrates for itself, and two processors may differ in the last digits.
        constexpr double tolerance = 1e-3;
        const bool is_on_grid = release->noise > 0 ? std::abs((values.grid / release->grid()) - 1) < tolerance
                                                   : values.grid > 0 && values.grid <= largest_weight;
        return is_on_grid && std::ssize(values.cells) == (release->is_masked ? 0 : release->size) &&
               std::ssize(values.masked) == (release->is_masked ? release->size : 0);
    });
}

} // namespace fcm

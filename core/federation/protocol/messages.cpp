#include "core/federation/protocol/messages.h"

#include "core/base/error.h"

#include <messages.pb.h>

#include <bit>
#include <cstring>

namespace fcm {
namespace {

namespace wire = fedclimask::run;

static_assert(std::endian::native == std::endian::little, "Cells are little-endian.");

constexpr std::uint32_t protocol_version = 2;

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

template <typename Cell>
bool write_if_they_fit(const std::vector<std::int32_t>& cells, std::int32_t widest, wire::Values& to) {
    if (!std::in_range<Cell>(widest)) {
        return false;
    }
    const std::vector<Cell> narrow(cells.begin(), cells.end());
    to.set_width(sizeof(Cell));
    to.set_cells(narrow.data(), std::span(narrow).size_bytes());
    return true;
}

void write(const GridValues& values, wire::Values& to) {
    to.set_grid(values.grid);
    to.mutable_masked()->Add(values.masked.begin(), values.masked.end());
    std::int32_t widest = 0;
    for (const std::int32_t cell : values.cells) {
        widest = std::max(widest, std::max(cell, ~cell));
    }
    std::ignore = write_if_they_fit<std::int8_t>(values.cells, widest, to) ||
                  write_if_they_fit<std::int16_t>(values.cells, widest, to) ||
                  write_if_they_fit<std::int32_t>(values.cells, widest, to);
}

template <typename Cell>
std::vector<std::int32_t> widened(std::string_view bytes) {
    require(bytes.size() % sizeof(Cell) == 0);
    std::vector<Cell> narrow(bytes.size() / sizeof(Cell));
    std::ranges::copy(bytes, reinterpret_cast<char*>(narrow.data()));
    return {narrow.begin(), narrow.end()};
}

std::vector<std::int32_t> cells_of(const wire::Values& from) {
    switch (from.width()) {
    case 1:
        return widened<std::int8_t>(from.cells());
    case 2:
        return widened<std::int16_t>(from.cells());
    default:
        require(from.width() == 4);
        return widened<std::int32_t>(from.cells());
    }
}

} // namespace

std::string encode(const Request& request) {
    wire::Request message;
    write(request.heading, *message.mutable_heading());
    message.set_evaluation(request.evaluation);
    message.set_learning_rate(request.learning_rate);
    message.mutable_roster()->Add(request.roster.begin(), request.roster.end());
    message.mutable_weights()->Add(request.weights.begin(), request.weights.end());
    return message.SerializeAsString();
}

Request decode_request(std::string_view bytes) {
    wire::Request message;
    const Heading heading = parse(bytes, message);
    return {heading,
            message.evaluation(),
            message.learning_rate(),
            {message.roster().begin(), message.roster().end()},
            {message.weights().begin(), message.weights().end()}};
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

#pragma once

#include "core/federation/protocol/terms.h"
#include "core/privacy/outlet.h"

// What passes between a coordinator and a site. A reply's length follows from the terms and its noised values.

namespace fcm {

struct Heading {
    Digest terms{};
    Task task = Task::describe;
    /// Rises with each request to a site. The sites of one synchronous round get the same number.
    std::uint32_t sequence = 0;

    bool operator==(const Heading&) const = default;
};

struct Request {
    Heading heading;
    std::uint32_t evaluation = 0; ///< Counts from 0
    double learning_rate = 0;
    std::vector<std::uint32_t> roster; ///< The sites of a secure sum, in rising order
    std::vector<float> weights;
    std::int64_t coarse = 0; ///< So many of the first weights are sent as CoarseWeights
};

std::string encode(const Request& request);
/// Throws Error for bytes that are damaged, or of another version of the protocol.
Request decode_request(std::string_view bytes);

/// A reply as it leaves a site. It can be made of releases alone, and a site can send nothing else.
class Reply {
public:
    Reply(const Heading& heading, std::span<const Released> releases);

    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    friend class Outbox;
    explicit Reply(std::string stored) : bytes_(std::move(stored)) {}

    std::string bytes_;
};

/// Where a site keeps its last reply, so that a repeated request gets the same one after any restart.
class Outbox {
public:
    virtual ~Outbox() = default;

    /// Durable when it returns. If it throws, the reply is not sent.
    virtual void commit(Task task, std::int64_t steps, std::string_view memory, const Reply& reply) = 0;

    [[nodiscard]] std::optional<Reply> last_reply() const;
    /// What was committed with it.
    [[nodiscard]] virtual std::string last_memory() const = 0;

private:
    /// Empty if there has been none.
    [[nodiscard]] virtual std::string last_bytes() const = 0;
};

struct ReceivedReply {
    Heading heading;
    std::vector<GridValues> releases;

    /// Whether it holds just these releases, each of the right size and on the right grid.
    [[nodiscard]] bool holds(std::span<const Release* const> planned) const;
};

/// Throws as decode_request does.
ReceivedReply decode_reply(std::string_view bytes);

} // namespace fcm

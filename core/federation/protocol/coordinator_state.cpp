#include "core/federation/protocol/coordinator.h"
#include "core/federation/protocol/packing.h"

// A coordinator's state as bytes, so that a run outlasts its process.

namespace fcm {
namespace {

constexpr std::uint32_t state_version = 1;

void visit_site(auto& visit, auto& member, auto& line) {
    visit(member.size, member.weight, member.rounds, member.missed, member.evaluations, member.is_lost, line.sequence,
          line.description, line.base_version, line.is_joining);
}

void visit_evaluation(auto& visit, auto& open) {
    visit(open.index, open.weights, open.result.step, open.result.deviation, open.result.by_site);
}

} // namespace

std::string Coordinator::save() const {
    Packer pack;
    pack(state_version, digest_, weights_, velocity_, learning_rate_, sequence_, version_, is_stopped_,
         next_evaluation_, std::uint64_t{evaluations_.size()}, std::uint64_t{round_.size()});
    for (const auto [member, line] : std::views::zip(members_, lines_)) {
        visit_site(pack, member, line);
        pack(line.awaited.has_value());
    }
    for (const OpenEvaluation& open : evaluations_) {
        visit_evaluation(pack, open);
    }
    for (const auto& [site, reply] : round_) {
        pack(site, reply ? encode(*reply) : std::string());
    }
    return std::move(pack.bytes);
}

void Coordinator::restore(std::string_view saved, const std::function<std::string(std::uint32_t)>& request) {
    Unpacker unpack(saved);
    std::uint32_t version = 0;
    Digest digest{};
    unpack(version, digest);
    if (version != state_version || digest != digest_) {
        throw Error("The saved state is of another run, or from a later version.");
    }
    std::uint64_t evaluations = 0;
    std::uint64_t replies = 0;
    unpack(weights_, velocity_, learning_rate_, sequence_, version_, is_stopped_, next_evaluation_, evaluations,
           replies);
    std::map<std::uint32_t, Outgoing> requests;
    for (const auto [member, line] : std::views::zip(members_, lines_)) {
        bool is_awaited = false;
        visit_site(unpack, member, line);
        unpack(is_awaited);
        if (is_awaited) {
            Outgoing& shared = requests[line.sequence];
            if (!shared.bytes) {
                shared.bytes = std::make_shared<const std::string>(request(line.sequence));
                shared.task = decode_request(*shared.bytes).task;
            }
            line.awaited = shared.task;
            line.request = shared.bytes;
        }
    }
    while (evaluations_.size() < evaluations) {
        visit_evaluation(unpack, evaluations_.emplace_back());
    }
    for (; replies > 0; --replies) {
        int site = 0;
        std::string reply;
        unpack(site, reply);
        round_[site] = reply.empty() ? std::nullopt : std::optional(decode_reply(reply));
    }
    Unpacker::require(unpack.is_at_end());
}

} // namespace fcm

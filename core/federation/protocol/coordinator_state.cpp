#include "core/federation/protocol/coordinator.h"
#include "core/federation/protocol/packing.h"

// A coordinator's state as bytes, so that a run outlasts its process.

namespace fcm {
namespace {

/// Version 1 differs only in the open round's replies, which come last.
constexpr std::uint32_t state_version = 2;

void visit_site(auto& visit, auto& member, auto& dealings) {
    visit(member.size, member.weight, member.rounds, member.missed, member.evaluations, member.is_lost,
          dealings.sequence, dealings.description, dealings.base_version, dealings.is_joining);
}

void visit_evaluation(auto& visit, auto& open) {
    visit(open.index, open.weights, open.result.step, open.result.deviation, open.result.by_site);
}

} // namespace

std::string Coordinator::save() const {
    Packer pack;
    pack(state_version, digest_, model_.weights, model_.velocity, model_.learning_rate, sequence_, model_.version,
         is_stopped_, next_evaluation_, std::uint64_t{evaluations_.size()}, std::uint64_t{round_.size()});
    for (const auto [member, dealings] : std::views::zip(members_, dealings_)) {
        visit_site(pack, member, dealings);
        pack(dealings.awaited.has_value());
    }
    for (const OpenEvaluation& open : evaluations_) {
        visit_evaluation(pack, open);
    }
    for (const auto& [site, values] : round_) {
        pack(site, values.has_value());
        if (values) {
            pack(values->grid, values->cells, values->masked);
        }
    }
    return std::move(pack.bytes);
}

void Coordinator::restore(std::string_view saved, const std::function<std::string(std::uint32_t)>& request) {
    Unpacker unpack(saved);
    std::uint32_t version = 0;
    Digest digest{};
    unpack(version, digest);
    if (version > state_version || (request && version < state_version) || digest != digest_) {
        throw Error("The saved state is of another run, or from another version.");
    }
    std::uint64_t evaluations = 0;
    std::uint64_t replies = 0;
    unpack(model_.weights, model_.velocity, model_.learning_rate, sequence_, model_.version, is_stopped_,
           next_evaluation_, evaluations, replies);
    std::map<std::uint32_t, Outgoing> requests;
    for (const auto [member, dealings] : std::views::zip(members_, dealings_)) {
        bool is_awaited = false;
        visit_site(unpack, member, dealings);
        unpack(is_awaited);
        if (is_awaited && request) {
            Outgoing& shared = requests[dealings.sequence];
            if (!shared.bytes) {
                shared.bytes = std::make_shared<const std::string>(request(dealings.sequence));
                shared.task = decode_request(*shared.bytes).heading.task;
            }
            dealings.awaited = shared.task;
            dealings.request = shared.bytes;
        }
    }
    while (evaluations_.size() < evaluations) {
        visit_evaluation(unpack, evaluations_.emplace_back());
    }
    for (; replies > 0 && request; --replies) {
        int site = 0;
        bool has_values = false;
        unpack(site, has_values);
        if (auto& values = round_[site]; has_values) {
            values.emplace();
            unpack(values->grid, values->cells, values->masked);
        }
    }
    Unpacker::require(!request || unpack.is_at_end());
}

} // namespace fcm

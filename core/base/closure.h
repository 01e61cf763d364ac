#pragma once

#include <unordered_set>
#include <vector>

namespace fcm {

/// `found`, and all that `next` reaches from it.
template <typename Node>
std::vector<Node> closure(std::vector<Node> found, const auto& next) {
    std::unordered_set<Node> seen(found.begin(), found.end());
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (const Node node : next(found[i])) {
            if (seen.insert(node).second) {
                found.push_back(node);
            }
        }
    }
    return found;
}

} // namespace fcm

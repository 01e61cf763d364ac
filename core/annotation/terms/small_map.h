#pragma once

#include <cstdint>
#include <vector>

namespace fcm {

/// A map from hashes, for rule tables that are asked about every word. It is kept so sparse that a miss nearly always
/// ends at the first slot.
template <typename Value>
class SmallMap {
public:
    /// Adds the key if it is new.
    Value& operator[](std::uint64_t key) {
        if (slots_[slot_of(key)] == 0) {
            entries_.emplace_back(key, Value());
            slots_[slot_of(key)] = entries_.size();
            if (entries_.size() * sparseness > slots_.size()) {
                slots_.assign(slots_.size() * 2, 0);
                for (std::size_t i = 0; i < entries_.size(); ++i) {
                    slots_[slot_of(entries_[i].first)] = i + 1;
                }
            }
        }
        return entries_[slots_[slot_of(key)] - 1].second;
    }

    [[nodiscard]] const Value* find(std::uint64_t key) const {
        const auto entry = slots_[slot_of(key)];
        return entry == 0 ? nullptr : &entries_[entry - 1].second;
    }

private:
    static constexpr std::size_t sparseness = 16;

    [[nodiscard]] std::size_t slot_of(std::uint64_t key) const {
        std::size_t at = (key ^ (key >> 32U)) & (slots_.size() - 1);
        while (slots_[at] != 0 && entries_[slots_[at] - 1].first != key) {
            at = (at + 1) & (slots_.size() - 1);
        }
        return at;
    }

    std::vector<std::uint16_t> slots_ = std::vector<std::uint16_t>(sparseness); ///< 1 + an index of entries_, or 0
    std::vector<std::pair<std::uint64_t, Value>> entries_;
};

} // namespace fcm

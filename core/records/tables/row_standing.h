#pragma once

#include "core/records/tables/columns.h"

namespace fcm {

/// What a row's own columns say of it: that it was withdrawn, or is restricted.
class RowStanding {
public:
    void consider(std::size_t column, std::string_view name);

    [[nodiscard]] bool is_withdrawn(const Cells& cells) const;
    [[nodiscard]] bool is_restricted(const Cells& cells) const;

private:
    std::vector<std::size_t> statuses_;
    std::vector<std::size_t> deletion_flags_;
    std::vector<std::size_t> deletion_times_;
    std::vector<std::size_t> restrictions_;
};

} // namespace fcm

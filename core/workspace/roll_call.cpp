#include "core/workspace/roll_call.h"

#include "core/workspace/notes.h"

namespace fcm {

RollCall::RollCall(const std::filesystem::path& workspace, Records records)
    : workspace_(workspace), records_(records), version_(*workspace_.integer("PRAGMA data_version")), keys_(present()) {
}

std::vector<std::int64_t> RollCall::present() {
    if (records_ == Records::images) {
        return workspace_.integers("SELECT id FROM images WHERE NOT is_opted_out ORDER BY id");
    }
    // Charts have the negative numbers.
    return workspace_.integers(
        "SELECT -s.id FROM subjects s JOIN people p ON p.id = person WHERE fact_count > 0 AND NOT p.is_opted_out"
        " UNION ALL SELECT id FROM notes WHERE status != ? ORDER BY 1",
        NoteStatus::opted_out);
}

bool RollCall::is_anyone_gone() {
    if (const auto version = *workspace_.integer("PRAGMA data_version"); version != version_) {
        auto now = present();
        if (!std::ranges::includes(now, keys_)) {
            return true;
        }
        // Records that came while the run was reading may be in it too.
        keys_ = std::move(now);
        version_ = version;
    }
    return false;
}

} // namespace fcm

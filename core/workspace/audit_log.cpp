#include "core/workspace/audit_log.h"

#include "core/base/digest.h"

namespace fcm {

void record_event(Workspace& workspace, std::string_view event, const nlohmann::json& details) {
    Transaction transaction(workspace);
    std::string previous;
    if (auto last = workspace.query("SELECT hash FROM audit_log ORDER BY id DESC LIMIT 1"); last.next()) {
        previous = last.text(0);
    }
    const auto time = current_time();
    const auto user = current_user();
    const auto text = details.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    const auto hash = sha256(fmt::format("{}\n{}\n{}\n{}\n{}", previous, time, user, event, text));
    workspace.run("INSERT INTO audit_log (time, user, event, details, hash) VALUES (?, ?, ?, ?, ?)", time, user, event,
                  text, hash);
    transaction.commit();
}

} // namespace fcm

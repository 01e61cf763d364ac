#include "core/workspace/audit_log.h"

#include "core/base/digest.h"
#include "core/base/phrase.h"

namespace fcm {
namespace {

std::string chained_hash(std::string_view previous, const LoggedEvent& entry) {
    return sha256(fmt::format("{}\n{}\n{}\n{}\n{}", previous, entry.time, entry.user, entry.event, entry.details));
}

LoggedEvent read_event(const Rows& row) {
    return {row.integer(0), row.text(1), row.text(2), row.text(3), row.text(4), row.text(5)};
}

} // namespace

void record_event(Workspace& workspace, std::string_view event, const nlohmann::json& details) {
    Transaction transaction(workspace);
    Anchor anchor(workspace);
    // A copy or an older file must leave the anchor as it is, or it would vouch for itself.
    const bool is_anchored = anchor.standing() == Standing::current && anchor.create();
    const auto last = list_events(workspace, 1);
    const LoggedEvent entry{.time = current_time(),
                            .user = workspace.user().name,
                            .event = std::string(event),
                            .details = details.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
    workspace.run("INSERT INTO audit_log (time, user, event, details, hash) VALUES (?, ?, ?, ?, ?)", entry.time,
                  entry.user, event, entry.details, chained_hash(last.empty() ? "" : last.front().hash, entry));
    if (is_anchored) {
        anchor.follow_log();
    }
    transaction.commit();
}

std::vector<LoggedEvent> list_events(Workspace& workspace, std::int64_t limit, std::string_view kind) {
    std::vector<LoggedEvent> events;
    auto rows =
        workspace.query("SELECT * FROM audit_log WHERE ?1 IN ('', event) ORDER BY id DESC LIMIT ?2", kind, limit);
    while (rows.next()) {
        events.push_back(read_event(rows));
    }
    return events;
}

LogCheck verify_log(Workspace& workspace) {
    const Anchor anchor(workspace);
    LogCheck check{.standing = anchor.standing()};
    for (auto rows = workspace.query("SELECT * FROM audit_log ORDER BY id"); rows.next(); ++check.events) {
        const auto entry = read_event(rows);
        if (entry.number != check.events + 1 || entry.hash != chained_hash(check.hash, entry)) {
            check.is_intact = false;
            check.verdict = fmt::format(phrase("The audit log is broken at event {}: it was changed or removed."),
                                        check.events + 1);
            return check;
        }
        check.hash = entry.hash;
    }
    check.is_intact = anchor.is_covered();
    if (!check.is_intact) {
        check.verdict = anchor.last_event() > check.events
                            ? fmt::format(phrase("The audit log ends at event {}, but it had reached event {}."),
                                          check.events, anchor.last_event())
                            : phrase("The audit log or the ledger differs from what this computer has recorded.");
        check.verdict += fmt::format(" {}", describe(check.standing));
    } else if (check.standing == Standing::unanchored) {
        check.verdict =
            fmt::format(phrase("The chain is unbroken up to event {}. This computer has no record of where it "
                               "should end, so later events may be missing."),
                        check.events);
    } else {
        check.verdict = fmt::format(phrase("The audit log is intact, up to event {}."), check.events);
    }
    return check;
}

} // namespace fcm

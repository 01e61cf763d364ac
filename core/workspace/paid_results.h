#pragma once

#include "core/base/progress.h"
#include "core/workspace/workspace.h"

#include <QFile>
#include <QLockFile>

// A result that was paid for cannot be made again, so it must outlast a locked workspace and a full disk.

namespace fcm {

struct PaidResult {
    std::string json;
    std::int64_t trial = 0; ///< Of a count. 0 for a run, which has the next two.
    std::string title;
    std::string study;
    bool is_table = false; ///< Of a cohort, which has none of the three above
};

/// Room on the disk for one result, beside the workspace's anchor. Take it before the charge.
class ResultRoom {
public:
    /// Throws Error, saying that nothing was spent, if the disk has not so many bytes.
    ResultRoom(Workspace& workspace, std::int64_t bytes);
    ResultRoom(const ResultRoom&) = delete;
    ResultRoom& operator=(const ResultRoom&) = delete;
    ~ResultRoom();

    /// Writes the result into the room, and then moves it to the workspace, waiting for any lock. Returns its key. If
    /// it throws, or the program is killed, the result waits for adopt_paid_results.
    std::int64_t keep(const PaidResult& result, const Progress& progress);

private:
    Workspace* workspace_;
    QFile file_;
    QLockFile lock_;
    bool is_used_ = false;
};

/// Of cohorts, as JSON: the newest first.
std::vector<std::string> stored_tables(Workspace& workspace);
std::int64_t store_table(Workspace& workspace, std::string_view json);

/// Moves any results that are waiting into the workspace, if it can be written now.
void adopt_paid_results(Workspace& workspace);

} // namespace fcm

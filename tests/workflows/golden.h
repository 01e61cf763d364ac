#pragma once

#include "core/federation/run/run_result.h"
#include "core/workspace/workspace.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <nlohmann/json.hpp>

// The files in tests/golden, and what the release that made them reported of them.

namespace fcm::test {

inline constexpr std::string_view golden_passphrase = "golden officer";
inline constexpr std::string_view first_release = "0.1.0";

std::filesystem::path golden_file(std::string_view name, std::string_view release = first_release);

/// The part of the first release's expected.json at a JSON pointer.
const nlohmann::json& recorded(const std::string& pointer);

/// A line for each recorded value that `found` lacks or has changed. An object may have gained members, and a number
/// that is not whole may differ by the share `tolerance`.
std::string differences(const std::string& pointer, const nlohmann::json& found, double tolerance = 1e-12);
/// A line for each recorded table that is gone, or has fewer rows.
std::string lost_rows(const std::string& pointer, Database& database);

/// A fresh copy of one zip. Its `state` and `backbones` are this process's, and its children's, until the next copy.
class Unpacked : public Scratch {
public:
    explicit Unpacked(std::string_view zip, std::string_view release = first_release);

    /// What the command line prints with --json. Throws Error if it fails.
    [[nodiscard]] nlohmann::json run(const QString& arguments) const;
};

/// Makes the anchor name `place`, and no inode, which an unpacked file could have by chance.
void move_anchor(Workspace& workspace, const std::filesystem::path& place);

nlohmann::json run_facts(const RunResult& run);
/// Each saved run, by its key.
nlohmann::json saved_runs(Workspace& workspace);
/// Each event's name and hash, by its number, so that later events do not count as a difference.
nlohmann::json log_facts(Workspace& workspace);

} // namespace fcm::test

/// Fails unless the std::string `faults` is empty, and prints it.
#define FCM_NO_FAULTS(faults)                                                                                          \
    do {                                                                                                               \
        const std::string faults_ = (faults);                                                                          \
        QVERIFY2(faults_.empty(), faults_.c_str());                                                                    \
    } while (false)

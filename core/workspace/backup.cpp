#include "core/workspace/backup.h"

#include "core/base/encryption/page_cipher.h"
#include "core/base/output_file.h"
#include "core/workspace/audit_log.h"

namespace fcm {

void copy_pages(Database& database, const std::optional<KeySlots>& slots, OutputFile& copy, std::string_view stage,
                const Progress& progress) {
    const auto size = static_cast<double>(std::filesystem::file_size(database.path()));
    const auto key = slots ? page_cipher::held_key(*slots) : nullptr;
    copy.add(slots ? slots->bytes() : "");
    std::int64_t index = 0;
    database.read_pages([&](std::string_view page) {
        progress.report(stage, std::min(1.0, static_cast<double>(copy.pos()) / size));
        if (slots) {
            copy.add(page_cipher::encrypted_page(*key, index++, page));
        } else {
            copy.add(page);
        }
    });
}

void back_up(Workspace& workspace, const std::filesystem::path& file, const Progress& progress) {
    const auto require_absent = [&] {
        if (std::filesystem::exists(file)) {
            throw Error(file.string() + " exists, and a backup never replaces a file. Choose another name.");
        }
    };
    require_absent();
    OutputFile copy(file);
    Transaction transaction(workspace);
    copy_pages(workspace, KeySlots::of(workspace.path()), copy, phrase("Copying the workspace"), progress);
    require_absent();
    record_event(workspace, "backup", nlohmann::json::object());
    copy.finish();
    try { // Its log must end where the original's does, or it would count as an older file when it is restored.
        const LoggedEvent last = list_events(workspace, 1).front();
        Database(file).run("INSERT INTO audit_log VALUES (?, ?, ?, ?, ?, ?)", last.number, last.time, last.user,
                           last.event, last.details, last.hash);
        transaction.commit();
    } catch (const Error&) {
        std::filesystem::remove(file);
        throw;
    }
}

} // namespace fcm

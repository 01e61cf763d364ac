#include "core/workspace/images.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <cstring>

namespace fcm {
namespace {

Rows row_of(Workspace& workspace, std::string_view sql, ImageKey key) {
    auto row = workspace.query(sql, key);
    if (!row.next()) {
        throw Error("An image that is needed has been erased from the workspace.");
    }
    return row;
}

} // namespace

StoredImage load_image(Workspace& workspace, ImageKey key) {
    const auto row =
        row_of(workspace,
               "SELECT h.name, i.patient_id, p.patient_id, i.name, sex, age, pixel_hash, aspect, i.is_opted_out, "
               "home.name, namesake"
               " FROM images i JOIN hospitals h ON h.id = i.hospital LEFT JOIN subjects s ON s.id = subject"
               " LEFT JOIN people p ON p.id = person LEFT JOIN hospitals home ON home.id = p.hospital WHERE i.id = ?",
               key);
    StoredImage image{.key = key,
                      .hospital = row.text(0),
                      .patient_id = row.text(1),
                      .person = {row.text(9), row.text(2), static_cast<int>(row.integer(10))},
                      .name = row.text(3),
                      .sex = row.text(4),
                      .age = row.is_null(5) ? std::nullopt : std::optional<int>(row.integer(5)),
                      .pixel_hash = row.text(6),
                      .aspect = row.real(7),
                      .is_opted_out = row.integer(8) != 0};
    auto labels =
        workspace.query("SELECT name FROM image_labels JOIN labels ON id = label WHERE image = ? ORDER BY name", key);
    while (labels.next()) {
        image.labels.push_back(labels.text(0));
    }
    for (auto unknown = workspace.query("SELECT label FROM unknown_findings WHERE image = ?", key); unknown.next();) {
        image.unknown_labels.push_back(unknown.text(0));
    }
    return image;
}

std::string load_png(Workspace& workspace, ImageKey key) {
    return row_of(workspace, "SELECT png FROM pixels WHERE image = ?", key).text(0);
}

std::vector<ImageKey> find_images(Workspace& workspace, const NoteFilter& filter) {
    const auto search = trim(filter.search);
    const auto is_opted_out =
        filter.status.transform([](NoteStatus status) { return status == NoteStatus::opted_out; });
    const auto holders = holders_of(workspace, IdHasher(workspace), search);
    const nlohmann::json people = holders | std::views::transform(&IdHolder::person) | std::ranges::to<std::vector>();
    const bool is_id = std::ranges::any_of(
        holders, [&](const IdHolder& holder) { return !images_of(workspace, holder.person).empty(); });
    return workspace.integers(
        "SELECT id FROM images WHERE iif(?1, subject IN (SELECT id FROM subjects WHERE person IN"
        " (SELECT value FROM json_each(?2))), instr(lower(name), lower(?3)) > 0)"
        " AND hospital = ifnull(?4, hospital) AND is_opted_out = ifnull(?5, is_opted_out)"
        " AND (?6 IS NULL OR id IN (SELECT image FROM image_labels WHERE label = ?6)) ORDER BY id",
        is_id, people.dump(), search, filter.hospital, is_opted_out, filter.label);
}

std::vector<HospitalRecord> list_image_hospitals(Workspace& workspace) {
    std::vector<HospitalRecord> hospitals;
    auto rows = workspace.query("SELECT id, uid, name, image_count FROM hospitals WHERE image_count > 0 ORDER BY id");
    while (rows.next()) {
        hospitals.push_back({rows.integer(0), rows.text(1), rows.text(2), rows.integer(3)});
    }
    return hospitals;
}

std::vector<LabelRecord> list_image_labels(Workspace& workspace) {
    std::vector<LabelRecord> labels;
    auto rows = workspace.query("SELECT id, name, image_count FROM labels WHERE image_count > 0 ORDER BY 3 DESC, 2");
    while (rows.next()) {
        labels.push_back({rows.integer(0), rows.text(1), rows.integer(2)});
    }
    return labels;
}

std::int64_t count_images(Workspace& workspace) {
    return workspace.integer("SELECT sum(image_count) FROM hospitals").value_or(0);
}

std::int64_t image_file_bytes(Workspace& workspace) {
    return workspace.integer("SELECT sum(file_bytes) FROM images WHERE NOT is_opted_out").value_or(0);
}

std::vector<float> load_features(Workspace& workspace, ImageKey key, std::string_view maker) {
    auto row = workspace.query("SELECT features FROM image_features WHERE image = ? AND maker = ?", key, maker);
    if (!row.next()) {
        return {};
    }
    std::vector<float> features(row.view(0).size() / sizeof(float));
    std::memcpy(features.data(), row.view(0).data(), features.size() * sizeof(float));
    return features;
}

void save_features(Workspace& workspace, ImageKey key, std::string_view maker, std::span<const float> features) {
    workspace.run("INSERT OR REPLACE INTO image_features VALUES (?, ?, ?)", key, maker,
                  Blob{{reinterpret_cast<const char*>(features.data()), features.size_bytes()}});
}

std::vector<ImageKey> images_to_learn_from(Workspace& workspace, std::string_view hospital,
                                           std::optional<std::int64_t> last_import) {
    return workspace.integers("SELECT id FROM images WHERE NOT is_opted_out AND import <= ifnull(?, import)"
                              " AND hospital IN (SELECT id FROM hospitals WHERE ? IN ('', name)) ORDER BY id",
                              last_import, hospital);
}

} // namespace fcm

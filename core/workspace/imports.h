#pragma once

#include "core/records/chart/coded_chart.h"
#include "core/records/images/image_list.h"
#include "core/workspace/notes.h"
#include "core/workspace/withdrawals.h"
#include <set>
#include <unordered_set>

namespace fcm {

struct ImportRecord {
    std::int64_t key = 0;
    std::string time;
    std::string source;
    bool is_synthetic = false;
    std::int64_t added = 0;
    std::int64_t repeated = 0; ///< Notes that the workspace had already
    std::int64_t skipped = 0;
    bool holds_images = false; ///< And no notes, so that the counts are of images
    std::int64_t facts = 0;    ///< Coded ones that were new

    // The rest is not stored.
    std::int64_t facts_read = 0; ///< Those that should link to a concept or a measure: no birth, death or visit
    std::int64_t facts_unlinked = 0;
    std::int64_t uncertain = 0;  ///< Rows with an uncertain finding
    std::int64_t restricted = 0; ///< Notes that are held back, since their records ask for it
    std::int64_t from_ocr = 0;
    std::int64_t withdrawn = 0;      ///< Notes of earlier imports that this one took out
    std::int64_t unmatched_rows = 0; ///< Of a file of labels
};

struct NewImage {
    ListedImage listed;
    std::vector<PatientId> dicom_ids; ///< Only keyed hashes of them are stored
    std::string png;
    std::string pixel_hash;
    double aspect = 1;
    std::int64_t file_bytes = 0;
};

/// Adds notes, or images, in one transaction. Without `commit`, the workspace stays as it was.
class ImportWriter {
public:
    /// `is_hospital_typed` if a person named the hospital, and not the records.
    ImportWriter(Workspace& workspace, std::string source, bool is_synthetic, bool is_hospital_typed = false);

    /// A note with the hospital, ids, date and text of one already there only adds its labels, its patient's
    /// other ids and its restriction to that one.
    void add(const Note& note, const Annotation& annotation, NoteStatus status, int doubt);
    /// An image with the hospital, patient and pixels of one already there only gives that one its labels, and takes
    /// from it those of `known_labels` that it lacks.
    void add(const NewImage& image, const std::vector<std::string>& known_labels);
    /// Call it after the notes: a chart that names no hospital goes to that of the patient who has its id.
    void add(CodedCharts& coded, const Progress& progress);
    void skip(const Skipped& skipped);
    /// It is carried out at the commit.
    void withdraw(Withdrawal withdrawal) { withdrawals_.add(std::move(withdrawal)); }
    /// So is this, at a hospital that the workspace has by then.
    void merge(const Note& record) { merges_.emplace_back(record.hospital, hasher_.hashed(record.subject)); }
    /// Whether this import added the note, or had it again.
    [[nodiscard]] bool has(NoteKey key) const { return key >= first_key_ || repeated_.contains(key); }
    [[nodiscard]] const ImportRecord& record() const { return record_; }
    ImportRecord commit(const Progress& progress);

private:
    std::int64_t hospital_key(const std::string& name);
    /// `usual` are the hospitals of this import or, if it names none, of the workspace.
    std::int64_t hospital_for(const Subject& hashed, std::span<const std::int64_t> usual);
    void repeat(NoteKey known, const Note& note, std::optional<SubjectKey> subject);

    Workspace& workspace_;
    Transaction transaction_;
    ImportRecord record_;
    bool is_hospital_typed_;
    NoteKey first_key_;
    IdHasher hasher_;
    Withdrawals withdrawals_;
    std::vector<std::pair<std::string, Subject>> merges_;
    std::unordered_set<NoteKey> repeated_;
    std::map<std::string, std::int64_t> hospitals_;
    std::set<std::int64_t> unidentified_; ///< The hospitals that have got a record without a patient id
};

/// Returns how many of the labels were new to the note. Call `recount` afterwards.
std::int64_t add_labels(Workspace& workspace, NoteKey key, const std::vector<std::string>& labels);
/// Brings the stored numbers of notes and images by hospital and by label up to date.
void recount(Workspace& workspace);

/// The key of the latest, or 0. Keys only rise.
std::int64_t last_import(Workspace& workspace);
std::vector<ImportRecord> list_imports(Workspace& workspace);
std::vector<Skipped> list_skipped(Workspace& workspace, std::int64_t import_key, std::int64_t limit);
/// The notes and the images that an import added. Throws Error if there is no such import.
std::pair<std::vector<NoteKey>, std::vector<std::int64_t>> records_of_import(Workspace& workspace,
                                                                             std::int64_t import_key);

} // namespace fcm

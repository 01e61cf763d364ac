#include "core/workflows/exporting/export_notes.h"

#include "core/base/text.h"
#include "core/base/zip.h"
#include "core/workflows/exporting/masked_record.h"
#include "core/workflows/reviewing/masking_policy.h"
#include "core/workflows/reviewing/review.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"

#include "core/base/output_file.h"
#include "core/workspace/access/duties.h"
#include <QCryptographicHash>

namespace fcm {
namespace {

constexpr std::string_view zipped_notes = "notes.jsonl";

ExportFormat format_of(const ExportRequest& request) {
    const auto ending = lower_case(request.file.extension().string());
    const auto* name = std::ranges::find(export_format_names, ending.empty() ? "" : ending.substr(1));
    if (!request.format && name == export_format_names.end()) {
        throw SettingError("The file's name must end in .csv, .jsonl or .zip, unless you give a format.");
    }
    return request.format.value_or(static_cast<ExportFormat>(name - export_format_names.begin()));
}

/// Passes the masked notes to `write`.
ExportReport write_notes(Project& project, const ExportRequest& request, NoteFormat format, const Progress& progress,
                         const std::function<void(std::string_view)>& write) {
    const Review review(project);
    const Annotator annotator(project.shared_vocabulary());
    const Pseudonyms pseudonyms(project.workspace().pseudonym_key());
    const RecordOptions options{
        .format = format,
        .masking = {.level = request.level, .rules = &review.rules(), .date_order = request.date_order},
        .shifts_dates = request.shifts_dates,
        .uses_surrogates = request.uses_surrogates,
        .keeps_labels = request.keeps_labels,
        .withholds_restricted = false}; // Such a note is held back, until a reviewer approves it.
    const RecordWriter writer(annotator, pseudonyms, options, &review.applier());
    const auto uids = hospital_uids(project.workspace());
    if (!request.hospital.empty()) {
        find_hospital(project.workspace(), request.hospital);
    }

    ExportReport report;
    QCryptographicHash digest(QCryptographicHash::Sha256);
    const auto emit_bytes = [&](std::string_view bytes) {
        digest.addData(bytes);
        write(bytes);
    };
    emit_bytes(writer.header());
    review.for_each_note("Exporting", progress, [&](ReviewedNote& note) {
        if (!request.hospital.empty() && folded_name(note.note.hospital) != folded_name(request.hospital)) {
            return;
        }
        use_permanent_names(note.note, uids);
        const bool is_approved = note.status == NoteStatus::approved && note.review.verdict->level <= request.level;
        if (is_approved ||
            (request.includes_unapproved && !note.note.is_restricted && note.status <= NoteStatus::approved)) {
            emit_bytes(writer.record(note.note, note.annotation));
            ++report.exported;
            report.unapproved_included += is_approved ? 0 : 1;
        } else {
            ++report.left_out.at(std::to_underlying(note.status));
            report.restricted += note.status == NoteStatus::held_back && note.note.is_restricted ? 1 : 0;
        }
    });
    if (report.exported == 0) {
        const auto causes = describe_left_out(report);
        throw Error(fmt::format("No note can be exported at level {}: {}.", request.level,
                                causes.empty() ? "there are none" : causes));
    }
    report.sha256 = digest.result().toHex().toStdString();
    return report;
}

nlohmann::json manifest_of(Project& project, const ExportRequest& request, const ExportReport& report) {
    return {{"format", "fedclimask-export"},
            {"level", request.level},
            {"level_name", level_names.at(request.level)},
            {"note_count", report.exported},
            {"unapproved_count", report.unapproved_included},
            {"dates", request.shifts_dates ? "shifted" : "removed"},
            {"identifiers", request.uses_surrogates ? "surrogates" : "placeholders"},
            {"vocabulary", project.vocabulary().fingerprint()},
            {"sha256", report.sha256}};
}

} // namespace

void use_permanent_names(Note& note, const std::map<std::string, std::string>& uids) {
    for (std::string* name : {&note.hospital, &note.person.hospital}) {
        if (const auto uid = uids.find(*name); uid != uids.end()) {
            *name = uid->second;
        } else if (!name->empty()) {
            throw Error("A hospital was added or renamed meanwhile. Try again.");
        }
    }
}

ExportReport export_notes(Project& project, const ExportRequest& request, const Progress& progress) {
    require_duty(project.workspace(), Duty::read_notes);
    if (request.includes_unapproved) {
        require_officer(project.workspace(), "exporting notes that nobody has approved");
    }
    const ExportFormat format = format_of(request);
    // A table of notes as they were written may have the same columns, but not a note's pseudonym.
    static constexpr std::array<OutputKind, 3> kinds{
        {{"a masked export", "note_id,patient_id,hospital,date,text,labels\nN-"},
         {"a masked export", R"({"id":"N-)"},
         {"a masked export", "PK", zipped_notes}}};
    require_replaceable(request.file, kinds.at(std::to_underlying(format)));
    // Reviewers' decisions may have made a term rarer than the policy allows.
    update_mask_rules(project, progress, Recheck::if_rules_changed);
    if (format == ExportFormat::zip) {
        ZipWriter zip(request.file);
        zip.begin(zipped_notes);
        auto report =
            write_notes(project, request, NoteFormat::jsonl, progress, std::bind_front(&ZipWriter::write, &zip));
        auto manifest = manifest_of(project, request, report);
        const auto logged = manifest;
        manifest["file"] = zipped_notes;
        manifest["created"] = current_time();
        zip.begin("manifest.json");
        zip.write(manifest.dump(2) + '\n');
        zip.commit([&] { record_event(project.workspace(), "export", logged); });
        return report;
    }
    OutputFile file(request.file);
    auto report = write_notes(project, request, format == ExportFormat::csv ? NoteFormat::csv : NoteFormat::jsonl,
                              progress, std::bind_front(&OutputFile::add, &file));
    record_event(project.workspace(), "export", manifest_of(project, request, report));
    file.finish();
    return report;
}

std::string describe_left_out(const ExportReport& report) {
    static constexpr std::array causes{"not yet approved", "approved only at a higher level", "held back",
                                       "in another language", "opted out"};
    std::vector<std::string> parts;
    for (const auto [count, cause] : std::views::zip(report.left_out, causes)) {
        if (count > 0) {
            parts.push_back(fmt::format("{} {}", count, cause));
        }
        if (report.restricted > 0 && &count == &report.left_out.at(std::to_underlying(NoteStatus::held_back))) {
            parts.back() += fmt::format(" ({} marked as restricted in the source)", report.restricted);
        }
    }
    return join(parts, ", ");
}

} // namespace fcm

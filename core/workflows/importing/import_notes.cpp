#include "core/workflows/importing/import_notes.h"

#include "core/base/pipeline.h"
#include "core/base/text.h"

#include "core/records/side_tables.h"
#include "core/trials/chart/code_links.h"
#include "core/workflows/cohorts/describe.h"
#include "core/workflows/importing/import_images.h"
#include "core/workflows/opening/reannotation.h"
#include "core/workflows/reviewing/masking_policy.h"
#include "core/workflows/reviewing/review.h"
#include "core/workflows/training/demo_study.h"
#include "core/workflows/trials/demo_trials.h"
#include "core/workspace/charts.h"
#include "core/workspace/images.h"
#include "core/workspace/label_rows.h"
#include "core/workspace/people.h"

#include <QScopeGuard>

namespace fcm {
namespace {

struct Source {
    std::string name;
    bool is_synthetic = false;
    std::optional<AnnotatorChoice> annotator;
    std::function<void(const NoteSink&)> read;
    std::function<ImportRecord(Workspace&)> add_instead;
    bool is_hospital_typed = false;
    std::string labels_file;
    std::optional<LabelTable> labels;
};

void count_links(CodedCharts& coded, const Project& project, ImportRecord& record) {
    CodeLinks links(std::move(coded.codes), project.shared_vocabulary());
    for (const CodedFact& fact : coded.charts | std::views::transform(&CodedChart::facts) | std::views::join) {
        if (needs_link(links.code(fact.code).kind) && fact.status != FactStatus::withdrawn) {
            ++record.facts_read;
            record.facts_unlinked += links.is_linked(fact) ? 0 : 1;
        }
    }
}

/// Whether any note was read again, with a name that another record gave for its patient.
bool apply_patient_names(Workspace& workspace, std::int64_t import, const Annotator& annotator,
                         const Progress& progress) {
    Reannotation again(workspace, annotator, progress);
    const auto keys = notes_newly_named(workspace, import);
    bool has_news = false;
    for (const auto [done, key] : std::views::enumerate(keys)) {
        progress.report("Looking for patients' names", static_cast<double>(done) / static_cast<double>(keys.size()));
        if (StoredNote stored = load_note(workspace, key, 0); add_patient_names(workspace, stored)) {
            again.push(std::move(stored));
            has_news = true;
        }
    }
    again.finish();
    return has_news;
}

ImportRecord add_notes(Project& project, const Source& source, const Progress& progress) {
    Workspace& workspace = project.workspace();
    const Annotator annotator = make_annotator(project.choice(), progress);
    Transaction transaction(workspace);
    project.check_vocabulary();
    if (source.is_synthetic && count_notes(workspace) + count_images(workspace) + count_facts(workspace) > 0 &&
        !is_synthetic(workspace)) {
        throw Error(workspace.path().string() +
                    ": this workspace holds real notes or images. Give the demo one of its own.");
    }
    const Review review(project);
    ImportWriter writer(workspace, source.name, source.is_synthetic, source.is_hospital_typed);
    struct Annotated {
        Annotation annotation;
        NoteStatus status = NoteStatus::to_review;
        int doubt = 0;
    };
    Pipeline<Note, Annotated> pipeline(
        [&](const Note& note) {
            progress.check();
            auto annotation = annotator.annotate(note);
            const ReviewedNote reviewed = review.complete({.note = note, .annotation = annotation}, {});
            return Annotated{std::move(annotation), reviewed.status, doubt_of(reviewed)};
        },
        [&](Note& note, Annotated& found) { writer.add(note, found.annotation, found.status, found.doubt); });
    std::string first_skip;
    std::int64_t skipped_by_readers = 0;
    bool amends = false;
    CodedCharts coded;
    const auto opted_out_ids = OptOuts(workspace).hashed_size();
    source.read({[&](Note&& note) {
                     const auto bytes = note.text.size();
                     pipeline.push(std::move(note), bytes);
                 },
                 [&](const Skipped& skipped) {
                     first_skip = first_skip.empty() ? fmt::format(" Skipped {}: {}", skipped.origin, skipped.reason)
                                                     : first_skip;
                     ++skipped_by_readers;
                     writer.skip(skipped);
                 },
                 [&](Withdrawal&& withdrawal) {
                     amends = true;
                     writer.withdraw(std::move(withdrawal));
                 },
                 [&](const Note& merge) {
                     amends = true;
                     writer.merge(merge);
                 },
                 &coded});
    pipeline.finish();
    writer.add(coded, progress);
    const auto refused = writer.record().skipped - skipped_by_readers;
    if (writer.record().added + writer.record().repeated + refused + coded.fact_count() == 0 &&
        (!amends || count_notes(workspace) == 0)) {
        throw Error(fmt::format("{}: no notes were found.{}", source.name, first_skip));
    }
    auto record = writer.commit(progress);
    count_links(coded, project, record);
    if (source.labels) {
        record.unmatched_rows =
            join_labels(workspace, *source.labels, source.labels_file, [&](NoteKey key, std::int64_t) {
                return writer.has(key);
            }).unmatched_rows;
    }
    // It may have shown that an id in a letter is that of a patient who opted out.
    const bool affects_letters =
        OptOuts(workspace).hashed_size() != opted_out_ids && !notes_without_patient(workspace).empty();
    const bool has_new_names = apply_patient_names(workspace, record.key, annotator, progress);
    update_mask_rules(project, progress,
                      affects_letters || has_new_names ? Recheck::always : Recheck::if_rules_changed);
    progress.check();
    transaction.commit();
    return record;
}

ImportRecord import_from(const std::filesystem::path& path, const std::optional<FirstPeople>& people,
                         const Source& source, const Progress& progress) {
    const bool existed = std::filesystem::exists(path);
    bool is_new = !existed;
    auto undo_creation = qScopeGuard([&] {
        if (is_new) {
            if (existed) {
                QFile(path).resize(0);
            } else {
                QFile(path).remove();
            }
            QFile::remove(
                QString::fromStdString(path.string() + "-journal")); // On a full disk SQLite may have left it.
        }
    });
    is_new = Workspace::create(path);
    if (people && awaits_first_records(path)) {
        encrypt_workspace(path, *people);
    }
    Project project(path, progress, is_new ? source.annotator : std::nullopt);
    if (source.annotator && (open_vocabulary(*source.annotator)->fingerprint() != project.vocabulary().fingerprint() ||
                             source.annotator->tagger.empty() != project.choice().tagger.empty())) {
        throw Error(path.string() +
                    ": this workspace uses another vocabulary or tagger. `vocabulary use` changes that.");
    }
    auto record = source.add_instead ? source.add_instead(project.workspace()) : add_notes(project, source, progress);
    undo_creation.dismiss();
    return record;
}

void read_request(const ImportRequest& request, const NoteSink& sink, const Progress& progress) {
    const auto place = [&](Note& note) {
        const auto hospital = trim(trim(request.hospital).empty() ? note.hospital : request.hospital);
        note.hospital = std::string(hospital.empty() ? default_hospital : hospital);
    };
    read_notes(request.paths, request.reading,
               {[&](Note&& note) {
                    place(note);
                    sink.note(std::move(note));
                },
                sink.skipped,
                [&](Withdrawal&& withdrawal) {
                    place(withdrawal.note);
                    sink.withdrawn(std::move(withdrawal));
                },
                [&](Note&& merge) {
                    place(merge);
                    sink.merged(std::move(merge));
                },
                sink.charts},
               progress);
    for (CodedChart& chart : sink.charts->charts) {
        chart.hospital = trim(trim(request.hospital).empty() ? chart.hospital : request.hospital);
    }
}

std::optional<LabelTable> labels_of(const ImportRequest& request) {
    if (request.labels_file.empty()) {
        return std::nullopt;
    }
    // The choice of columns is about the notes.
    return read_label_table(request.labels_file,
                            {.encoding = request.reading.encoding, .file_encodings = request.reading.file_encodings});
}

} // namespace

ImportRecord import_notes(const std::filesystem::path& workspace, const ImportRequest& request,
                          const Progress& progress) {
    const auto first =
        (request.paths.at(0).has_filename() ? request.paths[0] : request.paths[0].parent_path()).filename().string();
    const auto name =
        request.paths.size() == 1 ? first : fmt::format("{} and {} more", first, request.paths.size() - 1);
    if (const auto lists = image_lists_among(request.paths, request.reading); !lists.empty()) {
        const auto add = [&](Workspace& to) { return add_images(to, name, lists, request, progress); };
        return import_from(workspace, request.people, {.annotator = request.annotator, .add_instead = add}, progress);
    }
    return import_from(workspace, request.people,
                       {.name = name,
                        .annotator = request.annotator,
                        .read = [&](const NoteSink& sink) { read_request(request, sink, progress); },
                        .is_hospital_typed = !trim(request.hospital).empty(),
                        .labels_file = request.labels_file.string(),
                        .labels = labels_of(request)},
                       progress);
}

ImportRecord create_demo(const std::filesystem::path& workspace, std::optional<std::uint64_t> seed,
                         const Progress& progress, Demo demo, const std::optional<FirstPeople>& people) {
    const auto generate = [&](const NoteSink& sink) {
        progress.report("Inventing patients");
        auto patients = generate_demo_cohort(seed.value_or(default_demo_seed), demo);
        for (auto [done, patient] : std::views::enumerate(patients)) {
            progress.report("Finding terms and identifiers",
                            static_cast<double>(done) / static_cast<double>(patients.size()));
            Subject subject = subject_of(patient.notes.front());
            subject.name = patient.name;
            CodedChart& chart = sink.charts->chart_of(subject, patient.hospital);
            for (const auto& [code, fact] : patient.coded) {
                sink.charts->add(chart, code, fact);
            }
            for (Note& note : patient.notes) {
                sink.note(std::move(note));
            }
        }
    };
    auto record = import_from(
        workspace, people,
        {demo == Demo::six_hospitals ? "Six-hospital demo" : "Demo across borders", true, {}, generate}, progress);
    Project project(workspace);
    add_demo_trials(project, seed.value_or(default_demo_seed), demo);
    if (demo == Demo::across_borders) {
        keep_question_in_hand(project.workspace(), question_across_borders());
        return record;
    }
    keep_question_in_hand(project.workspace(),
                          {{"age >= 40 years", "had discharge", "had admission", "90 days"},
                           {"age >= 65 years", R"(has "heart failure")", R"(has "type 2 diabetes mellitus")",
                            R"(has "hypertension")", "BMI >= 30 kg/m2"},
                           TableGrouping::sex,
                           true});
    return record;
}

bool is_synthetic(Workspace& workspace) {
    const auto imports = list_imports(workspace);
    const auto is_real = [](const ImportRecord& record) {
        return !record.is_synthetic && record.added + record.facts > 0;
    };
    return !imports.empty() && std::ranges::none_of(imports, is_real);
}

} // namespace fcm

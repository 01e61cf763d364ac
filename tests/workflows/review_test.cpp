#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/base/system.h"
#include "core/base/zip.h"
#include "core/vocabulary/recipe.h"
#include "core/workflows/erasing/erasure.h"
#include "core/workflows/exporting/export_notes.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/reviewing/masking_policy.h"
#include "core/workflows/reviewing/sign_off.h"
#include "core/workflows/reviewing/term_list.h"
#include "core/workflows/training/train.h"
#include "core/workspace/catalogue.h"
#include "tests/support/clinic.h"
#include "tests/support/opt_out.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace fcm;
using namespace fcm::test;

namespace {

/// A workspace that is opened afresh for every step, as after a restart.
struct Ward {
    explicit Ward(std::string_view csv) { add(csv); }

    void add(std::string_view csv) const { import_notes(path, {.paths = {scratch.write("marlett-ivo.csv", csv)}}); }
    [[nodiscard]] std::string masked(NoteKey key, int level = 1) const {
        Project project(path);
        const Review review(project);
        return review.masked(review.load(key), level);
    }
    [[nodiscard]] NoteStatus status(NoteKey key) const { return Project(path).load(key).status; }
    ReviewEdit apply(const ReviewEdit& edit) const { // NOLINT(*-nodiscard)
        Project project(path);
        return Review(project).apply(edit);
    }
    ReviewEdit decide(NoteKey key, std::string_view words, const Decision& decision,
                      bool everywhere = false) const { // NOLINT(*-nodiscard)
        Project project(path);
        const auto note = Review(project).load(key);
        const auto begin = static_cast<std::uint32_t>(note.note.text.find(words));
        const NoteDecision here{begin, begin + static_cast<std::uint32_t>(words.size()), decision};
        return apply(everywhere ? Review(project).decide_everywhere(note, here) : Review::decide(note, here));
    }
    void approve(NoteKey key, int level = 1) const {
        Project project(path);
        const Review review(project);
        apply(review.approve(review.load(key), level));
    }
    [[nodiscard]] std::string exported(ExportRequest request, std::string_view name = "out.csv") const {
        Project project(path);
        request.file = scratch.path(name);
        export_notes(project, request);
        return read_file(request.file);
    }

    Scratch scratch;
    std::filesystem::path path = scratch.path("w.fcm");
};

const Decision as_name{.kind = SpanKind::identifier};
const Decision as_warfarin{.kind = SpanKind::term, .concept_id = "gone", .concept_name = "warfarin"};

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void an_approval_lasts_as_long_as_its_text() {
        const Ward ward("text\nHas anemia.\nAnemia again.\nHas gout.\n");
        for (const NoteKey key : {1, 2, 3}) {
            ward.approve(key);
        }
        Workspace workspace(ward.path);
        const Verdict verdict = *load_review(workspace, 1).verdict;
        QCOMPARE(verdict.text_hash, sha256("Has hematologic disorder."));
        QCOMPARE(verdict.user, login_name());
        const auto undo = ward.decide(1, "anemia", {}, true);
        QCOMPARE(ward.masked(2), "Anemia again.");
        QCOMPARE(count_by_status(workspace), (std::array<std::int64_t, 5>{2, 1}));
        ward.apply(undo);
        QCOMPARE(count_by_status(workspace), (std::array<std::int64_t, 5>{0, 3}));
    }

    void a_decision_everywhere_reaches_later_notes_with_their_own_context() {
        const Ward ward("text\nTakes the blue pill.\n");
        ward.decide(1, "blue pill", as_warfarin, true);
        ward.add("text\n\"Denies BLUE\npill use.\"\n");
        QCOMPARE(ward.masked(1), "Takes the anticoagulant.");
        QCOMPARE(ward.masked(2), "Denies [an anticoagulant] use.");
    }

    void an_unknown_word_is_released_once_but_never_as_someones_name() {
        const Ward ward("text\nHeld with the Quorbin today.\nDr. Quorbin saw her.\n");
        QCOMPARE(ward.masked(1, 0), "Held with the [NAME] today.");
        ward.decide(1, "Quorbin", {}, true);
        ward.add("text\nThe Quorbin was ready.\n");
        QCOMPARE(ward.masked(1, 3), "Held with the Quorbin today.");
        QCOMPARE(ward.masked(2, 3), "Dr. [NAME] saw her.");
        QCOMPARE(ward.masked(3, 3), "The Quorbin was ready.");
    }

    void a_correction_reaches_the_same_words_in_its_note() {
        const Ward ward("text\nTold bramble. Then bramble left.\nGout; gout; no gout.\nNo bramble.\n");
        ward.decide(1, "bramble", {.kind = SpanKind::identifier});
        QCOMPARE(ward.masked(1), "Told [NAME]. Then [NAME] left.");
        QCOMPARE(ward.masked(3), "No bramble.");
        ward.decide(2, "Gout", {.kind = SpanKind::term, .concept_name = "warfarin"});
        QCOMPARE(ward.masked(2), "Anticoagulant; anticoagulant; no [an anticoagulant].");
    }

    void possible_names_come_before_unknown_medical_words() {
        const Ward ward("text\nquorbling Pain and zorbling and vantling noted.\nThe form says Vantrelle.\n");
        Project project(ward.path);
        const Review review(project);
        QCOMPARE_GT(doubt_of(review.load(2)), doubt_of(review.load(1)));
        QCOMPARE(list_terms(project, {}).front().words, "Vantrelle");
    }

    void labels_are_masked_like_text_and_count_as_risk() {
        const Ward ward("text,labels\nSeen.,schizophrenia|History and Phy.\nSeen today.,heart_failure|History and "
                        "Phy.\nSeen again.,History and Phy.\n");
        const auto at = [&](int level) { return ward.exported({.level = level, .includes_unapproved = true}); };
        FCM_CONTAINS(at(0), "schizophrenia");
        FCM_CONTAINS(at(1), "[MENTAL_DISORDER]");
        FCM_CONTAINS(at(3), "History and Phy.");
        QVERIFY(!at(1).contains("schizo") && !at(1).contains("failure"));
        Project project(ward.path);
        const auto risk = measure_risk(project, {.known_facts = 2});
        QCOMPARE(risk.levels[2].riskiest.size(), 2UZ);
        QVERIFY(risk.levels[3].riskiest.empty());
    }

    void a_new_workspace_shows_sensitive_terms_and_their_details_by_category() {
        const Ward ward("text\nSchizophrenia (F20.0). Seen today. Gout (M10.9).\n");
        QCOMPARE(ward.masked(1, 0), "Schizophrenia (F20.0). Seen today. Gout (M10.9).");
        QVERIFY(ward.masked(1).starts_with("[MENTAL_DISORDER] ([CODE]).") && ward.masked(1).ends_with("(M10.9)."));
        ward.decide(1, "F20.0", {.kind = SpanKind::trait, .type = std::to_underlying(TraitType::code)});
        FCM_CONTAINS(ward.masked(1), "([CODE])");
        Project project(ward.path);
        save_policy(project, {.sensitive_by_category = false});
        QVERIFY(!ward.masked(1).contains('['));
    }

    void json_says_where_each_replacement_is_but_not_which_are_surrogates() {
        const Ward ward("text\n🙂 Dr. Zoë Vennick treats a farrier for gout.\n");
        const auto replaced = [&](bool uses_surrogates) {
            const auto note = nlohmann::json::parse(ward.exported(
                {.level = 3, .includes_unapproved = true, .uses_surrogates = uses_surrogates}, "out.jsonl"));
            const auto text = QString::fromStdString(note["text"]).toStdU32String();
            std::string found;
            for (const auto& place : note["replacements"]) {
                const std::size_t start = place["start"];
                found +=
                    fmt::format("{} {};", place["kind"].get<std::string>(),
                                QString::fromStdU32String(text.substr(start, place["end"].get<std::size_t>() - start))
                                    .toStdString());
            }
            return found;
        };
        QCOMPARE(replaced(false), "identifier [NAME];trait [OCCUPATION];concept MEDICAL_CONDITION;");
        QCOMPARE(replaced(true), "trait [OCCUPATION];concept MEDICAL_CONDITION;");
    }

    void accepting_an_acronym_everywhere_leaves_the_plain_word() {
        const Ward ward("text\nALL in 2019; all is well.\n");
        const Decision leukemia{.kind = SpanKind::term, .concept_name = "leukemia"};
        ward.decide(1, "ALL", leukemia);
        ward.decide(1, "ALL", leukemia, true);
        QCOMPARE(ward.masked(1, 3), "MEDICAL_CONDITION in 2019; all is well.");
    }

    void no_decision_on_a_term_reveals_a_name() {
        const Ward ward("patient_name,text\n,Takes Allegra daily.\n,Seen by Dr. Allegra today.\nOrla Vennick,Orla "
                        "Vennick is well.\n");
        ward.decide(1, "Allegra", {}, true);
        QCOMPARE(ward.masked(1), "Takes Allegra daily.");
        QVERIFY(!ward.masked(2).contains("Allegra"));
        FCM_CONTAINS(error_of([&] { ward.decide(3, "Vennick", {}); }), "always removed");
        ward.decide(3, "Orla Vennick is", {});
        QCOMPARE(ward.masked(3), "[NAME] is well.");
    }

    void covering_part_of_a_term_keeps_the_rest_masked() {
        const Ward ward("text\nHas Marfan syndrome.\n");
        ward.decide(1, "syndrome", as_name);
        QCOMPARE(ward.masked(1, 3), "Has MEDICAL_CONDITION [NAME].");
    }

    void decisions_survive_a_change_of_vocabulary() {
        const Ward ward("text\nTakes the blue pill for gout.\nTakes Zentrovia 5 mg daily.\n");
        ward.decide(1, "blue pill", as_warfarin);
        ward.decide(1, "gout", {});
        ward.approve(1);
        ward.approve(2);
        const auto local = ward.scratch.path("local.fcmv");
        compile_vocabulary(
            {standard_vocabulary_sources(), {ward.scratch.write("t.csv", "name,parent\nZentrovia,anticoagulant\n")}},
            local);
        Project stale(ward.path);
        const Project changed(ward.path, {}, AnnotatorChoice{local});
        QCOMPARE(ward.masked(1), "Takes the anticoagulant for gout.");
        QCOMPARE(ward.masked(2), "Takes anticoagulant 5 mg daily.");
        QVERIFY(ward.status(1) == NoteStatus::approved && ward.status(2) == NoteStatus::to_review);
        FCM_CONTAINS(stale.workspace().setting("annotated_with"), changed.vocabulary().fingerprint());
        FCM_CONTAINS(error_of([&] { stale.load(1); }), "changed this workspace's vocabulary");
    }

    void only_approved_notes_leave_and_no_id_with_them() {
        const Ward ward("note_id,patient_id,hospital,date,text,labels\n"
                        "NOTE-7731,MRN-4471902,St Olave,2024-03-14,=1+1 has anemia,Seen by Dr. Quarrin\n"
                        "NOTE-7732,MRN-4471902,St Olave,2024-03-24,Has gout.,\n"
                        "NOTE-7733,MRN-4471903,St Olave,2024-03-24,Has zorbitrexy.,\n"
                        "NOTE-7734,MRN-4471904,St Olave,,La paciente ingresa con dolor en el pecho desde ayer.,\n");
        FCM_CONTAINS(error_of([&] { (void)ward.exported({}); }), "3 not yet approved, 1 in another language");
        QVERIFY(!std::filesystem::exists(ward.scratch.path("out.csv")));
        FCM_CONTAINS(error_of([&] { ward.approve(4); }), "not in English");
        ward.approve(1, 1);
        ward.approve(2, 2);
        QCOMPARE(std::ranges::count(ward.exported({.level = 1}), '\n'), 2);
        QCOMPARE(std::ranges::count(ward.exported({.level = 2}), '\n'), 3);
        for (const auto* name : {"all.csv", "all.jsonl"}) {
            const auto all = ward.exported({.includes_unapproved = true}, name);
            for (const auto* secret :
                 {"NOTE-", "MRN-", "Olave", "2024-", "Quarrin", "marlett", "zorbitrexy", "dolor", "anemia"}) {
                QVERIFY2(!all.contains(secret), secret);
            }
        }
        FCM_CONTAINS(ward.exported({}), ",'=1+1 has hematologic disorder,");
        FCM_CONTAINS(error_of([&] { (void)ward.exported({.format = ExportFormat::csv}, "w.fcm"); }),
                     "exists and is not a masked export");
    }

    void a_zip_has_a_true_manifest_and_dates_keep_their_distance() {
        const Ward ward(
            "patient_id,date,text\nP1,2024-03-14,Seen on 14 March 2024.\nP1,2024-03-24,Back on 2024-03-24.\n");
        (void)ward.exported({.includes_unapproved = true, .shifts_dates = true}, "out.zip");
        std::map<std::string, std::string> files;
        ZipReader zip(ward.scratch.path("out.zip"));
        while (const auto entry = zip.next()) {
            std::string bytes(entry->size, '\0');
            QCOMPARE(zip.open()->read(bytes), bytes.size());
            files[entry->name] = bytes;
        }
        const auto manifest = nlohmann::json::parse(files.at("manifest.json"));
        const auto& lines = files.at(manifest["file"]);
        QCOMPARE(manifest["sha256"].get<std::string>(), sha256(lines));
        QCOMPARE(manifest["unapproved_count"].get<int>(), 2);
        const auto first = nlohmann::json::parse(lines.substr(0, lines.find('\n')));
        const auto second = nlohmann::json::parse(lines.substr(lines.find('\n')));
        const auto day = [](const nlohmann::json& note) {
            return QDate::fromString(QString::fromStdString(note["date"]), Qt::ISODate);
        };
        QCOMPARE(day(first).daysTo(day(second)), 10);
        QVERIFY(day(first) < QDate(2024, 3, 14));
        QCOMPARE(first["text"].get<std::string>(), "Seen on " + first["date"].get<std::string>() + ".");
        QVERIFY(first["patient_id"] == second["patient_id"] && first["id"] != second["id"]);
        QCOMPARE(import_notes(ward.scratch.path("other.fcm"), {.paths = {ward.scratch.path("out.zip")}}).added, 2);
    }

    void an_opt_out_outlasts_a_new_import() {
        const std::string csv = "patient_id,text,labels\n00417,Has gout.,A\npx9,Has asthma.,A\n418,Has eczema.,B\n";
        const Ward ward(csv);
        ward.approve(1);
        Project project(ward.path);
        QCOMPARE(test::opt_out(project, {"417", " PX9 "}).notes, 2);
        erase_import(project, 1);
        ward.add(csv + "00417,Gout again.,A\n");
        QCOMPARE(std::ranges::count(ward.exported({.includes_unapproved = true}), '\n'), 2);
        QCOMPARE(build_cohort(project, {}).summary().notes, 1);
        QCOMPARE(test::opt_out(project, {"417"}, Consent::opted_in).notes, 1);
    }

    void the_bound_on_misses_holds_and_is_tight() {
        QCOMPARE(bound_on_misses(40, 40, 3), 0);
        // With no miss in 59, 1 − 0.05^(1/59) = 4.95% for an endless batch.
        QCOMPARE(bound_on_misses(1'000'000, 59, 0) / 100, 495);
        std::mt19937 random(5);
        for (const int faulty : {4, 15, 60}) {
            std::vector<int> notes(200);
            std::fill_n(notes.begin(), faulty, 1);
            int too_low = 0;
            for (int trial = 0; trial < 2000; ++trial) {
                std::ranges::shuffle(notes, random);
                const auto misses = std::count(notes.begin(), notes.begin() + 40, 1);
                too_low += bound_on_misses(200, 40, misses) < faulty - misses ? 1 : 0;
            }
            QVERIFY(too_low < 125);
        }
    }

    void a_batch_needs_its_whole_sample_read() {
        const Ward ward(clinic_csv(30));
        Project project(ward.path);
        draw_sample(project, 1, 2, {});
        const auto sample = find_notes(project.workspace(), {.is_in_sample = true}, 0, 9);
        ward.decide(sample[0], "Seen", as_name);
        ward.approve(sample[0]);
        ward.approve(sample[1], 2);
        FCM_CONTAINS(error_of([&] { sign_off(project); }), "every note of the sample");
        ward.approve(sample[1]);
        QCOMPARE(batch_standing(project)->misses, 1);
        ward.add("text\nCame later.\n");
        QCOMPARE(sign_off(project).notes.size(), 28);
        QVERIFY(ward.status(31) == NoteStatus::to_review);
    }
};

const bool registered_review = register_test<ReviewTest>();
#include "review_test.moc"

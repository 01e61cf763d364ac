#include "tests/workflows/golden.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/masking/pseudonyms.h"
#include "core/workflows/models/model_file.h"
#include "core/workflows/report/report.h"
#include "core/workflows/reviewing/review.h"
#include "core/workflows/reviewing/sign_off.h"
#include "core/workflows/sharing/study_package.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/images.h"
#include "core/workspace/officer.h"
#include "core/workspace/runs.h"
#include "core/workspace/trial_store.h"

#include <QCryptographicHash>

using namespace fcm;
using namespace fcm::test;
using nlohmann::json;

namespace {

json decision_facts(const Decision& decision) {
    return {{"kind", decision.kind ? json(*decision.kind) : json()},          {"type", decision.type},
            {"concept", {decision.concept_id, decision.concept_name}},        {"lowest_level", decision.lowest_level},
            {"context", decision.context ? json(*decision.context) : json()}, {"finds_more", decision.finds_more}};
}

json review_facts(const ReviewedNote& note, const Review& review) {
    const Verdict& verdict = *note.review.verdict;
    json facts{{"text", note.note.text},
               {"masked", review.masked(note, verdict.level)},
               {"verdict", {verdict.is_approval, verdict.user, verdict.time, verdict.level, verdict.text_hash}},
               {"decisions", json::array()}};
    for (const auto& [begin, end, decision] : note.review.decisions) {
        facts["decisions"].push_back({{"begin", begin}, {"end", end}, {"decision", decision_facts(decision)}});
    }
    return facts;
}

/// That release withheld a German note, which now waits for review.
void count_as_withheld(json& counts) {
    counts["to_review"] = counts["to_review"].get<int>() - 1;
    counts["not_english"] = counts.value("not_english", 0) + 1;
}

} // namespace

class GoldenTest : public QObject {
    Q_OBJECT

    std::optional<Unpacked> files_;
    std::optional<Workspace> workspace_;

private Q_SLOTS:
    void init() {
        workspace_.reset();
        workspace_.emplace(files_.emplace("workspace.zip").path("study.fcm"));
        move_anchor(*workspace_, workspace_->path());
    }

    void no_row_is_lost() {
        const Project project(workspace_->path());
        FCM_NO_FAULTS(lost_rows("/workspace/rows", *workspace_));
        Database anchor(Anchor(*workspace_).path());
        FCM_NO_FAULTS(lost_rows("/workspace/anchor_rows", anchor));
        QVERIFY(!workspace_->query("PRAGMA foreign_key_check").next());
        json status = files_->run("status study.fcm");
        count_as_withheld(status["review"]);
        FCM_NO_FAULTS(differences("/workspace/status", status));
    }

    void notes_keep_their_decisions_and_approvals() {
        Project project(workspace_->path());
        const Review review(project);
        const Pseudonyms pseudonyms(workspace_->pseudonym_key());
        json facts;
        json notes;
        review.for_each_note("", {}, [&](const ReviewedNote& reviewed) {
            const Note& note = reviewed.note;
            notes.push_back({note.note_id, note.patient_id, note.hospital, note.date, note.text, note.labels, note.sex,
                             note.age.value_or(-1)});
            if (reviewed.annotation.language == Language::german && reviewed.status == NoteStatus::to_review) {
                facts["statuses"]["Not in English"].push_back(note.note_id);
            } else if (reviewed.status != NoteStatus::to_review) {
                facts["statuses"][note_status_names.at(std::to_underlying(reviewed.status))].push_back(note.note_id);
            }
            if (reviewed.review.verdict) {
                facts["reviewed"][note.note_id] = review_facts(reviewed, review);
                facts["pseudonyms"][note.patient_id] = {pseudonyms.patient(note), pseudonyms.date_shift(note)};
            }
        });
        facts["sha256"] = sha256(notes.dump());
        for (const auto& [wording, decision] : review.term_decisions()) {
            facts["term_decisions"][wording] = decision_facts(decision);
        }
        const BatchStanding batch = batch_standing(project).value();
        facts["batch"] = {{"level", batch.level}, {"notes", batch.notes}, {"unread", batch.unread}};
        facts["found_by_search"] = find_notes(*workspace_, {.search = "\"bluebell wing\""}, 0, -1);
        FCM_NO_FAULTS(differences("/workspace/notes", facts));
        json policy = files_->run("policy study.fcm");
        policy["lifted_concepts"] = policy["lifted_concepts"].get<int>() - 3; // Those of the German note
        FCM_NO_FAULTS(differences("/workspace/policy", policy));
        // That release did not mask labels. Nothing else in the file may differ.
        json report = files_->run("export study.fcm masked.csv --level 2 --shift-dates");
        count_as_withheld(report["left_out"]);
        auto file = QByteArray::fromStdString(read_file(files_->path("masked.csv")));
        file.replace(",[CARDIOVASCULAR_ANATOMY]\n", ",Heart\n").replace(",[RESPIRATORY_ANATOMY]\n", ",Lung\n");
        report["sha256"] = QCryptographicHash::hash(file, QCryptographicHash::Sha256).toHex().toStdString();
        FCM_NO_FAULTS(differences("/workspace/export", report));
    }

    void images_keep_their_pixels() {
        json images;
        for (const ImageKey key : find_images(*workspace_, {})) {
            const StoredImage image = load_image(*workspace_, key);
            images.push_back({image.name, image.hospital, image.patient_id, image.labels, image.is_opted_out,
                              sha256(load_png(*workspace_, key))});
        }
        FCM_NO_FAULTS(differences("/workspace/images", {{"count", images.size()}, {"sha256", sha256(images.dump())}}));
    }

    void a_trial_keeps_its_rules_its_choices_and_its_count() {
        json choices;
        for (const auto& [note, decision] : load_decisions(*workspace_, find_trial(*workspace_, "lungs")).by_note) {
            choices[std::to_string(note)] = choice_names.at(std::to_underlying(decision.choice));
        }
        FCM_NO_FAULTS(differences("/workspace/trial", {{"choices", choices},
                                                       {"rules", files_->run("trials show study.fcm lungs")},
                                                       {"count", files_->run("trials count study.fcm lungs --last")}}));
    }

    void runs_keep_their_scores_and_weights() {
        FCM_NO_FAULTS(differences("/workspace/runs", saved_runs(*workspace_)));
        for (const RunRecord& run : list_runs(*workspace_)) {
            QVERIFY(files_->run(QString("export-model study.fcm model.safetensors --run %1").arg(run.key))["run"] ==
                    run.key);
        }
        const Study study = study_from_toml(load_study(*workspace_, "in hand"), "study.fcm");
        FCM_NO_FAULTS(
            differences("/workspace/study", {study.name, study.labels, study.epsilon, study.level, study.steps}));
    }

    void a_real_run_of_0_1_is_not_said_to_be_covered_and_its_figures_are_not_shared() {
        Project project(workspace_->path());
        const RunResult run = find_subject(project, {}, Edition::shareable).saved.value().result;
        QVERIFY(run.coverage == Coverage::paid_for && !run.is_covered());
        FCM_CONTAINS(privacy_statement(run), "NOT COVERED BY ε");
        QVERIFY(!share_study(project, {}, files_->path("study.zip")).results);
        for (const Edition edition : {Edition::internal, Edition::shareable}) {
            FCM_CONTAINS(report_html(build_report(
                             project, {edition, {.run = find_subject(project, {}, Edition::shareable).saved->key}})),
                         "did not have the ε that it states");
        }
        QVERIFY(has_rehearsed(*workspace_));
    }

    void the_ledger_and_the_log_go_on() {
        const json before = files_->run("budget show study.fcm");
        FCM_NO_FAULTS(differences("/workspace/ledger", before));
        FCM_NO_FAULTS(differences("/workspace/log", log_facts(*workspace_)));
        const LogCheck check = verify_log(*workspace_);
        QVERIFY2(check.is_intact && check.standing == Standing::current, check.verdict.c_str());

        QVERIFY(files_->run("trials count study.fcm lungs --epsilon 0.25 --real").is_object());
        json charges = files_->run("budget show study.fcm")["charges"];
        charges.erase(0);
        QVERIFY(charges == before["charges"]);
        QVERIFY(verify_log(*workspace_).is_intact);
    }

    void a_copy_keeps_its_charges_and_spends_only_once_reconciled_data() {
        QTest::addColumn<bool>("has_anchor");
        QTest::newRow("with its anchor") << true;
        QTest::newRow("on another computer") << false;
    }

    void a_copy_keeps_its_charges_and_spends_only_once_reconciled() {
        QFETCH(const bool, has_anchor);
        move_anchor(*workspace_, files_->path("original.fcm"));
        workspace_.reset();
        if (!has_anchor) {
            std::filesystem::remove_all(files_->path("state"));
        }
        Workspace copy(files_->path("study.fcm"));
        QCOMPARE(verify_log(copy).standing, has_anchor ? Standing::copy : Standing::unanchored);
        QVERIFY(verify_log(copy).is_intact);
        const auto spend = [&] {
            std::ignore = files_->run("train study.fcm --labels Heart,Lung --level 2 --steps 2 --epsilon 1 --real");
        };
        FCM_CONTAINS(error_of(spend), "reconcile");

        FCM_CONTAINS(error_of([&] { const Officer officer(copy, "another officer"); }), "not the privacy officer's");
        QCOMPARE(Officer(copy, golden_passphrase).reconcile(), 0);
        FCM_NO_FAULTS(differences("/workspace/ledger/charges", files_->run("budget show study.fcm")["charges"]));
        FCM_NO_FAULTS(error_of(spend));
        QVERIFY(verify_log(copy).is_intact);
    }

    void the_anchor_brings_back_charges_that_were_deleted() {
        workspace_->run_script("DELETE FROM main.charges; DELETE FROM main.charged_hospitals");
        QCOMPARE(verify_log(*workspace_).standing, Standing::behind);
        QCOMPARE(Officer(*workspace_, golden_passphrase).reconcile(),
                 std::ssize(recorded("/workspace/ledger/charges")));
        FCM_NO_FAULTS(differences("/workspace/ledger/charges", files_->run("budget show study.fcm")["charges"]));
    }
};

static const bool registered = register_test<GoldenTest>();

#include "golden_test.moc"

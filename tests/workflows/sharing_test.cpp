#include "core/base/files.h"
#include "core/base/zip.h"
#include "core/workflows/sharing/study_package.h"
#include "core/workflows/training/train.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/backup.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/ledger.h"
#include "tests/support/test_main.h"
#include "tests/support/two_hospitals.h"

#include <QXmlStreamReader>

namespace fcm {

using test::error_of;

class SharingTest : public QObject {
    Q_OBJECT

    using Parts = std::map<std::string, std::string>;

    test::Scratch scratch_;
    std::optional<Project> project_;
    const std::filesystem::path zip_ = scratch_.path("study.zip");
    const Study study_{.name = "Hearts & <lungs>", .labels = {"Heart", "Lung"}, .epsilon = 3, .steps = 8};

    Parts unpacked() {
        Parts parts;
        for (ZipReader zip(zip_); const auto entry = zip.next();) {
            parts[entry->name] = zip.open()->read_up_to(entry->size);
        }
        return parts;
    }

    std::filesystem::path packed(const Parts& parts, const std::string& folder = {}) {
        ZipWriter zip(scratch_.path("again.zip"));
        for (const auto& [name, bytes] : parts) {
            zip.begin(folder + name);
            zip.write(bytes);
        }
        zip.commit();
        return scratch_.path("again.zip");
    }

private Q_SLOTS:
    void initTestCase() { project_.emplace(test::make_two_hospitals(scratch_, "study.fcm")); }

    void a_rehearsal_is_never_shared() {
        const auto key = train(*project_, study_, {}).key;
        FCM_CONTAINS(error_of([&] { share_study(*project_, {.run = key}, zip_); }), "is a rehearsal");
        QVERIFY(!std::filesystem::exists(zip_));
        QVERIFY(!share_study(*project_, {}, zip_).results);
        share_study(*project_, {.study = study_}, zip_);
        QVERIFY(!unpacked().contains("results.json") && !unpacked().contains("figures/auroc.svg"));
        QVERIFY(read_study(zip_) == study_);
    }

    void a_real_run_opens_without_the_workspace() {
        Study real = study_;
        real.real = true;
        const RunResult run = train(*project_, real, {}).result;
        train(*project_, study_, {});
        share_study(*project_, {}, zip_);
        const SharedStudy shared = open_shared_study(zip_);
        QVERIFY(shared.study == study_);
        QVERIFY(shared.results->scores() == run.scores() && shared.results->sites == run.sites);
        QVERIFY(shared.results->weights.empty());
        QCOMPARE(shared.results->seconds + shared.results->curves.front().points.back().seconds, 0);
        QVERIFY(shared.report_pdf.starts_with("%PDF"));
        QCOMPARE(list_events(project_->workspace(), -1, "share").size(), 3UZ);
    }

    void it_holds_no_note_and_its_figures_are_well_formed() {
        const Parts parts = unpacked();
        QCOMPARE(parts.size(), 9UZ);
        FCM_CONTAINS(parts.at("figures/auroc.svg"), ">Heart<");
        for (const auto& [name, bytes] : parts) {
            for (const auto* secret : {"note-7", "patient-7", "acromegaly", "Lonely", "not_covered_by_epsilon"}) {
                QVERIFY2(!bytes.contains(secret), name.c_str());
            }
            if (name.ends_with(".svg")) {
                QXmlStreamReader xml(QByteArray::fromStdString(bytes));
                QVERIFY(xml.readNextStartElement());
                xml.skipCurrentElement();
                QVERIFY(!xml.hasError());
            }
        }
    }

    void a_zip_that_was_packed_again_opens_unless_it_was_changed() {
        Parts parts = unpacked();
        QVERIFY(open_shared_study(packed(parts, "study/")).results);
        parts["results.json"] += ' ';
        FCM_CONTAINS(error_of([&] { open_shared_study(packed(parts)); }), "results.json is missing, or was changed");
        for (const auto* manifest : {"", "[]", R"({"format": 3})"}) {
            parts["manifest.json"] = manifest;
            FCM_CONTAINS(error_of([&] { open_shared_study(packed(parts)); }), "not a shared FedCliMask study");
        }
        parts["manifest.json"] = R"({"format": "fedclimask-study", "version": 2})";
        FCM_CONTAINS(error_of([&] { open_shared_study(packed(parts)); }), "later version");
        parts["manifest.json"] = R"({"format": "fedclimask-study", "version": 1, "sha256": 7})";
        FCM_CONTAINS(error_of([&] { open_shared_study(packed(parts)); }), "study.toml is missing");
        FCM_CONTAINS(error_of([&] { open_shared_study(scratch_.write("cut.zip", read_file(zip_).substr(0, 900))); }),
                     "cut short");
    }

    void a_backup_is_whole_private_and_cannot_spend() {
        Workspace other(project_->workspace().path());
        const auto file = scratch_.path("it's a copy.fcm");
        back_up(project_->workspace(), file);
        QCOMPARE(QFile(file).permissions() & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        FCM_CONTAINS(error_of([&] { back_up(project_->workspace(), file); }), "never replaces");
        FCM_CONTAINS(error_of([&] { back_up(project_->workspace(), scratch_.path("no/b.fcm")); }), "cannot be written");

        Workspace copy(file);
        QCOMPARE(count_notes(copy), test::north_patients + test::south_patients);
        QCOMPARE(find_notes(copy, {.search = "acromegaly"}, 0, -1).size(), 1UZ);
        QCOMPARE(list_charges(copy).size(), 1UZ);
        QVERIFY(verify_log(copy).is_intact);
        QCOMPARE(Anchor(copy).standing(), Standing::copy);
        QCOMPARE(Anchor(other).standing(), Standing::current);
    }
};

static const bool registered = test::register_test<SharingTest>();

} // namespace fcm

#include "sharing_test.moc"

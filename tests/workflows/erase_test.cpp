#include "core/base/files.h"
#include "core/base/text.h"
#include "core/workflows/erasing/erasure.h"
#include "core/workflows/reviewing/review.h"
#include "core/workflows/training/train.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/ledger.h"
#include "core/workspace/runs.h"
#include "tests/support/radiographs.h"
#include "tests/support/test_main.h"
#include "tests/support/two_hospitals.h"

namespace fcm {

using test::error_of;

class EraseTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;

    static void mask_everywhere(Project& project, NoteKey key, std::string_view words) {
        Review review(project);
        const auto note = review.load(key);
        const auto begin = static_cast<std::uint32_t>(note.note.text.find(words));
        const auto end = static_cast<std::uint32_t>(begin + words.size());
        review.apply(review.decide_everywhere(note, {begin, end, {.kind = SpanKind::identifier}}));
    }

private Q_SLOTS:
    void no_byte_of_the_patient_stays() {
        const auto path = test::make_two_hospitals(scratch_, "study.fcm");
        import_notes(path, {.paths = {scratch_.write("Quenneville.csv",
                                                     "note_id,patient_id,hospital,labels,text\n"
                                                     "zq-note-1,00ZX81,North,Xanthic,Known as wozzlebee. Has asthma.\n"
                                                     "zq-note-2,zx81,North,Heart,Vexillologist with angina.\n"
                                                     "zq-note-3,zx81,North,,\n")}});
        Project project(path);
        Workspace& workspace = project.workspace();
        const Patient patient = find_patient(workspace, " ZX81 ", "");
        QCOMPARE(patient.notes.size(), 2UZ);
        mask_everywhere(project, patient.notes[0], "wozzlebee");
        mask_everywhere(project, patient.notes[1], "angina");
        train(project, {.steps = 2}, {});
        const auto real = train(project, {.labels = {"Heart"}, .steps = 2, .real = true}, {}).key;
        const std::array traces{"quenneville", "zx81", "zq-note", "xanthic", "wozzlebee", "vexillologist"};
        for (const auto* trace : traces) {
            QVERIFY2(lower_case(read_file(path)).contains(trace), trace);
        }

        const Erasure erased = erase_patient(project, patient);
        QCOMPARE(erased.notes, 2);
        QCOMPARE(erased.rehearsals, 1);
        for (const auto* trace : traces) {
            QVERIFY2(!lower_case(read_file(path)).contains(trace), trace);
        }
        QCOMPARE(workspace.integer("PRAGMA freelist_count"), 0);
        QCOMPARE(count_notes(workspace), test::north_patients + test::south_patients);
        QCOMPARE(find_notes(workspace, {.search = "acromegaly"}, 0, -1).size(), 1UZ);
        QCOMPARE(load_term_decisions(workspace).size(), 1UZ);
        QCOMPARE(list_runs(workspace).at(0).key, real);
        QCOMPARE(list_charges(workspace).size(), 1UZ);
        QVERIFY(verify_log(workspace).is_intact);
        QCOMPARE(Anchor(workspace).standing(), Standing::current);
    }

    void images_go_with_their_patient() {
        const auto path = scratch_.path("chest.fcm");
        const auto dicom = [&](const std::string& name, unsigned seed, const std::string& id) {
            const auto pixels = test::invented_picture(seed).pixels;
            scratch_.write("chest/" + name,
                           test::Dicom(32, 32, 8, {pixels.begin(), pixels.end()}).set(0x0010'0020, id).file());
        };
        dicom("a.dcm", 1, "MRN41");
        dicom("b.dcm", 2, "MRN42");
        dicom("c.dcm", 3, "MRN42");
        scratch_.write("chest/Wozzle.png", to_png(test::invented_picture(4)));
        scratch_.write("chest/nobody.png", to_png(test::invented_picture(5)));
        import_notes(path,
                     {.paths = {scratch_.write("chest/list.csv", "path,patient_id,Mass\na.dcm,ZX81,1\nb.dcm,,0\n"
                                                                 "c.dcm,,0\nWozzle.png,zx81,1\nnobody.png,,0\n")}});
        import_notes(path, {.paths = {scratch_.write("notes.csv", "patient_id,text\nmrn42,Gout.\nother,Angina.\n")}});
        Project project(path);
        Workspace& workspace = project.workspace();
        const Patient by_table = find_patient(workspace, "zx81", "");
        QCOMPARE(by_table.images.size(), 2UZ);
        QCOMPARE(find_patient(workspace, "MRN41", "").images.size(), 2UZ);
        save_features(workspace, by_table.images[0], "a backbone", std::array{1.0F});
        const auto png = load_png(workspace, by_table.images[0]).substr(100, 40);
        QVERIFY(read_file(path).contains(png));

        QCOMPARE(erase_patient(project, by_table).images, 2);
        QVERIFY(!read_file(path).contains(png));
        for (const auto* trace : {"zx81", "wozzle", "a backbone"}) {
            QVERIFY2(!lower_case(read_file(path)).contains(trace), trace);
        }
        const Erasure erased =
            erase_patient(project, patient_of_image(workspace, find_images(workspace, {.search = "MRN42"}).at(0)));
        QCOMPARE(std::pair(erased.notes, erased.images), std::pair(1L, 2L));
        QCOMPARE(patient_of_image(workspace, find_images(workspace, {}).at(0)).images.size(), 1UZ);
        QCOMPARE(count_images(workspace), 1);
        QCOMPARE(count_notes(workspace), 1);
    }

    void an_id_must_name_one_patient() {
        const auto path = scratch_.path("twins.fcm");
        import_notes(path, {.paths = {scratch_.write("twins.csv", "note_id,patient_id,hospital,text\na,7,North,Gout.\n"
                                                                  "b,7,South,Angina.\nc,,South,Asthma.\n")}});
        Project project(path);
        Workspace& workspace = project.workspace();
        FCM_CONTAINS(error_of([&] { find_patient(workspace, "7", ""); }), "North and at South");
        for (const auto* id : {"", "8", "a", "%"}) {
            FCM_CONTAINS(error_of([&] { find_patient(workspace, id, ""); }), "No patient has that id");
        }
        QCOMPARE(find_patient(workspace, "c", "").hospital, "South");

        std::stop_source stop;
        const Progress cancelled([&](std::string_view, double) { stop.request_stop(); }, stop.get_token());
        QCOMPARE(error_of([&] { erase_patient(project, find_patient(workspace, "7", "south"), cancelled); }),
                 "Cancelled.");
        QCOMPARE(count_notes(workspace), 3);
        erase_patient(project, find_patient(workspace, "7", "south"));
        QCOMPARE(find_patient(workspace, "7", "").hospital, "North");
        QCOMPARE(list_imports(workspace).at(0).source, "twins.csv");
    }
};

static const bool registered = test::register_test<EraseTest>();

} // namespace fcm

#include "erase_test.moc"

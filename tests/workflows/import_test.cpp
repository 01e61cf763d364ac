#include "core/base/files.h"
#include "core/workflows/erasing/erasure.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/importing/side_lists.h"
#include "core/workspace/catalogue.h"
#include "tests/support/clinic.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace fcm;
using namespace fcm::test;

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_workspace_is_one_file_for_its_owner() {
        const Scratch scratch;
        import_notes(scratch.path("w.fcm"), {.paths = {scratch.write("in/a.csv", clinic_csv(5))}});
        using enum std::filesystem::perms;
        QVERIFY(std::filesystem::status(scratch.path("w.fcm")).permissions() == (owner_read | owner_write));
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), QStringList{"w.fcm"});
        QCOMPARE(Workspace(scratch.path("w.fcm")).integer("PRAGMA user_version"), Workspace::schema_version);
    }

    void the_same_notes_again_add_nothing() {
        const Scratch scratch;
        const auto first = scratch.write("a.csv", "patient_id,hospital,text,labels\nP1,North,\"Gout.\nWell.\",Joint\n");
        const auto resaved =
            scratch.write("b.csv", "Patient_ID;Hospital;Text;Labels\r\nP1;NORTH;\"Gout.\r\nWell.\";joint|Pain\r\n");
        QCOMPARE(import_notes(scratch.path("w.fcm"), {.paths = {first}}).added, 1);
        const auto again = import_notes(scratch.path("w.fcm"), {.paths = {first, resaved}});
        QCOMPARE(again.added, 0);
        QCOMPARE(again.repeated, 2);
        QCOMPARE(Project(scratch.path("w.fcm")).load(1).note.labels, (std::vector<std::string>{"Joint", "Pain"}));
    }

    void a_failed_import_changes_nothing() {
        const Scratch scratch;
        const auto path = scratch.path("w.fcm");
        const auto good = scratch.write("good.csv", clinic_csv(4000));
        const auto bad = scratch.write("bad.jsonl", "{\"text\": \"Gout\"}\n{\"text\": secret\n");
        const auto message = error_of([&] { import_notes(path, {.paths = {good, bad}}); });
        FCM_CONTAINS(message, "bad.jsonl");
        QVERIFY(!message.contains("secret"));
        QVERIFY(!std::filesystem::exists(path));

        import_notes(path, {.paths = {scratch.write("a.txt", "Has gout.")}});
        const auto before = read_file(path);
        QVERIFY(!error_of([&] { import_notes(path, {.paths = {good, bad}}); }).empty());
        std::stop_source stop;
        const Progress cancelling(
            [&](std::string_view stage, double) { stage.starts_with("Telling patients") && stop.request_stop(); },
            stop.get_token());
        QCOMPARE(
            error_of([&] { import_notes(path, {.paths = {scratch.write("many.csv", clinic_csv(9000))}}, cancelling); }),
            "Cancelled.");
        QVERIFY(read_file(path) == before);
    }

    void letters_are_labelled_by_their_file_names() {
        const Scratch scratch;
        for (const auto* name : {"letters/a/1.txt", "letters/b/1.txt", "letters/b/2.txt"}) {
            std::filesystem::create_directories(scratch.path(name).parent_path());
            std::ignore = scratch.write(name, fmt::format("Gout, in {}.", name));
        }
        const auto import_with = [&](const char* rows) {
            import_notes(scratch.path("w.fcm"),
                         {.paths = {scratch.path("letters")},
                          .labels_file = scratch.write("labels.csv", std::string("note_id,labels\n") + rows)});
        };
        FCM_CONTAINS(error_of([&] { import_with("1.txt,Heart\n"); }), "its id is in use");
        import_with("b/1.txt,Heart\n2.TXT,Lung\n");
        Project project(scratch.path("w.fcm"));
        QVERIFY(project.load(1).note.labels.empty());
        QCOMPARE(project.load(2).note.labels, std::vector<std::string>{"Heart"});
        QCOMPARE(project.load(3).note.labels, std::vector<std::string>{"Lung"});
    }

    void other_files_are_left_alone() {
        const Scratch scratch;
        const auto notes = scratch.write("notes.csv", clinic_csv(40));
        FCM_CONTAINS(error_of([&] { import_notes(notes, {.paths = {notes}}); }), "not a FedCliMask workspace");
        QCOMPARE(read_file(notes), clinic_csv(40));
        import_notes(scratch.path("w.fcm"), {.paths = {notes}});
        FCM_CONTAINS(error_of([&] { create_demo(scratch.path("w.fcm")); }), "holds real notes");
        Workspace(scratch.path("w.fcm")).run_script("PRAGMA user_version = 99");
        FCM_CONTAINS(error_of([&] { Project(scratch.path("w.fcm")); }), "later version");
    }

    void labels_join_on_patient_or_note() {
        const Scratch scratch;
        const auto path = scratch.path("w.fcm");
        const auto notes = scratch.write("n.csv", "note_id,patient_id,text\nN1,P1,Gout.\nN2,P1,Well.\nN3,P2,Asthma.\n");
        import_notes(path, {.paths = {notes}, .labels_file = scratch.write("l.csv", "patient_id,labels\nP1,Joint\n")});
        Workspace workspace(path);
        QCOMPARE(attach_labels(workspace, scratch.write("m.csv", "note_id,Lung\nN3,1\nN1,0\n"), {}, "").notes, 2);
        const auto labels = list_labels(workspace);
        QCOMPARE(labels.size(), 2);
        QCOMPARE(find_notes(workspace, {.label = labels[0].key}, 0, 9), (std::vector<NoteKey>{1, 2}));
        QCOMPARE(find_notes(workspace, {.label = labels[1].key}, 0, 9), (std::vector<NoteKey>{3}));
        FCM_CONTAINS(
            error_of([&] { attach_labels(workspace, scratch.write("x.csv", "patient_id,labels\nQ,A\n"), {}, ""); }),
            "none of its ids");
    }

    void what_is_typed_in_a_search_stays_text() {
        const Scratch scratch;
        import_notes(scratch.path("w.fcm"),
                     {.paths = {scratch.write(
                          "n.csv", "note_id,text\nX-1,Chest pain or gout.\nX-2,Pain in the chest. Café.\n")}});
        Workspace workspace(scratch.path("w.fcm"));
        const std::map<std::string, std::size_t> hits{{"chest PAIN", 2}, {"\"chest pain\"", 1},
                                                      {"\"chest pa", 0}, {"gou*", 1},
                                                      {"cafe", 1},       {"X-2", 1},
                                                      {"pain OR", 1},    {"NOT gout", 0},
                                                      {"text:gout", 0},  {"'; DROP TABLE notes; --", 0},
                                                      {"\"", 0},         {"*", 0},
                                                      {" ", 2}};
        for (const auto& [search, count] : hits) {
            QVERIFY2(find_notes(workspace, {.search = search}, 0, 9).size() == count, search.c_str());
        }
    }

    void erasing_leaves_no_trace_in_the_file() {
        const Scratch scratch;
        const auto path = scratch.path("w.fcm");
        const auto wrong = import_notes(path, {.paths = {scratch.write("a.txt", "Seen by quarringtonia today.")}});
        import_notes(path, {.paths = {scratch.write("b.txt", "Has gout.")}});
        Project project(path);
        QVERIFY(read_file(path).contains("quarringtonia"));
        QCOMPARE(erase_import(project, wrong.key).notes, 1);
        QVERIFY(!read_file(path).contains("quarringtonia"));
        QCOMPARE(find_notes(project.workspace(), {.search = "gout"}, 0, 9).size(), 1);
    }
};

const bool registered_import = register_test<ImportTest>();
#include "import_test.moc"

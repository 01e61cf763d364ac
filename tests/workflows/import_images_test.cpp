#include "core/base/text.h"
#include "core/workflows/erasing/erasure.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workspace/images.h"
#include "core/workspace/ledger.h"
#include "tests/support/archives.h"
#include "tests/support/opt_out.h"
#include "tests/support/radiographs.h"
#include "tests/support/test_main.h"

using namespace fcm;
using namespace fcm::test;

namespace {

std::string png(unsigned seed) { return to_png(invented_picture(seed)); }

/// A line for each image: "PATIENT;SEX;AGE;LABELS".
std::string contents(const std::filesystem::path& path) {
    Workspace workspace(path);
    std::string lines;
    for (const ImageKey key : find_images(workspace, {})) {
        const StoredImage image = load_image(workspace, key);
        lines += fmt::format("{};{};{};{}\n", image.is_opted_out ? "out" : image.patient_id, image.sex,
                             image.age.value_or(0), join(image.labels, "|"));
    }
    return lines;
}

} // namespace

class ImportImagesTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> scratch_;

    [[nodiscard]] std::filesystem::path path() const { return scratch_->path("w.fcm"); }
    ImportRecord import_list(std::string_view name, std::string_view csv, ImportRequest request = {}) {
        request.paths.insert(request.paths.begin(), scratch_->write(name, csv));
        return import_notes(path(), request);
    }

private Q_SLOTS:
    void init() { scratch_.emplace(); }

    void reads_chexpert_with_each_choice_for_uncertain_findings() {
        for (const auto [seed, name] : std::views::enumerate(std::array{"1/study1", "1/study2", "2/study1"})) {
            scratch_->write(fmt::format("renamed/train/patient0000{}/view1_frontal.jpg", name), png(seed));
        }
        const auto* csv =
            "Path,Sex,Age,Frontal/Lateral,AP/PA,No Finding,Cardiomegaly,Edema\n"
            "CheXpert-v1.0-small/train/patient00001/study1/view1_frontal.jpg,Female,68,Frontal,AP,1.0,,0.0\n"
            "CheXpert-v1.0-small/train/patient00001/study2/view1_frontal.jpg,Female,69,Lateral,,,-1.0,1.0\n"
            "CheXpert-v1.0-small/train/patient00002/study1/view1_frontal.jpg,Unknown,41,Frontal,PA,,1.0,\n";
        const auto with = [](std::string_view second) {
            return fmt::format(
                "patient00001;female;68;No Finding\npatient00001;female;69;{}\npatient00002;;41;Cardiomegaly\n",
                second);
        };
        QCOMPARE(import_list("renamed/train.csv", csv, {.uncertain = Uncertain::positive}).uncertain, 1);
        QCOMPARE(contents(path()), with("Cardiomegaly|Edema"));
        QCOMPARE(import_list("renamed/train.csv", csv).repeated, 3);
        QCOMPARE(contents(path()), with("Edema"));
        std::filesystem::remove(path());
        const auto record = import_list("renamed/train.csv", csv, {.uncertain = Uncertain::skip});
        QCOMPARE(record.added, 2);
        QCOMPARE(record.skipped, 1);
    }

    void finds_nih_images_in_folders_and_archives() {
        scratch_->write("nih/images_001/images/00000002_000.png", png(1));
        scratch_->write("nih/images_002.tar.gz", gzip_of(tar_of({{"images/00000005_000.jpg", png(2)}})));
        const auto record =
            import_list("nih/Data_Entry_2017.csv", "Image Index,Finding Labels,Follow-up #,Patient ID,Patient "
                                                   "Age,Patient Gender,View Position,OriginalImage[Width,Height],\n"
                                                   "00000002_000.png,No Finding,0,2,080Y,M,PA,2500,2048,\n"
                                                   "00000005_000.png,Mass|Edema,1,5,414,F,AP,2500,2048,\n"
                                                   "00000006_000.png,Mass,0,6,50,F,AP,2500,2048,\n");
        QCOMPARE(contents(path()), "2;male;80;No Finding\n5;female;0;Edema|Mass\n");
        QCOMPARE(record.skipped, 1);
        QCOMPARE(import_notes(path(), {.paths = {scratch_->path("nih")}}).repeated, 2);
        QCOMPARE(import_list("elsewhere/list.csv", "Image Index\n00000005_000.png\n",
                             {.paths = {scratch_->path("nih/images_002.tar.gz")}})
                     .repeated,
                 1);
    }

    void two_files_that_could_be_one_row_are_an_error() {
        scratch_->write("train/1.png", png(1));
        scratch_->write("test/1.png", png(2));
        FCM_CONTAINS(error_of([&] { import_list("list.csv", "path,patient_id,Mass\n1.png,A,1\n"); }),
                     "two different files");
        QVERIFY(!std::filesystem::exists(path()));
    }

    void reads_a_list_as_a_spreadsheet_saves_it() {
        scratch_->write("films/a.png", png(1));
        scratch_->write("films/b.png", png(2));
        import_list("list.csv", "\xEF\xBB\xBF"
                                "Chest films;;;\r\n\r\nFile Name;Patient "
                                "ID;Mass;Edema\r\nfilms\\a.png;7,0;1,0;FALSE\r\n;;;\r\nfilms\\b.png ;8;−1;Yes\r\n");
        QCOMPARE(contents(path()), "7;;0;Mass\n8;;0;Edema\n");
        FCM_CONTAINS(
            error_of([&] { import_list("bad.csv", "path,Mass\nfilms/a.png,1\nfilms/a.png,0\nfilms/b.png,2\n"); }),
            "row 3: column \"Mass\"");
        const auto notes = scratch_->write("notes.csv", "text,file\nHas gout.,a.png\n");
        FCM_CONTAINS(error_of([&] { import_notes(path(), {.paths = {scratch_->path("list.csv"), notes}}); }),
                     "separately");
        QVERIFY(!import_notes(path(), {.paths = {notes}}).holds_images);
    }

    void a_corrupt_image_is_named_and_skipped() {
        scratch_->write("good.png", png(1));
        scratch_->write("cut.png", png(2).substr(0, 200));
        std::filesystem::resize_file(scratch_->write("huge.png", png(3)), 300U << 20U);
        const auto record =
            import_list("list.csv", "path,patient_id,Mass\ncut.png,A,1\ngood.png,B,1\ngone.png,C,0\nhuge.png,D,0\n");
        QCOMPARE(record.added, 1);
        Workspace workspace(path());
        const auto skipped = list_skipped(workspace, record.key, -1) | std::views::transform([](const Skipped& each) {
                                 return each.origin + ": " + each.reason;
                             });
        QCOMPARE(join(skipped, "\n"),
                 "cut.png: It is a damaged PNG file, or is cut short.\ngone.png: There is no such file.\n"
                 "huge.png: It is larger than 256 MB, which is the limit.");
        FCM_CONTAINS(error_of([&] { import_list("none.csv", "path,Mass\ncut.png,1\n"); }),
                     "no images were found. Skipped cut.png");
    }

    void dicom_identifiers_are_not_stored_and_still_group_and_opt_out() {
        scratch_->write("1.2.826.0.1.77777.1", Dicom(2, 1, 8, {0, 9}).file());
        scratch_->write("Quillfeather/2", Dicom(2, 1, 8, {9, 0}).file());
        scratch_->write("3.dcm", Dicom(2, 2, 8, {0, 9, 9, 0}).set(0x0010'0020, "Anonymous").file());
        import_list("list.csv", "path,Mass\n1.2.826.0.1.77777.1,1\nQuillfeather/2,0\n3.dcm,0\n");
        for (const auto* identifier : {"quillfeather", "rosalind", "8675309", "77777"}) {
            QVERIFY2(!lower_case(read_file(path())).contains(identifier), identifier);
        }
        Project project(path());
        QCOMPARE(count_image_patients(project.workspace()).patients, 2);
        QCOMPARE(count_image_patients(project.workspace()).notes_without_id, 1);
        QCOMPARE(test::opt_out(project, {"mrn8675309", "anonymous"}).images, 2);
        scratch_->write("4.png", png(4));
        import_list("coded.csv", "path,patient_id,Mass\nQuillfeather/2,S1,0\n4.png,S1,1\n");
        QCOMPARE(contents(path()), "out;;0;Mass\nout;;0;\n;;0;\nout;;0;\nout;;0;Mass\n");
        QCOMPARE(test::opt_out(project, {"MRN8675309"}, Consent::opted_in).images, 0);
    }

    void erasing_leaves_no_pixels_and_refunds_nothing() {
        const auto list = write_radiographs(*scratch_, 4);
        const auto record = import_notes(path(), {.paths = {list}, .hospital = "North"});
        Project project(path());
        Workspace& workspace = project.workspace();
        const std::vector features(64, 1.2345F);
        save_features(workspace, 1, "a backbone", features);
        QCOMPARE(load_features(workspace, 1, "a backbone"), features);
        const auto pixels = load_png(workspace, 1).substr(100, 40);
        QVERIFY(read_file(path()).contains(pixels));
        WorkspaceLedger(workspace).charge({{"North"}, {8, 1e-9}, false, "A study"});
        QCOMPARE(erase_import(project, record.key).images, 8);
        QVERIFY(!read_file(path()).contains(pixels));
        QVERIFY(!read_file(path()).contains("a backbone"));
        QVERIFY(list_image_labels(workspace).empty());

        import_notes(path(), {.paths = {list}, .hospital = "Renamed"});
        FCM_CONTAINS(error_of([&] { WorkspaceLedger(workspace).charge({{"Renamed"}, {8, 1e-9}, false, "Again"}); }),
                     "under another name");
        import_notes(path(), {.paths = {list}, .hospital = "Twin"});
        FCM_CONTAINS(
            error_of([&] { WorkspaceLedger(workspace).charge({{"Renamed", "Twin"}, {1, 1e-9}, false, "Both"}); }),
            "pay twice");
    }
};

const bool registered_import_images = register_test<ImportImagesTest>();
#include "import_images_test.moc"

#include "core/base/files.h"
#include "core/records/images/image_file.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workspace/images.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

namespace fcm {

class ImageCasesTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;

    static std::filesystem::path file(const std::string& name) { return test::source_file("tests/app/cases/" + name); }
    static Picture picture(const std::string& name) { return decode_image(read_file(file(name))).picture; }

    Workspace imported(const std::string& name) {
        import_notes(scratch_.path(name), {.paths = {file(name)}});
        return Workspace(scratch_.path(name));
    }

private Q_SLOTS:
    void pictures_are_as_a_viewer_shows_them() {
        QVERIFY(picture("png16/gama.png") == picture("png16/plain.png"));
        const auto top_corners = [](const Picture& shown) {
            return std::pair(shown.pixels[0] > 127, shown.pixels[shown.width - 1] > 127);
        };
        QCOMPARE(top_corners(picture("jpeg/rotated.jpg")), std::pair(true, false));
        QCOMPARE(top_corners(picture("jpeg/padded.jpg")), std::pair(false, true));
        QCOMPARE(picture("dicom/m1-identity.dcm").pixels[0], 255);
        QCOMPARE(picture("dicom/utf8.dcm").pixels[0], 0);
    }

    void an_element_longer_than_its_dicom_file_is_refused() {
        const auto bytes = std::string("\x08\0", 2) + std::string(200, '\xc6');
        FCM_CONTAINS(test::error_of([&] { decode_image(bytes); }), "damaged");
    }

    void lists_of_one_data_set_complete_each_other() {
        Workspace mimic = imported("mimic-cxr");
        QCOMPARE(count_images(mimic), 1);
        QCOMPARE(load_image(mimic, 1).labels, std::vector<std::string>{"Atelectasis"});
        QCOMPARE(load_image(mimic, 1).patient_id, "19000001");
        Workspace nih = imported("nih");
        QVERIFY(load_image(nih, 1).sex == "male" && load_image(nih, 1).age == 58);
        QCOMPARE(count_image_patients(nih).patients, 2);
    }

    void a_date_from_sas_is_read() {
        Workspace workspace = imported("sas-datetime.csv");
        QCOMPARE(load_note(workspace, 1, 0).note.date, "2024-03-05");
    }
};

const bool registered = test::register_test<ImageCasesTest>();

} // namespace fcm

#include "image_cases_test.moc"

#include "core/records/images/image_file.h"
#include "tests/records/reading.h"
#include "tests/support/radiographs.h"

using namespace fcm;
using namespace fcm::test;

namespace {

std::vector<int> shades(std::string_view bytes) {
    return decode_image(bytes).picture.pixels | std::ranges::to<std::vector<int>>();
}

bool are_close(const std::vector<int>& found, const std::vector<int>& wanted, int tolerance = 1) {
    return std::ranges::equal(found, wanted, [=](int a, int b) { return std::abs(a - b) <= tolerance; });
}

std::string refusal_of(std::string_view bytes) {
    return error_of([&] { decode_image(bytes); });
}

/// Each is 16 × 8 pixels, and rises from black to white.
std::vector<std::filesystem::path> ramps() {
    return {std::filesystem::directory_iterator(source_file("tests/records/pictures")), {}};
}

} // namespace

class ImageFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void every_format_gives_the_same_picture() {
        std::vector<int> ramp(16 * 8);
        for (const auto [index, shade] : std::views::enumerate(ramp)) {
            shade = static_cast<int>(index % 16 * 17);
        }
        QCOMPARE(ramps().size(), 10UZ);
        for (const auto& file : ramps()) {
            QVERIFY2(are_close(shades(read_file(file)), ramp, 2), file.c_str());
        }
    }

    void packing_loses_nothing() {
        const Picture picture = invented_picture(1, true, true, 50);
        QVERIFY(from_png(to_png(picture)) == picture);
    }

    void a_large_image_is_averaged_and_not_sampled() {
        Picture stripes{.width = 896, .height = 448};
        for (int pixel = 0; pixel < 896 * 448; ++pixel) {
            stripes.pixels.push_back(pixel % 4 == 0 ? 200 : 0);
        }
        const DecodedImage image = decode_image(to_png(stripes));
        QCOMPARE(image.picture.width, largest_image_side);
        QCOMPARE(image.picture.height, largest_image_side);
        QCOMPARE(image.aspect, 2.0);
        QCOMPARE(image.picture.pixels[1000], 50);
        QCOMPARE(resized({2, 1, {0, 200}}, 4, 1).pixels, (std::vector<std::uint8_t>{0, 50, 150, 200}));
    }

    void dicom_is_shown_as_a_viewer_shows_it() {
        Dicom dicom(4, 1, 12, {1000, 1500, 2000, 4000});
        QVERIFY(are_close(shades(dicom.file()), {0, 42, 85, 255}));
        QVERIFY(shades(dicom.data_set()) == shades(dicom.file()));
        dicom.set(0x0028'1050, "1500\\3000").set(0x0028'1051, "1000\\200");
        QVERIFY(are_close(shades(dicom.file()), {0, 128, 255, 255}));
        dicom.set(0x0028'0004, "MONOCHROME1");
        QVERIFY(are_close(shades(dicom.file()), {255, 127, 0, 0}));
        dicom.set(0x0028'1052, "-500").set(0x0028'1053, "1");
        QVERIFY(are_close(shades(dicom.file()), {255, 255, 127, 0}));
        QVERIFY(are_close(shades(Dicom(4, 1, 16, {-1000, 0, 500, 1000}).set(0x0028'0103, Dicom::word(1)).file()),
                          {0, 127, 191, 255}));
        QVERIFY(are_close(shades(Dicom(4, 1, 10, {0x8000, 341, 0x4000 + 682, 1023}).file()), {0, 85, 170, 255}));
        QCOMPARE(decode_image(dicom.file()).dicom_ids.at(0).value, "MRN8675309");
    }

    void what_cannot_be_used_says_why() {
        const Dicom dicom(4, 1, 8, {1, 2, 3, 4});
        FCM_CONTAINS(refusal_of(""), "empty");
        FCM_CONTAINS(refusal_of("<html>Not found</html>"), "not a PNG, JPEG or DICOM");
        FCM_CONTAINS(refusal_of(Dicom(4, 2, 8, {1, 2, 3, 4}).file()), "cut short");
        FCM_CONTAINS(refusal_of(Dicom(4, 1, 8, {}).file()), "without a picture");
        FCM_CONTAINS(refusal_of(Dicom(60'000, 60'000, 8, {1, 2}).file()), "64 million pixels");
        FCM_CONTAINS(refusal_of(Dicom(dicom).set(0x0028'0008, "2").file()), "several frames");
        FCM_CONTAINS(refusal_of(Dicom::preamble("1.2.840.10008.1.2.1.99") + dicom.data_set()), "deflated");
        FCM_CONTAINS(
            refusal_of(replaced(read_file(source_file("tests/records/pictures/jpeg_ls.dcm")), "1.2.4.80", "1.2.4.90")),
            "JPEG 2000");
        for (const auto& file : ramps()) {
            const auto bytes = read_file(file);
            QVERIFY2(!refusal_of(bytes.substr(0, bytes.size() - 30)).empty(), file.c_str());
        }
    }

    void deep_nesting_is_refused() {
        const auto level = Dicom::header(0x0008'1140, ~0U) + Dicom::header(0xfffe'e000, ~0U);
        FCM_CONTAINS(refusal_of(Dicom::preamble() + repeated(level, 200'000)), "2000 DICOM items");
        QVERIFY(!refusal_of(Dicom::preamble() + repeated(level, 2000)).empty());
    }

    void a_damaged_file_gives_a_picture_or_a_reason() {
        std::mt19937 dice(6);
        for (const auto& file : ramps()) {
            for (int round = 0; round < 60; ++round) {
                auto bytes = read_file(file);
                bytes[dice() % bytes.size()] = static_cast<char>(dice());
                try {
                    const Picture picture = decode_image(bytes).picture;
                    QCOMPARE(std::ssize(picture.pixels), picture.width * picture.height);
                } catch (const Error& error) {
                    QVERIFY(std::string_view(error.what()).starts_with("It"));
                }
            }
        }
    }
};

const bool registered_image_file = register_test<ImageFileTest>();
#include "image_file_test.moc"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/records/images/formats.h"

#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcistrmb.h>
#include <dcmtk/dcmdata/dcistrmf.h>
#include <dcmtk/dcmdata/dcrledrg.h>
#include <dcmtk/dcmimage/diregist.h>
#include <dcmtk/dcmimgle/dcmimage.h>
#include <dcmtk/dcmjpeg/djdecode.h>
#include <dcmtk/dcmjpls/djdecode.h>
#include <fmt/format.h>

#include <mutex>

namespace fcm {
namespace {

constexpr const char* damaged = phrase("It is a damaged DICOM file, or is cut short.");
/// DCMTK reads nested items by recursion, without a limit. No file can nest more of them than it has.
constexpr int most_items = 2000;

void set_up_dcmtk() {
    // Its messages quote the file's values.
    OFLog::configure(OFLogger::OFF_LOG_LEVEL);
    DJDecoderRegistration::registerCodecs();
    DJLSDecoderRegistration::registerCodecs();
    DcmRLEDecoderRegistration::registerCodecs();
}

/// A deflated file could unpack to a thousand times its size, and hide its items from their count.
class PlainStream final : public DcmInputBufferStream {
public:
    OFCondition installCompressionFilter(E_StreamCompression /*type*/) override {
        is_deflated = true;
        return EC_UnsupportedEncoding;
    }

    /// With one, DCMTK skips an element that is longer than the whole file, and fails, where it would allocate for it.
    [[nodiscard]] DcmInputStreamFactory* newFactory() const override {
        return std::make_unique<DcmInputFileStreamFactory>("", 0).release();
    }

    bool is_deflated = false;
};

void check_items(std::string_view bytes) {
    using namespace std::string_view_literals;
    int items = 0;
    for (const auto tag : {"\xfe\xff\0\xe0"sv, "\xff\xfe\xe0\0"sv}) {
        for (auto at = bytes.find(tag); at != std::string_view::npos; at = bytes.find(tag, at + 1)) {
            if (++items > most_items) {
                throw BadInput(fmt::format("It has more than {} DICOM items, which is the limit.", most_items));
            }
        }
    }
}

void parse(std::string_view bytes, DcmFileFormat& file) {
    check_items(bytes);
    PlainStream stream;
    stream.setBuffer(bytes.data(), std::ssize(bytes));
    stream.setEos();
    file.transferInit();
    const OFCondition status = file.read(stream, EXS_Unknown, EGL_noChange, static_cast<Uint32>(bytes.size()));
    file.transferEnd();
    if (stream.is_deflated) {
        throw BadInput("It is deflated DICOM, which is not read. Convert it first, as dcmconv +te does.");
    }
    if (status.bad()) {
        throw BadInput(damaged);
    }
}

std::int64_t number_in(DcmDataset& data, const DcmTagKey& tag) {
    long value = 0;
    data.findAndGetLongInt(tag, value);
    return value;
}

void check_pixels(DcmDataset& data) {
    DcmElement* pixels = nullptr;
    if (data.findAndGetElement(DCM_PixelData, pixels).bad()) {
        throw BadInput("It is a DICOM file without a picture.");
    }
    const auto width = number_in(data, DCM_Columns);
    const auto height = number_in(data, DCM_Rows);
    const auto bits = number_in(data, DCM_BitsAllocated) * number_in(data, DCM_SamplesPerPixel);
    check_dimensions(width, height);
    if (number_in(data, DCM_NumberOfFrames) > 1) {
        throw BadInput("It has several frames, and a radiograph has one.");
    }
    const DcmXfer syntax(data.getOriginalXfer());
    if (std::string_view(syntax.getXferName()).contains("JPEG 2000")) {
        throw BadInput(
            "It is DICOM with JPEG 2000, which is not read. Convert it first, as gdcmconv does. Its option is --raw.");
    }
    // DCMTK would fill up what is missing with black.
    constexpr int most_bits = 48;
    if (bits > most_bits ||
        (!syntax.usesEncapsulatedFormat() &&
         std::int64_t{pixels->getLength()} * 8 < width * height * std::min<std::int64_t>(bits, 16))) {
        throw BadInput(damaged);
    }
}

/// By the first term of Specific Character Set (PS3.3, C.12.1.1.2).
Encoding encoding_of(DcmDataset& data) {
    static const std::map<std::string, std::string> names{
        {"192", "UTF-8"},       {"101", "ISO-8859-2"},  {"109", "ISO-8859-3"}, {"110", "ISO-8859-4"},
        {"144", "ISO-8859-5"},  {"127", "ISO-8859-6"},  {"126", "ISO-8859-7"}, {"138", "ISO-8859-8"},
        {"148", "ISO-8859-9"},  {"203", "ISO-8859-15"}, {"13", "Shift_JIS"},   {"87", "ISO-2022-JP"},
        {"GB18030", "GB18030"}, {"GBK", "GBK"}};
    OFString terms;
    data.findAndGetOFStringArray(DCM_SpecificCharacterSet, terms);
    const auto listed = split_list(terms.c_str(), '\\');
    const auto found = listed.empty() ? names.end() : names.find(listed.front().substr(listed.front().rfind(' ') + 1));
    return {found == names.end() ? "ISO-8859-1" : found->second, true};
}

std::vector<PatientId> ids_in(DcmDataset& data) try {
    const Encoding encoding = encoding_of(data);
    const auto text = [&](DcmItem& item, const DcmTagKey& tag) {
        OFString value;
        item.findAndGetOFStringArray(tag, value);
        return std::string(trim(decoded(value.c_str(), encoding)));
    };
    Subject subject;
    subject.add_issued(text(data, DCM_PatientID), text(data, DCM_IssuerOfPatientID));
    DcmItem* other = nullptr;
    for (int i = 0; data.findAndGetSequenceItem(DCM_OtherPatientIDsSequence, other, i).good(); ++i) {
        subject.add_issued(text(*other, DCM_PatientID), text(*other, DCM_IssuerOfPatientID));
    }
    for (auto& id : split_list(text(data, DCM_RETIRED_OtherPatientIDs), '\\')) {
        subject.add({std::move(id), "other"});
    }
    return subject.ids;
} catch (const InvalidText&) {
    throw BadInput("Its patient's id is not in the character set that it declares.");
}

/// As a viewer first shows it. DCMTK applies the rescale, and turns MONOCHROME1 round.
Picture displayed(DicomImage& image) {
    image.hideAllOverlays();
    if (image.setWindow(0) == 0 && image.setVoiLut(0) == 0) {
        image.setMinMaxWindow();
    }
    Picture picture{.width = static_cast<int>(image.getWidth()), .height = static_cast<int>(image.getHeight())};
    picture.pixels.resize(picture.width * picture.height);
    if (image.getOutputData(picture.pixels.data(), picture.pixels.size(), 8) == 0) {
        throw BadInput(damaged);
    }
    return picture;
}

} // namespace

DecodedImage from_dicom(std::string_view bytes) {
    static std::once_flag once;
    std::call_once(once, set_up_dcmtk);
    DcmFileFormat file;
    parse(bytes, file);
    DcmDataset& data = *file.getDataset();
    check_pixels(data);
    // Some writers state IDENTITY with MONOCHROME1, which the standard forbids, and DCMTK would then not turn it round.
    if (OFString colours;
        data.findAndGetOFString(DCM_PhotometricInterpretation, colours).good() && colours == "MONOCHROME1") {
        data.findAndDeleteElement(DCM_PresentationLUTShape);
    }
    DicomImage image(&data, data.getOriginalXfer(), 0UL, 0UL, 1UL);
    const std::unique_ptr<DicomImage> grey(
        image.getStatus() == EIS_Normal && image.isMonochrome() == 0 ? image.createMonochromeImage() : nullptr);
    if (image.getStatus() != EIS_Normal || (image.isMonochrome() == 0 && !grey)) {
        throw BadInput("Its DICOM picture is damaged, or is compressed in a way that is not read.");
    }
    return {.picture = displayed(grey ? *grey : image), .is_dicom = true, .dicom_ids = ids_in(data)};
}

} // namespace fcm

#include "app/readers/pages/recogniser.h"

#include "app/readers/pages/printed_lines.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <leptonica/allheaders.h>
#include <tesseract/baseapi.h>
#include <tesseract/resultiterator.h>

namespace fcm::readers {
namespace {

constexpr float sure_confidence = 70;

bool is_paper(Pix* grey) {
    constexpr int every = 8;
    constexpr float darkest_paper = 110;
    float brightness = 0;
    return pixGetAverageMasked(grey, nullptr, 0, 0, every, L_MEAN_ABSVAL, &brightness) == 0 &&
           brightness > darkest_paper;
}

/// A standard fax has half as many lines to the inch as dots.
PixPtr with_square_pixels(PixPtr page) {
    const auto across = static_cast<float>(pixGetXRes(page.get()));
    const auto down = static_cast<float>(pixGetYRes(page.get()));
    const bool is_squeezed = down > 0 && across > 1.2F * down && across < 3 * down;
    return is_squeezed ? PixPtr(pixScale(page.get(), 1, across / down)) : std::move(page);
}

} // namespace

void PixDeleter::operator()(Pix* pix) const { pixDestroy(&pix); }

struct Recogniser::Attempt {
    std::vector<PrintedWord> words;
    std::size_t sure_words = 0;
};

Recogniser::Recogniser(std::filesystem::path models) : models_(std::move(models)) {}

Recogniser::~Recogniser() = default;

Recogniser::Attempt Recogniser::attempt(Pix* page) {
    using namespace tesseract;
    engine_->SetImage(page);
    Attempt result;
    const std::unique_ptr<ResultIterator> word(engine_->Recognize(nullptr) == 0 ? engine_->GetIterator() : nullptr);
    for (bool has_more = word != nullptr; has_more; has_more = word->Next(RIL_WORD)) {
        const std::unique_ptr<const char[]> text(word->GetUTF8Text(RIL_WORD)); // NOLINT(*-avoid-c-arrays)
        std::array<int, 4> box{};
        std::array<int, 4> line{};
        if (!text || trim(text.get()).empty() || !word->BoundingBox(RIL_WORD, box.data(), &box[1], &box[2], &box[3]) ||
            !word->Baseline(RIL_TEXTLINE, line.data(), &line[1], &line[2], &line[3])) {
            continue;
        }
        float height = 0;
        float descent = 0;
        float ascent = 0;
        word->RowAttributes(&height, &descent, &ascent);
        Orientation orientation = ORIENTATION_PAGE_UP;
        WritingDirection direction{};
        TextlineOrder order{};
        float skew = 0;
        word->Orientation(&orientation, &direction, &order, &skew);
        result.words.push_back({text.get(), static_cast<double>(box[0]), static_cast<double>(box[2]),
                                (line[1] + line[3]) / 2.0, std::max(1.0, 1.1 * height), true});
        const bool is_sure = orientation == ORIENTATION_PAGE_UP && word->Confidence(RIL_WORD) > sure_confidence;
        result.sure_words += is_sure && result.words.back().text.size() > 1 ? 1 : 0;
    }
    return result;
}

std::string Recogniser::read(PixPtr page) {
    PixPtr grey(pixConvertTo8(PixPtr(pixRemoveAlpha(page.get())).get(), 0));
    if (!grey || !is_paper(grey.get())) {
        return {};
    }
    pixCopyResolution(grey.get(), page.get());
    grey = with_square_pixels(std::move(grey));
    if (!engine_) {
        engine_ = std::make_unique<tesseract::TessBaseAPI>();
        if (engine_->Init(std::filesystem::exists(models_) ? models_.c_str() : nullptr, "eng") != 0) {
            throw Error("Scanned pages cannot be read: Tesseract's model for English is missing.");
        }
        engine_->SetPageSegMode(tesseract::PSM_AUTO);
    }
    Attempt best = attempt(grey.get());
    for (const int quarter_turns : {2, 1, 3}) {
        if (best.sure_words * 2 >= best.words.size()) {
            break;
        }
        if (Attempt turned = attempt(PixPtr(pixRotateOrth(grey.get(), quarter_turns)).get());
            turned.sure_words > best.sure_words) {
            best = std::move(turned);
        }
    }
    return best.sure_words > 1 ? printed_text(best.words) : std::string();
}

} // namespace fcm::readers

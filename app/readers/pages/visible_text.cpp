#include "app/readers/pages/visible_text.h"

#include "app/readers/pages/form_order.h"
#include "core/records/documents/symbols.h"

#include <QRectF>
#include <QString>

#include <Form.h>
#include <GfxFont.h>
#include <GfxState.h>
#include <PDFDoc.h>
#include <Page.h>
#include <TextOutputDev.h>

namespace fcm::readers {
namespace {

constexpr double points_an_inch = 72;

struct Glyph {
    QPointF middle; ///< Where a line would strike it out
    double width = 0;
    double size = 0;
    bool is_white = false;
    bool is_hidden = false;
};

/// A filled shape, a line or a picture.
struct Paint {
    QRectF box;
    std::size_t glyphs_before = 0;
    bool is_white = false;
    bool covers = false;
};

bool is_white(GfxState& state) {
    constexpr double almost_white = 0.98;
    GfxGray gray = 0;
    state.getFillGray(&gray);
    return state.getFillColorSpace()->getMode() != csPattern && colToDbl(gray) > almost_white;
}

QPointF on_page(const GfxState& state, double x, double y) {
    QPointF point;
    state.transform(x, y, &point.rx(), &point.ry());
    return point;
}

QRectF clipped(const GfxState& state, const QRectF& box) {
    QPointF low;
    QPointF high;
    state.getClipBBox(&low.rx(), &low.ry(), &high.rx(), &high.ry());
    return box.normalized() & QRectF(low, high);
}

/// Poppler's own extractor, which is told of only the glyphs that are seen. Which those are shows only once the whole
/// page has been drawn, so a page that hides some is drawn again.
class Extractor final : public TextOutputDev {
public:
    explicit Extractor(std::vector<Glyph> judged = {})
        : TextOutputDev(nullptr, false, 0, /*rawOrderA=*/true, false), judged_(std::move(judged)) {}

    bool needNonText() override { return true; }
    bool useTilingPatternFill() override { return true; }
    bool tilingPatternFill(GfxState* state, Gfx* /*gfx*/, Catalog* /*catalog*/, GfxTilingPattern* /*pattern*/,
                           const std::array<double, 6>& /*matrix*/, int /*x0*/, int /*y0*/, int /*x1*/, int /*y1*/,
                           double /*xStep*/, double /*yStep*/) override {
        paints_.push_back({clipped(*state, {0, 0, state->getPageWidth(), state->getPageHeight()}), glyphs.size()});
        return true;
    }

    void drawChar(GfxState* state, double x, double y, double dx, double dy, double origin_x, double origin_y,
                  CharCode code, int bytes, const Unicode* letters, int count) override {
        constexpr unsigned unpainted = 3; // The mode of a scanner's own OCR, among others
        if ((static_cast<unsigned>(state->getRender()) & unpainted) == unpainted || state->getFillOpacity() == 0) {
            return;
        }
        const bool is_hidden = glyphs.size() < judged_.size() && judged_[glyphs.size()].is_hidden;
        const double size = state->getTransformedFontSize();
        const QPointF start = on_page(*state, x, y);
        const QPointF end = on_page(*state, x + dx, y + dy);
        glyphs.push_back({(start + end) / 2 - QPointF(0, 0.28 * size), std::abs(end.x() - start.x()), size,
                          state->getRender() == 0 && is_white(*state)});
        const auto& font = state->getFont();
        const auto name = font && font->getName() ? *font->getName() : std::string();
        const bool is_private = count == 1 && *letters >> 8U == 0xF0;
        const bool is_picture =
            is_picture_font(name) &&
            (is_private || (name.contains("ingdings") && code <= 0xFF && (count == 0 || *letters == code)));
        Unicode pictured = 0;
        if (is_picture) {
            pictured = pictured_character(name.substr(name.find('+') + 1), is_private ? *letters : code);
        } else if (count == 0 || *letters < '\t' || QChar::category(char32_t{*letters}) == QChar::Other_PrivateUse) {
            ++unknown_glyphs;
        }
        if (!is_hidden) {
            TextOutputDev::drawChar(state, x, y, dx, dy, origin_x, origin_y, code, bytes,
                                    is_picture ? &pictured : letters, is_picture ? 1 : count);
        }
    }

    void fill(GfxState* state) override { add_path(*state, 0); }
    void eoFill(GfxState* state) override { add_path(*state, 0); }
    void stroke(GfxState* state) override { add_path(*state, std::max(0.1, state->getTransformedLineWidth())); }

    void beginTransparencyGroup(GfxState* /*state*/, const std::array<double, 4>& /*box*/, GfxColorSpace* /*space*/,
                                bool /*isolated*/, bool /*knockout*/, bool /*mask*/) override {
        ++open_groups_;
    }
    void endTransparencyGroup(GfxState* /*state*/) override { --open_groups_; }

    // The other kinds of picture come to these two. An inline one's bytes must be passed over.
    void drawImageMask(GfxState* state, Object* ref, Stream* data, int width, int height, bool inverts, bool smooths,
                       bool is_inline) override {
        add_picture(*state);
        TextOutputDev::drawImageMask(state, ref, data, width, height, inverts, smooths, is_inline);
    }
    void drawImage(GfxState* state, Object* ref, Stream* data, int width, int height, GfxImageColorMap* colours,
                   bool smooths, const int* mask, bool is_inline) override {
        add_picture(*state);
        TextOutputDev::drawImage(state, ref, data, width, height, colours, smooths, mask, is_inline);
    }

    /// Marks the glyphs that are not seen. False if there are none.
    bool judge() {
        std::vector<std::size_t> by_height = std::views::iota(0UZ, glyphs.size()) | std::ranges::to<std::vector>();
        const auto height = [&](std::size_t glyph) { return glyphs[glyph].middle.y(); };
        std::erase_if(by_height, [&](std::size_t glyph) { return !std::isfinite(height(glyph)); });
        std::ranges::sort(by_height, {}, height);
        std::vector<bool> has_ground(glyphs.size());
        for (const Paint& paint : paints_) {
            constexpr double reach = 4;
            const std::span near(std::ranges::lower_bound(by_height, paint.box.top() - reach, {}, height),
                                 std::ranges::upper_bound(by_height, paint.box.bottom() + reach, {}, height));
            strike_out(paint, near);
            for (const auto number : near) {
                Glyph& glyph = glyphs[number];
                if (paint.box.height() > glyph.size / 2 && paint.box.contains(glyph.middle)) {
                    glyph.is_hidden |= number < paint.glyphs_before && paint.covers;
                    has_ground[number] = has_ground[number] || !paint.is_white;
                }
            }
        }
        for (auto [glyph, ground] : std::views::zip(glyphs, has_ground)) {
            glyph.is_hidden |= (glyph.is_white && !ground) || glyph.size < 1;
        }
        return std::ranges::any_of(glyphs, &Glyph::is_hidden);
    }

    [[nodiscard]] std::size_t paints() const { return paints_.size(); }

    std::vector<Glyph> glyphs;
    std::size_t unknown_glyphs = 0;
    double pictured_area = 0;

private:
    void add_picture(const GfxState& state) {
        const auto box = clipped(state, {on_page(state, 0, 0), on_page(state, 1, 1)});
        pictured_area += box.width() * box.height();
        paints_.push_back({box, glyphs.size()});
    }

    void add_path(GfxState& state, double line_width) {
        const GfxPath& path = *state.getPath();
        for (int number = 0; number < path.getNumSubpaths(); ++number) {
            const GfxSubpath& part = *path.getSubpath(number);
            QPointF before = on_page(state, part.getX(0), part.getY(0));
            QRectF box(before, before);
            bool is_rectangle = path.getNumSubpaths() == 1 && part.getNumPoints() >= 4 && part.getNumPoints() <= 6;
            for (int i = 1; i < part.getNumPoints(); ++i) {
                const QPointF point = on_page(state, part.getX(i), part.getY(i));
                is_rectangle =
                    is_rectangle && std::min(std::abs(point.x() - before.x()), std::abs(point.y() - before.y())) < 1;
                box.setCoords(std::min(box.left(), point.x()), std::min(box.top(), point.y()),
                              std::max(box.right(), point.x()), std::max(box.bottom(), point.y()));
                before = point;
            }
            const bool is_opaque = state.getFillOpacity() == 1 && state.getBlendMode() == gfxBlendNormal &&
                                   open_groups_ == 0 && state.getFillColorSpace()->getMode() != csPattern;
            if (line_width == 0 || box.height() < 1) { // An outline paints nothing inside.
                paints_.push_back({clipped(state, box.adjusted(0, -line_width / 2, 0, line_width / 2)), glyphs.size(),
                                   line_width == 0 && is_white(state), line_width == 0 && is_rectangle && is_opaque});
            }
        }
    }

    /// A form's rule may also run through words, but it does not end where they do.
    void strike_out(const Paint& line, std::span<const std::size_t> near) {
        const auto is_crossed = [&](std::size_t number) {
            const Glyph& glyph = glyphs[number];
            return line.box.height() < 0.2 * glyph.size && glyph.middle.x() > line.box.left() &&
                   glyph.middle.x() < line.box.right() &&
                   std::abs(glyph.middle.y() - line.box.center().y()) < 0.15 * glyph.size;
        };
        double crossed = 0;
        for (const auto number : near | std::views::filter(is_crossed)) {
            crossed += glyphs[number].width;
        }
        for (const auto number : near | std::views::filter(is_crossed)) {
            glyphs[number].is_hidden |= !line.is_white && crossed > 0.7 * line.box.width();
        }
    }

    std::vector<Glyph> judged_;
    std::vector<Paint> paints_;
    int open_groups_ = 0;
};

void add_tick_boxes(Page& page, Extractor& extractor, std::vector<PrintedWord>& words) {
    constexpr int most_fields = 2000;
    const auto widgets = page.getFormWidgets();
    for (int number = 0; number < std::min(widgets->getNumWidgets(), most_fields); ++number) {
        const auto* button = dynamic_cast<FormWidgetButton*>(widgets->getWidget(number));
        if (button == nullptr || button->getButtonType() == formButtonPush) {
            continue;
        }
        PDFRectangle place;
        button->getRect(&place.x1, &place.y1, &place.x2, &place.y2);
        QPoint low;
        QPoint high;
        extractor.cvtUserToDev(place.x1, place.y1, &low.rx(), &low.ry());
        extractor.cvtUserToDev(place.x2, place.y2, &high.rx(), &high.ry());
        const auto box = QRectF(low, high).normalized();
        place_box(words, {std::string(button->getState() ? ticked_box : empty_box), box.left(), box.right(),
                          box.bottom() - (box.height() / 4), std::max(1.0, box.height()), true});
    }
}

std::string text_of(Extractor& extractor, Page* page) {
    std::vector<PrintedWord> words;
    bool had_space = false;
    for (const auto list = extractor.makeWordList(); const TextWord* word : list->getWords()) {
        const PDFRectangle box = word->getBBox();
        const double base = word->getBaseline();
        // By quarter turns
        const std::array<PrintedWord, 4> placed{{{{}, box.x1, box.x2, base},
                                                 {{}, box.y1, box.y2, -base},
                                                 {{}, -box.x2, -box.x1, -base},
                                                 {{}, -box.y2, -box.y1, base}}};
        PrintedWord printed = placed.at(word->getRotation());
        printed.text = *word->getText();
        printed.size = word->getFontSize();
        printed.follows_space = std::exchange(had_space, word->hasSpaceAfter());
        const auto is_repeat = [&](const PrintedWord& before) { // Some printers make bold by printing twice.
            return before.text == printed.text &&
                   std::abs(before.start - printed.start) + std::abs(before.baseline - printed.baseline) < 1;
        };
        if (!printed.text.empty() &&
            std::ranges::none_of(words | std::views::reverse | std::views::take(32), is_repeat)) {
            words.push_back(std::move(printed));
        }
    }
    words = with_values_beside_labels(words);
    if (page != nullptr) {
        add_tick_boxes(*page, extractor, words);
    }
    return printed_text(words);
}

} // namespace

VisibleText visible_text(PDFDoc& document, int page) {
    // A fax machine's stamp or a page number is no reason to take a scan for text.
    constexpr std::size_t most_stamped_glyphs = 400;
    constexpr std::size_t fewest_drawn_letters = 50;
    const auto draw = [&](Extractor& extractor) {
        document.displayPage(&extractor, page, points_an_inch, points_an_inch, 0, false, true, false);
    };
    Extractor first;
    draw(first);
    const auto glyphs = first.glyphs.size();
    const double area = document.getPageCropWidth(page) * document.getPageCropHeight(page);
    if ((first.pictured_area > 0.3 * area && glyphs <= most_stamped_glyphs) || first.unknown_glyphs * 3 > glyphs ||
        (glyphs == 0 && (first.pictured_area > 0 || first.paints() >= fewest_drawn_letters))) {
        return {.is_scan = true};
    }
    if (!first.judge()) {
        return {text_of(first, document.getPage(page))};
    }
    Extractor second(std::move(first.glyphs));
    draw(second);
    return {text_of(second, document.getPage(page))};
}

} // namespace fcm::readers

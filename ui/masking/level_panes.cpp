#include "ui/masking/level_panes.h"

#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <QScrollBar>

namespace fcm::ui {
namespace {

constexpr double card_gap = 8;
constexpr double padding = 12;
constexpr double header_height = 38;
constexpr double row_gap = 6;
constexpr double fold_height = 30;

} // namespace

LevelPanes::LevelPanes() {
    setObjectName("panes");
    setAccessibleName(tr("The note at each masking level"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(24);
}

void LevelPanes::set_content(PanesContent content, bool keeps_place) {
    const int place = keeps_place ? verticalScrollBar()->value() : 0;
    rows_.clear();
    content_ = std::move(content);
    selection_.reset();
    start_layout();
    verticalScrollBar()->setValue(place);
}

QRectF LevelPanes::card(std::size_t pane) const {
    const double pitch =
        (viewport()->width() + card_gap) / static_cast<double>(std::max<std::size_t>(content_.panes.size(), 1));
    return {std::round(static_cast<double>(pane) * pitch) + 0.5, 0.5, std::floor(pitch - card_gap - 1),
            viewport()->height() - 1.0};
}

QPointF LevelPanes::origin(std::size_t row, std::size_t pane) const {
    return {card(pane).left() + padding, header_height + tops_[row] - verticalScrollBar()->value()};
}

void LevelPanes::start_layout() {
    constexpr std::size_t rows_laid_at_once = 150;
    rows_.clear();
    heights_.clear();
    const double characters_in_line = std::max(8.0, card(0).width() / (1.5 * fontMetrics().averageCharWidth()));
    for (const Sentence& sentence : content_.sentences) {
        heights_.push_back(
            row_gap + (std::ceil((sentence.end - sentence.begin) / characters_in_line) * (fontMetrics().height() + 5)));
    }
    for (std::size_t row = 0; row < std::min(heights_.size(), rows_laid_at_once); ++row) {
        laid_out(row);
    }
    stack_rows();
    viewport()->update();
}

void LevelPanes::stack_rows() {
    tops_.resize(1);
    for (std::size_t row = 0; row < heights_.size(); ++row) {
        double height = heights_[row];
        if (is_folded(row)) {
            const bool starts_fold = row == 0 || !is_folded(row - 1);
            height = starts_fold ? fold_height : 0;
        }
        tops_.push_back(tops_.back() + height);
    }
    const int room = viewport()->height() - static_cast<int>(header_height + row_gap);
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(tops_.back()) - room));
    verticalScrollBar()->setPageStep(room - 30);
}

const LevelPanes::Row& LevelPanes::laid_out(std::size_t row) {
    const auto [entry, is_new] = rows_.try_emplace(row);
    if (is_new) {
        heights_[row] = 0;
        for (const Pane& pane : content_.panes) {
            const Sentence sentence = masked_sentence(content_.sentences[row], content_.spans, pane.ranges);
            entry->second.push_back(std::make_unique<SentenceLayout>(pane, sentence, content_.marks, font(),
                                                                     card(0).width() - (2 * padding)));
            heights_[row] = std::max(heights_[row], entry->second.back()->height() + row_gap);
        }
    }
    return entry->second;
}

std::size_t LevelPanes::row_at(double y) const {
    const auto after = std::ranges::upper_bound(tops_, y - header_height + verticalScrollBar()->value());
    return std::max<std::ptrdiff_t>(after - tops_.begin(), 1) - 1;
}

std::size_t LevelPanes::row_of(std::uint32_t offset) const {
    return std::ranges::upper_bound(content_.sentences, offset, {}, &Sentence::end) - content_.sentences.begin();
}

std::optional<MaskedRange> LevelPanes::selection_in(std::size_t pane) const {
    if (!selection_) {
        return {};
    }
    const auto& spans = content_.spans;
    const auto& ranges = content_.panes[pane].ranges;
    const auto moved = [&](std::uint32_t offset, bool is_end) {
        const auto next =
            static_cast<std::size_t>(std::ranges::upper_bound(spans, offset, {}, &Span::end) - spans.begin());
        if (pane > 0 && next < spans.size() && spans[next].begin < offset) {
            return is_end ? ranges[next].end : ranges[next].begin;
        }
        return next == 0 ? offset : ranges[next - 1].end + (offset - spans[next - 1].end);
    };
    return MaskedRange{moved(selection_->begin, false), moved(selection_->end, true)};
}

QRectF LevelPanes::selection_box(std::size_t pane) {
    const std::size_t row = selection_ ? row_of(selection_->begin) : heights_.size();
    if (row >= heights_.size()) {
        return {};
    }
    const auto boxes = laid_out(row)[pane]->boxes(*selection_in(pane));
    return boxes.isEmpty() ? QRectF() : boxes.front().translated(origin(row, pane));
}

void LevelPanes::set_selection(const std::optional<MaskedRange>& selection) {
    selection_ = selection;
    if (const std::size_t row = selection ? row_of(selection->begin) : heights_.size(); row < heights_.size()) {
        if (is_folded(row)) {
            content_.folded[row] = false;
        }
        laid_out(row);
        stack_rows();
        QRectF box;
        for (std::size_t pane = 0; pane < content_.panes.size(); ++pane) {
            box |= selection_box(pane);
        }
        if (box.top() < header_height || box.bottom() > viewport()->height() - padding) {
            verticalScrollBar()->setValue(verticalScrollBar()->value() + static_cast<int>(box.top()) -
                                          (viewport()->height() / 3));
        }
    }
    viewport()->update();
}

void LevelPanes::paint_row(QPainter& painter, std::size_t row) {
    for (std::size_t pane = 0; pane < content_.panes.size(); ++pane) {
        painter.save();
        painter.translate(origin(row, pane));
        if (!is_folded(row)) {
            laid_out(row)[pane]->paint(painter, selection_in(pane));
        } else if (tops_[row + 1] > tops_[row]) {
            const auto first = content_.folded.begin() + static_cast<std::ptrdiff_t>(row);
            const QRectF band(-4, 0, card(pane).width() - (2 * padding) + 8, fold_height - 8);
            painter.fillRect(band, colors().window);
            painter.setPen(colors().muted);
            painter.drawText(band, Qt::AlignCenter,
                             counted(std::find(first, content_.folded.end(), false) - first,
                                     tr("1 sentence approved before"), tr("%1 sentences approved before")));
        }
        painter.restore();
    }
}

void LevelPanes::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(viewport()->rect(), colors().window);
    QFont heading = font();
    heading.setPixelSize(12);
    heading.setWeight(QFont::DemiBold);
    for (std::size_t pane = 0; pane < std::max<std::size_t>(content_.panes.size(), 1); ++pane) {
        const bool is_for_approval = !content_.panes.empty() && content_.panes[pane].is_for_approval;
        painter.setPen(is_for_approval ? colors().accent : colors().border);
        painter.setBrush(colors().card);
        painter.drawRoundedRect(card(pane), 8, 8);
        painter.setPen(is_for_approval ? colors().accent : colors().muted);
        if (content_.panes.empty()) {
            painter.drawText(card(pane).adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, content_.message);
        } else {
            painter.setFont(heading);
            painter.drawText(card(pane).adjusted(padding, 10, 0, 0), content_.panes[pane].title);
        }
    }
    painter.setFont(font());
    painter.setClipRect(QRectF(0, header_height - 5, viewport()->width(), viewport()->height() - header_height));
    for (std::size_t row = row_at(header_height); row < heights_.size() && origin(row, 0).y() < viewport()->height();
         ++row) {
        if (!is_folded(row) && !rows_.contains(row)) {
            laid_out(row);
            stack_rows();
        }
        paint_row(painter, row);
    }
}

void LevelPanes::resizeEvent(QResizeEvent* /*event*/) {
    start_layout();
    set_selection(selection_);
}

void LevelPanes::changeEvent(QEvent* event) {
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange ||
        event->type() == QEvent::StyleChange) {
        start_layout();
    }
}

std::optional<std::uint32_t> LevelPanes::offset_at(const QPointF& point) {
    const std::size_t row = row_at(point.y());
    if (row >= heights_.size() || is_folded(row)) {
        return {};
    }
    const auto pane = std::min(content_.panes.size() - 1,
                               static_cast<std::size_t>(std::max(0.0, point.x()) / (card(0).width() + card_gap)));
    const std::uint32_t offset = laid_out(row)[pane]->offset_at(point - origin(row, pane));
    const auto& ranges = content_.panes[pane].ranges;
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(ranges, offset, {}, &MaskedRange::end) - ranges.begin());
    if (pane > 0 && next < ranges.size() && ranges[next].begin <= offset) {
        return content_.spans[next].begin;
    }
    return next == 0 ? offset : content_.spans[next - 1].end + (offset - ranges[next - 1].end);
}

void LevelPanes::mousePressEvent(QMouseEvent* event) {
    pressed_ = offset_at(event->position());
    for (std::size_t row = row_at(event->position().y()); is_folded(row); ++row) {
        content_.folded[row] = false;
    }
    stack_rows();
    viewport()->update();
    mouseMoveEvent(event);
}

void LevelPanes::mouseMoveEvent(QMouseEvent* event) {
    if (const auto offset = offset_at(event->position()); offset && pressed_) {
        Q_EMIT pointed(*pressed_, *offset);
    }
}

} // namespace fcm::ui

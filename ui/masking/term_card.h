#pragma once

#include "core/masking/masking.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {

/// What the selected words become at each level, where they stand in the hierarchy, and why they were found.
class TermCard : public Card {
    Q_OBJECT

public:
    TermCard();

    [[nodiscard]] QHBoxLayout* buttons() const { return buttons_; }

    void show_nothing();
    /// `span` is null for words that are not masked.
    void show_selection(std::string_view text, MaskedRange range, const Span* span, const Vocabulary& vocabulary,
                        const MaskRules& rules);

private:
    QLabel* levels_;
    QLabel* hierarchy_;
    QLabel* details_;
    QHBoxLayout* buttons_;
};

/// Such as "Identifier: phone".
QString kind_name(SpanKind kind, std::string_view type_name);

} // namespace fcm::ui

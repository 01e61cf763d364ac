#include "ui/stage/level_content.h"

#include "ui/shared/language.h"

#include <QCoreApplication>

namespace fcm::ui {

PanesContent at_levels(const std::string& text, const Annotator& annotator, std::span<const int> levels) {
    Annotation annotation = annotator.annotate({.text = text});
    if (annotation.is_foreign()) {
        return {.message = QCoreApplication::translate(
                    "Levels", "Only English, German and Japanese can be masked, and this reads as none of them.")};
    }
    PanesContent content{.spans = std::move(annotation.spans)};
    content.sentences = split_sentences(text, content.spans);
    for (const Span& span : content.spans) {
        content.marks.push_back(mark_of(span, annotator.vocabulary()));
    }
    const MaskRules rules{.sensitive_by_category = true};
    for (const int level : levels) {
        Pane& pane = content.panes.emplace_back(
            QCoreApplication::translate("Levels", "Level %1 · %2").arg(level).arg(from_core(level_names.at(level))));
        pane.text =
            mask_text(text, content.spans, annotator.vocabulary(), {.level = level, .rules = &rules}, &pane.ranges);
    }
    return content;
}

} // namespace fcm::ui

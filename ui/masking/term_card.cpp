#include "ui/masking/term_card.h"

#include "ui/shared/language.h"

namespace fcm::ui {
namespace {

QString path_up(ConceptIndex c, const Vocabulary& vocabulary) {
    QStringList names;
    for (; !vocabulary.is_category(c); c = vocabulary.parents(c).front()) {
        names << qt(vocabulary.name(c));
    }
    names << qt(replacement_name(c, vocabulary));
    return names.join("  ›  ");
}

void set_line(QLabel* label, const QString& text) {
    label->setText(text);
    label->setToolTip(plain_tooltip(text));
}

} // namespace

QString kind_name(SpanKind kind, std::string_view type_name) {
    QString type = from_core(type_name);
    if (type == qt(type_name)) {
        type = type.toLower().replace('_', ' ');
    }
    return kind == SpanKind::identifier ? TermCard::tr("Identifier: %1").arg(type)
                                        : TermCard::tr("Telling detail: %1").arg(type);
}

TermCard::TermCard()
    : levels_(make_label({}, "strong")), hierarchy_(make_label({}, "muted")), details_(make_label({}, "muted")),
      buttons_(new QHBoxLayout) {
    body()->setSpacing(4);
    for (const auto& [label, name] : {std::pair(levels_, "term_levels"), std::pair(hierarchy_, "term_hierarchy"),
                                      std::pair(details_, "term_details")}) {
        label->setObjectName(name);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        body()->addWidget(label);
    }
    buttons_->setSpacing(6);
    body()->addSpacing(2);
    body()->addLayout(buttons_);
    show_nothing();
}

void TermCard::show_nothing() {
    set_line(levels_, tr("Select a term to see its path up the hierarchy"));
    set_line(hierarchy_, tr("← and → step through what is masked, and D jumps to the next doubtful term."));
    set_line(details_, tr("To mask other words, drag over them, or use Ctrl+→ and Shift+→. F1 lists every key."));
}

void TermCard::show_selection(std::string_view text, MaskedRange range, const Span* span, const Vocabulary& vocabulary,
                              const MaskRules& rules) {
    const auto words = text.substr(range.begin, range.end - range.begin);
    QStringList levels{qt(words).left(80).simplified()};
    if (span == nullptr) {
        set_line(levels_, levels.front());
        set_line(hierarchy_, tr("These words are not one masked term."));
        set_line(details_, tr("Press C to say what they are, or I if they are a person's name."));
        return;
    }
    Span alone = *span;
    std::tie(alone.begin, alone.end) = std::pair(2, words.size() + 2);
    for (int level = 0; level <= highest_level; ++level) {
        // The lead-in keeps the replacement from starting a sentence.
        const auto masked =
            mask_text("a " + std::string(words), {&alone, 1}, vocabulary, {.level = level, .rules = &rules});
        levels << qt(masked).mid(2, 80).simplified();
    }
    levels.removeDuplicates();
    set_line(levels_, levels.join("  →  "));

    QStringList details{from_core(describe(span->reason))};
    if (span->kind == SpanKind::term) {
        set_line(hierarchy_, path_up(span->concept_index, vocabulary));
        details << qt(vocabulary.id(span->concept_index)) << (span->is_negated() ? tr("negated") : tr("affirmed"));
        for (const auto [bit, name] : std::views::enumerate(context_names) | std::views::drop(1)) {
            details << ((span->context >> bit & 1U) != 0 ? from_core(name) : "");
        }
        for (const auto [bit, name] : std::views::enumerate(sensitive_class_names)) {
            details << ((vocabulary.sensitive(span->concept_index) >> bit & 1U) != 0
                            ? tr("sensitive: %1").arg(from_core(name).replace('_', ' '))
                            : "");
        }
    } else if (span->kind == SpanKind::flagged) {
        set_line(hierarchy_,
                 span->reason == Reason::reviewer
                     ? tr("Medical, with no concept.")
                     : tr("Hidden from level 1. C gives it a concept. E and then X releases it in every note."));
    } else if (span->is_unknown()) {
        set_line(
            hierarchy_,
            tr("Hidden at every level, as it may be a name. If it is none, E and then X releases it in every note."));
    } else {
        set_line(hierarchy_, kind_name(span->kind, span->type_name()));
    }
    details << (span->lowest_level > 0 ? tr("never below level %1").arg(span->lowest_level) : "");
    details.removeAll("");
    set_line(details_, details.join(" · "));
}

} // namespace fcm::ui

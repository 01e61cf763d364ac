#include "core/masking/masking.h"

#include "core/base/text.h"
#include "core/masking/date_shift.h"
#include "core/masking/part_names.h"
#include "core/masking/surrogates.h"
#include "core/masking/translated_terms.h"

namespace fcm {
namespace {

/// Decided by the text around a term, since its own capital would tell a brand from a generic name.
bool starts_sentence(std::string_view before) {
    const auto last = before.find_last_not_of(' ');
    return last == std::string_view::npos || before[last] == '\n' ||
           (before[last] == '.' && last + 1 < before.size() && last > 1 && before[last - 2] != '.');
}

std::string_view article(std::string_view name) {
    const bool is_spelt_out = name.size() > 1 && is_upper(name[0]) && !is_lower(name[1]);
    const bool sounds_like_you = name.starts_with("ur") || name.starts_with("ut") || name.starts_with("eu");
    const std::string_view vowel_sounds = is_spelt_out ? "aefhilmnorsx" : "aeiou";
    return vowel_sounds.contains(to_lower(name[0])) && !sounds_like_you ? "an" : "a";
}

/// The start of "left internal mammary artery" that every level keeps.
std::string_view side_of(std::string_view term) {
    for (const std::string_view side : {"left-sided ", "right-sided ", "left ", "right ", "bilateral "}) {
        if (term.size() > side.size() && std::ranges::equal(term.substr(0, side.size()), side, {}, to_lower)) {
            const auto rest = lower_case(term.substr(side.size()));
            const bool is_no_side =
                rest.starts_with("angle") || rest.starts_with("shift") || rest.starts_with("main d");
            return term.substr(0, is_no_side ? 0 : side.size());
        }
    }
    return japanese_side_of(term);
}

/// Whether a term is written as a verb or an adjective, whose place a noun cannot take.
bool is_no_noun(std::string_view term, Group group) {
    const auto ends_in = [&](std::initializer_list<std::string_view> endings) {
        return std::ranges::any_of(endings, [&](auto ending) { return term.ends_with(ending); });
    };
    return (ends_in({"ed"}) && !ends_in({"eed"})) ||
           (group == Group::condition && ends_in({"ish", "less", "ous", "tic", "mic", "zy", "tchy", "aty"}));
}

void append_term(std::string& out, std::string_view text, const Span& span, const Vocabulary& vocabulary,
                 const MaskOptions& options) {
    const ConceptIndex shown = shown_concept(span, vocabulary, options);
    const auto side = side_of(span.in(text));
    out += side;
    if (shown != no_concept && span.language != Language::english) {
        out += translated_replacement(shown, span, vocabulary);
    } else if (shown == no_concept) {
        out += placeholder(vocabulary.group(span.concept_index));
    } else if (vocabulary.is_category(shown)) {
        out.append("[").append(vocabulary.id(shown)).append("]");
    } else if (const auto name = replacement_name(shown, vocabulary);
               (span.context & (context_negated | context_allergy)) != 0) {
        // "No pericardial effusion" is not "no heart disease".
        fmt::format_to(std::back_inserter(out), "[{} {}]", article(name), name);
    } else if (is_no_noun(span.in(text), vocabulary.group(span.concept_index))) { // "she was [airway procedure]"
        out.append("[").append(name).append("]");
    } else {
        out += name;
        if (name.size() > 1 && is_lower(name[0]) && is_lower(name[1]) &&
            starts_sentence(text.substr(0, span.begin + side.size()))) {
            out[out.size() - name.size()] -= 'a' - 'A';
        }
    }
}

/// The chosen level, raised by a reviewer's choice and by the rules on sensitive classes.
int level_of(const Span& span, const Vocabulary& vocabulary, const MaskOptions& options) {
    int level = std::max<int>(options.level, span.lowest_level);
    const unsigned sensitive = span.kind == SpanKind::term ? vocabulary.sensitive(span.concept_index) : span.sensitive;
    if (options.rules == nullptr || sensitive == 0) {
        return level;
    }
    for (const auto [bit, lowest] : std::views::enumerate(options.rules->lowest_levels)) {
        level = (sensitive >> bit & 1U) != 0 ? std::max(level, lowest) : level;
    }
    return level == 1 && options.rules->sensitive_by_category ? 2 : level;
}

/// Empty where it gets a placeholder.
std::string stand_in(std::string_view text, const Span& span, const MaskOptions& options, DateOrder order) {
    if (is_date(span) && options.date_shift) {
        return shift_date(span.in(text), *options.date_shift, order);
    }
    return span.kind == SpanKind::identifier && options.surrogates != nullptr
               ? options.surrogates->of(span.in(text), static_cast<IdentifierType>(span.type))
               : std::string();
}

} // namespace

std::string_view placeholder(Group group) { return group == Group::condition ? "MEDICAL_CONDITION" : "MEDICAL_ENTITY"; }

std::string replacement_name(ConceptIndex c, const Vocabulary& vocabulary) {
    if (vocabulary.is_category(c)) {
        return fmt::format("[{}]", vocabulary.id(c));
    }
    return vocabulary.group(c) == Group::anatomy ? name_of_part(vocabulary.name(c)) : std::string(vocabulary.name(c));
}

bool is_replaced(const Span& span, const Vocabulary& vocabulary, const MaskOptions& options) {
    switch (span.kind) {
    case SpanKind::term:
        return shown_concept(span, vocabulary, options) != span.concept_index ||
               (vocabulary.is_category(span.concept_index) && level_of(span, vocabulary, options) > 0);
    case SpanKind::trait:
        return level_of(span, vocabulary, options) >= 2;
    case SpanKind::flagged:
        return options.always_hides_flagged || level_of(span, vocabulary, options) >= 1;
    default:
        return true;
    }
}

ConceptIndex shown_concept(const Span& span, const Vocabulary& vocabulary, const MaskOptions& options) {
    ConceptIndex own = span.concept_index;
    const int level = level_of(span, vocabulary, options);
    if (options.rules != nullptr) {
        // The levels start from the lifted concept, which keeps each a function of the one before.
        const auto lift = options.rules->lifts.find(own);
        own = lift == options.rules->lifts.end() ? own : lift->second;
    }
    if (own == no_concept) {
        return no_concept;
    }
    return std::array{own, vocabulary.generalisation(own), vocabulary.category(own), no_concept}.at(level);
}

std::string mask_text(std::string_view text, std::span<const Span> spans, const Vocabulary& vocabulary,
                      const MaskOptions& options, std::vector<MaskedRange>* ranges) {
    const DateOrder order = options.date_shift ? date_order_of(text, spans, options.date_order) : options.date_order;
    std::string out;
    out.reserve(text.size() + (text.size() / 2));
    std::size_t copied = 0;
    for (const Span& span : spans) {
        out += text.substr(copied, span.begin - copied);
        copied = span.end;
        const auto begin = static_cast<std::uint32_t>(out.size());
        if (!is_replaced(span, vocabulary, options)) {
            out += span.in(text);
        } else if (span.kind == SpanKind::term) {
            append_term(out, text, span, vocabulary, options);
        } else if (span.kind == SpanKind::flagged) {
            out += placeholder(Group::other);
        } else if (const auto invented = stand_in(text, span, options, order); !invented.empty()) {
            out += invented;
        } else {
            out.append("[").append(span.type_name()).append("]");
        }
        if (ranges != nullptr) {
            ranges->push_back({begin, static_cast<std::uint32_t>(out.size())});
        }
    }
    out += text.substr(copied);
    return out;
}

} // namespace fcm

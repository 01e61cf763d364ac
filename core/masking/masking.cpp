#include "core/masking/masking.h"

#include "core/base/text.h"
#include "core/masking/date_shift.h"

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
            return term.substr(0, side.size());
        }
    }
    return {};
}

void append_term(std::string& out, std::string_view text, const Span& span, const Vocabulary& vocabulary,
                 const MaskOptions& options) {
    const ConceptIndex shown = shown_concept(span, vocabulary, options);
    const bool is_kept =
        shown == span.concept_index && (!vocabulary.is_category(shown) || options.level + span.lowest_level == 0);
    if (is_kept) {
        out += span.in(text);
        return;
    }
    const auto side = side_of(span.in(text));
    out += side;
    if (shown == no_concept) {
        out += placeholder(vocabulary.group(span.concept_index));
    } else if (vocabulary.is_category(shown)) {
        out.append("[").append(vocabulary.id(shown)).append("]");
    } else if (const auto name = replacement_name(shown, vocabulary);
               (span.context & (context_negated | context_allergy)) != 0) {
        // "No pericardial effusion" is not "no heart disease".
        fmt::format_to(std::back_inserter(out), "[{} {}]", article(name), name);
    } else {
        out += name;
        if (name.size() > 1 && is_lower(name[0]) && is_lower(name[1]) &&
            starts_sentence(text.substr(0, span.begin + side.size()))) {
            out[out.size() - name.size()] -= 'a' - 'A';
        }
    }
}

} // namespace

std::string_view placeholder(Group group) { return group == Group::condition ? "MEDICAL_CONDITION" : "MEDICAL_ENTITY"; }

std::string replacement_name(ConceptIndex c, const Vocabulary& vocabulary) {
    if (vocabulary.is_category(c)) {
        return fmt::format("[{}]", vocabulary.id(c));
    }
    // Anatomy's links are part-of: a mitral valve is not a heart, but it is a heart structure.
    const auto name = vocabulary.name(c);
    const bool is_part = vocabulary.group(c) == Group::anatomy &&
                         std::ranges::none_of(std::array{"structure", "fluid", "secretion", "tissue", "cell", "cyte"},
                                              [&](auto kind) { return name.ends_with(kind); });
    return is_part ? fmt::format("{} structure", name) : std::string(name);
}

ConceptIndex shown_concept(const Span& span, const Vocabulary& vocabulary, const MaskOptions& options) {
    ConceptIndex own = span.concept_index;
    int level = std::max<int>(options.level, span.lowest_level);
    if (options.rules != nullptr) {
        for (const auto [bit, lowest] : std::views::enumerate(options.rules->lowest_levels)) {
            level = (vocabulary.sensitive(own) >> bit & 1U) != 0 ? std::max(level, lowest) : level;
        }
    }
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
        const int level = std::max<int>(options.level, span.lowest_level);
        const auto shifted =
            is_date(span) && options.date_shift ? shift_date(span.in(text), *options.date_shift, order) : std::string();
        if (span.kind == SpanKind::term) {
            append_term(out, text, span, vocabulary, options);
        } else if (!shifted.empty()) {
            out += shifted;
        } else if (span.kind == SpanKind::identifier || (span.kind == SpanKind::trait && level >= 2)) {
            out.append("[").append(span.type_name()).append("]");
        } else if (span.kind == SpanKind::flagged && level > 0 &&
                   (options.hides_flagged || span.reason == Reason::reviewer)) {
            out += placeholder(Group::other);
        } else {
            out += span.in(text);
        }
        if (ranges != nullptr) {
            ranges->push_back({begin, static_cast<std::uint32_t>(out.size())});
        }
    }
    out += text.substr(copied);
    return out;
}

} // namespace fcm

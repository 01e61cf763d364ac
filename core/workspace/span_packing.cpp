#include "core/workspace/span_packing.h"

#include "core/base/error.h"

namespace fcm {
namespace {

constexpr unsigned more_follows = 0x80;
constexpr unsigned kind_bits = 2;
constexpr unsigned reason_bits = 5;
constexpr unsigned type_bits = 5;
constexpr unsigned context_bits = 8;

void append_number(std::string& out, std::uint64_t number) {
    for (; number >= more_follows; number >>= 7U) {
        out.push_back(static_cast<char>(number | more_follows));
    }
    out.push_back(static_cast<char>(number));
}

void require(bool is_sound) {
    if (!is_sound) {
        throw Error("The workspace is damaged: a note's spans cannot be read.");
    }
}

std::uint64_t take_number(std::string_view& packed) {
    std::uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        require(!packed.empty() && shift < 35);
        const auto byte = static_cast<unsigned char>(packed.front());
        packed.remove_prefix(1);
        number |= std::uint64_t{byte & ~more_follows} << shift;
        if (byte < more_follows) {
            return number;
        }
    }
}

} // namespace

std::string pack(const Annotation& annotation) {
    std::string packed;
    append_number(packed, std::to_underlying(annotation.language));
    std::uint32_t at = 0;
    for (const Span& span : annotation.spans) {
        append_number(packed, span.begin - at);
        append_number(packed, span.end - span.begin);
        const unsigned sentence = (unsigned{std::to_underlying(span.language)} << context_bits) | span.context;
        append_number(packed, (((sentence << reason_bits) | std::to_underlying(span.reason)) << kind_bits) |
                                  std::to_underlying(span.kind));
        append_number(packed, span.kind == SpanKind::term ? span.concept_index
                                                          : (unsigned{span.sensitive} << type_bits) | span.type);
        at = span.end;
    }
    return packed;
}

Annotation unpack(std::string_view packed, std::size_t text_size, std::size_t concept_count) {
    const std::array<std::size_t, 4> value_counts{concept_count, identifier_type_names.size(), trait_type_names.size(),
                                                  256};
    const auto language = take_number(packed);
    require(language < language_codes.size());
    Annotation annotation{.language = static_cast<Language>(language)};
    annotation.spans.reserve(packed.size() / 4);
    for (std::uint64_t end = 0; !packed.empty();) {
        const auto begin = end + take_number(packed);
        end = begin + take_number(packed);
        const auto bits = take_number(packed);
        const auto value = take_number(packed);
        const auto kind = static_cast<SpanKind>(bits % (1U << kind_bits));
        const bool is_term = kind == SpanKind::term;
        const auto type = is_term ? 0 : value % (1U << type_bits);
        const auto sentence = bits >> (kind_bits + reason_bits);
        require(end <= text_size && sentence >> context_bits < language_codes.size() &&
                (is_term ? value : type) < value_counts.at(std::to_underlying(kind)));
        annotation.spans.push_back({.begin = static_cast<std::uint32_t>(begin),
                                    .end = static_cast<std::uint32_t>(end),
                                    .concept_index = is_term ? static_cast<ConceptIndex>(value) : no_concept,
                                    .kind = kind,
                                    .type = static_cast<std::uint8_t>(type),
                                    .reason = static_cast<Reason>((bits >> kind_bits) % (1U << reason_bits)),
                                    .context = static_cast<std::uint8_t>(sentence),
                                    .sensitive = static_cast<std::uint8_t>(is_term ? 0 : value >> type_bits),
                                    .language = static_cast<Language>(sentence >> context_bits)});
    }
    return annotation;
}

} // namespace fcm

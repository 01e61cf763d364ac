#include "core/annotation/traits/sensitive_details.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"

namespace fcm {
namespace {

struct Row {
    std::uint8_t sensitive = 0;
    std::string type;
    std::vector<std::string> starts;
};

std::vector<Row> read_rows() {
    std::vector<Row> rows;
    for_each_line(read_file(":/rules/sensitive_details.tsv"), TableHeader::present, [&](const TableLine& line) {
        const auto bit = std::ranges::find(sensitive_class_names, line[0]) - sensitive_class_names.begin();
        rows.emplace_back(1U << static_cast<unsigned>(bit), std::string(line[1]), split_list(line[2], '|'));
    });
    return rows;
}

unsigned own_classes(const Span& detail, std::string_view text) {
    static const auto rows = read_rows();
    const auto written = lower_case(detail.in(text));
    unsigned classes = 0;
    for (const Row& row : rows) {
        const bool fits = row.starts.empty() || std::ranges::any_of(row.starts, [&](const auto& start) {
                              return written.starts_with(start);
                          });
        classes |= fits && row.type == detail.type_name() ? row.sensitive : 0U;
    }
    return classes;
}

} // namespace

void mark_sensitive_details(std::vector<Span>& spans, std::string_view text, const Vocabulary& vocabulary) {
    constexpr std::size_t reach = 40;
    const auto classes_from = [&](const Span& other, std::uint32_t from, std::uint32_t to) -> unsigned {
        const auto between = text.substr(from, to - from);
        if (between.size() > reach || between.contains(". ") || between.contains('\n')) {
            return 0;
        }
        return other.kind == SpanKind::term ? vocabulary.sensitive(other.concept_index) : other.sensitive;
    };
    for (std::size_t at = 0; at < spans.size(); ++at) {
        Span& span = spans[at];
        if (span.kind != SpanKind::trait || span.type < std::to_underlying(TraitType::sensitive_value) ||
            span.type > std::to_underlying(TraitType::strength)) {
            continue;
        }
        // A strength belongs to the drug before it, whatever comes next.
        const bool looks_ahead = at + 1 < spans.size() && span.type != std::to_underlying(TraitType::strength);
        span.sensitive = own_classes(span, text) |
                         (at > 0 ? classes_from(spans[at - 1], spans[at - 1].end, span.begin) : 0) |
                         (looks_ahead ? classes_from(spans[at + 1], span.end, spans[at + 1].begin) : 0);
    }
}

} // namespace fcm

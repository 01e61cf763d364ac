#pragma once

#include "core/annotation/annotator.h"
#include "core/records/chart/coded_chart.h"
#include "core/trials/measures.h"

namespace fcm {

enum class LinkedBy : std::uint8_t { nothing, code, text };

/// What a fact's code means in our vocabulary.
struct LinkedCode {
    LinkedBy by = LinkedBy::nothing;
    /// Its text, with the name of any concept that only its code gives. It is read as a short note is.
    std::string label;
    /// In the label. A term that this kind of fact cannot be of is only flagged: the "depression" of a screening.
    std::vector<Span> spans;
    const trials::Measure* measure = nullptr;
    std::optional<std::string_view> unit; ///< As from unit_named
};

/// Links each code on first use, so for one thread. Nothing is stored, so the links follow the vocabulary.
class CodeLinks {
public:
    CodeLinks(std::vector<FactCode> codes, std::shared_ptr<const Vocabulary> vocabulary);

    [[nodiscard]] std::size_t size() const { return codes_.size(); }
    [[nodiscard]] const FactCode& code(std::uint32_t position) const { return codes_[position]; }
    [[nodiscard]] const Vocabulary& vocabulary() const { return annotator_.vocabulary(); }
    const LinkedCode& operator[](std::uint32_t position);
    /// A value also needs a unit of its measure, and must be possible in it.
    bool is_linked(const CodedFact& fact);

private:
    [[nodiscard]] LinkedCode link(const FactCode& code) const;

    std::vector<FactCode> codes_;
    Annotator annotator_;
    std::vector<std::unique_ptr<LinkedCode>> linked_;
};

/// Births, deaths and visits need no concept.
constexpr bool needs_link(FactKind kind) { return kind < FactKind::encounter; }

/// "Hemoglobin A1c: 7.5 %", with `label` as the reader may see it.
std::string fact_text(std::string label, std::string_view unit, const CodedFact& fact);

} // namespace fcm

#pragma once

#include "core/trials/chart/code_links.h"

// What a model sees of coded charts: the concepts of their facts, and what the latest values prove, such as obesity.
namespace fcm {

struct DatedTerm {
    std::int32_t first_day = undated;
    ConceptIndex concept_index = no_concept;
    std::uint8_t context = 0;
};

class ChartTerms {
public:
    /// The links must outlive it.
    explicit ChartTerms(CodeLinks& links);

    /// Adds to a patient's terms. A patient's charts may come in any order.
    void add(const Person& person, std::span<const CodedFact> facts);
    /// Those that were known by a day, each once, with no place in any text. For `undated`, all of them.
    [[nodiscard]] std::vector<Span> on(const Person& person, std::int32_t day) const;

private:
    struct Proof {
        const trials::Measure* measure = nullptr;
        Bounds limit;
        ConceptIndex proved = no_concept;
    };
    struct DatedValue {
        FactTime time;
        const trials::Measure* measure = nullptr;
        Bounds value;
    };
    struct PatientTerms {
        std::vector<DatedTerm> coded;
        std::vector<DatedValue> values; ///< The latest first
    };

    CodeLinks& links_;
    std::vector<Proof> proofs_;
    std::map<Person, PatientTerms> people_;
};

} // namespace fcm

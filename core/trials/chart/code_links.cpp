#include "core/trials/chart/code_links.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/trials/chart/coded_measures.h"
#include "core/trials/screening/mention_cues.h"
#include "core/vocabulary/languages/lexicon.h"

#include <fmt/format.h>

namespace fcm {

using namespace trials;

namespace {

/// SNOMED CT ends a name with its hierarchy: "Anemia (disorder)".
std::string_view without_tag(std::string_view text) {
    const auto open = text.rfind(" (");
    Cursor tag{text.substr(std::min(open, text.size()))};
    const bool is_tag =
        tag.take("(") &&
        tag.take("disorder|finding|procedure|situation|substance|product|organism|event|person|regime/therapy"
                 "|morphologic abnormality|observable entity|physical object|qualifier value") &&
        tag.take(")") && tag.is_at_end();
    return is_tag ? text.substr(0, open) : text;
}

ConceptIndex concept_by_code(std::string_view code, FactKind kind, const Vocabulary& vocabulary) {
    constexpr std::size_t category_size = 3;
    const auto system = code.substr(0, code.find(':'));
    std::string value(code.substr(system.size() + 1));
    if (const ConceptIndex c = vocabulary.find_id(code); c != no_concept) {
        return c;
    }
    if (system == "MESH" || system == "UMLS") {
        return vocabulary.find_id(value);
    }
    if (kind != FactKind::condition || value.empty() || !(system == "ICD10" || system.empty())) {
        return no_concept;
    }
    if (system.empty() && is_digit(value.front())) {
        return vocabulary.find_id("SNOMED:" + value);
    }
    // Without its system, "E850" and "V10" may be of ICD-9. Its codes of injury have no point after three characters.
    const bool may_be_icd9 =
        system.empty() && value.size() > 4 && to_lower(value.front()) == 'e' && value[1] >= '8' && value[4] == '.';
    std::erase(value, '.');
    value.front() = is_lower(value.front()) ? static_cast<char>(value.front() - 'a' + 'A') : value.front();
    for (; !may_be_icd9 && value.size() >= category_size; value.pop_back()) {
        if (const ConceptIndex c = vocabulary.find_id("ICD10:" + value); c != no_concept) {
            return c;
        }
    }
    return no_concept;
}

/// As resources/chart/code_words.tsv words the first of a condition's ICD-10 codes that it has.
std::string words_for(const FactCode& code) {
    static const auto words = [] {
        std::map<std::string, std::string, std::less<>> by_code;
        for_each_line(read_file(":/chart/code_words.tsv"), TableHeader::present,
                      [&](const TableLine& line) { by_code.emplace(lower_case(line[0]), line[1]); });
        return by_code;
    }();
    for (const auto each : split(code.codes, ' ')) {
        auto start = lower_case(each.substr(each.find(':') + 1));
        std::erase(start, '.');
        for (; (each.starts_with("ICD10:") || each.starts_with(':')) && !start.empty(); start.pop_back()) {
            if (const auto found = words.find(start); found != words.end() && code.kind == FactKind::condition) {
                return found->second;
            }
        }
    }
    return {};
}

/// What the start of a fact's text says of all its terms, even of one after a colon.
std::uint8_t context_of(FactKind kind, std::string_view label) {
    const Cursor start{label};
    if (start.sees("family history|family hx|fh|fhx")) {
        return context_family;
    }
    if (kind == FactKind::allergy || start.sees("allergy to")) {
        return context_allergy;
    }
    if (start.sees("no history|no past history|no family history")) {
        return context_negated;
    }
    return start.sees("history of|past history of|personal history of") ? context_historical : 0;
}

/// "HIV antibody: Positive" raises the suspicion of the disease that the test is named after.
ConceptIndex suggested_by(std::string_view label, const Vocabulary& vocabulary) {
    const auto colon = label.find(": ");
    if (colon == std::string_view::npos || !Cursor{label, colon + 1}.sees("positive|reactive|detected")) {
        return no_concept;
    }
    for (auto end = colon; end != std::string_view::npos && end > 0; end = label.rfind(' ', end - 1)) {
        const ConceptIndex c = vocabulary.find_term(label.substr(0, end));
        if (c != no_concept && vocabulary.group(c) == Group::condition) {
            return c;
        }
    }
    return no_concept;
}

/// `is_answer` if the term is in an observation's result, and not in its name.
bool suits(FactKind kind, Group group, bool is_answer) {
    switch (kind) {
    case FactKind::condition:
    case FactKind::allergy:
        return group != Group::lab && group != Group::anatomy;
    case FactKind::medication:
        return group == Group::drug;
    case FactKind::procedure:
        return group == Group::procedure || group == Group::lab || group == Group::other;
    case FactKind::observation:
        return is_answer ? group != Group::anatomy : group == Group::lab || group == Group::procedure;
    default:
        return false;
    }
}

void add_term(LinkedCode& linked, ConceptIndex c, const Vocabulary& vocabulary) {
    if (c != no_concept && !std::ranges::contains(linked.spans, c, &Span::concept_index)) {
        linked.label += linked.label.empty() ? "" : "; ";
        const auto begin = static_cast<std::uint32_t>(linked.label.size());
        linked.label += vocabulary.name(c);
        linked.spans.push_back({begin, static_cast<std::uint32_t>(linked.label.size()), c});
    }
}

void link_measure(LinkedCode& linked, const FactCode& code) {
    const Measure* by_code = measure_by_code(code);
    // Under a LOINC code that we do not list, the same name may be of another specimen, and only a unit can tell.
    const bool trusts_text = !code.codes.contains("LOINC:") || !code.unit.empty();
    linked.measure = by_code != nullptr || !trusts_text ? by_code : measure_by_text(linked.label);
    if (linked.measure == nullptr) {
        return;
    }
    if (linked.label.empty()) {
        linked.label = linked.measure->name;
    }
    const bool has_unit =
        linked.unit &&
        (linked.unit->empty() || std::ranges::contains(linked.measure->units, *linked.unit, &Measure::Unit::name));
    if (has_unit) {
        linked.by = by_code != nullptr ? LinkedBy::code : LinkedBy::text;
    }
}

/// A vaccine is named after its disease: "Influenza, seasonal".
void link_vaccine(LinkedCode& linked, const Vocabulary& vocabulary) {
    add_term(linked, vocabulary.find_term(linked.label.substr(0, linked.label.find(',')) + " vaccine"), vocabulary);
    if (!linked.spans.empty()) {
        linked.by = LinkedBy::text;
    }
}

std::vector<Span> spans_of(const std::string& label, FactKind kind, const Annotator& annotator) {
    const Vocabulary& vocabulary = annotator.vocabulary();
    // A whole name is a term even where a note would take it for a word or a surname.
    const ConceptIndex whole = find_term_in_any_language(label, vocabulary);
    if (whole != no_concept && suits(kind, vocabulary.group(whole), false)) {
        return {Span{0, static_cast<std::uint32_t>(label.size()), whole}};
    }
    return annotator.annotate({.text = label}).spans;
}

/// An observation's result follows the position `answer` in the label.
void flag_unsuited_terms(LinkedCode& linked, FactKind kind, std::size_t answer, const Vocabulary& vocabulary) {
    for (Span& span : linked.spans) {
        if (span.kind != SpanKind::term) {
            continue;
        }
        const Group group = vocabulary.group(span.concept_index);
        if (!suits(kind, group, span.begin > answer) || is_only_a_topic(linked.label, span, group)) {
            span = {.begin = span.begin,
                    .end = span.end,
                    .kind = SpanKind::flagged,
                    .reason = Reason::unsettled_sense,
                    .sensitive = vocabulary.sensitive(span.concept_index)};
        }
    }
}

void link_suggested_disease(LinkedCode& linked, const Vocabulary& vocabulary) {
    if (const ConceptIndex c = suggested_by(linked.label, vocabulary); c != no_concept) {
        std::erase_if(linked.spans, [&](const Span& span) { return span.concept_index == c; });
        add_term(linked, c, vocabulary);
        linked.spans.back().context = context_hypothetical;
        linked.by = LinkedBy::text;
    }
}

void link_coded_concepts(LinkedCode& linked, const FactCode& code, const Vocabulary& vocabulary) {
    for (const auto& each : split_list(code.codes, ' ')) {
        if (const ConceptIndex c = concept_by_code(each, code.kind, vocabulary); c != no_concept) {
            add_term(linked, c, vocabulary);
            linked.by = LinkedBy::code;
        }
    }
}

} // namespace

CodeLinks::CodeLinks(std::vector<FactCode> codes, std::shared_ptr<const Vocabulary> vocabulary)
    : codes_(std::move(codes)), annotator_(std::move(vocabulary)), linked_(codes_.size()) {}

const LinkedCode& CodeLinks::operator[](std::uint32_t position) {
    auto& linked = linked_.at(position);
    if (!linked) {
        linked = std::make_unique<LinkedCode>(link(codes_[position]));
    }
    return *linked;
}

bool CodeLinks::is_linked(const CodedFact& fact) {
    const LinkedCode& linked = (*this)[fact.code];
    return linked.by != LinkedBy::nothing &&
           (linked.measure == nullptr || (fact.value && value_of(fact, *linked.measure, linked.unit.value_or(""))));
}

LinkedCode CodeLinks::link(const FactCode& code) const {
    LinkedCode linked{.label = std::string(without_tag(code.text)), .unit = unit_named(code.unit)};
    const auto worded = words_for(code);
    if (!worded.empty() && lower_case(linked.label) != lower_case(worded)) {
        linked.label.append(linked.label.empty() ? "" : ". ").append(worded);
    }
    const auto answer = linked.label.find(": ");
    if (code.kind == FactKind::observation && answer == std::string::npos) {
        link_measure(linked, code);
    }
    if (code.codes.contains("CVX:")) {
        link_vaccine(linked, vocabulary());
    }
    if (!linked.spans.empty()) {
        return linked;
    }
    linked.spans = spans_of(linked.label, code.kind, annotator_);
    flag_unsuited_terms(linked, code.kind, answer, vocabulary());
    if (linked.measure == nullptr && std::ranges::contains(linked.spans, SpanKind::term, &Span::kind)) {
        linked.by = worded.empty() ? LinkedBy::text : LinkedBy::code;
    }
    if (code.kind == FactKind::observation) {
        link_suggested_disease(linked, vocabulary());
    }
    if (needs_link(code.kind)) {
        link_coded_concepts(linked, code, vocabulary());
    }
    for (Span& span : linked.spans) {
        span.context |= context_of(code.kind, linked.label);
    }
    return linked;
}

std::string fact_text(std::string label, std::string_view unit, const CodedFact& fact) {
    if (fact.value) {
        label += fmt::format(": {}{:.6g}", fact.comparator == 0 ? "" : std::string{fact.comparator, ' '}, *fact.value);
        label.append(unit.empty() ? "" : " ").append(unit);
    }
    return label;
}

} // namespace fcm

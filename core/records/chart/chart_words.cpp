#include "core/records/chart/chart_words.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/records/tables/columns.h"

namespace fcm {

namespace {

struct ChartTopic {
    std::map<std::string, std::vector<std::string>, std::less<>> words; ///< By meaning
    std::unordered_map<std::string, std::string> meanings;
};

const ChartTopic& topic_named(std::string_view name) {
    static const auto topics = [] {
        std::map<std::string, ChartTopic, std::less<>> read;
        for_each_line(read_file(":/chart/words.tsv"), TableHeader::present, [&](const TableLine& line) {
            ChartTopic& topic = read[std::string(line[0])];
            for (const auto& word : split_list(line[2], ' ')) {
                topic.words[std::string(line[1])].push_back(column_key(word));
                topic.meanings.emplace(column_key(word), line[1]);
            }
        });
        return read;
    }();
    return topics.find(name)->second;
}

std::string_view meaning_of(std::string_view topic, std::string_view written) {
    const auto& meanings = topic_named(topic).meanings;
    const auto found = written.empty() ? meanings.end() : meanings.find(column_key(written));
    return found == meanings.end() ? std::string_view() : found->second;
}

template <typename Enum>
std::optional<Enum> position_of(std::string_view name, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

} // namespace

std::string_view code_system_named(std::string_view written) {
    // "http://hl7.org/fhir/sid/icd-10-cm", "urn:oid:2.16.840.1.113883.6.90", "http://snomed.info/sct"
    return meaning_of("system", written.substr(written.find_last_of("/:") + 1));
}

std::optional<FactKind> fact_kind_named(std::string_view written) {
    return position_of<FactKind>(meaning_of("kind", written), fact_kind_names);
}

std::optional<FactKind> kind_of_section(std::string_view code) {
    return position_of<FactKind>(meaning_of("section", code), fact_kind_names);
}

FactStatus fact_status_named(std::string_view written) {
    return position_of<FactStatus>(meaning_of("status", written), fact_status_names).value_or(FactStatus::recorded);
}

bool is_only_planned(std::string_view status) { return meaning_of("status", status) == "planned"; }

bool is_correction(std::string_view status) { return meaning_of("status", status) == "corrected"; }

bool is_of_a_relative(std::string_view status) { return meaning_of("status", status) == "family"; }

bool is_known_status(std::string_view status) { return !meaning_of("status", status).empty(); }

char omop_operator(std::string_view concept_id) {
    const auto sign = meaning_of("operator", concept_id);
    return sign.empty() ? '\0' : sign.front();
}

void add_visit_class(FactCode& encounter, std::string_view written) {
    for (const auto& code : split_list(meaning_of("class", written), '+')) {
        encounter.add_code("VISIT", code);
    }
}

std::string_view omop_unit(std::string_view concept_id) { return meaning_of("unit", concept_id); }

std::span<const std::string> chart_words(std::string_view topic, std::string_view meaning) {
    const auto& words = topic_named(topic).words;
    const auto found = words.find(meaning);
    return found == words.end() ? std::span<const std::string>() : found->second;
}

} // namespace fcm

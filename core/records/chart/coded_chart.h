#pragma once

#include "core/records/dates.h"
#include "core/records/patients/subject.h"

#include <array>
#include <deque>
#include <map>
#include <span>
#include <unordered_map>

// What a record system knows of patients beside their notes: diagnoses, values, prescriptions and the like.
// Workspaces store the numbers of these enumerations: add at the end, and never reorder.
namespace fcm {

enum class FactKind : std::uint8_t {
    condition,
    observation,
    medication,
    procedure,
    allergy,
    encounter,
    death,
    birth,
    sex
};
inline constexpr auto fact_kind_names = std::to_array<std::string_view>(
    {"condition", "observation", "medication", "procedure", "allergy", "encounter", "death", "birth", "sex"});

enum class FactStatus : std::uint8_t {
    recorded, ///< With no word on whether it lasts
    active,
    ended,
    suspected,
    denied,
    withdrawn, ///< Entered in error: it takes out the same fact of an earlier import
};
inline constexpr auto fact_status_names =
    std::to_array<std::string_view>({"recorded", "active", "ended", "suspected", "denied", "withdrawn"});

/// The codes of an encounter's class.
inline constexpr std::string_view inpatient_code = "VISIT:inpatient";
inline constexpr std::string_view emergency_code = "VISIT:emergency";

/// What a fact is of. Many facts share one.
struct FactCode {
    FactKind kind = FactKind::condition;
    std::string codes; ///< "SNOMED:44054006 ICD10:E11.9"
    std::string text;
    std::string unit;

    /// `system` is a URL, an OID or a name, in any spelling, or empty.
    void add_code(std::string_view system, std::string_view code);
    [[nodiscard]] bool has_code(std::string_view code) const;
    auto operator<=>(const FactCode&) const = default;
};

struct FactTime {
    std::int32_t day = undated;
    std::int32_t second = 0;     ///< Of that day, as written
    std::int32_t later_days = 0; ///< By how much it may have been later, where only a month or a year is given

    auto operator<=>(const FactTime&) const = default;
};

/// As FHIR and HL7 write one: "2019", "2019-05-03T10:15:00Z", "20190503101500".
FactTime standard_time(std::string_view text);
/// Of a time that follows a date in a table's cell. 0 if none does.
std::int32_t second_in(std::string_view cell);

struct CodedFact {
    std::uint32_t code = 0; ///< The position of its FactCode
    FactTime time;
    std::int32_t end_day = undated;
    FactStatus status = FactStatus::recorded;
    char comparator = 0; ///< '<' or '>' before its value
    bool is_restricted = false;
    bool is_correction = false; ///< It takes the place of an earlier import's value
    std::optional<double> value;
    std::int64_t import = 0;         ///< In a workspace
    std::int32_t recorded_after = 0; ///< By how many days its record came after it

    /// From "7.5", "7,5" or "< 5". False, with nothing changed, for anything else.
    bool read_value(std::string_view text);
    /// After `time` is set.
    void set_recorded_day(std::int32_t day);
    bool operator==(const CodedFact&) const = default;
};

/// One patient's facts at one hospital.
struct CodedChart {
    Subject subject;
    std::string hospital; ///< Empty if the record names none
    std::vector<CodedFact> facts;
};

inline constexpr const char* unread_result =
    "Results that are neither a number nor a word such as \"positive\" were left out";

/// The charts in some files. A patient's facts may be anywhere in those, so all are held.
class CodedCharts {
public:
    static constexpr std::int64_t most_facts = 50'000'000;
    static constexpr std::size_t most_codes = 2'000'000;

    /// It is added if it is new. `subject` has an id.
    CodedChart& chart_of(const Subject& subject, std::string_view hospital);
    /// A code that says nothing adds nothing. Throws BadInput past the limits.
    void add(CodedChart& chart, FactCode code, CodedFact fact);
    void add_birth_and_sex(CodedChart& chart, const FactTime& birth, std::string_view sex);
    [[nodiscard]] std::int64_t fact_count() const { return fact_count_; }

    std::vector<FactCode> codes;
    std::deque<CodedChart> charts;
    /// How many entries were not read in full, by what to tell the user of them.
    std::map<std::string, std::int64_t> remarks;

private:
    std::map<FactCode, std::uint32_t> code_positions_;
    std::unordered_map<std::string, CodedChart*> charts_by_key_;
    std::int64_t fact_count_ = 0;
};

} // namespace fcm

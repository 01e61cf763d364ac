#include "core/records/chart/chart_table.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/chart/chart_layout.h"
#include "core/records/chart/chart_words.h"
#include "core/records/chart/omop_concepts.h"
#include "core/records/note_parts.h"
#include "core/records/tables/cells.h"
#include "core/records/tables/row_standing.h"
#include "core/records/tables/subject_columns.h"

#include <fmt/format.h>

namespace fcm {

namespace {

using Column = ChartLayout::Column;

/// "E11.9" and "I10", as against "250.00" and "4548-4".
bool has_icd10_shape(std::string_view code) {
    return code.size() >= 3 && code.size() <= 8 && is_letter(code[0]) && is_digit(code[1]) &&
           (code.size() == 3 || code[3] == '.' || is_digit(code[3]));
}

/// "5.9 H" and "5.9*" are 5.9.
std::string_view without_flag(std::string_view result) {
    const auto number_end = result.find_first_not_of("0123456789.,<>=- ");
    if (number_end == 0 || number_end == std::string_view::npos) {
        return result;
    }
    const auto last_word = std::max(number_end, result.rfind(' ') + 1);
    const auto flag = column_key(result.substr(last_word));
    const bool is_flag =
        flag.empty() ? !result.ends_with('%') : std::ranges::contains(chart_words("answer", "flag"), flag);
    return is_flag ? trim(result.substr(0, last_word)) : result;
}

bool is_plain_answer(std::string_view written, const FactCode& code) {
    constexpr std::string_view smoking_status = ":72166-2";
    const bool is_of_smoking = code.codes.ends_with(smoking_status) || lower_case(code.text).contains("smoking") ||
                               lower_case(written).ends_with("smoker");
    return !written.empty() &&
           (is_of_smoking || std::ranges::contains(chart_words("answer", "plain"), column_key(written)));
}

class ChartRows {
public:
    ChartRows(const Table& table, const TableOpener& open, const ReadOptions& options, CodedCharts& charts)
        : table_(table), charts_(charts), layout_(table, options) {
        for (const auto [column, name] : std::views::enumerate(table.columns())) {
            subjects_.consider(column, name, layout_.fields, options.columns.contains(Field::patient_id));
            standing_.consider(column, name);
        }
        std::vector<std::size_t> dated;
        for (const Column column :
             {layout_.date, layout_.time, layout_.end, layout_.recorded, layout_.birth, layout_.death}) {
            dated.resize(dated.size() + (column ? 1 : 0), column.value_or(0));
        }
        for (const std::size_t column : dated) {
            dates_.try_emplace(column, open, column, table.columns()[column], options.date_order, dated);
        }
        // A column such as "icd10_code" names its system.
        auto key = layout_.code ? column_key(table.columns()[*layout_.code]) : "";
        key.resize(key.size() - (key.ends_with("code") ? 4 : 0));
        system_ = code_system_named(key);
    }

    void read(const Cells& cells) {
        cells_ = &cells;
        CodedChart& chart = chart_of_row();
        if (layout_.has_people()) {
            add_person(chart);
        }
        if (layout_.has_facts()) {
            add_fact(chart);
        }
    }

private:
    [[nodiscard]] std::string_view cell(Column column) const { return column ? cell_value((*cells_)[*column]) : ""; }

    [[nodiscard]] std::string_view cell(Field field) const {
        return layout_.fields.contains(field) ? cell(layout_.fields.at(field)) : "";
    }

    CodedChart& chart_of_row() {
        const auto column = layout_.fields.at(Field::patient_id);
        const auto hospital = cell(Field::hospital);
        CodedChart*& known = charts_by_id_[std::string(hospital).append("\n").append((*cells_)[column])];
        if (known == nullptr || !subjects_.has_main_id_alone()) {
            const Subject subject = subjects_.subject(*cells_, id_from((*cells_)[column], table_.columns()[column]));
            if (subject.ids.empty()) {
                throw BadInput(fmt::format("column \"{}\" has no patient id, and a coded fact needs one.",
                                           table_.columns()[column]));
            }
            known = &charts_.chart_of(subject, hospital);
        }
        return *known;
    }

    FactTime time_in(Column column) {
        const auto written = cell(column);
        if (written.empty()) {
            return {};
        }
        if (const bool is_month = written.size() == 7 && written[4] == '-'; is_month || written.size() == 4) {
            if (const FactTime rough = standard_time(written); rough.day != undated) {
                return rough;
            }
        }
        if (const auto day = day_of(written.substr(0, 10)); day != undated) {
            return {day, second_in(written)};
        }
        return {day_of(dates_.at(*column).read(written)), second_in(written)};
    }

    FactTime birth() {
        if (!cell(layout_.birth).empty()) {
            return time_in(layout_.birth);
        }
        std::string digits;
        for (const Column part : {layout_.birth_year, layout_.birth_month, layout_.birth_day}) {
            const auto number = whole_number_from(cell(part));
            if (number.value_or(0) == 0) {
                break;
            }
            digits += fmt::format("{:02}", *number);
        }
        return standard_time(digits);
    }

    void add_person(CodedChart& chart) {
        charts_.add_birth_and_sex(chart, birth(), sex_from(plain_id(cell(Field::sex))));
        if (const FactTime died = time_in(layout_.death); died.day != undated) {
            charts_.add(chart, {FactKind::death}, {.time = died});
        }
    }

    [[nodiscard]] FactKind kind_of_row(const FactCode& code, const CodedFact& fact) const {
        // Synthea's allergies have a column "category", which says "medication".
        const auto named = layout_.every_kind == FactKind::allergy || layout_.every_kind == FactKind::encounter
                               ? std::nullopt
                               : fact_kind_named(cell(layout_.kind));
        if (named || layout_.every_kind) {
            return named ? *named : *layout_.every_kind;
        }
        if (fact.value || code.codes.starts_with("LOINC:")) {
            return FactKind::observation;
        }
        if (code.codes.starts_with("RXNORM:") || code.codes.starts_with("ATC:") || code.codes.starts_with("NDC:")) {
            return FactKind::medication;
        }
        if (code.codes.starts_with("ICD") || (code.codes.starts_with(':') && has_icd10_shape(cell(layout_.code)))) {
            return FactKind::condition;
        }
        throw BadInput("nothing says what kind of fact this is. Add a column \"kind\" with condition, observation, "
                       "medication, procedure, allergy, encounter or death, or put that word in the file's name.");
    }

    [[nodiscard]] FactCode code_of_row() const {
        FactCode code{.text = std::string(cell(layout_.text)), .unit = std::string(cell(layout_.unit))};
        const auto system = cell(layout_.system).empty() ? system_ : cell(layout_.system);
        // "250.00" is a code of ICD-9, and "44054006.0" one that has been through a column of floats.
        const auto written = cell(layout_.code);
        code.add_code(system, written.find('.') > 4 ? plain_id(written) : std::string(written));
        const auto source = cell(layout_.source);
        if (source.contains(' ') || std::ranges::none_of(source, is_digit) || lower_case(source).contains("a1c")) {
            code.text = code.text.empty() ? source : code.text;
        } else {
            code.add_code("", source);
        }
        for (const Column column : {layout_.omop_concept, layout_.source_concept}) {
            if (const auto id = plain_id(cell(column)); id != "0") {
                code.add_code("OMOP", id);
            }
        }
        if (const auto id = plain_id(cell(layout_.unit_concept)); code.unit.empty() && !id.empty() && id != "0") {
            code.unit = omop_unit(id).empty() ? omop_placeholder(id) : std::string(omop_unit(id));
        }
        return code;
    }

    /// "7.5 %" has its unit in it. A word is an answer, but free text is left out: it may be an address. False if the
    /// result was lost so.
    bool read_result(FactCode& code, CodedFact& fact) const {
        const auto written = without_flag(cell(cell(layout_.value).empty() ? layout_.answer : layout_.value));
        const auto gap = written.find_first_not_of("0123456789.,<>=- ");
        if (fact.read_value(written)) {
            fact.comparator = std::max(fact.comparator, omop_operator(plain_id(cell(layout_.operator_concept))));
            return true;
        }
        if (gap != std::string_view::npos && written.size() - gap < 16 && !written.substr(gap).contains(' ') &&
            !written.substr(gap).starts_with('/') && fact.read_value(written.substr(0, gap))) {
            code.unit = written.substr(gap);
            return true;
        }
        if (gap == std::string_view::npos && written.contains(',') && std::ranges::any_of(written, is_digit)) {
            throw BadInput("the comma in a result may mark thousands or decimals. Write the number without it, or with "
                           "a point.");
        }
        if (const auto id = plain_id(cell(layout_.answer_concept)); !id.empty() && id != "0") {
            code.text += ": " + omop_placeholder(id);
        } else if (is_plain_answer(written, code)) {
            code.text.append(": ").append(written);
        } else {
            return written.empty();
        }
        return true;
    }

    [[nodiscard]] FactStatus status_of_row(FactKind kind, const CodedFact& fact) const {
        if (standing_.is_withdrawn(*cells_)) {
            return FactStatus::withdrawn;
        }
        const FactStatus named = fact_status_named(cell(layout_.status));
        const bool may_last = kind == FactKind::condition || kind == FactKind::medication || kind == FactKind::allergy;
        if (named >= FactStatus::suspected || !may_last) {
            return named >= FactStatus::suspected ? named : FactStatus::recorded;
        }
        if (fact.end_day != undated) {
            return FactStatus::ended;
        }
        return named == FactStatus::recorded && layout_.end ? FactStatus::active : named;
    }

    /// "140/90" is two facts.
    bool add_pressures(CodedChart& chart, const FactCode& code, CodedFact fact) {
        const auto parts = split(cell(layout_.value), '/');
        const auto name = column_key(code.text);
        CodedFact diastolic = fact;
        if (parts.size() != 2 || !(name == "bp" || name.contains("bloodpressure")) || !fact.read_value(parts[0]) ||
            !diastolic.read_value(parts[1].substr(0, parts[1].find_first_of("mM")))) {
            return false;
        }
        charts_.add(chart, {FactKind::observation, {}, "Systolic blood pressure", code.unit}, fact);
        charts_.add(chart, {FactKind::observation, {}, "Diastolic blood pressure", code.unit}, diastolic);
        return true;
    }

    void add_fact(CodedChart& chart) {
        const auto status = cell(layout_.status);
        if (is_only_planned(status)) {
            return;
        }
        FactCode code = code_of_row();
        CodedFact fact{.time = time_in(layout_.date),
                       .end_day = time_in(layout_.end).day,
                       .is_restricted = standing_.is_restricted(*cells_),
                       .is_correction = is_correction(status)};
        fact.set_recorded_day(time_in(layout_.recorded).day);
        fact.time.second = std::max(fact.time.second, second_in(std::string("  ").append(cell(layout_.time))));
        fact.status = status_of_row(FactKind::observation, fact);
        if (add_pressures(chart, code, fact)) {
            return;
        }
        if (!read_result(code, fact) && (kind_of_row(code, {.value = 0}) == FactKind::observation)) {
            ++charts_.remarks[unread_result];
            return;
        }
        code.kind = kind_of_row(code, fact);
        if (is_of_a_relative(status)) {
            code.text.insert(0, "Family history of ");
        } else if (!status.empty() && !is_known_status(status) && fact.status != FactStatus::withdrawn) {
            ++charts_.remarks[fmt::format("In {}, a status that is not known was taken for a plain record",
                                          table_.name())];
        }
        // OMOP files histories and allergies as observations without a value.
        if (!fact.value && !code.text.contains(": ") && layout_.omop_concept &&
            column_key(table_.columns()[*layout_.omop_concept]).starts_with("observation")) {
            code.kind = FactKind::condition;
        }
        fact.status = status_of_row(code.kind, fact);
        if (code.kind == FactKind::encounter) {
            for (const auto word :
                 {cell(layout_.visit_class), cell(layout_.kind), cell(layout_.text), cell(layout_.code)}) {
                add_visit_class(code, plain_id(word));
            }
            if (layout_.date && !layout_.visit_class &&
                column_key(table_.columns()[*layout_.date]).starts_with("admi")) {
                add_visit_class(code, "inpatient");
            }
        }
        charts_.add(chart, code.kind == FactKind::death ? FactCode{FactKind::death} : std::move(code), fact);
    }

    const Table& table_;
    CodedCharts& charts_;
    const ChartLayout layout_;
    std::string_view system_;
    SubjectColumns subjects_;
    RowStanding standing_;
    std::map<std::size_t, DateColumn> dates_;
    std::unordered_map<std::string, CodedChart*> charts_by_id_;
    const Cells* cells_ = nullptr;
};

} // namespace

bool is_chart_table(const Table& table, const ReadOptions& options) {
    const ChartLayout layout(table, options);
    if (table.is_hidden || layout.is_unread || !layout.fields.contains(Field::patient_id) ||
        layout.fields.contains(Field::path)) {
        return false;
    }
    if (!layout.fields.contains(Field::text)) {
        return layout.has_facts() || layout.has_people();
    }
    // A table of notes may have a code too, but then no value, and no kind of fact with a system of codes.
    const bool is_chosen =
        options.columns.contains(Field::text) && find_columns(table.columns(), options.columns).contains(Field::text);
    const bool names_kinds = layout.kind && column_key(table.columns()[*layout.kind]) == "kind";
    return !is_chosen && ((layout.value && layout.unit) || (layout.code && (layout.system || names_kinds)));
}

bool is_table_of_plans_or_bills(const Table& table, const ReadOptions& options) {
    const ChartLayout layout(table, options);
    const bool has_notes =
        layout.fields.contains(Field::text) &&
        (options.columns.contains(Field::text) || !std::ranges::contains(table.columns(), "chargeid", column_key));
    return layout.is_unread && !has_notes;
}

void read_chart_table(Table& table, const TableOpener& open, const ReadOptions& options, CodedCharts& charts) {
    std::optional<ChartRows> rows;
    std::size_t columns = 0;
    for (Cells cells; table.next(cells);) {
        try {
            if (std::exchange(columns, table.columns().size()) != table.columns().size()) { // JSON may add more.
                rows.emplace(table, open, options, charts);
            }
            rows->read(cells);
        } catch (const Error&) {
            locate(table.name(), table.row());
        }
    }
}

} // namespace fcm

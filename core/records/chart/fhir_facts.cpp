#include "core/records/chart/fhir_facts.h"

#include "core/base/text.h"
#include "core/records/chart/chart_words.h"

namespace fcm::fhir {

namespace {

FactCode code_of(FactKind kind, const Json& codeable) {
    FactCode code{.kind = kind, .text = std::string(string_at(codeable, {"text"}))};
    for (const Json& coding : items_at(codeable, {"coding"})) {
        code.add_code(string_at(coding, {"system"}), string_at(coding, {"code"}));
        code.text = code.text.empty() ? string_at(coding, {"display"}) : code.text;
    }
    return code;
}

/// The first of the elements that has one. Of a period, its `part`.
FactTime time_at(const Json& resource, std::string_view keys, std::string_view part = "start") {
    for (const auto key : split(keys, ' ')) {
        const Json& value = member(resource, {key});
        if (const auto text = value.is_string() ? string_of(value) : string_at(value, {part}); !text.empty()) {
            return standard_time(text);
        }
    }
    return {};
}

std::string_view status_at(const Json& resource, std::string_view key) {
    const Json& status = member(resource, {key});
    return status.is_string() ? string_of(status) : string_at(status, {"coding", "code"});
}

/// Adds the facts of one resource to one chart.
class FactReader {
public:
    FactReader(const Json& resource, CodedCharts& charts, CodedChart& chart, bool is_restricted)
        : resource_(resource), charts_(charts), chart_(chart),
          fact_{.status = std::max(fact_status_named(status_at(resource, "status")),
                                   fact_status_named(status_at(resource, "verificationStatus"))),
                .is_restricted = is_restricted,
                .is_correction = is_correction(status_at(resource, "status"))} {}

    void patient() {
        charts_.add_birth_and_sex(chart_, time_at(resource_, "birthDate"), sex_from(string_at(resource_, {"gender"})));
        fact_.time = time_at(resource_, "deceasedDateTime");
        if (fact_.time.day != undated || member(resource_, {"deceasedBoolean"}) == true) {
            add({FactKind::death});
        }
    }

    void problem(FactKind kind) {
        fact_.time = time_at(resource_, "onsetDateTime onsetPeriod recordedDate assertedDate");
        fact_.set_recorded_day(time_at(resource_, "recordedDate assertedDate").day);
        fact_.end_day = time_at(resource_, "abatementDateTime abatementPeriod").day;
        fact_.status = std::max({fact_.status, fact_status_named(status_at(resource_, "clinicalStatus")),
                                 fact_.end_day == undated ? FactStatus::recorded : FactStatus::ended});
        add(code_of(kind, member(resource_, {"code"})));
    }

    void observation() {
        fact_.time = time_at(resource_, "effectiveDateTime effectiveInstant effectivePeriod issued");
        fact_.set_recorded_day(time_at(resource_, "issued").day);
        happens_once();
        add_result(resource_, true);
        for (const Json& component : items_at(resource_, {"component"})) {
            add_result(component, false);
        }
    }

    void medication(const Medications& known) {
        fact_.time = time_at(resource_, "effectiveDateTime effectivePeriod authoredOn whenHandedOver dateAsserted");
        fact_.set_recorded_day(time_at(resource_, "authoredOn dateAsserted").day);
        const Json& schedule = member(resource_, {"dosageInstruction", "timing", "repeat"});
        fact_.end_day = std::max(time_at(member(resource_, {"effectivePeriod"}), "end").day,
                                 time_at(schedule, "boundsPeriod", "end").day);
        if (type_of(resource_) == "MedicationAdministration") {
            fact_.end_day = std::max(fact_.end_day, fact_.time.day);
        }
        if (type_of(resource_) == "MedicationDispense") { // "Completed" is said of the handing over.
            happens_once();
        }
        fact_.status = std::max(fact_.status, fact_.end_day == undated ? FactStatus::recorded : FactStatus::ended);
        const auto intent = string_at(resource_, {"intent"});
        if (member(resource_, {"doNotPerform"}) != true && intent != "proposal" && intent != "option") {
            add(drug(known));
        }
    }

    void immunization() {
        fact_.time = time_at(resource_, "occurrenceDateTime date");
        fact_.end_day = fact_.time.day;
        add(code_of(FactKind::medication, member(resource_, {"vaccineCode"})));
    }

    void procedure() {
        fact_.time = time_at(resource_, "performedDateTime performedPeriod");
        happens_once();
        add(code_of(FactKind::procedure, member(resource_, {"code"})));
    }

    void encounter() {
        fact_.time = time_at(resource_, "period");
        fact_.end_day = time_at(resource_, "period", "end").day;
        happens_once();
        FactCode code = code_of(FactKind::encounter, member(resource_, {"type"}));
        add_visit_class(code, string_at(resource_, {"class", "code"}));
        add(std::move(code));
    }

private:
    void add(FactCode code) { charts_.add(chart_, std::move(code), fact_); }

    void happens_once() { fact_.status = fact_.status < FactStatus::suspected ? FactStatus::recorded : fact_.status; }

    /// Free text, and the answers within a questionnaire, are left out: they may be an address.
    void add_result(const Json& holder, bool takes_answer) {
        FactCode code = code_of(FactKind::observation, member(holder, {"code"}));
        const Json& quantity = member(holder, {"valueQuantity"});
        const Json& number =
            member(quantity.is_null() ? holder : quantity, {quantity.is_null() ? "valueInteger" : "value"});
        const auto answer = code_of(code.kind, member(holder, {"valueCodeableConcept"})).text;
        fact_.value = number.is_number() ? std::optional(number.get<double>()) : std::nullopt;
        const auto comparator = string_at(quantity, {"comparator"});
        fact_.comparator = comparator.starts_with('<') || comparator.starts_with('>') ? comparator.front() : '\0';
        if (!fact_.value) {
            fact_.read_value(number.is_string() ? string_of(number) : string_at(holder, {"valueString"}));
        }
        code.unit = string_at(quantity, {string_at(quantity, {"system"}).contains("unitsofmeasure") ? "code" : "unit"});
        code.unit = code.unit.empty() ? string_at(quantity, {"unit"}) : code.unit;
        if (takes_answer && !answer.empty()) {
            code.text += ": " + answer;
        } else if (!fact_.value && fact_.status != FactStatus::withdrawn) {
            if (takes_answer && member(holder, {"component"}).is_null()) {
                ++charts_.remarks[unread_result];
            }
            return;
        }
        add(std::move(code));
    }

    [[nodiscard]] FactCode drug(const Medications& known) const {
        const Json& reference = member(resource_, {"medicationReference"});
        if (reference.is_null()) {
            return code_of(FactKind::medication, member(resource_, {"medicationCodeableConcept"}));
        }
        Medications own(&known);
        for (const Json& contained : items_at(resource_, {"contained"})) {
            own.add(contained, "#" + std::string(string_at(contained, {"id"})));
        }
        const FactCode* code = own.find(target_of(reference));
        return code != nullptr ? *code
                               : FactCode{FactKind::medication, {}, std::string(string_at(reference, {"display"}))};
    }

    const Json& resource_;
    CodedCharts& charts_;
    CodedChart& chart_;
    CodedFact fact_;
};

} // namespace

void Medications::add(const Json& resource, std::string_view url) {
    if (type_of(resource) != "Medication") {
        return;
    }
    const FactCode code = code_of(FactKind::medication, member(resource, {"code"}));
    for (const auto& target : {target_of_url(url), "Medication/" + std::string(string_at(resource, {"id"}))}) {
        auto& known = codes_.try_emplace(target, code).first->second;
        known = known == code && !target.empty() ? known : std::nullopt;
    }
}

const FactCode* Medications::find(const std::string& target) const {
    const auto found = codes_.find(codes_.contains(target) ? target : "Medication/" + id_in(target));
    if (found == codes_.end()) {
        return outer_ != nullptr ? outer_->find(target) : nullptr;
    }
    return found->second ? &*found->second : nullptr;
}

bool add_facts(const Json& resource, const FactContext& context, CodedCharts& charts) {
    static const auto types = split(fact_types, ' ');
    const auto type = type_of(resource);
    if (!std::ranges::contains(types, type)) {
        return false;
    }
    const Note whom = context.people.patient_of(resource, context.url);
    if (whom.subject.ids.empty() || is_only_planned(status_at(resource, "status"))) {
        return !whom.subject.ids.empty();
    }
    FactReader reader(resource, charts, charts.chart_of(whom.subject, whom.hospital),
                      context.is_restricted || whom.is_restricted || has_restricting_label(resource));
    if (type == "Patient") {
        reader.patient();
    } else if (type == "Condition" || type == "AllergyIntolerance") {
        reader.problem(type == "Condition" ? FactKind::condition : FactKind::allergy);
    } else if (type == "Observation") {
        reader.observation();
    } else if (type == "Immunization") {
        reader.immunization();
    } else if (type == "Procedure") {
        reader.procedure();
    } else if (type == "Encounter") {
        reader.encounter();
    } else {
        reader.medication(context.medications);
    }
    return true;
}

} // namespace fcm::fhir

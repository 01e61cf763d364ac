#include "core/records/chart/cda_facts.h"

#include "core/base/text.h"
#include "core/records/chart/chart_words.h"

namespace fcm {

namespace {

using namespace xml;

std::string status_of(Node act) { return attribute(child(act, {"statusCode"}), "code"); }

class CdaEntries {
public:
    CdaEntries(const Note& note, CodedCharts& charts)
        : note_(note), charts_(charts), chart_(charts.chart_of(note.subject, note.hospital)) {}

    void read_sections(Node parent) {
        for (const Node node : parent) {
            if (is_named(node, {"component", "structuredBody", "section"})) {
                read_sections(node);
            }
        }
        const auto code = attribute(child(parent, {"code"}), "code");
        const auto kind = local_name(parent) == "section" ? kind_of_section(code) : std::nullopt;
        if (!kind) {
            return;
        }
        narratives_.clear();
        list_narratives(child(parent, {"text"}));
        for (const Node entry : parent) {
            if (local_name(entry) == "entry") {
                read_acts(entry, *kind, {});
            }
        }
    }

    void read_patient(Node patient) {
        const FactTime died = standard_time(attribute(child(patient, {"deceasedTime"}), "value"));
        if (died.day != undated || attribute(child(patient, {"deceasedInd"}), "value") == "true") {
            charts_.add(chart_, {FactKind::death}, {.time = died});
        }
        if (!chart_.facts.empty()) {
            charts_.add_birth_and_sex(chart_, {day_of(note_.subject.birth_date)}, note_.sex);
        }
    }

private:
    void list_narratives(Node parent) {
        for (const Node node : parent) {
            if (const auto id = attribute(node, "ID"); !id.empty()) {
                narratives_.emplace("#" + id, node);
            }
            list_narratives(node);
        }
    }

    [[nodiscard]] FactCode code_of(FactKind kind, Node coded) const {
        FactCode code{.kind = kind, .text = attribute(coded, "displayName")};
        code.add_code(attribute(coded, "codeSystem"), attribute(coded, "code"));
        for (const Node other : coded) {
            if (local_name(other) == "translation") {
                code.add_code(attribute(other, "codeSystem"), attribute(other, "code"));
                code.text = code.text.empty() ? attribute(other, "displayName") : code.text;
            }
        }
        if (code.text.empty()) {
            const auto narrative = narratives_.find(attribute(child(coded, {"originalText", "reference"}), "value"));
            code.text = own_text(narrative == narratives_.end() ? child(coded, {"originalText"}) : narrative->second);
        }
        return code;
    }

    /// A concern or a panel passes its time and its status on to what it holds.
    [[nodiscard]] CodedFact fact_of(Node act, CodedFact fact) const {
        const Node time = child(act, {"effectiveTime"});
        const auto start = attribute(time.attribute("value") ? time : child(time, {"low"}), "value");
        fact.time = start.empty() ? fact.time : standard_time(start);
        fact.end_day = std::max(fact.end_day, standard_time(attribute(child(time, {"high"}), "value")).day);
        fact.is_restricted = note_.is_restricted;
        const FactStatus status = fact_status_named(status_of(act));
        // An observation is "completed" once it is made, and a prescription once it is written.
        const bool tells_course =
            local_name(act) == "act" || status != FactStatus::ended || status_of(act) != "completed";
        fact.status = std::max(fact.status, tells_course ? status : FactStatus::recorded);
        fact.status = std::max(fact.status, fact.end_day == undated ? FactStatus::recorded : FactStatus::ended);
        fact.status =
            std::max(fact.status, attribute(act, "negationInd") == "true" ? FactStatus::denied : FactStatus::recorded);
        return fact;
    }

    void add_result(Node act, CodedFact fact) {
        const Node value = child(act, {"value"});
        FactCode code = code_of(FactKind::observation, child(act, {"code"}));
        const auto answer = code_of(code.kind, value).text;
        const Node low = child(value, {"low"});
        const Node high = child(value, {"high"});
        const bool has_low = low.attribute("value");
        if (fact.read_value(attribute(value, "value")) || fact.read_value(own_text(value))) {
            code.unit = attribute(value, "unit");
        } else if (has_low != static_cast<bool>(high.attribute("value")) &&
                   fact.read_value((has_low ? ">" : "<") + attribute(has_low ? low : high, "value"))) {
            code.unit = attribute(has_low ? low : high, "unit");
        } else if (answer.empty()) {
            ++charts_.remarks[unread_result];
            return;
        } else {
            code.text += ": " + answer;
        }
        add_once(std::move(code), fact);
    }

    void add_once(FactCode code, CodedFact fact) {
        fact.status = fact.status < FactStatus::suspected ? FactStatus::recorded : fact.status;
        charts_.add(chart_, std::move(code), fact);
    }

    /// False if the act only holds others.
    bool add_act(Node act, FactKind kind, const CodedFact& fact) {
        const auto name = local_name(act);
        if (name == "substanceAdministration") {
            const Node material = child(act, {"consumable", "manufacturedProduct", "manufacturedMaterial"});
            FactCode code = code_of(FactKind::medication, child(material, {"code"}));
            code.text = code.text.empty() ? own_text(child(material, {"name"})) : code.text;
            charts_.add(chart_, std::move(code), fact);
        } else if (name == "encounter") {
            FactCode code = code_of(FactKind::encounter, child(act, {"code"}));
            for (const auto& each : split_list(code.codes, ' ')) {
                add_visit_class(code, each.substr(each.find(':') + 1));
            }
            add_once(std::move(code), fact);
        } else if (kind == FactKind::procedure && name != "organizer") {
            add_once(code_of(kind, child(act, {"code"})), fact);
        } else if (name != "observation") {
            return false;
        } else if (kind == FactKind::allergy) {
            const Node substance = child(act, {"participant", "participantRole", "playingEntity"});
            FactCode code = code_of(kind, child(substance, {"code"}));
            code.text = code.text.empty() ? own_text(child(substance, {"name"})) : code.text;
            charts_.add(chart_, std::move(code), fact);
        } else if (kind == FactKind::condition) {
            charts_.add(chart_, code_of(kind, child(act, {"value"})), fact);
        } else if (kind == FactKind::observation) {
            add_result(act, fact);
        }
        return true;
    }

    void read_acts(Node holder, FactKind kind, const CodedFact& outer) {
        for (const Node act : holder) {
            const auto mood = attribute(act, "moodCode");
            const bool is_prescription = local_name(act) == "substanceAdministration" && mood == "INT";
            // A relative's finding has a subject of its own.
            if ((mood != "EVN" && !is_prescription) || child(act, {"subject"}) || is_only_planned(status_of(act))) {
                continue;
            }
            const CodedFact fact = fact_of(act, outer);
            if (add_act(act, kind, fact)) {
                continue;
            }
            for (const Node inner : act) {
                if (is_named(inner, {"component", "entryRelationship"})) {
                    read_acts(inner, kind, fact);
                }
            }
        }
    }

    const Note& note_;
    CodedCharts& charts_;
    CodedChart& chart_;
    std::unordered_map<std::string, Node> narratives_; ///< Of the section, by "#id"
};

} // namespace

void add_cda_facts(Node document, const Note& note, CodedCharts& charts) {
    if (!note.subject.ids.empty()) {
        CdaEntries entries(note, charts);
        entries.read_sections(document);
        entries.read_patient(child(document, {"recordTarget", "patientRole", "patient"}));
    }
}

} // namespace fcm

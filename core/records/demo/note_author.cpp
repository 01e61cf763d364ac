#include "core/records/demo/note_author.h"

#include "core/base/text.h"
#include "core/records/demo/prose.h"

#include <fmt/format.h>

#include <set>
#include <stdexcept>

namespace fcm::demo {
namespace {

constexpr std::size_t shortest_note = 400;
constexpr std::size_t longest_note = 1800;

using Strings = std::vector<std::string>;

std::string_view draw_course(Dice& dice) {
    if (dice.percent(30)) {
        return "worse";
    }
    return dice.percent(40) ? "better" : "stable";
}

std::string_view age_group(int age) {
    if (age >= 66) {
        return "older";
    }
    return age < 42 ? "younger" : "middle-aged";
}

/// Fills the slots of one draft from the chart.
class Author {
public:
    Author(const World& world, const Chart& chart, const Facts& facts, const Visit& visit, Dice& dice)
        : world_(world), chart_(chart), facts_(facts), visit_(visit), dice_(dice), subject_(&visit.reason) {}

    WrittenNote write() {
        const bool acute = reason().acute;
        const bool named = subject_->documentation == Documentation::named;
        scene_ = {.tags = tags_of(chart_), .fill = [this](std::string_view slot) { return fill(slot); }};
        scene_.tags.emplace_back(visit_.specialty);
        if (acute) {
            scene_.tags.emplace_back("acute");
            scene_.tags.emplace_back("new");
        } else {
            scene_.tags.emplace_back(named ? "named" : "unnamed");
            scene_.tags.emplace_back(draw_course(dice_));
        }
        for (const auto& problem : chart_.problems) {
            if (problem.condition != &reason() && problem.documentation != Documentation::silent) {
                others_.push_back(&problem);
            }
        }
        others_ = dice_.sample(others_, others_.size());
        note_.text = tidy(say("{note}"));
        if (dice_.percent(chart_.hospital->typo_percent)) {
            add_typo(note_.text, dice_);
        }
        return std::move(note_);
    }

private:
    [[nodiscard]] const Condition& reason() const { return *visit_.reason.condition; }
    std::string say(std::string_view pattern) { return world_.grammar.expand(pattern, scene_, dice_); }

    std::string fill(std::string_view slot) {
        using Filler = std::string (*)(Author&);
        static const std::map<std::string_view, Filler> fillers = {
            {"age", [](Author& a) { return std::to_string(a.chart_.age_on(a.visit_.date)); }},
            {"date", [](Author& a) { return a.date(a.visit_.date); }},
            {"birth_date", [](Author& a) { return a.date(a.chart_.birth); }},
            {"last_visit", [](Author& a) { return a.last_visit(); }},
            {"clinician", [](Author& a) { return a.facts_.at(a.visit_.specialty); }},
            {"condition", [](Author& a) { return a.name_of(*a.subject_); }},
            {"procedure", [](Author& a) { return a.local_name(a.subject_->procedure); }},
            {"symptoms", [](Author& a) { return a.symptoms(); }},
            {"drug", [](Author& a) { return a.subject_drug(false); }},
            {"drug_dose", [](Author& a) { return a.subject_drug(true); }},
            {"step", [](Author& a) { return a.unused(a.subject_->condition->plans); }},
            {"other_problem", [](Author& a) { return a.other_problem(); }},
            {"past_history", [](Author& a) { return a.past_history(); }},
            {"medications", [](Author& a) { return a.medications(); }},
            {"denied", [](Author& a) { return a.denied(); }},
            {"absent", [](Author& a) { return a.absent(); }},
            {"findings", [](Author& a) { return a.findings(); }},
            {"results", [](Author& a) { return a.results(); }},
            {"blood_pressure", [](Author& a) { return a.blood_pressure(); }},
            {"pulse", [](Author& a) { return a.measure("heart rate"); }},
            {"saturation", [](Author& a) { return a.measure("oxygen saturation"); }},
            {"bmi", [](Author& a) { return a.measure("BMI"); }},
            {"value", [](Author& a) { return a.measure(a.lab_); }},
        };
        if (const auto filler = fillers.find(slot); filler != fillers.end()) {
            return filler->second(*this);
        }
        if (const auto fact = facts_.find(slot); fact != facts_.end()) {
            return fact->second;
        }
        throw std::logic_error(fmt::format("The demo has no slot or rule named {}.", slot));
    }

    [[nodiscard]] std::string local_name(const std::string& english) const {
        const auto found = world_.local_names.find(english);
        return found == world_.local_names.end() ? english : found->second;
    }

    [[nodiscard]] std::string list(const Strings& parts, std::string_view last_joint) const {
        return list_of(parts, world_.punctuation.separator, last_joint);
    }

    std::string date(Date day) { return format_date(day, say("{date_form}")); }

    std::string last_visit() { return &visit_ == chart_.visits.data() ? "" : date(std::prev(&visit_)->date); }

    std::string wording(const Condition& condition) {
        const bool brief = !condition.abbreviations.empty() && dice_.percent(chart_.hospital->abbreviation_percent);
        return dice_.pick(brief ? condition.abbreviations : condition.wordings);
    }

    std::string name_of(const Problem& problem) {
        return problem.documentation == Documentation::named ? wording(*problem.condition) : "";
    }

    std::string name_of(const Drug& drug, bool with_dose) {
        const bool branded = !drug.brand.empty() && dice_.percent(chart_.hospital->brand_percent);
        return (branded ? drug.brand : drug.wording) + (with_dose ? " " + say(drug.dose) : "");
    }

    std::string subject_drug(bool with_dose) {
        return subject_->drugs.empty() ? "" : name_of(*dice_.pick(subject_->drugs), with_dose);
    }

    /// One of the patterns that this note has not used yet.
    std::string unused(const Strings& patterns) {
        const std::size_t start = dice_.below(patterns.size());
        for (std::size_t i = 0; i < patterns.size(); ++i) {
            if (const auto& pattern = patterns[(start + i) % patterns.size()]; used_.insert(pattern).second) {
                return say(pattern);
            }
        }
        return {};
    }

    /// Asked twice about the reason for the visit, it gives the same answer.
    std::string symptoms() {
        if (subject_ != &visit_.reason) {
            return unused(subject_->condition->symptoms);
        }
        if (complaint_.empty()) {
            Strings parts(std::min<std::size_t>(dice_.between(reason().acute ? 2 : 1, 3), reason().symptoms.size()));
            // An acute illness always presents with its first symptom: no concussion without a blow to the head.
            if (reason().acute) {
                used_.insert(reason().symptoms.front());
                parts.front() = say(reason().symptoms.front());
            }
            std::generate(parts.begin() + (reason().acute ? 1 : 0), parts.end(),
                          [&] { return unused(reason().symptoms); });
            complaint_ = list(parts, world_.punctuation.and_joint);
        }
        return complaint_;
    }

    std::string other_problem() {
        if (next_other_ == others_.size()) {
            return {};
        }
        subject_ = others_[next_other_++];
        std::string text = say(subject_->documentation == Documentation::named ? "{other_named}" : "{other_hinted}");
        subject_ = &visit_.reason;
        return text;
    }

    std::string past_history() {
        Strings parts;
        for (const Problem* problem : others_) {
            if (problem->documentation == Documentation::named && dice_.percent(75)) {
                subject_ = problem;
                parts.push_back(say("{past_problem}"));
            }
        }
        subject_ = &visit_.reason;
        return list(parts, say("{last_joiner}"));
    }

    std::string medications() {
        const bool with_doses = dice_.percent(50);
        Strings parts;
        for (const auto& problem : chart_.problems) {
            for (const Drug* drug : problem.drugs) {
                if (problem.documentation != Documentation::silent && dice_.percent(85)) {
                    parts.push_back(name_of(*drug, with_doses));
                }
            }
        }
        return list(dice_.sample(parts, 9), say("{last_joiner}"));
    }

    /// Symptoms that none of the patient's conditions cause.
    std::string denied() {
        Strings parts;
        for (const auto& name : dice_.sample(split_list(say("{deniable}"), ','), 3)) {
            const std::string slot = "{" + name + "}";
            const auto causes = [&](const Problem& problem) {
                return std::ranges::any_of(problem.condition->symptoms,
                                           [&](auto& each) { return each.contains(slot); });
            };
            if (!causes(visit_.reason) && std::ranges::none_of(chart_.problems, causes)) {
                parts.push_back(say(slot));
            }
        }
        return list(parts, world_.punctuation.or_joint);
    }

    /// A diagnosis that the patient lacks, as a decoy for a classifier.
    std::string absent() {
        const std::string label = say("{decoy_label}");
        const bool has =
            std::ranges::any_of(chart_.problems, [&](auto& each) { return each.condition->label == label; });
        if (has) {
            return {};
        }
        return label == "COPD" || world_.local_names.contains(label) ? local_name(label) : lower_case(label);
    }

    std::string findings() {
        Strings systems = split_list(say("{systems}"), ',');
        for (const auto& [system, finding] : reason().findings) {
            if (!std::ranges::contains(systems, system)) {
                systems.push_back(system);
            }
        }
        Strings sentences;
        for (const auto& system : systems) {
            std::string finding = "{normal_" + system + "}";
            const auto consider = [&](const Condition& condition, int chance) {
                if (condition.findings.contains(system) && dice_.percent(chance)) {
                    finding = condition.findings.at(system);
                }
            };
            for (const Problem* problem : others_) {
                consider(*problem->condition, 50);
            }
            consider(reason(), 100);
            sentences.push_back(capitalised(say(finding)) + world_.punctuation.sentence_end);
        }
        return join(sentences, " ");
    }

    std::string measure(const std::string& name) {
        const Range range =
            reason().acute && reason().labs.contains(name) ? reason().labs.at(name) : chart_.labs.at(name);
        const int value = note_.labs.try_emplace(name, dice_.between(range.low, range.high)).first->second;
        const Lab& lab = world_.labs.at(name);
        return lab.decimals == 0 ? std::to_string(value)
                                 : fmt::format("{}{}{:0{}}", value / lab.scale(), world_.punctuation.decimal_mark,
                                               value % lab.scale(), lab.decimals);
    }

    std::string blood_pressure() {
        const std::string systolic = measure("systolic blood pressure");
        return systolic + "/" + measure("diastolic blood pressure");
    }

    std::string results() {
        Strings parts;
        for (const auto& [name, lab] : world_.labs) {
            const auto tracks = [&](const Problem* problem) { return problem->condition->labs.contains(name); };
            int chance = lab.routine;
            if (tracks(&visit_.reason)) {
                chance = 85;
            } else if (std::ranges::any_of(others_, tracks)) {
                chance = 30;
            }
            if (!lab.wording.empty() && dice_.percent(chance)) {
                lab_ = name;
                parts.push_back(say(lab.wording));
            }
        }
        return list(parts, say("{last_joiner}"));
    }

    const World& world_;
    const Chart& chart_;
    const Facts& facts_;
    const Visit& visit_;
    Dice& dice_;
    Scene scene_;
    WrittenNote note_;
    const Problem* subject_; ///< What {condition}, {drug} and the like refer to
    std::vector<const Problem*> others_;
    std::size_t next_other_ = 0;
    std::set<std::string_view> used_;
    std::string complaint_;
    std::string lab_; ///< What {value} refers to
};

} // namespace

std::vector<std::string_view> tags_of(const Chart& chart) {
    const int age = chart.age_on(chart.visits.front().date);
    std::vector<std::string_view> tags = {chart.hospital->style, chart.female ? "female" : "male", age_group(age)};
    for (const auto& problem : chart.problems) {
        tags.emplace_back(problem.condition->name);
    }
    return tags;
}

WrittenNote write_note(const World& world, const Chart& chart, const Facts& facts, const Visit& visit, Dice& dice) {
    for (int draft = 0; draft < 1000; ++draft) {
        WrittenNote note = Author(world, chart, facts, visit, dice).write();
        if (note.text.size() >= shortest_note && note.text.size() <= longest_note) {
            return note;
        }
    }
    throw std::logic_error("The demo's layouts give no note of a usual length for " + visit.reason.condition->name);
}

} // namespace fcm::demo

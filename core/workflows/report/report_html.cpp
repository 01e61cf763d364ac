#include "core/workflows/report/page.h"
#include "core/workflows/report/report.h"
#include "core/workflows/report/sections.h"

#include <cmath>

namespace fcm::report {
namespace {

class ReportWriter {
public:
    explicit ReportWriter(const Json& report)
        : report_(report), study_(report["study"]), guarantee_(report["guarantee"]), subject_(report["subject"]),
          real_(report.value("real_run", Json())), exact_(report.value("not_covered_by_epsilon", Json())),
          rehearsal_(exact_.is_null() ? Json() : exact_.value("rehearsal", Json())) {}

    std::string write() {
        const auto title =
            fmt::format("Privacy report{}{}", text(study_["name"]).empty() ? "" : ": ", text(study_["name"]));
        summary(title);
        data();
        masking();
        guarantee();
        write_borders(page_, report_);
        write_ledger(page_, report_);
        utility();
        page_.heading("Limits");
        page_.list(report_["limits"]);
        regulations();
        return page_.finish(is_internal() ? "Privacy report, internal edition: not covered by ε, do not share"
                                          : "Privacy report, shareable edition");
    }

private:
    [[nodiscard]] bool is_internal() const { return !exact_.is_null(); }
    [[nodiscard]] bool is_private() const { return !guarantee_["epsilon"].is_null(); }

    [[nodiscard]] bool is_of_images() const { return study_["features"] == "images"; }
    [[nodiscard]] const char* records() const { return is_of_images() ? "images" : "notes"; }

    [[nodiscard]] bool is_at_site() const { return subject_.contains("site"); }

    /// Those that were scored, or else those that the study names.
    [[nodiscard]] Row labels_of(const Json& scored) const {
        if (scored.is_null()) {
            Study named;
            study_setting("labels").set(named, text(study_["labels"]));
            return named.labels;
        }
        Row labels;
        for (const auto& label : scored["utility"]["labels"]) {
            labels.push_back(label["name"]);
        }
        return labels;
    }

    [[nodiscard]] std::string what_it_does(const Json& scored) const {
        if (subject_["kind"] != "train") {
            return fmt::format("The study asks each site for one noised {}.", text(guarantee_["releases"][0]["what"]));
        }
        const auto predicted = join(labels_of(scored), "; ");
        return fmt::format("The study trains a model on clinical {}{} to predict {}. Its sites learn together by "
                           "sending only the messages of section 4.",
                           records(), report_["synthetic"].get<bool>() ? " of invented patients" : "",
                           predicted.empty() ? "their labels" : "these labels: " + predicted);
    }

    [[nodiscard]] std::string how_it_stands() const {
        if (subject_["stage"] == "offered") {
            return fmt::format(
                fmt::runtime(
                    is_at_site()
                        ? "It was offered to this site on {}. The site has released nothing for it."
                        : "It was offered to the sites on {}. Each site's own report says what it has released."),
                date(subject_["time"]));
        }
        if (real_.is_null()) {
            return "This report describes a plan, not a real run. Nothing has been released for it.";
        }
        if (real_["finished"].get<bool>()) {
            return fmt::format("It was run for real on {}.", date(real_["time"]));
        }
        if (is_at_site() && subject_["site"]["open"].get<bool>()) {
            return fmt::format("It began for real on {}, and has not ended.", date(real_["time"]));
        }
        return fmt::format("It was run for real on {}, and ended early.", date(real_["time"]));
    }

    [[nodiscard]] std::string decision() const {
        const Json& site = subject_["site"];
        if (site["ruling"] == "none") {
            return real_.is_null() ? "The privacy officer has not decided on it."
                                   : "It was within the standing policy that the site's privacy officer had set, so it "
                                     "needed no approval of its own.";
        }
        const std::string reason = site.value("reason", "");
        return fmt::format("The privacy officer {} it{}.{}", text(site["ruling"]),
                           text(site["decided_by"]).empty()
                               ? ""
                               : fmt::format(" ({}, on {})", text(site["decided_by"]), date(site["decided_at"])),
                           reason.empty() ? "" : " Reason: " + reason);
    }

    void summary(const std::string& title) {
        page_.element("h1", title);
        page_.paragraph(
            fmt::format("Made by FedCliMask on {}. {}", date(report_["created"]), text(report_["disclaimer"])));
        page_.banner(report_["editions"][text(report_["edition"])], is_internal() ? "#fdecc8" : "#dff3ee");
        if (!subject_["sound_noise"].get<bool>() && subject_["stage"] != "rehearsal") {
            page_.banner(report_["unsound_noise"], "#fdecc8");
        }
        const Json& scored = real_.contains("utility") ? real_ : rehearsal_;
        Json points{what_it_does(scored), how_it_stands(), borders_in_brief(report_)};
        points.push_back(is_private() ? fmt::format("In full, it costs each hospital ε = {} and δ = {}. {}",
                                                    spent(guarantee_["epsilon"]), number(guarantee_["delta"]),
                                                    text(guarantee_["meaning"]))
                                      : text(guarantee_["meaning"]));
        if (const auto together = joint_attack(report_); !together.empty()) {
            points.push_back(together);
        }
        if (!scored.is_null()) {
            points.push_back(fmt::format("{} the model's mean AUROC is {}, where 0.5 is chance and 1 is perfect.",
                                         real_.contains("utility") ? "In that run" : "In a rehearsal",
                                         score(scored["utility"]["macro_auroc"])));
        }
        for (const auto& warning : is_internal() ? exact_["warnings"] : Json::array()) {
            points.push_back("Warning: " + text(warning));
        }
        page_.list(points);
    }

    void data() {
        page_.heading("The study and its data");
        std::vector<Row> facts{{"The study", "As its lead states it"}};
        facts.append_range(subject_["facts"].get<std::vector<Row>>());
        page_.table(facts);
        if (is_at_site()) {
            page_.paragraph(decision());
        }
        if (is_at_desk(report_)) {
            page_.paragraph(fmt::format("The {} stay at the sites. Each site's own report describes them.", records()));
            return;
        }
        if (!is_internal()) {
            page_.paragraph(fmt::format("Clinical {0} from: {1}. Patients who opted out are left out. Exact numbers of "
                                        "{0} and patients are in the internal edition only.",
                                        records(), names(report_["hospitals"])));
            return;
        }
        const Json& data = exact_["data"];
        Row review;
        for (const auto& [status, notes] : data["review"].items()) {
            review.push_back(fmt::format("{}: {}", status, count(notes)));
        }
        page_.paragraph(fmt::format(
            "This workspace holds {} {} of {} patients, leaving out those who opted out. Without a patient id: {}.{}",
            count(data["notes"]), records(), count(data["patients"]), count(data["notes_without_patient_id"]),
            is_of_images() ? "" : " " + join(review, ". ") + "."));
        std::vector<Row> rows{{"Hospital", is_of_images() ? "Images held" : "Notes held"}};
        for (const auto& hospital : data["hospitals"]) {
            rows.push_back({hospital["name"], count(hospital["notes"])});
        }
        page_.table(rows);
    }

    void masking() {
        page_.heading("Masking and residual risk");
        if (is_of_images()) {
            page_.paragraph("Images are not masked, and no image leaves a site. The model sees their pixels, with any "
                            "text that is burnt into them, and nothing of a DICOM header. What this report says of a "
                            "note holds for an image.");
            return;
        }
        page_.paragraph(fmt::format("{} The study reads the notes at level {}. Vocabulary: {}.",
                                    text(report_["masking"]), text(study_["level"]),
                                    text(report_["vocabulary"]["name"])));
        if (is_at_desk(report_)) {
            page_.paragraph(
                "No text is sent, masked or not. Each site's own report has its masking policy and residual risk.");
            return;
        }
        const Json& policy = report_["masking_policy"];
        Row rules;
        if (policy["k"] > 1) {
            rules.push_back(fmt::format("each term is generalised until {} patients share it", count(policy["k"])));
        }
        for (const auto& [name, level] : policy["lowest_levels"].items()) {
            if (level > 0) {
                rules.push_back(
                    fmt::format("{} is masked at level {} or higher", join(split(name, '_'), " "), count(level)));
            }
        }
        page_.paragraph(rules.empty() ? "No policy masks rare or sensitive terms beyond the chosen level."
                                      : fmt::format("Policy for previews and exports of text: {}.", join(rules, "; ")));
        if (!is_internal()) {
            page_.paragraph("Residual risk is measured exactly on the notes, so it is in the internal edition only.");
            return;
        }
        const Json& risk = exact_["residual_risk"];
        page_.paragraph(fmt::format(
            "Masked text is not covered by ε. These are the shares of patients whom a reader of it could single out "
            "by knowing {} facts about them, such as a diagnosis, age or occupation.",
            count(risk["known_facts"])));
        std::vector<Row> rows{{"Level", "Facts known at random", "The rarest facts known"}};
        for (const auto [level, name] : std::views::zip(risk["levels"], level_names)) {
            rows.push_back({fmt::format("{} {}", count(level["level"]), name), percent_at_most(level["singled_out"]),
                            percent_at_most(level["singled_out_by_rarest"])});
        }
        page_.table(rows);
    }

    void guarantee() {
        page_.heading("The guarantee");
        if (is_private()) {
            page_.paragraph(fmt::format(fmt::runtime(text(report_["unit"])), spent(guarantee_["epsilon"]),
                                        number(std::exp(guarantee_["epsilon"].get<double>())),
                                        number(guarantee_["delta"])));
            std::vector<Row> attack{{"An attacker who wrongly accuses this share of outsiders"},
                                    {"recognises at most this share of those who took part"}};
            for (const auto& point : guarantee_["attack"]) {
                if (const double rate = point["false_alarm_rate"];
                    std::ranges::contains(std::array{0.001, 0.01, 0.05, 0.1}, rate)) {
                    attack[0].push_back(fmt::format("{:g}%", 100 * rate));
                    attack[1].push_back(percent_at_most(point["recall"]));
                }
            }
            page_.table(attack);
            page_.paragraph(fmt::format(
                "{} By the looser moments accountant, which many papers use, ε is {}.",
                text(report_["mechanisms"][subject_["kind"] == "train" ? text(study_["privacy"]) : "question"]),
                spent(guarantee_["rdp_epsilon"])));
            trust();
        } else {
            page_.paragraph("There is none. A real run without privacy needs the privacy officer's approval, and is "
                            "recorded as ε = ∞.");
        }
        if (exact_.contains("audit")) {
            page_.paragraph("The claim was audited by membership attacks on this software, with invented patients. " +
                            text(exact_["audit"]["meaning"]));
        }
    }

    void trust() {
        page_.paragraph("It rests on these assumptions:");
        Json assumptions = report_["assumptions"];
        assumptions.push_back(
            guarantee_["conditional"].get<bool>()
                ? fmt::format("With secure sum, {} sites add their share of the noise and keep it secret. Against one "
                              "curious site ε is {}, and if no other site can be trusted it is {}.",
                              count(guarantee_["honest_sites"]), spent(guarantee_["epsilon_against_one_site"]),
                              spent(guarantee_["epsilon_without_trust"]))
                : "Neither the hub nor any other site need be trusted: each site adds all of its own noise.");
        page_.list(assumptions);
        page_.paragraph(text(report_["rehearsals"][subject_["rehearsed_first"].get<bool>() ? "first" : "none"]) +
                        (report_.contains("parties") ? " " + text(report_["rehearsals"]["elsewhere"]) : ""));
    }

    void utility() {
        page_.heading("Utility");
        if (subject_["kind"] != "train" || is_at_site()) {
            page_.paragraph("The results go to the operator who launched the study.");
            return;
        }
        page_.paragraph(report_["utility"]);
        if (real_.contains("utility")) {
            scores(real_["utility"], "patients",
                   is_private() ? "From the real run. Counts and scores are noised, so they are rough."
                                : "From the real run, which added no noise.");
        }
        if (!rehearsal_.is_null()) {
            scores(rehearsal_["utility"], records(),
                   "From a rehearsal on this computer. These figures are exact, and not covered by ε.");
        } else if (real_.contains("utility")) {
            page_.paragraph("Scores by sex and age group are not among what the real run released.");
        } else {
            page_.paragraph("There are no scores that this edition can show.");
        }
    }

    void scores(const Json& utility, std::string_view counted, const std::string& source) {
        page_.paragraph(source);
        std::vector<Row> labels{{"Label", fmt::format("Held-out {} with it", counted), "AUROC (95% interval)"}};
        for (const auto& label : utility["labels"]) {
            labels.push_back({label["name"], count(label["positives"]), score(label["auroc"])});
        }
        labels.push_back({"Mean over the labels", "", score(utility["macro_auroc"])});
        for (const auto& baseline : utility["baselines"]) {
            labels.push_back({"To compare: " + text(baseline["name"]), "", score(baseline["auroc"])});
        }
        page_.table(labels);
        std::vector<Row> groups{{"By", "Group", "Held-out patients", "Mean AUROC (95% interval)"}};
        for (const auto& group : utility["groups"]) {
            groups.push_back({group["dimension"], group["group"], count(group["patients"]), score(group["auroc"])});
        }
        if (groups.size() > 1) {
            page_.table(groups);
        }
    }

    void regulations() {
        page_.heading("Where this evidence bears on the law");
        page_.paragraph(report_["disclaimer"]);
        std::vector<Row> rows{{"Provision", "What it asks", "Evidence here", "Left to you"}};
        for (const auto& rule : report_["regulations"]) {
            rows.push_back({rule["provision"], rule["asks"], rule["evidence"], rule["left_to_you"]});
        }
        page_.table(rows);
    }

    const Json& report_;
    const Json& study_;
    const Json& guarantee_;
    const Json& subject_;
    const Json real_;
    const Json exact_;
    const Json rehearsal_;
    Page page_;
};

} // namespace

} // namespace fcm::report

std::string fcm::report_html(const nlohmann::ordered_json& json) { return report::ReportWriter(json).write(); }

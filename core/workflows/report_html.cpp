#include "core/base/text.h"
#include "core/privacy/accountant.h"
#include "core/workflows/privacy_desk.h"
#include "core/workflows/report.h"

#include <QLocale>

namespace fcm {
namespace {

using Json = nlohmann::ordered_json;
using Row = std::vector<std::string>;

constexpr std::string_view style = "h1 {font-size: 20pt; font-weight: 600; margin-bottom: 2px} h2 {color: #0f766e; "
                                   "font-weight: 600; margin-top: 16px; margin-bottom: 2px}"
                                   "p {margin-top: 5px; margin-bottom: 5px} li {margin-bottom: 3px} table "
                                   "{border-collapse: collapse; margin-top: 4px; margin-bottom: 6px}"
                                   "th {background: #e8eef0; text-align: left; font-weight: 600} td {border-bottom: "
                                   "1px solid #d5dbe0} td, th {padding-right: 9px}";

/// Every string that comes in is text, whatever characters it holds.
class Page {
public:
    void element(std::string_view tag, const std::string& text) {
        html_ += fmt::format("<{0}>{1}</{0}>\n", tag, escaped(text));
    }
    void heading(std::string_view text) { element("h2", fmt::format("{}. {}", ++sections_, text)); }
    void paragraph(const std::string& text) { element("p", text); }

    void banner(const std::string& text, std::string_view colour) {
        html_ += fmt::format(
            "<table width=100% cellpadding=7><tr><td style='border: none; background-color: {}'>{}</td></tr></table>\n",
            colour, escaped(text));
    }

    void list(const Json& items) {
        html_ += "<ul style='margin-top: 2px; margin-bottom: 2px; margin-left: -20px'>";
        for (const auto& item : items) {
            element("li", item);
        }
        html_ += "</ul>\n";
    }

    /// The first row is the header.
    void table(const std::vector<Row>& rows) {
        html_ += "<table width=100% cellpadding=3><thead>";
        for (const auto [index, row] : std::views::enumerate(rows)) {
            html_ += "<tr>";
            for (const auto& cell : row) {
                element(index == 0 ? "th" : "td", cell);
            }
            html_ += index == 0 ? "</tr></thead>" : "</tr>";
        }
        html_ += "</table>\n";
    }

    [[nodiscard]] std::string finish(const std::string& title) const {
        return fmt::format("<html><head><title>{}</title><style>{}</style></head><body>{}</body></html>\n",
                           escaped(title), style, html_);
    }

private:
    static std::string escaped(const std::string& text) {
        return QString::fromStdString(text).toHtmlEscaped().toStdString();
    }

    std::string html_;
    int sections_ = 0;
};

std::string text(const Json& value) { return value; }
std::string count(const Json& value) {
    return QLocale(QLocale::English).toString(value.get<qlonglong>()).toStdString();
}
std::string size(const Json& bytes) {
    return QLocale(QLocale::English).formattedDataSize(bytes.get<qint64>(), 1, QLocale::DataSizeSIFormat).toStdString();
}
std::string date(const Json& time) { return text(time).substr(0, std::string_view("YYYY-MM-DD").size()); }
std::string number(const Json& value) {
    return value.is_null() ? "∞"
                           : QString::number(value.get<double>(), 'f', QLocale::FloatingPointShortest).toStdString();
}
std::string spent(const Json& epsilon) { return epsilon.is_null() ? "∞" : show_spent(epsilon); }
std::string names(const Json& list) { return join(list.get<Row>(), ", "); }

std::string score(const Json& auroc) {
    return auroc.is_null() ? "too few to tell"
                           : fmt::format("{:.3f} ({:.3f} to {:.3f})", auroc["value"].get<double>(),
                                         auroc["low"].get<double>(), auroc["high"].get<double>());
}

class ReportWriter {
public:
    explicit ReportWriter(const Json& report)
        : report_(report), study_(report["study"]), guarantee_(report["guarantee"]),
          real_(report.value("real_run", Json())), exact_(report.value("not_covered_by_epsilon", Json())),
          rehearsal_(exact_.is_null() ? Json() : exact_.value("rehearsal", Json())) {}

    std::string write() {
        const auto title =
            fmt::format("Privacy report{}{}", text(study_["name"]).empty() ? "" : ": ", text(study_["name"]));
        summary(title);
        data();
        masking();
        guarantee();
        transfers();
        ledger();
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

    void summary(const std::string& title) {
        page_.element("h1", title);
        page_.paragraph(
            fmt::format("Made by FedCliMask on {}. {}", date(report_["created"]), text(report_["disclaimer"])));
        page_.banner(report_["editions"][text(report_["edition"])], is_internal() ? "#fdecc8" : "#dff3ee");
        const Json& scored = real_.contains("utility") ? real_ : rehearsal_;
        Row labels;
        for (const auto& label : scored.is_null() ? Json::array() : scored["utility"]["labels"]) {
            labels.push_back(label["name"]);
        }
        const auto predicted = labels.empty() ? text(study_["labels"]) : join(labels, ", ");
        Json points{fmt::format("The study trains a model on clinical {}{} to predict {}. Its sites learn together by "
                                "sending only the messages of section 4.",
                                records(), report_["synthetic"].get<bool>() ? " of invented patients" : "",
                                predicted.empty() ? "their labels" : "these labels: " + predicted)};
        points.push_back(
            real_.is_null()
                ? "This report describes a plan, not a real run. What has been spent so far is in section 5."
                : fmt::format("It was run for real on {}{}.", date(real_["time"]),
                              real_["finished"].get<bool>() ? "" : ", and stopped early, which refunds nothing"));
        points.push_back(is_private()
                             ? fmt::format("It costs each hospital ε = {} and δ = {}. {}", spent(guarantee_["epsilon"]),
                                           number(guarantee_["delta"]), text(guarantee_["meaning"]))
                             : text(guarantee_["meaning"]));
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
        page_.heading("The data");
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
        page_.paragraph(
            fmt::format("{} {} of {} patients, leaving out those who opted out. Without a patient id: {}.{}",
                        count(data["notes"]), records(), count(data["patients"]),
                        count(data["notes_without_patient_id"]), is_of_images() ? "" : " " + join(review, ". ") + "."));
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
        page_.paragraph(fmt::format("{} The model sees {} at level {}. Vocabulary: {}.", text(report_["masking"]),
                                    text(study_["features"]), text(study_["level"]),
                                    text(report_["vocabulary"]["name"])));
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
            page_.paragraph(report_["unit"]);
            page_.table(
                {{"Setting", "Value"},
                 {"Mechanism", report_["mechanisms"][text(study_["privacy"])]},
                 {"ε and δ", fmt::format("{} and {}", spent(guarantee_["epsilon"]), number(guarantee_["delta"]))},
                 {"ε by the looser moments accountant", spent(guarantee_["rdp_epsilon"])},
                 {"Noise",
                  fmt::format("σ = {:.3g}, over {} steps at a sampling rate of {}", guarantee_["noise"].get<double>(),
                              text(study_["steps"]), text(study_["sampling-rate"]))}});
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
            trust();
        } else {
            page_.paragraph("There is none. A real run without privacy needs the privacy officer's approval, and is "
                            "recorded as ε = ∞.");
        }
        if (exact_.contains("audit")) {
            page_.paragraph("The claim was audited by a membership attack on the training code. " +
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
    }

    void transfers() {
        page_.heading("What crossed which border");
        const Json& run = real_.is_null() ? rehearsal_ : real_;
        page_.paragraph(fmt::format("{} {}", text(report_["borders"]),
                                    !real_.is_null() ? "In the real run, each site sent this:"
                                    : run.is_null()
                                        ? "Nothing has been sent for this plan."
                                        : "A rehearsal releases nothing. In a real run, each site would send this:"));
        if (!run.is_null()) {
            std::vector<Row> rows{{"Site", "Patients trained on", "Sent to the hub", "Received"}};
            for (const auto& site : run["transfers"]) {
                Row sent;
                for (const auto& kind : site["sent"]) {
                    sent.push_back(
                        fmt::format("{} ({}, {})", text(kind["what"]), count(kind["messages"]), size(kind["bytes"])));
                }
                const auto patients = site.contains("patients")
                                          ? (real_.is_null() || !is_private() ? "" : "about ") + count(site["patients"])
                                          : "withheld";
                rows.push_back({site["site"], patients, join(sent, "; "), size(site["bytes_received"])});
            }
            rows[0][2] += " (messages, size)";
            page_.table(rows);
        }
        if (!is_internal()) {
            page_.paragraph("Any exports of masked text are listed in the internal edition.");
            return;
        }
        std::vector<Row> rows{{"Masked text exported on", "By", "Level", "Notes", "Of those, not approved"}};
        for (const auto& exported : exact_["exports"]) {
            const Json& details = exported["details"];
            rows.push_back({date(exported["time"]), exported["user"], count(details["level"]), count(details["notes"]),
                            count(details["unapproved_notes"])});
        }
        rows.size() > 1 ? page_.table(rows) : page_.paragraph("No masked text has been exported from this workspace.");
    }

    void ledger() {
        page_.heading("The ledger");
        const Json& ledger = report_["ledger"];
        page_.paragraph(report_["budgets"]);
        if (!text(ledger["standing"]).empty()) {
            page_.banner(text(ledger["standing"]) + " Until it is reconciled, these figures may be too low.",
                         "#fdecc8");
        }
        std::vector<Row> accounts{{"Hospital", "ε spent", "ε budget", "δ spent", "δ budget"}};
        for (const auto& account : ledger["hospitals"]) {
            accounts.push_back(
                {account["name"],
                 spent(account["spent_epsilon"]) + (account["conditional"].get<bool>() ? " (conditional)" : ""),
                 number(account["budget_epsilon"]), number(account["spent_delta"]), number(account["budget_delta"])});
        }
        page_.table(accounts);
        std::vector<Row> charges{{"Date", "Release", "ε", "δ", "Charged to"}};
        for (const auto& charge : ledger["charges"]) {
            const auto description =
                text(charge["description"]) +
                (charge["approved_by_officer"].get<bool>() ? " (approved by the privacy officer)" : "");
            charges.push_back(
                {date(charge["time"]), description, spent(charge["epsilon"]), number(charge["delta"]),
                 charge["hospitals"].size() == ledger["hospitals"].size() ? "All" : names(charge["hospitals"])});
        }
        charges.size() > 1 ? page_.table(charges) : page_.paragraph("Nothing has been spent.");
        if (is_internal()) {
            page_.paragraph(fmt::format("{} Its last hash is {}.", text(exact_["audit_log"]["verdict"]),
                                        text(exact_["audit_log"]["last_hash"])));
        }
    }

    void utility() {
        page_.heading("Utility");
        page_.paragraph(report_["utility"]);
        if (real_.contains("utility")) {
            scores(real_["utility"], "patients",
                   is_private()
                       ? "From the real run. Counts and scores are noised, so they are rough, and ε covers them."
                       : "From the real run, which added no noise.");
        }
        if (!rehearsal_.is_null()) {
            scores(rehearsal_["utility"], records(),
                   "From a rehearsal on this computer. These figures are exact, and not covered by ε.");
        } else if (real_.contains("utility")) {
            page_.paragraph("Scores by sex and age group are not among what the real run released. The internal "
                            "edition has them, from a rehearsal.");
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
    const Json real_;
    const Json exact_;
    const Json rehearsal_;
    Page page_;
};

} // namespace

std::string report_html(const Json& report) { return ReportWriter(report).write(); }

} // namespace fcm

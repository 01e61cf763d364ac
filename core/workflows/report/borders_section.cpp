#include "core/federation/methods/releases.h"
#include "core/workflows/remote/offer_review.h"
#include "core/workflows/report/sections.h"

namespace fcm::report {
namespace {

std::set<std::string> countries_of(const Json& parties) {
    std::set countries{text(parties["hub"]["country"]), text(parties["launched_by"]["country"])};
    for (const auto& site : parties["sites"]) {
        countries.insert(text(site["country"]));
    }
    return countries;
}

void write_parties(Page& page, const Json& report) {
    const Json& parties = report["parties"];
    const bool trains = report["subject"]["kind"] == "train";
    const auto way = [&](const Json& other) {
        return other["country"] == parties["hub"]["country"]
                   ? "No: within " + text(other["country"])
                   : fmt::format("Yes: between {} and {}", text(other["country"]), text(parties["hub"]["country"]));
    };
    std::vector<Row> rows{
        {"Party", "Part", "Does its link to the hub cross a border?"},
        {party(parties["hub"]), "Runs the hub, which receives every site's messages", ""},
        {party(parties["launched_by"]),
         trains ? "Operator: receives the model and the noised figures" : "Operator: receives the noised answers",
         way(parties["launched_by"])}};
    for (const auto& site : parties["sites"]) {
        const bool is_self = report["subject"].contains("site") && report["subject"]["site"]["name"] == site["name"];
        rows.push_back(
            {party(site),
             std::string(is_self ? "This site" : "Site") + (trains ? ": receives the model as it grows" : ""),
             way(site)});
    }
    page.table(rows);
    if (!text(report["subject"]["time"]).empty()) {
        page.paragraph(fmt::format("Every party knows the study by its hash, {}.",
                                   text(parties["offer"]).substr(0, shown_hash_digits)));
    }
}

/// For a reader who is no statistician.
std::string meaning_of(const std::string& release) {
    static const std::map<std::string, std::string> meanings{
        {release_name::context, ": how long, complex and varied the records are"},
        {release_name::frame, " of the images"},
        {release_name::gradients, ": how the model should change"},
        {release_name::interim_scores, ": how well the model does during training"},
        {release_name::final_scores, ": how well the final model does"}};
    const auto found = meanings.find(release);
    return found == meanings.end() ? "" : found->second;
}

void write_releases(Page& page, const Json& releases) {
    page.paragraph("A site can send these, and nothing else that is drawn from its patients:");
    std::vector<Row> rows{{"Release", "Of which patients", "Times, at most", "Noise, against one patient's influence"}};
    for (const auto& release : releases) {
        const double rate = release["sampling_rate"];
        rows.push_back(
            {text(release["what"]) + meaning_of(release["name"]) +
                 (release["masked"].get<bool>() ? ", seen only in a total of sites" : ""),
             text(release["patients"]) + (rate < 1 ? fmt::format(": a random {:g}% each time", 100 * rate) : ""),
             count(release["times"]), release["noise"] == 0 ? "None" : number(release["noise"]) + " times as large"});
    }
    page.table(rows);
}

void write_transfers(Page& page, const Json& transfers, bool are_noised) {
    const bool has_patients = transfers[0].contains("patients");
    std::vector<Row> rows{{"Site", "Sent to the hub (messages, size)"}};
    if (has_patients) {
        rows[0].emplace_back("Patients trained on");
    }
    for (const auto& site : transfers) {
        Row sent;
        for (const auto& kind : site["sent"]) {
            if (kind["messages"] > 0) {
                sent.push_back(fmt::format("{} ({}{})", text(kind["what"]), count(kind["messages"]),
                                           kind.contains("bytes") ? ", " + size(kind["bytes"]) : ""));
            }
        }
        rows.push_back({site["site"], sent.empty() ? "Nothing" : join(sent, "; ")});
        if (has_patients) {
            rows.back().push_back((are_noised ? "about " : "") + count(site["patients"]));
        }
    }
    page.table(rows);
}

void write_exports(Page& page, const Json& exports) {
    std::vector<Row> rows{{"Masked text exported on", "By", "Level", "Notes", "Of those, not approved"}};
    for (const auto& exported : exports) {
        const Json& details = exported["details"];
        rows.push_back({date(exported["time"]), exported["user"], count(details["level"]), count(details["note_count"]),
                        count(details["unapproved_count"])});
    }
    if (rows.size() > 1) {
        page.table(rows);
    } else {
        page.paragraph("No masked text has been exported from this workspace.");
    }
}

} // namespace

std::string borders_in_brief(const Json& report) {
    if (!report.contains("parties")) {
        return "Its sites and its hub are all on the computer that holds this workspace, so its messages cross no "
               "network.";
    }
    const Json& parties = report["parties"];
    if (!parties["recorded"].get<bool>()) {
        return "It ran across computers. Release 0.1.0 did not record where its parties were, so its messages may have "
               "crossed borders.";
    }
    const auto countries = countries_of(parties);
    return fmt::format("Its messages go over a network to the hub of {}, for the operator {}. {}",
                       party(parties["hub"]), party(parties["launched_by"]),
                       countries.size() > 1
                           ? fmt::format("They cross national borders: its parties are in {}.", join(countries, ", "))
                           : fmt::format("All its parties are in {}.", *countries.begin()));
}

void write_borders(Page& page, const Json& report) {
    const Json exact = report.value("not_covered_by_epsilon", Json::object());
    page.heading("What crosses which border");
    page.paragraph(fmt::format("{} {}", borders_in_brief(report), text(report["borders"])));
    if (report.contains("parties") && report["parties"]["recorded"].get<bool>()) {
        write_parties(page, report);
    }
    write_releases(page, report["guarantee"]["releases"]);
    if (report.contains("real_run") && !report["real_run"]["transfers"].empty()) {
        page.paragraph(report["subject"].contains("site") ? "By its journal, this site has sent this:"
                                                          : "In the real run, each site sent this:");
        write_transfers(page, report["real_run"]["transfers"], !report["guarantee"]["epsilon"].is_null());
    } else if (exact.contains("rehearsal")) {
        page.paragraph("A rehearsal releases nothing. In a real run, each site would send this:");
        write_transfers(page, exact["rehearsal"]["transfers"], false);
    }
    if (exact.contains("exports")) {
        write_exports(page, exact["exports"]);
    } else {
        page.paragraph("Any exports of masked text are listed in the internal edition.");
    }
}

} // namespace fcm::report

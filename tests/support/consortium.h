#pragma once

#include "core/workflows/importing/import_notes.h"
#include "core/workflows/remote/enrolment.h"
#include "core/workspace/site_policy.h"
#include "tests/support/members.h"
#include "tests/support/scratch.h"

#include <random>

namespace fcm::test {

inline constexpr std::string_view marker = "Zqxjvmarker";
inline constexpr std::string_view officer_passphrase = "correct horse";

/// Invented notes in which the labels Heart and Lung show, but not always. The marker is in every field.
inline std::string marked_csv(std::string_view hospital, int patients, int seed) {
    const std::array findings{"heart failure and angina", "asthma and pneumonia", "gout and eczema"};
    const std::array labels{"Heart", "Lung", ""};
    std::mt19937 random(seed);
    std::string csv = "note_id,patient_id,hospital,text,labels\n";
    for (int patient = 0; patient < patients; ++patient) {
        const auto kind = random() % 3;
        csv += fmt::format("{0}N{1}-{2},{0}P{1}-{2},{3},{0} seen with {4} in week {1}-{2}.,{5}\n", marker, seed,
                           patient, hospital, findings.at(random() % 5 == 0 ? random() % 3 : kind), labels.at(kind));
    }
    return csv;
}

/// A hub's folder, and hospitals that have joined it, each with a workspace and a policy that allows ε up to 5.
struct Consortium {
    static constexpr auto names = std::to_array<std::string_view>({"Munich", "Tokyo", "Zurich"});
    static constexpr auto countries = std::to_array<std::string_view>({"DE", "JP", "CH"});

    explicit Consortium(int site_count, int patients = 300) {
        for (int site = 0; site < site_count; ++site) {
            const std::string name(names.at(site));
            sites.push_back(scratch.path(name + ".fcm"));
            import_notes(sites.back(), {.paths = {scratch.write(name + ".csv", marked_csv(name, patients, site))}});
            Workspace workspace(sites.back());
            members.push_back(admit(hub, {name, std::string(countries.at(site))}, Role::site));
            save_membership(member_folder(workspace, Role::site), members.back());
            set_first_passphrase(workspace, officer_passphrase);
            as_officer(site, [](Officer& officer) {
                officer.set_budget({}, 10'000, 0.5);
                save_site_policy(officer, {.largest_epsilon = 5,
                                           .countries = {"DE", "JP", "CH"},
                                           .labels = {"Heart", "Lung"},
                                           .answers_questions = true,
                                           .largest_question_epsilon = 1,
                                           .topics = {"asthma"}});
            });
        }
        Workspace::create(desk);
        Workspace workspace(desk);
        save_membership(member_folder(workspace, Role::run_operator), launcher);
    }

    void as_officer(int site, const std::function<void(Officer&)>& act) const {
        Workspace workspace(sites.at(site));
        Officer officer(workspace, officer_passphrase);
        act(officer);
    }

    /// The sum of the ε of its charges, which is more than they compose to.
    [[nodiscard]] double spent(int site) const {
        Workspace workspace(sites.at(site));
        double sum = 0;
        for (const ChargeRecord& record : list_charges(workspace)) {
            sum += record.charge.price.epsilon;
        }
        return sum;
    }

    [[nodiscard]] bool has_spent(int site, double epsilon) const { return std::abs(spent(site) - epsilon) < 1e-3; }

    Scratch scratch;
    std::filesystem::path hub = make_federation(scratch.path("hub"));
    std::filesystem::path desk = scratch.path("desk.fcm");
    Membership launcher = admit(hub, {"Study office", "DE"}, Role::run_operator);
    std::vector<std::filesystem::path> sites;
    std::vector<Membership> members;
};

} // namespace fcm::test

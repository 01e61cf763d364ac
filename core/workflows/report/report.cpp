#include "core/workflows/report/report.h"

#include "core/base/files.h"
#include "core/workflows/cohorts/study_patients.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/remote/offer_words.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/images.h"
#include "core/workspace/runs.h"
#include "core/workspace/site_journal.h"

namespace fcm {
namespace {

using Json = nlohmann::ordered_json;

/// A time of day would show how long a run took, which follows from the number of patients.
std::string dated(const std::string& time, Edition edition) {
    return edition == Edition::internal ? time : time.substr(0, time.find('T'));
}

Json party_json(const Party& party) { return {{"name", party.name}, {"country", country_name(party.country)}}; }

Json parties_json(const Parties& parties, const std::vector<Party>& sites) {
    if (parties.offer.empty()) {
        return {{"recorded", false}};
    }
    return {{"recorded", true},
            {"offer", parties.offer},
            {"hub", party_json(parties.hub)},
            {"launched_by", party_json(parties.launched_by)},
            {"sites", sites | std::views::transform(party_json) | std::ranges::to<std::vector>()}};
}

Json parties_json(const ReportSubject& subject) {
    if (const auto& offer = subject.offer) {
        return parties_json({offer->hub, offer->launched_by, offer->hash}, offer->sites);
    }
    const RunResult& run = subject.saved->result;
    const auto party = [](const SiteResult& site) { return Party{site.name, site.country}; };
    return parties_json(*run.parties, run.sites | std::views::transform(party) | std::ranges::to<std::vector>());
}

const char* stage_of(const ReportSubject& subject) {
    if (subject.saved) {
        return subject.is_real_run() ? "run" : "rehearsal";
    }
    if (subject.at_site && subject.at_site->is_charged()) {
        return "run";
    }
    return subject.time.empty() ? "plan" : "offered";
}

Json subject_json(Workspace& workspace, const ReportSubject& subject, Edition edition) {
    Facts facts = study_credentials(subject.study);
    facts.append_range(subject.offer ? offer_design(*subject.offer) : study_design(subject.study));
    const bool has_run = std::string_view(stage_of(subject)) == "run";
    Json json{{"kind", offer_kind_names.at(std::to_underlying(subject.offer ? subject.offer->kind : OfferKind::train))},
              {"stage", stage_of(subject)},
              {"time", dated(subject.time, edition)},
              {"facts", facts},
              {"rehearsed_first",
               has_run ? rehearsed_before(workspace, subject.time,
                                          subject.saved.transform([](const SavedRun& saved) { return saved.key; }))
                       : has_rehearsed(workspace)},
              {"sound_noise", subject.saved ? subject.saved->result.has_sound_noise
                                            : !subject.offer || subject.offer->has_sound_noise}};
    if (const auto& review = subject.at_site) {
        const auto& [ruling, signature, time] = review->decision;
        json["site"] = {{"name", review->self},
                        {"open", review->is_open},
                        {"ruling", ruling_names.at(std::to_underlying(ruling))},
                        {"decided_by", signature.by},
                        {"decided_at", dated(time, edition)}};
        // The officer saw exact counts, and may have given them as the reason.
        if (edition == Edition::internal) {
            json["site"].update({{"reason", signature.reason}, {"remarks", review->remarks()}});
        }
    }
    return json;
}

Json utility_json(const RunResult& run) {
    Json json{{"macro_auroc", auroc_json(run.scores().macro)},
              {"labels", Json::array()},
              {"groups", Json::array()},
              {"baselines", Json::array()}};
    for (const auto [name, score] : std::views::zip(run.labels, run.scores().labels)) {
        json["labels"].push_back({{"name", name}, {"positives", score.positives}, {"auroc", auroc_json(score.auroc)}});
    }
    for (const auto& [dimension, group, patients, auroc] : run.groups) {
        json["groups"].push_back(
            {{"dimension", dimension}, {"group", group}, {"patients", patients}, {"auroc", auroc_json(auroc)}});
    }
    for (const Curve& curve : run.curves | std::views::drop(1)) {
        json["baselines"].push_back({{"name", curve.title()}, {"auroc", auroc_json(curve.scores.macro)}});
    }
    return json;
}

Json transfers_json(const RunResult& run, bool with_sizes) {
    Json json = Json::array();
    for (const SiteResult& site : run.sites) {
        json.push_back({{"site", site.name},
                        {"hospitals", site.hospitals},
                        {"epsilon", site.epsilon},
                        {"steps", site.steps},
                        {"bytes_received", site.bytes_received},
                        {"sent", Json::array()}});
        if (with_sizes) {
            json.back()["patients"] = site.patients;
        }
        for (const auto& [what, messages, bytes] : site.sent) {
            json.back()["sent"].push_back({{"what", what}, {"messages", messages}, {"bytes", bytes}});
        }
    }
    return json;
}

Json saved_run_json(const ReportSubject& subject, Edition edition) {
    const auto& [key, run] = *subject.saved;
    const bool shows_figures = edition == Edition::internal || run.is_covered();
    // Release 0.1.0 had nobody confirm the hospitals' names.
    const bool shows_names = edition == Edition::internal || run.has_sound_noise || run.parties;
    Json json{{"run", key},
              {"time", dated(subject.time, edition)},
              {"finished", run.is_finished},
              {"epsilon", run.epsilon},
              {"transfers", shows_names ? transfers_json(run, shows_figures) : Json::array()}};
    if (shows_figures) {
        json["utility"] = utility_json(run);
    }
    return json;
}

/// From the site's journal.
Json served_run_json(Workspace& workspace, const OfferReview& review, Edition edition) {
    Json sent = Json::array();
    for (const auto& [task, messages, bytes] : SiteJournal(workspace).replies(review.offer.hash)) {
        sent.push_back({{"what", reply_in_words(review.plan, task)}, {"messages", messages}, {"bytes", bytes}});
    }
    if (sent.empty() && review.replies > 0) {
        sent.push_back({{"what", "Replies"}, {"messages", review.replies}});
    }
    const Json own{{"site", review.self},
                   {"hospitals", {review.account.name}},
                   {"epsilon", review.price().epsilon},
                   {"steps", review.steps},
                   {"sent", sent}};
    return {{"time", dated(review.time, edition)},
            {"finished", review.offer.kind != OfferKind::train || review.steps == review.offer.study.steps},
            {"epsilon", review.price().epsilon},
            {"transfers", Json::array({own})}};
}

/// The shareable edition has each hospital's own charges alone, and no hospital whose records have all gone.
Json ledger_json(Workspace& workspace, const ReportSubject& subject, const Charge& charge, Edition edition) {
    const bool is_internal = edition == Edition::internal;
    auto accounts = list_accounts(workspace, is_internal ? CarryOver::counted : CarryOver::left_out);
    std::erase_if(accounts, [&](const Account& account) {
        return subject.at_site ? account.key != subject.at_site->account.key : !is_internal && !account.has_notes;
    });
    Json json{
        {"standing", describe(Anchor(workspace).standing())}, {"hospitals", Json::array()}, {"charges", Json::array()}};
    for (const Account& account : accounts) {
        Json& entry = json["hospitals"].emplace_back(account_json(account));
        const Outlook outlook = outlook_of(account, charge);
        entry.update(
            {{"studies_that_fit", outlook.studies_that_fit}, {"joint_recall_with_another", outlook.joint_recall}});
        if (!is_internal) {
            entry.erase("carried_over");
        }
    }
    for (ChargeRecord& record : list_charges(workspace)) {
        record.time = dated(record.time, edition);
        if (!is_internal || subject.at_site) {
            const auto paid = [&](const Account& account) { return std::ranges::contains(record.payers, account.uid); };
            record.charge.hospitals = accounts | std::views::filter(paid) | std::views::transform(&Account::name) |
                                      std::ranges::to<std::vector>();
        }
        if (!record.charge.hospitals.empty()) {
            Json& entry = json["charges"].emplace_back(charge_json(record));
            if (!is_internal) {
                entry.erase("user");
            }
        }
    }
    return json;
}

/// For a study of images, each image counts as a note.
Json data_json(Workspace& workspace, const Study& study) {
    const auto counts = study.uses_images() ? count_image_patients(workspace) : count_patients(workspace);
    Json json{{"notes", counts.notes},
              {"patients", counts.patients},
              {"notes_without_patient_id", counts.notes_without_id},
              {"hospitals", Json::array()}};
    for (const auto& hospital : hospitals_of_study(workspace, study)) {
        json["hospitals"].push_back({{"name", hospital.name}, {"notes", hospital.notes}});
    }
    for (const auto [name, count] : std::views::zip(note_status_names, count_by_status(workspace))) {
        json["review"][name] = count;
    }
    return json;
}

void add_rehearsal(Json& internal, Project& project, const ReportSubject& subject, const Study& study,
                   const Progress& progress) {
    Workspace& workspace = project.workspace();
    for (const auto& warning : study_warnings(study, summarise_cohort(workspace, study))) {
        internal["warnings"].push_back(warning.text);
    }
    const auto add = [&](const RunResult& run) {
        internal["rehearsal"] = {{"transfers", transfers_json(run, true)}, {"utility", utility_json(run)}};
    };
    if (subject.saved && !subject.is_real_run()) {
        add(subject.saved->result);
    } else if (!(study.uses_images() ? list_image_labels(workspace) : list_labels(workspace)).empty()) {
        try {
            add(run_study(build_cohort(project, study, progress, {.has_profiles = needs_profiles(study)}), study,
                          {.baselines = true, .progress = progress, .detail = RunDetail::without_curves}));
            note_rehearsal(workspace);
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            // The notes of an earlier run may since have been erased, and its record is still worth a report.
            internal["warnings"].push_back(
                fmt::format("The study could not be rehearsed on the present notes. {}", error.what()));
        }
    }
}

/// Every figure that is exact goes under this one key, which the shareable edition lacks.
Json internal_json(Project& project, const ReportSubject& subject, int sites, bool with_audit,
                   const Progress& progress) {
    Workspace& workspace = project.workspace();
    Study study = subject.study;
    study.real = false;
    const auto log = verify_log(workspace);
    const RiskOptions risk{.listed_notes = 0};
    Json json{{"data", data_json(workspace, study)},
              {"residual_risk", risk_json(measure_risk(project, risk, progress), risk.known_facts)},
              {"warnings", Json::array()},
              {"exports", Json::array()},
              {"audit_log", {{"intact", log.is_intact}, {"verdict", log.verdict}, {"last_hash", log.hash}}}};
    if (subject.saved && !subject.saved->result.note.empty()) {
        json["warnings"].push_back(subject.saved->result.note);
    }
    for (const auto& event : list_events(workspace, -1, "export")) {
        json["exports"].push_back(
            {{"time", event.time}, {"user", event.user}, {"details", Json::parse(event.details)}});
    }
    if (subject.is_across_computers()) {
        study.sites = sites;
    } else {
        add_rehearsal(json, project, subject, study, progress);
    }
    if (with_audit) {
        json["audit"] = audit_json(audit_study(project, study, {.progress = progress}));
    }
    return json;
}

int sites_of(Workspace& workspace, const ReportSubject& subject) {
    if (subject.offer) {
        return static_cast<int>(subject.offer->sites.size());
    }
    return static_cast<int>(subject.saved ? subject.saved->result.sites.size()
                                          : std::max(1UZ, summarise_cohort(workspace, subject.study).hospitals.size()));
}

} // namespace

Guarantee guarantee_of(Workspace& workspace, const ReportSubject& subject) {
    if (subject.saved && subject.saved->result.has_sound_noise) {
        return explain_guarantee(subject.saved->result.plan);
    }
    return explain_guarantee(subject.offer ? subject.offer->plan()
                                           : plan_privacy(subject.study, sites_of(workspace, subject)));
}

Json build_report(Project& project, const ReportRequest& request, const Progress& progress) {
    return build_report(project, find_subject(project, request.subject, request.edition), request, progress);
}

Json build_report(Project& project, const ReportSubject& subject, const ReportRequest& request,
                  const Progress& progress) {
    Workspace& workspace = project.workspace();
    const Edition edition = request.edition;
    if (edition == Edition::shareable) {
        if (request.with_audit) {
            throw SettingError("audit is for the internal edition: nobody paid for its figures.");
        }
        require_confirmed_names(workspace);
    }
    const Guarantee guarantee = guarantee_of(workspace, subject);
    Json report{
        {"format", "fedclimask-report"},
        {"edition", edition == Edition::internal ? "internal" : "shareable"},
        {"created", current_time()},
        {"synthetic", is_synthetic(workspace) && (subject.at_site || !subject.is_across_computers())},
        {"hospitals",
         subject.at_site ? subject.at_site->charge.hospitals : summarise_cohort(workspace, subject.study).hospitals},
        {"vocabulary", {{"name", project.vocabulary().name()}, {"fingerprint", project.vocabulary().fingerprint()}}},
        {"subject", subject_json(workspace, subject, edition)},
        {"study", Json::object()},
        {"masking_policy", policy_json(load_policy(workspace))},
        {"guarantee", guarantee_json(guarantee)},
        {"ledger", ledger_json(workspace, subject, guarantee.charge, edition)}};
    for (const Setting& setting : study_settings()) {
        report["study"][setting.key] = setting.get(subject.study);
    }
    report["study"]["backbone"] = backbone_name(subject.study);
    if (subject.is_across_computers()) {
        report["parties"] = parties_json(subject);
    }
    if (subject.is_real_run()) {
        report["real_run"] = saved_run_json(subject, edition);
    } else if (subject.at_site && subject.at_site->is_charged()) {
        report["real_run"] = served_run_json(workspace, *subject.at_site, edition);
    }
    if (edition == Edition::internal) {
        report["not_covered_by_epsilon"] =
            internal_json(project, subject, sites_of(workspace, subject), request.with_audit, progress);
    }
    report.update(Json::parse(read_file(":/report/statements.json")));
    // An infinite ε becomes null, as it does in a file.
    return Json::parse(report.dump(-1, ' ', false, Json::error_handler_t::replace));
}

} // namespace fcm

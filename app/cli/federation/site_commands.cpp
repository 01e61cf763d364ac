#include "app/cli/commands.h"
#include "app/cli/federation/federation_options.h"
#include "app/cli/officer_options.h"
#include "app/cli/terminal.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/privacy/display.h"
#include "core/workflows/remote/enrolment.h"
#include "core/workflows/remote/offer_evidence.h"
#include "core/workflows/remote/site_service.h"

namespace fcm::cli {
namespace {

using Json = nlohmann::ordered_json;

struct Arguments : WorkspaceArguments, OfficerOptions {
    std::string device = "auto";
    std::optional<double> largest_epsilon;
    std::optional<int> lowest_level;
    std::optional<std::string> countries;
    std::optional<std::string> labels;
    std::optional<int> honest_sites;
    std::string hospital;
    std::string site;
    std::string fingerprint;
    std::string hash;
    bool allows_absent_labels = false;

    enum class Switch : bool { off, on };
    std::optional<Switch> questions;
    std::optional<double> largest_question_epsilon;
    std::optional<std::string> topics;
};

void run(const Arguments& arguments) {
    const auto connection = [](const std::string& fault) { log_line(fault.empty() ? "Connected to the hub." : fault); };
    run_site(arguments.workspace, arguments.device, {log_line, connection}, stop_on_signal());
}

void print_policy(Workspace& workspace, bool as_json) {
    const SitePolicy policy = load_site_policy(workspace);
    if (as_json) {
        print_json({{"largest_epsilon", policy.largest_epsilon},
                    {"lowest_level", policy.lowest_level},
                    {"countries", policy.countries},
                    {"labels", policy.labels},
                    {"honest_sites", policy.most_honest_sites},
                    {"pins", policy.pins},
                    {"questions", policy.answers_questions},
                    {"largest_question_epsilon", policy.largest_question_epsilon},
                    {"topics", policy.topics}});
        return;
    }
    std::vector<std::vector<std::string>> rows{
        {"Largest ε",
         policy.largest_epsilon > 0 ? show_epsilon(policy.largest_epsilon) : "0: every study needs approval"},
        {"Lowest masking level", std::to_string(policy.lowest_level)},
        {"Countries", join(policy.countries | std::views::transform(country_name), ", ")},
        {"Labels", join(policy.labels, ", ")},
        {"Sites trusted in a secure sum", std::to_string(policy.most_honest_sites)},
        {"Counts and profiles", policy.answers_questions ? "Up to ε = " + show_epsilon(policy.largest_question_epsilon)
                                                         : "Each needs approval"},
        {"Topics of counts", join(policy.topics, ", ")}};
    for (const auto& [site, fingerprint] : policy.pins) {
        rows.push_back({"Pin for " + site, show_fingerprint(fingerprint)});
    }
    print_table(rows);
}

void set_policy(const Arguments& given) {
    Workspace workspace(given.workspace);
    if (given.largest_epsilon || given.lowest_level || given.countries || given.labels || given.honest_sites ||
        given.questions || given.largest_question_epsilon || given.topics || !given.hospital.empty()) {
        Officer officer = given.officer(workspace);
        SitePolicy policy = load_site_policy(workspace);
        policy.largest_epsilon = given.largest_epsilon.value_or(policy.largest_epsilon);
        policy.lowest_level = given.lowest_level.value_or(policy.lowest_level);
        policy.most_honest_sites = given.honest_sites.value_or(policy.most_honest_sites);
        if (given.questions) {
            policy.answers_questions = given.questions == Arguments::Switch::on;
        }
        policy.largest_question_epsilon = given.largest_question_epsilon.value_or(policy.largest_question_epsilon);
        if (given.topics) {
            policy.topics = split_list(*given.topics, ',');
        }
        if (given.countries) {
            policy.countries = split_list(*given.countries, ',');
        }
        if (Study study; given.labels) {
            study_setting("labels").set(study, *given.labels);
            policy.labels = study.labels;
        }
        Transaction transaction(workspace);
        if (!given.hospital.empty()) {
            choose_site_hospital(workspace, given.hospital);
        }
        save_site_policy(officer, policy);
        transaction.commit();
        for (const auto& label : unused_labels(workspace, policy)) {
            tell(fmt::format("Warning: no note has the label \"{}\".", label));
        }
    }
    print_policy(workspace, given.json);
}

void pin(const Arguments& arguments) {
    const std::string fingerprint = parse_fingerprint(arguments.fingerprint);
    Workspace workspace(arguments.workspace);
    Officer officer = arguments.officer(workspace);
    SitePolicy policy = load_site_policy(workspace);
    policy.pins[folded(checked_name("SITE", arguments.site))] = fingerprint;
    save_site_policy(officer, policy);
    print_policy(workspace, arguments.json);
}

void print_offer(const OfferReview& review, const OfferEvidence& evidence, bool as_json) {
    if (as_json) {
        Json json = review_json(review);
        json["internal"] = {{"patients", evidence.patients},
                            {"records", evidence.records},
                            {"records_with_features", evidence.records_with_features},
                            {"features_per_record", evidence.features_per_record},
                            {"patients_by_label", evidence.patients_by_label | std::ranges::to<std::map>()},
                            {"outlook", evidence.outlook},
                            {"precision", evidence.precision}};
        print_json(json);
        return;
    }
    std::vector<std::vector<std::string>> rows;
    for (const auto& [heading, text] : offer_facts(review, evidence)) {
        rows.push_back({heading, text});
    }
    print_table(rows);
}

void show_requests(const Arguments& arguments) {
    Project project(arguments.workspace, progress_bar());
    if (!arguments.hash.empty()) {
        const OfferReview review = find_offer(project, arguments.hash);
        print_offer(review, gather_evidence(project, review.offer, progress_bar()), arguments.json);
        return;
    }
    Json json = Json::array();
    std::vector<std::vector<std::string>> rows{{"Hash", "Study", "From", "ε", "State", ""}};
    for (const OfferReview& review : list_offers(project)) {
        json.push_back(review_json(review));
        rows.push_back({review.offer.hash.substr(0, shown_hash_digits), review.offer.title(),
                        with_country(review.offer.launched_by), show_epsilon(review.price().epsilon), review.standing(),
                        review.is_open ? join(review.remarks(), " ") : ""});
    }
    print_result(arguments.json, {{"requests", json}}, rows);
}

void approve(const Arguments& arguments) {
    Project project(arguments.workspace, progress_bar());
    const OfferReview review = find_offer(project, arguments.hash);
    const OfferEvidence evidence = gather_evidence(project, review.offer, progress_bar());
    if (!arguments.json) {
        print_offer(review, evidence, false);
        std::fflush(stdout);
    }
    Officer officer = arguments.officer(project.workspace());
    approve_offer(officer, review, evidence, arguments.allows_absent_labels);
    const OfferReview after = find_offer(project, arguments.hash);
    print_result(arguments.json, review_json(after), "Approved. It is now: " + after.standing() + ".");
}

void decline(const Arguments& arguments) {
    Project project(arguments.workspace, progress_bar());
    const OfferReview review = find_offer(project, arguments.hash);
    Officer officer = arguments.officer(project.workspace());
    save_ruling(officer, review.offer.hash, review.offer.title(), Ruling::declined);
    print_result(arguments.json, review_json(find_offer(project, arguments.hash)),
                 review.is_charged() ? "Declined. The site leaves the run, and what it has released stays spent."
                                     : "Declined.");
}

} // namespace

void add_site_commands(Command program) {
    const auto site = program.add("site", "Take part in a federation as a hospital", "fedclimask site run study.fcm");
    add_member_commands(site, Role::site);
    std::shared_ptr<Arguments> arguments;
    const auto add = [&](const char* name, const char* summary, const char* example, void (*act)(const Arguments&)) {
        const Command command = site.add(name, summary, fmt::format("fedclimask site {} study.fcm {}", name, example));
        arguments = add_workspace_arguments<Arguments>(command);
        if (act != run && act != show_requests) {
            arguments->add_to(command);
        }
        command.action([arguments, act] { act(*arguments); });
        return command;
    };
    auto command = add("run", "Serve the hub until stopped", "--device cpu", run);
    command.option("--device", arguments->device, "auto, cpu, cuda or cuda:N, unless a study asks for one");

    command = add("policy", "Show or change what may run without approval",
                  "--largest-epsilon 5 --countries DE,JP --labels Cardiology,Neurology", set_policy);
    command.option("--largest-epsilon", arguments->largest_epsilon,
                   "Of one study of training; 0 makes each need approval");
    command.option("--lowest-level", arguments->lowest_level, "Of masking");
    command.option("--countries", arguments->countries, "Where the hub, the operator and the sites may be: DE,JP");
    command.option("--labels", arguments->labels, "Those that this hospital records: A,B");
    command.option("--honest-sites", arguments->honest_sites, "The most sites on whose noise a secure sum may rely");
    command.choice("--questions", arguments->questions, {"off", "on"}, "Answer counts and profiles without approval");
    command.option("--largest-question-epsilon", arguments->largest_question_epsilon,
                   "Of one count or profile (at first: 0.5)");
    command.option("--topics", arguments->topics,
                   "The terms and measures that a count may ask about, besides age and sex: A,B");
    command.option("--hospital", arguments->hospital, "Whose notes the site serves, if it has not joined a hub");

    command = add("pin", "Enter another site's fingerprint, for secure sums", "Tokyo \"3f9a 0c12 ...\"", pin);
    command.option("SITE", arguments->site, "Its name");
    command.option("FINGERPRINT", arguments->fingerprint, "From that site's own staff, never from the hub");

    command = add("requests", "List the studies that this site has been offered, or show one", "--json", show_requests);
    command.option("--hash", arguments->hash, "The study to show, with this hospital's coverage and label counts");

    command = add("approve", "Approve one study that is beyond the policy", "HASH", approve);
    command.option("HASH", arguments->hash, "As `site requests` shows it");
    command.flag("--allow-absent-labels", arguments->allows_absent_labels, "Even if no patient has one of its labels");

    command = add("decline", "Refuse one study, or leave it", "HASH", decline);
    command.option("HASH", arguments->hash, "As `site requests` shows it");
}

} // namespace fcm::cli

#include "core/workflows/reviewing/masking_policy.h"

#include "core/base/text.h"
#include "core/masking/labels.h"
#include "core/masking/risk/adaptive.h"
#include "core/privacy/checks.h"
#include "core/workflows/reviewing/review.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/review_store.h"

namespace fcm {
namespace {

RiskCohort read_facts(Project& project, const Progress& progress) {
    RiskCohort cohort(project.vocabulary());
    const Review review(project);
    const Annotator annotator(project.shared_vocabulary());
    const LabelReader labels(annotator, &review.applier());
    review.for_each_note("Reading notes", progress, [&](const ReviewedNote& reviewed) {
        const Note& note = reviewed.note;
        if (reviewed.status == NoteStatus::to_review || reviewed.status == NoteStatus::approved) {
            const Person& person = note.person;
            const auto patient = person.is_known() ? stable_hash(person.name(), stable_hash(person.hospital))
                                                   : stable_hash(note.text, stable_hash(note.hospital));
            cohort.add(note, reviewed.annotation, patient, reviewed.key, labels.read(note));
        }
    });
    return cohort;
}

MaskRules unlifted_rules(const MaskingPolicy& policy) {
    return {.lowest_levels = policy.lowest_levels, .sensitive_by_category = policy.sensitive_by_category};
}

void save_lifts(Project& project, const MaskRules& rules) {
    const Vocabulary& vocabulary = project.vocabulary();
    Lifts lifts;
    for (const auto& [from, to] : rules.lifts) {
        lifts.emplace_back(vocabulary.id(from), to == no_concept ? "" : vocabulary.id(to));
    }
    store_lifts(project.workspace(), lifts);
}

bool shows_more(const MaskingPolicy& policy, const MaskingPolicy& old) {
    return policy.k < old.k || (old.sensitive_by_category && !policy.sensitive_by_category) ||
           !std::ranges::equal(policy.lowest_levels, old.lowest_levels, std::greater_equal());
}

} // namespace

MaskingPolicy load_policy(Workspace& workspace) {
    MaskingPolicy policy;
    if (const auto stored = workspace.setting("policy"); !stored.empty()) {
        const auto json = nlohmann::ordered_json::parse(stored);
        policy.k = json.at("k");
        policy.sensitive_by_category = json.value("sensitive_by_category", false);
        for (auto [level, name] : std::views::zip(policy.lowest_levels, sensitive_class_names)) {
            level = json.at("lowest_levels").value(name, 0);
        }
    }
    return policy;
}

nlohmann::ordered_json policy_json(const MaskingPolicy& policy) {
    nlohmann::ordered_json json{{"k", policy.k}, {"sensitive_by_category", policy.sensitive_by_category}};
    for (const auto [level, name] : std::views::zip(policy.lowest_levels, sensitive_class_names)) {
        json["lowest_levels"][name] = level;
    }
    return json;
}

void save_policy(Project& project, const MaskingPolicy& policy, const Progress& progress) {
    check_range("k", policy.k, 1, most_adaptive_k);
    for (const auto [level, name] : std::views::zip(policy.lowest_levels, sensitive_class_names)) {
        check_range(fmt::format("The lowest level for {}", name), level, 0, highest_level);
    }
    Workspace& workspace = project.workspace();
    if (shows_more(policy, load_policy(workspace))) {
        require_officer(workspace, "loosening the masking policy");
    }
    Transaction transaction(workspace);
    const auto old = load_policy(workspace);
    if (policy == old) {
        return;
    }
    workspace.set_setting("policy", policy_json(policy).dump());
    update_mask_rules(project, progress, Recheck::always);
    record_event(workspace, "policy", nlohmann::ordered_json{{"from", policy_json(old)}, {"to", policy_json(policy)}});
    transaction.commit();
}

MaskRules load_mask_rules(Project& project) {
    const Vocabulary& vocabulary = project.vocabulary();
    MaskRules rules = unlifted_rules(load_policy(project.workspace()));
    for (const auto& [id, lifted_to] : load_lifts(project.workspace())) {
        if (const auto from = vocabulary.find_id(id); from != no_concept) {
            rules.lifts[from] = lifted_to.empty() ? no_concept : vocabulary.find_id(lifted_to);
        }
    }
    return rules;
}

void update_mask_rules(Project& project, const Progress& progress, Recheck recheck) {
    const auto policy = load_policy(project.workspace());
    if (policy.k == 1 && recheck == Recheck::if_rules_changed) {
        return;
    }
    Transaction transaction(project.workspace());
    MaskRules rules = unlifted_rules(policy);
    if (policy.k > 1) {
        rules = adapt_rules(read_facts(project, progress), rules, policy.k, progress);
    }
    if (recheck == Recheck::always || rules.lifts != load_mask_rules(project).lifts) {
        save_lifts(project, rules);
        Review(project).refresh_all(progress);
    }
    transaction.commit();
}

ResidualRisk measure_risk(Project& project, RiskOptions options, const Progress& progress) {
    check_range("known-facts", options.known_facts, 1, most_known_facts);
    const auto rules = load_mask_rules(project);
    options.rules = &rules;
    options.listed_notes = has_duty(project.workspace().user(), Duty::read_notes) ? options.listed_notes : 0;
    return residual_risk(read_facts(project, progress), options, progress);
}

} // namespace fcm

#include "core/workflows/models/study_knowledge.h"

#include "core/base/digest.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/federation/study/named_values.h"
#include "core/learning/encoder/public_knowledge.h"
#include "core/workflows/trials/eligibility_labels.h"
#include "core/workspace/runs.h"

namespace fcm {
namespace {

constexpr std::size_t most_phrases = 12;

/// What an eligible patient has, and not what they lack.
void add_wanted_terms(const Rule& rule, std::vector<std::string>& terms) {
    if (rule.kind == RuleKind::term && !std::ranges::contains(terms, rule.subject)) {
        terms.push_back(rule.subject);
    } else if (!rule.is_test() && rule.kind != RuleKind::negation) {
        std::ranges::for_each(rule.parts, [&](const Rule& part) { add_wanted_terms(part, terms); });
    }
}

LabelPhrases phrases_of(const std::vector<std::string>& labels, std::string_view descriptions) {
    LabelPhrases phrases;
    for (const auto& label : labels) {
        auto& own = phrases.emplace_back(1, folded(label));
        own.append_range(split_list(value_for(label, descriptions).value_or(""), ';') | std::views::take(most_phrases));
    }
    return phrases;
}

/// A site reviews an offer again and again, and a sweep rehearses one study many times.
std::shared_ptr<const Knowledge> remembered(const std::string& key, const std::function<Knowledge()>& make) {
    constexpr std::size_t most_kept = 16;
    static std::mutex mutex;
    static std::map<std::string, std::shared_ptr<const Knowledge>> kept;
    const std::scoped_lock lock(mutex);
    if (!kept.contains(key)) {
        if (kept.size() == most_kept) {
            kept.erase(kept.begin());
        }
        kept.emplace(key, std::make_shared<const Knowledge>(make()));
    }
    return kept.at(key);
}

} // namespace

Study with_trial_descriptions(Workspace& workspace, Study study) {
    for (const auto& label : study.labels) {
        const bool is_wanted =
            study.uses_knowledge() && is_eligibility_label(label) && !value_for(label, study.descriptions);
        const auto trial = is_wanted ? trial_of_label(workspace, label) : std::nullopt;
        std::vector<std::string> terms;
        for (const Criterion& criterion : trial ? load_trial(workspace, *trial).criteria : std::vector<Criterion>()) {
            if (criterion.type == CriterionType::inclusion) {
                add_wanted_terms(criterion.rule, terms);
            }
        }
        if (!terms.empty()) {
            study.descriptions =
                with_value(study.descriptions, label, join(terms | std::views::take(most_phrases), "; "));
        }
    }
    return study;
}

KnowledgeSource knowledge_source(const Project& project, const ConceptFeatures& columns, const Study& study,
                                 const Progress& progress) {
    const auto listed = columns.listed();
    const std::string_view listed_bytes(reinterpret_cast<const char*>(listed.data()), std::span(listed).size_bytes());
    return [vocabulary = project.shared_vocabulary(), listed, count = columns.columns(),
            descriptions = study.descriptions, progress,
            basis = short_digest({project.vocabulary().concept_space(), listed_bytes,
                                  std::to_string(columns.columns())})](const std::vector<std::string>& labels) {
        return remembered(short_digest({basis, descriptions, join(labels, "\n")}), [&] {
            return public_knowledge(*vocabulary, listed, count, phrases_of(labels, descriptions), progress);
        });
    };
}

std::shared_ptr<const Knowledge> knowledge_of(const Project& project, const Study& study) {
    if (!study.uses_knowledge() || study.labels.empty()) {
        return nullptr;
    }
    return knowledge_source(project, ConceptFeatures(project.vocabulary(), study.level), study)(study.labels);
}

void remember_knowledge(Project& project, const Study& study) {
    if (const auto knowledge = knowledge_of(project, study)) {
        store_knowledge(project.workspace(), knowledge->digest(), knowledge->bytes());
    }
}

void fold_in_knowledge(Workspace& workspace, RunResult& run) {
    if (run.shape.hints == 0) {
        return;
    }
    if (const auto stored = stored_knowledge(workspace, run.knowledge)) {
        fold_in(Knowledge::from_bytes(*stored), run);
        return;
    }
    // Another desk launched it.
    const auto own = knowledge_of(Project(workspace.path()), run.study);
    fold_in(own ? *own : Knowledge(), run);
}

} // namespace fcm

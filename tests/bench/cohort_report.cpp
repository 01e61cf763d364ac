// Prints the figures of docs/hospitals.md and docs/residual-risk.md.
// cohort_report demo | cohort_report mtsamples FILE | cohort_report scale FILE

#include "core/annotation/annotator.h"
#include "core/context/profiler.h"
#include "core/masking/risk/adaptive.h"
#include "core/masking/risk/residual_risk.h"
#include "core/records/demo/demo_cohort.h"

#include <QCoreApplication>

#include <fmt/format.h>

#include <ctime>
#include <random>

namespace fcm {
namespace {

struct Corpus {
    std::shared_ptr<Vocabulary> vocabulary = std::make_shared<Vocabulary>(Vocabulary::standard_path());
    std::vector<std::pair<Note, Annotation>> notes;

    void annotate() {
        const Annotator annotator(vocabulary);
        for (auto& [note, annotation] : notes) {
            annotation = annotator.annotate(note);
        }
    }
};

/// Prints the processor time since the last call.
void lap(std::string_view stage) {
    static std::clock_t last = 0;
    const std::clock_t now = std::clock();
    fmt::println("{}: {:.2f} s", stage, static_cast<double>(now - std::exchange(last, now)) / CLOCKS_PER_SEC);
}

void report_demo(Corpus& corpus) {
    for (auto& patient : generate_demo_cohort(default_demo_seed)) {
        for (Note& note : patient.notes) {
            corpus.notes.push_back({std::move(note), {}});
        }
    }
    lap("Generating");
    corpus.annotate();
    lap("Annotating");
    Profiler profiler(*corpus.vocabulary);
    for (const auto& [note, annotation] : corpus.notes) {
        profiler.add(note, annotation);
    }
    const auto hospitals = profiler.profiles().hospitals();
    lap("Profiling");
    const auto weights = context_weights(hospitals, default_context_alpha);
    for (const auto& [hospital, scores, weight] : std::views::zip(hospitals, quality_scores(hospitals), weights)) {
        fmt::print("{}: {}, quality {:.3f}, weight {:.3f}", hospital.name, hospital.primary_specialty, scores.quality,
                   weight);
        for (const auto& feature : context_features()) {
            if (!feature.is_breakdown) {
                fmt::print(", {} {:.4g}", feature.key, hospital.feature(feature.key).value_or(NAN));
            }
        }
        fmt::println("");
    }
}

void report_specialties(const Corpus& corpus) {
    const std::map<std::string, std::vector<std::string>> answers{
        {"Cardiovascular / Pulmonary", {"Cardiology", "Pulmonology"}},
        {"Orthopedic", {"Orthopedics"}},
        {"Gastroenterology", {"Gastroenterology"}},
        {"Neurology", {"Neurology"}},
        {"Urology", {"Urology"}}};
    for (const auto& [label, right] : answers) {
        int notes = 0;
        int hits = 0;
        for (const auto& [note, annotation] : corpus.notes) {
            if (std::ranges::contains(note.labels, label)) {
                const auto sums = context_sums(note, annotation, *corpus.vocabulary);
                hits += std::ranges::contains(right, make_profile("", sums, *corpus.vocabulary).primary_specialty);
                ++notes;
            }
        }
        fmt::println("{}: detected in {} of {} notes", label, hits, notes);
    }
}

void report_risk(const RiskCohort& cohort, std::string_view title, const RiskOptions& options) {
    fmt::print("{}, m = {}:", title, options.known_facts);
    for (const LevelRisk& level : residual_risk(cohort, options).levels) {
        fmt::print("  {:.1f}% (rarest {:.1f}%)", 100 * level.singled_out, 100 * level.singled_out_by_rarest);
    }
    fmt::println("");
}

/// Every note is a patient of its own. Past the corpus's end, notes repeat with a random half of their spans.
RiskCohort cohort_of(const Corpus& corpus, std::size_t size) {
    RiskCohort cohort(*corpus.vocabulary);
    std::mt19937 random(1);
    for (std::size_t i = 0; i < size; ++i) {
        auto [note, annotation] = corpus.notes[i % corpus.notes.size()];
        if (i >= corpus.notes.size()) {
            std::erase_if(annotation.spans, [&](const Span&) { return random() % 2 == 0; });
            note.age = random() % 100;
            note.sex = i % 2 == 0 ? "female" : "male";
        }
        cohort.add(note, annotation, i, static_cast<std::int64_t>(i));
    }
    return cohort;
}

void report_corpus(Corpus& corpus, const char* file, bool at_scale) {
    read_notes({file}, {}, {[&](Note&& note) { corpus.notes.push_back({std::move(note), {}}); }, [](Skipped&&) {}});
    corpus.annotate();
    lap("Reading and annotating");
    const RiskCohort cohort = cohort_of(corpus, at_scale ? 1'000'000 : corpus.notes.size());
    lap("Collecting facts");
    report_risk(cohort, "All facts", {});
    lap("Residual risk");
    const MaskRules rules = adapt_rules(cohort, {}, 10);
    lap("Adaptive masking");
    if (!at_scale) {
        report_risk(cohort, "Terms", {.knows_more_than_terms = false});
        report_risk(cohort, "Terms", {.known_facts = 5, .knows_more_than_terms = false});
        report_risk(cohort, "Terms, k = 10", {.knows_more_than_terms = false, .rules = &rules});
        report_specialties(corpus);
    }
}

} // namespace
} // namespace fcm

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    fcm::Corpus corpus;
    if (argc > 2) {
        fcm::report_corpus(corpus, argv[2], std::string_view(argv[1]) == "scale");
    } else {
        fcm::report_demo(corpus);
    }
}

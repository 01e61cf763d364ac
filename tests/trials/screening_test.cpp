#include "core/annotation/annotator.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/trials/criteria/criteria.h"
#include "core/trials/screening/screener.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

namespace fcm {

class ScreeningTest : public QObject {
    Q_OBJECT

    struct Case {
        Criterion criterion;
        std::string notes;
        std::string finding;
    };

    const Annotator annotator_{std::make_shared<Vocabulary>(Vocabulary::standard_path())};
    std::vector<Case> cases_;

    [[nodiscard]] Criterion criterion(std::string_view type, std::string_view rule) const {
        return make_criterion(type == "+" ? CriterionType::inclusion : CriterionType::exclusion, rule, rule,
                              annotator_.vocabulary());
    }

    [[nodiscard]] PatientResult screen(const std::vector<Criterion>& criteria, std::string_view notes,
                                       const ScreenOptions& options = {}) const {
        Screener screener({.criteria = criteria}, annotator_.vocabulary(), options);
        for (const auto& text : split_list(notes, '|')) {
            const std::size_t date_size = text.starts_with("20") ? 10 : 0;
            const Note note{.date = text.substr(0, date_size), .text = std::string(trim(text.substr(date_size)))};
            screener.add(0, screener.read(0, note, annotator_.annotate(note)));
        }
        return screener.result(0);
    }

private Q_SLOTS:
    void initTestCase() {
        for_each_line(read_file(test::source_file("tests/trials/finding_cases.tsv")), TableHeader::present,
                      [&](const TableLine& line) {
                          cases_.push_back({criterion(line[0], line[1]), std::string(line[2]), std::string(line[3])});
                      });
    }

    void each_case_has_its_finding_and_evidence() {
        std::string faults;
        for (const Case& each : cases_) {
            const auto found = screen({each.criterion}, each.notes, {.keeps_evidence = true}).criteria.at(0);
            const auto finding =
                fmt::format("{}{}", found.is_assumed ? "~" : "", finding_names.at(std::to_underlying(found.finding)));
            if (finding != each.finding ||
                (found.finding != Finding::unknown && found.evidence.empty() != found.is_assumed)) {
                faults += fmt::format("\n{} in \"{}\" is {}", each.criterion.text, each.notes, finding);
            }
        }
        QVERIFY2(faults.empty(), faults.c_str());
    }

    void evidence_is_the_sentence_without_identifiers() {
        const auto result = screen({criterion("+", R"(has "asthma")")}, "Feels well. Mr. Marlett has asthma. No fever.",
                                   {.keeps_evidence = true});
        QCOMPARE(result.criteria[0].evidence.at(0).sentence, "Mr. [NAME] has asthma.");
    }

    void prospects_follow_the_findings() {
        const std::vector criteria{criterion("+", R"(has "asthma")"), criterion("+", "FEV1 < 80 %"),
                                   criterion("+", "consents"), criterion("-", R"(has "gout")")};
        QVERIFY(screen(criteria, "Asthma. FEV1 60%.").prospect == Prospect::likely);
        QVERIFY(screen(criteria, "Asthma.").prospect == Prospect::possible);
        QVERIFY(screen(criteria, "A sprained ankle.").prospect == Prospect::undocumented);
        QVERIFY(screen(criteria, "Asthma and gout. FEV1 60%.").prospect == Prospect::ruled_out);
        QVERIFY(screen(criteria, "2024-01-01 Asthma.|2024-06-01 Gout.", {.as_of = "2024-03-01"}).prospect ==
                Prospect::possible);
    }

    void a_masked_term_that_may_be_the_one_is_unknown() {
        const std::vector criteria{criterion("+", R"(has "atrial fibrillation")"),
                                   criterion("-", R"(has "heart failure")")};
        const auto result = screen(criteria, "She has atrial fibrillation.",
                                   {.masking = MaskOptions{.level = 2}, .keeps_evidence = true});
        QVERIFY(result.criteria[0].finding == Finding::unknown && result.criteria[1].finding == Finding::unknown);
        QVERIFY(!result.criteria[0].evidence.at(0).sentence.contains("fibrillation"));
    }

    void masking_never_loses_a_candidate() {
        std::mt19937 random(5);
        const auto any = [&]() -> const Case& { return cases_[random() % cases_.size()]; };
        int candidates = 0;
        for (int round = 0; round < 120; ++round) {
            const Case& first = any();
            const Case& second = any();
            const std::vector criteria{first.criterion, second.criterion};
            const auto notes = fmt::format("{}|{}|{}", first.notes, any().notes, any().notes);
            const Prospect written = screen(criteria, notes).prospect;
            candidates += is_candidate(written) ? 1 : 0;
            for (int level = 1; level <= highest_level && written != Prospect::ruled_out; ++level) {
                const Prospect masked = screen(criteria, notes, {.masking = MaskOptions{.level = level}}).prospect;
                QVERIFY2(
                    masked <= std::max(written, Prospect::possible),
                    fmt::format("{} and {} at {} in {}", criteria[0].text, criteria[1].text, level, notes).c_str());
            }
        }
        QVERIFY(candidates > 30);
    }
};

static const bool registered = test::register_test<ScreeningTest>();

} // namespace fcm

#include "screening_test.moc"

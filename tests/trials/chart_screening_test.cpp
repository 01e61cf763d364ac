#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/records/note_reader.h"
#include "core/trials/criteria/criteria.h"
#include "core/trials/rule_text.h"
#include "core/trials/screening/screener.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <random>

namespace fcm {

class ChartScreeningTest : public QObject {
    Q_OBJECT

    struct Case {
        Criterion criterion;
        std::string facts;
        std::string notes;
        std::string finding;
    };

    const Annotator annotator_{std::make_shared<Vocabulary>(Vocabulary::standard_path())};
    test::Scratch scratch_;
    std::vector<Case> cases_;

    [[nodiscard]] Criterion criterion(std::string_view type, std::string_view rule) const {
        return make_criterion(type == "+" ? CriterionType::inclusion : CriterionType::exclusion, rule, rule,
                              annotator_.vocabulary());
    }

    [[nodiscard]] Screener screened(const std::vector<Criterion>& criteria, std::string_view facts,
                                    std::string_view notes, const ScreenOptions& options = {}) const {
        Screener screener({.criteria = criteria}, annotator_.vocabulary(), options);
        for (const auto& text : split_list(notes, '|')) {
            const Note note{.date = text.substr(0, 10), .text = text.substr(11)};
            screener.add(0, screener.read(0, note, annotator_.annotate(note)));
        }
        std::string csv = "patient_id,kind,date,end,status,code,description,value,unit\n";
        for (const auto& row : split_list(facts, '|')) {
            csv += "1," + row + '\n';
        }
        CodedCharts coded;
        read_notes({scratch_.write("facts.csv", csv)}, {}, {.charts = &coded});
        CodeLinks links(coded.codes, annotator_.shared_vocabulary());
        for (const CodedChart& chart : coded.charts) {
            screener.add(0, chart.facts, links);
        }
        return screener;
    }

private Q_SLOTS:
    void initTestCase() {
        for_each_line(read_file(test::source_file("tests/trials/chart_cases.tsv")), TableHeader::present,
                      [&](const TableLine& line) {
                          cases_.push_back({criterion(line[0], line[1]), std::string(line[2]), std::string(line[3]),
                                            std::string(line[4])});
                      });
    }

    void each_case_has_its_finding() {
        std::string faults;
        for (const Case& each : cases_) {
            const auto found = screened({each.criterion}, each.facts, each.notes).result(0).criteria.at(0);
            const auto finding =
                fmt::format("{}{}{}{}", found.is_assumed ? "~" : "", found.is_unchecked ? "!" : "",
                            found.is_hinted ? "?" : "", finding_names.at(std::to_underlying(found.finding)));
            if (finding != each.finding) {
                faults += fmt::format("\n{} in {} {} is {}", each.criterion.text, each.facts, each.notes, finding);
            }
            QCOMPARE(rule_text(parse_rule(rule_text(each.criterion.rule))), rule_text(each.criterion.rule));
        }
        QVERIFY2(faults.empty(), faults.c_str());
    }

    void stated_evidence_ranks_above_a_hint() {
        const std::vector criteria{criterion("+", R"(has "migraine" for at least 1 year)"), criterion("+", "age >= 18"),
                                   criterion("+", "BMI < 40"), criterion("+", "is female")};
        const auto stated = screened(criteria, "", "2024-01-01 Weekly migraines.").result(0);
        const auto hinted = screened(criteria, "", "2024-01-01 A 30-year-old woman on topiramate. BMI 22.").result(0);
        QVERIFY(stated.prospect == Prospect::possible && hinted.prospect == Prospect::possible);
        QCOMPARE_GT(stated.score, hinted.score);
    }

    void nobody_is_likely_while_the_aim_of_the_trial_is_unread() {
        const auto prospect_with = [&](const std::string& unread) {
            const Criterion asked{.text = unread, .rule = person_rule(unread)};
            return screened({criterion("+", "age >= 18"), asked}, "", "2024-01-01 A 30-year-old woman.")
                .result(0)
                .prospect;
        };
        QVERIFY(prospect_with("Has a study partner, and will avoid pregnancy") == Prospect::likely);
        QVERIFY(prospect_with("Gout that two drugs have failed") == Prospect::possible);
        QVERIFY(prospect_with("BMI over 35, or over 30 with two complications") == Prospect::possible);
    }

    void a_patient_is_alive_until_the_day_of_their_death() {
        const std::vector criteria{criterion("+", R"(has "asthma")")};
        constexpr auto facts = "condition,1990-01-01,,,,Asthma,,|death,1994-02-01,,,,,,";
        QVERIFY(screened(criteria, facts, "").result(0).prospect == Prospect::ruled_out);
        QVERIFY(screened(criteria, facts, "", {.as_of = "1994-01-31"}).result(0).prospect == Prospect::likely);
    }

    void evidence_has_only_the_terms_of_a_fact() {
        const auto found = screened({criterion("+", R"(has "metformin")")},
                                    "medication,2020-01-01,,,,Metformin (hope little),500,mg per Dr Quaxley", "",
                                    {.keeps_evidence = true});
        QCOMPARE(found.result(0).criteria.at(0).evidence.at(0).sentence, "Coded medication: Metformin: 500 (active).");
    }

    void masking_hides_a_code_its_text_and_its_value() {
        const std::vector criteria{criterion("+", R"(has "HIV infection")"), criterion("+", R"(had code "B20")"),
                                   criterion("+", "CD4 count < 200")};
        const auto result =
            screened(criteria, "condition,2020-01-01,,,B20,HIV infection,,|lab,2020-01-01,,,,CD4 count,150,", "",
                     {.masking = MaskOptions{.level = 2}, .keeps_evidence = true})
                .result(0);
        for (const CriterionResult& found : result.criteria) {
            QVERIFY(found.finding == Finding::unknown);
            const auto& shown = found.evidence.at(0).sentence;
            QVERIFY2(!shown.contains("HIV") && !shown.contains("B20") && !shown.contains("150"), shown.c_str());
        }
    }

    void a_rule_and_its_opposite_divide_the_patients_between_them() {
        std::mt19937 random(14);
        const auto any = [&]() -> const Case& { return cases_[random() % cases_.size()]; };
        std::set<Finding> seen;
        for (int round = 0; round < 150; ++round) {
            const Case& first = any();
            const Case& second = any();
            const Rule both =
                joined(round % 2 == 0 ? RuleKind::all : RuleKind::any, {first.criterion.rule, second.criterion.rule});
            const auto found = screened({{.rule = both}, {.rule = negated(both)}}, first.facts + '|' + any().facts,
                                        second.notes + "|2020-01-01 Seen.")
                                   .answers(0)
                                   .first;
            QVERIFY(found[0] == Finding::unknown ? found[1] == Finding::unknown
                                                 : found[1] != found[0] && found[1] != Finding::unknown);
            seen.insert(found[0]);
        }
        QCOMPARE(seen.size(), 3U);
    }
};

static const bool registered = test::register_test<ChartScreeningTest>();

} // namespace fcm

#include "chart_screening_test.moc"

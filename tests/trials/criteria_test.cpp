#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/trials/criteria/check.h"
#include "core/trials/criteria/criteria.h"
#include "core/trials/rule_text.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

namespace fcm {

using test::error_of;

class CriteriaTest : public QObject {
    Q_OBJECT

    const Vocabulary vocabulary_{Vocabulary::standard_path()};

    [[nodiscard]] Trial read(std::string_view text) const { return read_trials(text, "T", vocabulary_).at(0); }

    /// As rule_cases.tsv writes it.
    static std::string short_text(Rule rule) {
        if (coverage_of(rule) == RuleCoverage::none) {
            return "?";
        }
        edit_tests(rule, [](Rule& test) { test.subject = test.kind == RuleKind::person ? "" : test.subject; });
        return QString::fromStdString(rule_text(rule)).replace(R"(ask "")", "ask").toStdString();
    }

    [[nodiscard]] std::string rules_of(std::string_view text) const {
        const Trial trial = read(text);
        return join(trial.criteria | std::views::transform([](const Criterion& each) { return short_text(each.rule); }),
                    "; ");
    }

private Q_SLOTS:
    void criteria_become_rules() {
        std::string faults;
        for_each_line(read_file(test::source_file("tests/trials/rule_cases.tsv")), TableHeader::present,
                      [&](const TableLine& line) {
                          const auto words = QString::fromUtf8(line[1]).replace("\\n", "\n").toStdString();
                          const auto type = line[0] == "+" ? CriterionType::inclusion : CriterionType::exclusion;
                          if (const auto text = short_text(interpret_criterion(words, type, vocabulary_));
                              text != line[2]) {
                              faults += fmt::format("\n{} became {}", line[1], text);
                          }
                      });
        QVERIFY2(faults.empty(), faults.c_str());
    }

    void a_rule_that_is_untrue_to_its_sentence_becomes_a_question() {
        const auto is_kept = [&](std::string_view words, std::string_view rule) {
            auto pieces = trials::read_pieces(words, vocabulary_);
            trials::tidy(pieces, CriterionType::exclusion, vocabulary_);
            return coverage_of(trials::checked(parse_rule(rule), pieces, CriterionType::exclusion)) !=
                   RuleCoverage::none;
        };
        QVERIFY(is_kept("Gout within 2 years", R"(had "gout" within 2 years)"));
        QVERIFY(is_kept("Gout unless treated", R"(has "gout" and ask "unless treated")"));
        for (const char* words : {"Gout within 2 years", "No gout", "Gout unless treated", "Gout if treated",
                                  "Gout in 3 joints", "Gout and BMI > 30", "Planned gout"}) {
            QVERIFY2(!is_kept(words, R"(has "gout")"), words);
        }
        QVERIFY(!is_kept("Child minder", "age < 18 years"));
        QVERIFY(!is_kept("BMI > 30 and BMI < 20", "BMI > 30 and BMI < 20"));
    }

    void a_trial_lends_its_abbreviations_to_later_criteria() {
        QCOMPARE(rules_of("Inclusion Criteria:\n- Atopic dermatitis (AD)\nExclusion Criteria:\n- Severe AD"),
                 R"(has "atopic dermatitis"; has "atopic dermatitis" described as "Severe")");
    }

    void what_binds_only_some_patients_is_not_demanded_of_all() {
        QCOMPARE(rules_of("Inclusion Criteria:\n- Gout\n- Cohort B:\n- Asthma\nExclusion Criteria:\n- Migraine"),
                 R"(has "gout"; ?; has "asthma" or ask; has "migraine")");
        QCOMPARE(rules_of("Inclusion criteria for controls:\n- Gout\nExclusion criteria for controls:\n- Asthma"),
                 R"(has "gout" or ask; has "asthma" and ask)");
        QCOMPARE(rules_of("Inclusion Criteria:\n- One of the following:\n- Gout\n- Asthma"),
                 R"(?; has "gout" or ask; has "asthma" or ask)");
        QCOMPARE(rules_of("Inclusion Criteria:\n- Gout, or\n- Asthma\n- Migraine"),
                 R"(has "gout" or ask; has "asthma" or ask; has "migraine")");
    }

    void only_a_true_subgroup_binds_the_criteria_after_it() {
        QCOMPARE(rules_of("Inclusion Criteria:\n- Living donor\n- Gout"), R"(?; has "gout")");
        QCOMPARE(rules_of("Inclusion Criteria:\n- Part 2\n- Gout\n- All participants:\n- Asthma"),
                 R"(?; has "gout" or ask; has "asthma")");
        QCOMPARE(rules_of("Inclusion Criteria:\n- One of the following:\n- Gout, or\n- Asthma\n- Migraine"),
                 R"(?; has "gout" or ask; has "asthma" or ask; has "migraine")");
    }

    void a_birth_defect_is_not_looked_for_in_the_mother() {
        QCOMPARE(rules_of("Inclusion Criteria:\n- Pregnant women\nExclusion Criteria:\n- Congenital anomaly"),
                 R"(has "pregnancy"; ?)");
    }

    void a_topic_is_no_criterion_and_a_note_joins_the_one_before() {
        const Trial trial = read("Exclusion Criteria:\nMedical conditions:\n- Gout\n- Note: mild gout is allowed\n"
                                 "Prior/Concomitant Therapy\n- Warfarin\n- Note: other criteria may apply");
        QCOMPARE(trial.criteria.size(), 3U);
        QCOMPARE(trial.criteria[0].text, "Gout Note: mild gout is allowed");
        QCOMPARE(short_text(trial.criteria[0].rule), R"(has "gout" and ask)");
        QCOMPARE(rules_of(R"({"protocolSection": {"identificationModule": {"nctId": "NCT1"}, "eligibilityModule":
                     {"eligibilityCriteria": "Inclusion Criteria:\n* Gout\nExclusion Criteria:\n* None"}}})"),
                 R"(has "gout")");
    }

    void text_as_people_paste_it_gives_the_same_trial() {
        const Trial clean =
            read("Inclusion Criteria:\n- Age 18 years or older\n- Asthma\nExclusion Criteria:\n- Gout\n");
        QCOMPARE(clean.criteria.size(), 3U);
        QVERIFY(clean.criteria[2].type == CriterionType::exclusion);
        for (const char* text :
             {"INCLUSION CRITERIA\r\n\r\n1. Age 18 years or older\r\n2. Asthma\r\n\r\nEXCLUSION CRITERIA\r\n1) Gout",
              "**Key inclusion criteria:**\n• Age 18 years\n  or older\n•\tAsthma  \n## Exclusion\n* Gout",
              "Inclusion criteria:\nAge 18 years or older\nAsthma\nExclusion criteria: Gout\n"}) {
            QVERIFY2(read(text) == clean, text);
        }
    }

    void a_list_beneath_a_criterion_belongs_to_it() {
        const Trial trial =
            read("Inclusion Criteria:\n* At least two of the following:\n  * Asthma\n  * Gout\n  * Migraine\n");
        QCOMPARE(trial.criteria.size(), 1U);
        QCOMPARE(rule_text(trial.criteria[0].rule), R"(at least 2 of (has "asthma"; has "gout"; has "migraine"))");
    }

    void a_registered_study_brings_its_name_age_and_sex() {
        const std::string study = R"({"protocolSection": {"identificationModule": {"nctId": "NCT1", "briefTitle": "A"},
            "eligibilityModule": {"minimumAge": "18 Years", "sex": "FEMALE",
            "eligibilityCriteria": "Inclusion Criteria:\n\n* BMI \\> 30\n\nExclusion Criteria:\n\n* Gout"}}})";
        const Trial trial = read(study);
        QCOMPARE(trial.name, "NCT1");
        const auto rules =
            trial.criteria | std::views::transform([](const Criterion& each) { return rule_text(each.rule); });
        QCOMPARE(join(rules, "; "), R"(age >= 18 years; is female; BMI > 30 kg/m2; has "gout")");
        QVERIFY(read("[" + study + "]") == trial && read(R"({"studies": [)" + study + "]}") == trial);
        QVERIFY(read(trial_to_json(trial)) == trial);
    }

    void bad_input_names_its_cause() {
        const auto fault = [&](const std::string& text) { return error_of([&] { std::ignore = read(text); }); };
        FCM_CONTAINS(fault("- Asthma\n"), "before any heading");
        FCM_CONTAINS(fault("Inclusion Criteria:\n"), "No criteria");
        FCM_CONTAINS(fault(R"({"a": 1})"), "neither a study");
        FCM_CONTAINS(fault(R"({"protocolSection": 3})"), "no eligibilityCriteria");
        FCM_CONTAINS(fault("Inclusion Criteria:\n" + join(std::vector<std::string>(most_criteria + 1, "- Gout"), "\n")),
                     "at most 500");
        const auto rule_fault = [&](const std::string& rule) {
            return error_of([&] { make_criterion({}, "Words", rule, vocabulary_); });
        };
        FCM_CONTAINS(rule_fault("has asthma"), "double quotes");
        FCM_CONTAINS(rule_fault(R"(has "zzyzx")"), "The vocabulary has no");
        FCM_CONTAINS(rule_fault("HbA1c > 7 kg"), "no value of HbA1c");
        FCM_CONTAINS(rule_fault(std::string(5000, '(')), "nested at most");
    }

    void any_words_give_a_rule_that_reads_back_the_same() {
        const auto words = split_list("no|not|and|or|,|;|:|(|)|.|with|except|severe|history "
                                      "of|asthma|stroke|warfarin|cancer|HbA1c|BP|age|women|>|≤|7.5|18|140/90|%|years"
                                      "|within 6 months|such as|the following|allergy "
                                      "to|consent|if|must|\"|é|-|between|to|\n  - |contraindication|cohort|2 "
                                      "of|requiring|planned|pregnant|by|CT|Note:",
                                      '|');
        std::mt19937 random(3);
        for (int round = 0; round < 4000; ++round) {
            std::string text = "x";
            for (auto count = random() % 14; count > 0; --count) {
                const auto& word = words[random() % words.size()];
                text = fmt::format("{}{}{}", word, random() % 20 == 0 ? "\n  - " : " ", text);
            }
            const Rule rule = interpret_criterion(text.substr(0, text.size() - (random() % 2)),
                                                  static_cast<CriterionType>(round % 2), vocabulary_);
            QVERIFY2(!rule.is_empty() && rule_text(parse_rule(rule_text(rule))) == rule_text(rule), text.c_str());
        }
    }

    void a_long_chain_of_definitions_is_read_at_once() {
        const auto chain = join(std::vector<std::string>(60, "gout"), " defined as ");
        QCOMPARE(short_text(interpret_criterion(chain, CriterionType::exclusion, vocabulary_)), "?");
    }

    void the_tables_name_only_what_the_vocabulary_has() {
        std::string faults;
        const auto check = [&](const std::string& text) {
            Rule rule = parse_rule(text);
            faults += join(unknown_terms({.criteria = {{.rule = rule}}}, vocabulary_) |
                               std::views::transform([](const auto& name) { return name + "; "; }),
                           "");
        };
        for_each_line(read_file(":/trials/related_terms.tsv"), TableHeader::present, [&](const TableLine& line) {
            check(fmt::format("has \"{}\"", line[0]));
            if (line[1] == "includes") {
                check(fmt::format("has \"{}\"", join(split_list(line[2], '|'), "\" or has \"")));
            } else if (line[1] != "lasts") {
                check(std::string(line[2]));
            }
        });
        for_each_line(read_file(":/trials/criteria_words.tsv"), TableHeader::present, [&](const TableLine& line) {
            check(line[2].empty() || line[0] == "qualifier" ? "consents" : std::string(line[2]));
        });
        QVERIFY2(faults.empty(), faults.c_str());
    }

    void every_public_study_imports() {
        const auto file = test::outside_data("corpora/ctgov/studies.json.gz");
        if (file.empty()) {
            QSKIP("FEDCLIMASK_TEST_DATA is not set.");
        }
        const auto trials = read_trial_files({file}, vocabulary_);
        QCOMPARE(trials.size(), 50U);
        for (const Trial& trial : trials) {
            QCOMPARE(trial_to_json(trial_from_json(trial_to_json(trial))), trial_to_json(trial));
        }
    }
};

static const bool registered = test::register_test<CriteriaTest>();

} // namespace fcm

#include "criteria_test.moc"

#include "core/annotation/annotator.h"
#include "core/masking/date_shift.h"
#include "core/masking/sentences.h"
#include "tests/support/test_main.h"

using namespace fcm;
using namespace fcm::test;

class LevelsTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Vocabulary> vocabulary_ = std::make_shared<Vocabulary>(Vocabulary::standard_path());

    [[nodiscard]] std::string masked(const std::string& text, const MaskOptions& options) const {
        return mask_text(text, Annotator(vocabulary_).annotate({.text = text}).spans, *vocabulary_, options);
    }

private Q_SLOTS:
    void each_level_follows_from_the_one_before() {
        std::array<std::unordered_map<std::string, std::string>, 2> next_of;
        for (ConceptIndex c = 0; c < vocabulary_->size(); ++c) {
            const Span span{.begin = 2, .end = 3, .concept_index = c};
            const auto at = [&](int level) { return mask_text("a x", {&span, 1}, *vocabulary_, {.level = level}); };
            for (const int level : {1, 2}) {
                const auto entry = next_of.at(level - 1).try_emplace(at(level), at(level + 1)).first;
                QVERIFY2(entry->second == at(level + 1),
                         (entry->first + ": " + entry->second + ", " + at(level + 1)).c_str());
            }
        }
    }

    void negation_and_allergy_name_one_member() {
        QCOMPARE(masked("No myocardial infarction. Allergic to lisinopril.", {}),
                 "No [a heart disease]. Allergic to [an ACE inhibitor].");
    }

    void a_capital_comes_from_the_sentence_not_the_brand() {
        QCOMPARE(masked("Warfarin stopped. On Coumadin.", {}), "Anticoagulant stopped. On anticoagulant.");
    }

    void a_side_stays_even_within_a_term() {
        QCOMPARE(masked("Left ventricular failure.", {.level = 2}), "Left [CARDIOVASCULAR_DISORDER].");
    }

    void a_sensitive_class_has_a_lowest_level() {
        const MaskRules rules{.lowest_levels = {0, 3}};
        QCOMPARE(masked("Has schizophrenia and gout.", {.level = 0, .rules = &rules}),
                 "Has MEDICAL_CONDITION and gout.");
    }

    void traits_go_from_level_two() {
        FCM_CONTAINS(masked("She works as a welder.", {.level = 1}), "welder");
        FCM_CONTAINS(masked("She works as a welder.", {.level = 2}), "[OCCUPATION]");
    }

    void a_date_shifts_only_when_it_is_certain() {
        const MaskOptions options{.level = 0, .date_shift = -10};
        QCOMPARE(masked("Seen 3/4/2024.", options), "Seen [DATE].");
        QCOMPARE(masked("Seen 3/4/2024 and 25/4/2024.", options), "Seen 2024-03-24 and 2024-04-15.");
        QCOMPARE(masked("Seen 3/4/2024 and 4/25/2024.", options), "Seen 2024-02-23 and 2024-04-15.");
        QCOMPARE(masked("Born 1920-05-06. Seen in March 2024, and on May 5.", options),
                 "Born [DATE]. Seen in [DATE], and on [DATE].");
    }

    void sentences_cover_the_text_at_every_level() {
        const std::array parts{"Dr. Lee", "heart\r\nfailure", ".",    " ",  " ",         "\n", "é🙂",
                               "No",      "St. Louis, MO",    "gout", "\t", "2024-01-05"};
        const auto without_spaces = [](std::string text) {
            std::erase_if(text, [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); });
            return text;
        };
        std::mt19937 random(11);
        for (int trial = 0; trial < 300; ++trial) {
            std::string text;
            for (auto count = random() % 300; count > 0; --count) {
                text += parts.at(random() % parts.size());
            }
            const auto spans = Annotator(vocabulary_).annotate({.text = text}).spans;
            std::vector<MaskedRange> ranges;
            const auto whole = mask_text(text, spans, *vocabulary_, {.level = trial % 4}, &ranges);
            std::string joined;
            for (const Sentence& sentence : split_sentences(text, spans)) {
                joined += masked_sentence(sentence, spans, ranges).in(whole);
                for (const std::uint32_t byte : {sentence.begin, sentence.end - 1}) {
                    QCOMPARE(sentence_around(text, spans, byte).in(text), sentence.in(text));
                }
            }
            QCOMPARE(without_spaces(joined), without_spaces(whole));
        }
    }
};

const bool registered_levels = register_test<LevelsTest>();
#include "levels_test.moc"

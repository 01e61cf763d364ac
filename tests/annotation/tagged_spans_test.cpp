#include "core/annotation/annotator.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

const std::shared_ptr<const Vocabulary>& vocabulary() {
    static const auto shared = std::make_shared<const Vocabulary>(Vocabulary::standard_path());
    return shared;
}

class ListedTagger final : public Tagger {
public:
    [[nodiscard]] std::vector<TaggedSpan> tag(std::string_view /*text*/) const override { return spans; }
    [[nodiscard]] std::string fingerprint() const override { return "listed"; }

    std::vector<TaggedSpan> spans;
};

/// What a tagger adds to the rules by giving `part` of `text` a label.
std::string added(const std::string& text, std::string_view part, std::string label, float score = 0.9F) {
    const auto tagger = std::make_shared<ListedTagger>();
    tagger->spans.emplace_back(text.find(part), text.find(part) + part.size(), std::move(label), score);
    std::string found;
    for (const Span& span : Annotator(vocabulary(), tagger).annotate({.text = text}).spans) {
        if (span.reason == Reason::tagger) {
            found += fmt::format(
                "[{}{} {}]", span.is_negated() ? "no " : "",
                span.kind == SpanKind::term ? vocabulary()->name(span.concept_index) : span.type_name(), span.in(text));
        }
    }
    return found;
}

} // namespace

class TaggedSpansTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void every_label_has_a_meaning() {
        for_each_line(read_file(":/rules/tagger_labels.tsv"), TableHeader::present, [](const TableLine& line) {
            QVERIFY2(line[0] == "identifier" ? std::ranges::contains(identifier_type_names, line[1])
                     : line[0] == "trait"    ? std::ranges::contains(trait_type_names, line[1])
                                             : vocabulary()->is_category(vocabulary()->find_id(line[1])),
                     std::string(line[1]).c_str());
        });
    }

    void labels_become_identifiers_and_terms() {
        QCOMPARE(added("we saw little bear's chart", "little bear", "PATIENT"), "[NAME little bear]");
        QCOMPARE(added("came by way of blue lake", "blue lake", "LOC"), "[LOCATION blue lake]");
        QCOMPARE(added("She denies any wobbly spells.", "any wobbly spells", "Sign_symptom"),
                 "[no SYMPTOM wobbly spells]");
        QCOMPARE(added("gave the purple stuff", "the purple stuff", "drug"), "[OTHER_DRUG purple stuff]");
        QCOMPARE(added("we saw little bear", "little bear", "MISC"), "");
        QCOMPARE(added("we saw little bear", "little bear", "PER", 0.3F), "");
    }

    void a_listed_term_keeps_its_concept() {
        const auto name = vocabulary()->name(vocabulary()->find_term("ALL"));
        QCOMPARE(added("ALL OF THE ABOVE WAS SEEN", "ALL", "problem"), fmt::format("[{} ALL]", name));
    }

    void the_rules_come_first() {
        QCOMPARE(added("He has Parkinson disease.", "Parkinson", "PER"), "");
        QCOMPARE(added("He has awful chest pain.", "awful chest pain", "problem"), "");
        QCOMPARE(added("Seen by Dr. John Smith little bear today.", "Dr. John Smith little bear", "STAFF"),
                 "[NAME little bear]");
    }

    void a_span_grows_to_whole_words() {
        QCOMPARE(added("we saw little bear", "ttle be", "PER"), "[NAME little bear]");
    }

    void what_safe_harbor_keeps_is_kept() {
        QCOMPARE(added("a man of 45", "45", "AGE"), "");
        QCOMPARE(added("the number 94 bus", "94", "AGE"), "[AGE_OVER_89 94]");
        QCOMPARE(added("back in 2019", "2019", "DATE"), "");
        QCOMPARE(added("moved to Ohio", "Ohio", "LOC"), "");
        QCOMPARE(added("moved to the ICU", "ICU", "ORG"), "");
    }
};

const bool registered = test::register_test<TaggedSpansTest>();

} // namespace fcm

#include "tagged_spans_test.moc"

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

/// Gives one label to some words wherever it is shown them.
class ListedTagger final : public Tagger {
public:
    ListedTagger(std::string words, std::string label, float score)
        : words_(std::move(words)), label_(std::move(label)), score_(score) {}

    [[nodiscard]] std::vector<std::vector<TaggedSpan>> tag(std::span<const std::string_view> passages) const override {
        std::vector<std::vector<TaggedSpan>> spans;
        for (const auto passage : passages) {
            shown += fmt::format("<{}>", passage);
            spans.emplace_back();
            if (const auto at = passage.find(words_); at != std::string_view::npos) {
                spans.back().emplace_back(at, at + words_.size(), label_, score_);
            }
        }
        return spans;
    }
    [[nodiscard]] std::vector<std::string> labels() const override { return {"O", label_}; }
    [[nodiscard]] std::string fingerprint() const override { return "listed"; }

    mutable std::string shown;

private:
    std::string words_;
    std::string label_;
    float score_;
};

/// What a tagger adds to the rules by giving `part` of `text` a label.
std::string added(const std::string& text, std::string part, std::string label, float score = 0.9F) {
    const auto tagger = std::make_shared<ListedTagger>(std::move(part), std::move(label), score);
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

std::string shown_to_tagger(const std::string& text, std::string label) {
    const auto tagger = std::make_shared<ListedTagger>("none", std::move(label), 1.0F);
    static_cast<void>(Annotator(vocabulary(), tagger).annotate({.text = text}));
    return tagger->shown;
}

} // namespace

class TaggedSpansTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void every_label_has_a_meaning() {
        for_each_line(read_file(":/rules/tagger_labels.tsv"), TableHeader::present, [](const TableLine& line) {
            QVERIFY2(line[0] == "identifier" ? std::ranges::contains(identifier_type_names, line[1])
                                             : vocabulary()->is_category(vocabulary()->find_id(line[1])),
                     std::string(line[1]).c_str());
        });
    }

    void labels_settle_doubtful_words() {
        QCOMPARE(added("Stone is on the list.", "Stone", "PATIENT"), "[NAME Stone]");
        QCOMPARE(added("Stone is on the list.", "ton", "PER"), "[NAME Stone]");
        QCOMPARE(added("She takes Vantrelle home.", "Vantrelle", "LOC"), "[LOCATION Vantrelle]");
        QCOMPARE(added("She denies any quorbling.", "any quorbling", "Sign_symptom"), "[no SYMPTOM quorbling]");
        QCOMPARE(added("Stone is on the list.", "Stone", "MISC"), "");
        QCOMPARE(added("Stone is on the list.", "Stone", "PER", 0.6F), "");
    }

    void what_the_rules_are_sure_of_is_left_alone() {
        QCOMPARE(added("Stone has Parkinson disease.", "Parkinson", "PER"), "");
        QCOMPARE(added("Stone went to the ICU in Ohio.", "ICU in Ohio", "ORG"), "");
        QCOMPARE(added("Stone is on the list.", "the list", "PER"), "");
        QCOMPARE(added("The form says Vantrelle.", "Vantrelle", "drug"), "");
    }

    void it_is_shown_only_the_words_around_a_doubt_that_it_could_settle() {
        const std::string text = "Seen today. Stone is on the list for one of the days next week.\nShe has quorbling.";
        QCOMPARE(shown_to_tagger(text, "PER"), "<Stone is on the list for>");
        QCOMPARE(shown_to_tagger(text, "problem"), "<She has quorbling.>");
        QCOMPARE(shown_to_tagger("Dr. Lee saw her for asthma.", "PER"), "");
    }
};

const bool registered = test::register_test<TaggedSpansTest>();

} // namespace fcm

#include "tagged_spans_test.moc"

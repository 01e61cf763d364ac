#include "core/annotation/annotator.h"
#include "core/annotation/terms/context.h"
#include "core/annotation/terms/passage.h"
#include "core/annotation/terms/terms.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

void add_rows(std::string_view file) {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
    const auto table = read_file(test::source_file(fmt::format("tests/annotation/{}", file)));
    for_each_line(table, TableHeader::present, [](const TableLine& line) {
        const auto cell = [&](std::size_t column) { return QString::fromUtf8(line[column]).replace("\\n", "\n"); };
        QTest::addRow("%zu: %s", line.number, std::string(line[0]).c_str()) << cell(1) << cell(2);
    });
}

std::string repeated(std::string_view part, std::size_t bytes) {
    std::string text;
    while (text.size() < bytes) {
        text += part;
    }
    return text;
}

} // namespace

class TermsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void finds_terms_data() { add_rows("term_cases.tsv"); }
    void finds_terms() {
        compare_labels([&](const Span& span, std::string_view words) {
            const auto name = span.kind == SpanKind::flagged ? "?" : vocabulary_->name(span.concept_index);
            return std::string(name == words ? "" : name);
        });
    }

    void marks_context_data() { add_rows("context_cases.tsv"); }
    void marks_context() {
        compare_labels([](const Span& span, std::string_view) {
            std::vector<std::string_view> names;
            for (const auto [bit, name] : std::views::enumerate(context_names)) {
                if ((span.context >> bit & 1U) != 0) {
                    names.push_back(name);
                }
            }
            return join(names, " ");
        });
    }

    void tells_the_language_data() { add_rows("language_cases.tsv"); }
    void tells_the_language() {
        QFETCH(const QString, text);
        const std::string_view row = QTest::currentDataTag();
        QCOMPARE(code_of(annotator_.annotate({.text = text.toStdString()}).language), row.substr(row.find(' ') + 1));
    }

    void each_span_says_why() {
        const auto spans =
            terms_of("HTN, hx of tia, pnuemonia, removal of hardware, zygomatitis, Fabry disease (FD), xanthoderm");
        using enum Reason;
        QVERIFY(std::ranges::equal(spans,
                                   std::array{abbreviation, ambiguous_abbreviation, misspelling, word_order,
                                              word_ending, exact, defined_in_note, unknown_name},
                                   {}, &Span::reason));
    }

    void a_name_within_a_term_leaves_the_rest_masked() {
        Note note{.text = "Has Quarrin-Vennick syndrome"};
        note.identifiers.push_back({.value = "Quarrin"});
        const auto spans = annotator_.annotate(note).spans;
        QVERIFY(spans.size() >= 2 && spans.front().kind == SpanKind::identifier);
        QVERIFY(spans.back().kind == SpanKind::term && spans.back().in(note.text).ends_with("syndrome"));
    }

    void rule_files_name_known_concepts() {
        const Reading nothing;
        const terms::Passage passage(nothing, *vocabulary_);
        for (const auto& [file, column] :
             {std::pair(":/rules/abbreviation_senses.tsv", 4), std::pair(":/rules/term_senses.tsv", 4),
              std::pair(":/rules/word_parts.tsv", 2), std::pair(":/vocabulary/drug_stems.tsv", 1)}) {
            for_each_line(read_file(file), TableHeader::present, [&](const TableLine& line) {
                const std::string name(line[column]);
                QVERIFY2(name.empty() || name == "=" || name == "?" || passage.named(name) != no_concept, name.c_str());
            });
        }
    }

    // "Down's" is filed as "down" is, and "secondaries" as "secondary".
    void no_everyday_word_is_a_term() {
        QVERIFY(
            terms_of("She went down to the second, secondary trace of it, and was well back at work or home").empty());
    }

    void spans_are_in_order_on_any_text() {
        const auto pieces =
            split("heart|failure|of|the|and|in|(|)|-|,|/|.|:|'|\n|\n\n| | | | | | |HF|MS|C7|4|QX-314|10 mg|sulfate|"
                  "type|2|no|left|renal|cancer|syndrome|Quarrin|zygomatitis|pnuemonia|methylzorbane|lithium|é|\xff|s|x",
                  '|');
        std::mt19937 random(7);
        for (int round = 0; round < 20000; ++round) {
            std::string text;
            for (auto count = random() % 24; count > 0; --count) {
                text.append(pieces[random() % pieces.size()]).append(random() % 2, ' ');
            }
            std::uint32_t reached = 0;
            for (const Span& span : terms_of(text)) {
                QVERIFY2(reached <= span.begin && span.begin < span.end && span.end <= text.size(), text.c_str());
                QVERIFY2((span.kind == SpanKind::term) == (span.concept_index < vocabulary_->size()), text.c_str());
                reached = span.end;
            }
        }
    }

    // A quadratic path would take minutes on any of these.
    void hostile_text_is_read_through() {
        for (const auto* part : {"a", "-", "(", "a(", "heart ", "heart-", "gout and ", "gout resolved ",
                                 "gout years ago ", "no ", "heart failure (HF) ", "pain of the ", "xanthodermic ",
                                 "methylzorbane-", "1-", "Q1", "gout syndrome ", "pnuemonia ", "Quarrin-"}) {
            const auto spans = terms_of(repeated(part, 500'000) + ". Has asthma");
            QVERIFY2(!spans.empty() && spans.back().concept_index == vocabulary_->find_term("asthma"), part);
        }
    }

private:
    [[nodiscard]] std::vector<Span> terms_of(std::string_view text) const {
        Reading reading;
        reading.read(text, *vocabulary_);
        auto spans = find_terms(reading, *vocabulary_);
        mark_context(reading, *vocabulary_, spans);
        return spans;
    }

    void compare_labels(const std::function<std::string(const Span&, std::string_view)>& label_of) const {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        const auto note = text.toStdString();
        std::vector<std::string> found;
        for (const Span& span : terms_of(note)) {
            const auto label = label_of(span, span.in(note));
            found.push_back(fmt::format("{}{}{}", span.in(note), label.empty() ? "" : "=", label));
        }
        QCOMPARE(QString::fromStdString(join(found, "; ")), expected);
    }

    std::shared_ptr<Vocabulary> vocabulary_ = std::make_shared<Vocabulary>(Vocabulary::standard_path());
    Annotator annotator_{vocabulary_};
};

const bool registered = test::register_test<TermsTest>();

} // namespace fcm

#include "terms_test.moc"

#include "core/annotation/annotator.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/masking/masking.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <nlohmann/json.hpp>

namespace fcm {

/// Small notes that trip clinical text tools, each with the right result.
class CasesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void is_masked_as_listed_data() {
        QTest::addColumn<QByteArray>("line");
        for (const std::string file : {"text", "text-outside"}) {
            const auto lines = split_list(read_file(test::source_file("tests/annotation/" + file + ".jsonl")), '\n');
            for (const auto [index, line] : std::views::enumerate(lines)) {
                const std::string why = nlohmann::json::parse(line)["why"];
                QTest::addRow("%s:%td %s", file.c_str(), index + 1, why.c_str()) << QByteArray::fromStdString(line);
            }
        }
    }

    void is_masked_as_listed() {
        QFETCH(const QByteArray, line);
        const auto listed = nlohmann::json::parse(line.toStdString());
        const auto strings = [&](const char* key) { return listed.value(key, std::vector<std::string>()); };
        const Note note{.text = listed["text"].get<std::string>()};
        const auto [spans, language] = annotator_.annotate(note);
        const auto masked = mask_text(note.text, spans, annotator_.vocabulary(), {.level = listed["level"].get<int>()});
        QVERIFY(is_readable(language));
        for (const auto& gone : strings("gone")) {
            QVERIFY2(!masked.contains(gone), masked.c_str());
        }
        for (const auto& kept : strings("kept")) {
            FCM_CONTAINS(masked, kept);
        }
        for (const auto& shown : strings("shows")) {
            FCM_CONTAINS(lower_case(masked), lower_case(shown));
        }
        for (const bool is_negated : {true, false}) {
            for (const auto& term : strings(is_negated ? "negated" : "affirmed")) {
                const auto span = std::ranges::find(spans, term, [&](const Span& s) { return s.in(note.text); });
                QVERIFY2(span != spans.end() && span->is_negated() == is_negated, term.c_str());
            }
        }
    }

private:
    Annotator annotator_{std::make_shared<Vocabulary>(Vocabulary::standard_path())};
};

const bool registered = test::register_test<CasesTest>();

} // namespace fcm

#include "cases_test.moc"

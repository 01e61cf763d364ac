#include "core/annotation/annotator.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/base/utf8.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QRegularExpression>

namespace fcm {

class LanguagesTest : public QObject {
    Q_OBJECT

    const Annotator annotator_{std::make_shared<Vocabulary>(Vocabulary::standard_path())};

    [[nodiscard]] std::string left_of(const Note& note) const {
        std::string left = note.text;
        for (const Span& span : annotator_.annotate(note).spans | std::views::reverse) {
            if (span.kind == SpanKind::identifier) {
                left.replace(span.begin, span.end - span.begin, fmt::format("[{}]", span.type_name()));
            }
        }
        return left;
    }

    static std::string own_text(std::string_view name) {
        static const QRegularExpression markup(R"(\{[A-Z]+ |\})");
        const auto marked = read_file(test::source_file(fmt::format("tests/annotation/languages/{}", name)));
        return QString::fromStdString(marked).remove(markup).toStdString();
    }

private Q_SLOTS:
    void a_fact_is_the_concept_that_english_gives_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("facts");
        for_each_line(read_file(test::source_file("tests/annotation/language_terms.tsv")), TableHeader::present,
                      [](const TableLine& line) {
                          QTest::addRow("%zu", line.number)
                              << QString::fromUtf8(line[0]).replace("\\n", "\n") << QString::fromUtf8(line[1]);
                      });
    }

    void a_fact_is_the_concept_that_english_gives() {
        QFETCH(const QString, text);
        QFETCH(const QString, facts);
        const Vocabulary& vocabulary = annotator_.vocabulary();
        std::vector<std::string> wanted;
        for (const auto& fact : split_list(facts.toStdString(), '|')) {
            const auto term = fact.substr(0, fact.find(" ("));
            QVERIFY2(vocabulary.find_term(term) != no_concept, term.c_str());
            wanted.push_back(std::string(vocabulary.name(vocabulary.find_term(term))) + fact.substr(term.size()));
        }
        std::vector<std::string> found;
        for (const Span& span : annotator_.annotate({.text = text.toStdString()}).spans) {
            if (span.kind == SpanKind::term) {
                found.emplace_back(vocabulary.name(span.concept_index));
                for (const auto [bit, name] : std::views::enumerate(context_names)) {
                    found.back() += (span.context >> bit & 1U) != 0 ? fmt::format(" ({})", name) : "";
                }
            }
        }
        QCOMPARE(join(found, "|"), join(wanted, "|"));
    }

    void what_looks_medical_and_does_not_link_is_hidden() {
        for (const auto [text, word] : {std::pair("Es zeigt sich eine Zorbanthropathie am Rand.", "Zorbanthropathie"),
                                        std::pair("今日はゾルバンチニムを内服した。", "ゾルバンチニム"),
                                        std::pair("所見は巨大蝸状腫であった。", "巨大蝸状腫")}) {
            const auto spans = annotator_.annotate({.text = text}).spans;
            QVERIFY2(
                std::ranges::contains(spans, std::string_view(word), [&](const Span& span) { return span.in(text); }),
                word);
        }
    }

    void a_clipped_line_does_not_pass_as_english() {
        std::string english;
        for (int line = 0; line < 10; ++line) {
            english += "The patient was seen in the clinic and is feeling much better today.\n";
        }
        FCM_CONTAINS(left_of({.text = english + "Z.n. Sturz, Hr. Winter, geb. 3. Mai 1950\n" + english}),
                     "Hr. [NAME], geb. [DATE]\n");
        FCM_CONTAINS(left_of({.text = english + "昭和25年5月3日生\n" + english}), "\n[DATE]生\n");
        FCM_CONTAINS(left_of({.text = english + "Vive con su hija Rosa en una casa del pueblo.\n" + english}),
                     "today.\n[OTHER_LANGUAGE]\nThe");
    }

    void a_name_is_removed_in_every_language_of_its_note() {
        QCOMPARE(
            left_of({.text = "Herr Winter ist wieder wach. The nurse said that she would call Winter about the bill."}),
            "Herr [NAME] ist wieder wach. The nurse said that she would call [NAME] about the bill.");
        QCOMPARE(
            left_of({.text = "きのう森と会い、はなこも来た。森林は遠い。", .identifiers = {{.value = "森 ハナコ"}}}),
            "きのう[NAME]と会い、[NAME]も来た。森林は遠い。");
        QCOMPARE(left_of({.text = "Der Besuch bei Bäcker war kurz.", .identifiers = {{.value = "BAECKER, Uwe"}}}),
                 "Der Besuch bei [NAME] war kurz.");
    }

    void a_reviewer_s_term_gets_the_context_of_its_sentence() {
        const std::string text = "Ａ：ゾルバンは認めず。";
        const auto begin = static_cast<std::uint32_t>(text.find("ゾ"));
        std::vector<Span> terms{{begin, begin + 12, annotator_.vocabulary().find_term("asthma")}};
        read_context(text, annotator_.vocabulary(), terms);
        QVERIFY(terms[0].is_negated() && terms[0].language == Language::japanese && terms[0].begin == begin);
    }

    void any_cut_of_any_text_gives_sound_spans() {
        const QString pool = QString::fromStdString(own_text("german_a.txt") + own_text("japanese_a.txt")) +
                             "The patient has no asthma. 환자 ﾞ㍻ \u0308";
        std::mt19937 random(16);
        for (int trial = 0; trial < 1500; ++trial) {
            QString text;
            for (auto cuts = 1 + (random() % 6); cuts > 0; --cuts) {
                text += pool.mid(static_cast<qsizetype>(random() % pool.size()),
                                 static_cast<qsizetype>(random() % (trial % 2 == 0 ? 8 : 90)));
                text += random() % 9 == 0 ? pool.right(static_cast<qsizetype>(random() % 36)) : "";
            }
            const Note note{.text = text.toStdString()};
            const Annotation annotation = annotator_.annotate(note);
            std::uint32_t end = 0;
            for (const Span& span : annotation.spans) {
                QVERIFY2(span.begin >= end && span.end > span.begin && span.end <= note.text.size(), note.text.c_str());
                QVERIFY2(QByteArrayView(span.in(note.text)).isValidUtf8(), note.text.c_str());
                QVERIFY((span.kind == SpanKind::term) == (span.concept_index != no_concept));
                end = span.end;
            }
            QVERIFY(annotator_.annotate(note) == annotation);
        }
    }
};

const bool registered_languages = test::register_test<LanguagesTest>();

} // namespace fcm

#include "languages_test.moc"

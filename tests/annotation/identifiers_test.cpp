#include "core/annotation/annotator.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QRegularExpression>

namespace fcm {
namespace {

using Kind = KnownIdentifier::Kind;

const Annotator& annotator() {
    static const Annotator shared(std::make_shared<Vocabulary>(Vocabulary::standard_path()));
    return shared;
}

/// The text with each span of one kind as "{TYPE text}".
std::string marked_up(const Note& note, SpanKind kind = SpanKind::identifier) {
    std::string out;
    std::size_t copied = 0;
    for (const Span& span : annotator().annotate(note).spans) {
        if (span.kind == kind) {
            out += fmt::format("{}{{{} {}}}", note.text.substr(copied, span.begin - copied), span.type_name(),
                               span.in(note.text));
            copied = span.end;
        }
    }
    return out + note.text.substr(copied);
}

std::string without_markup(const QString& text) {
    static const QRegularExpression markup(R"(\{[A-Z_0-9]+ |\})");
    return QString(text).remove(markup).toStdString();
}

void check(Note note, const QString& expected, SpanKind kind = SpanKind::identifier) {
    note.text = without_markup(expected);
    const auto found = marked_up(note, kind);
    QVERIFY2(found == expected.toStdString(), ("\n" + found + "\nshould be\n" + expected.toStdString()).c_str());
}

Note about(Kind kind, std::string value) { return {.identifiers = {{kind, std::move(value)}}}; }

} // namespace

class IdentifiersTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cases_data() {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<bool>("is_trait");
        for (const std::string file :
             {"names", "note_fragments", "numbers", "places", "unknown", "traits", "details", "german", "japanese"}) {
            const auto lines = read_file(test::source_file("tests/annotation/identifier_cases/" + file + ".txt"));
            for (const auto [index, line] : std::views::enumerate(split(lines, '\n'))) {
                if (!line.empty() && !line.starts_with('#')) {
                    QTest::addRow("%s:%td", file.c_str(), index + 1)
                        << QString::fromUtf8(line).replace("\\n", "\n").replace("\\t", "\t")
                        << (file == "traits" || file == "details");
                }
            }
        }
    }

    void cases() {
        QFETCH(QString, expected);
        QFETCH(bool, is_trait);
        check({}, expected, is_trait ? SpanKind::trait : SpanKind::identifier);
    }

    void the_records_names_go_in_any_case_order_or_part() {
        const Note note = about(Kind::name, "Mrs. Tansy Éowyn Table-Lamp");
        check(note, "Saw {NAME tansy} today, with {NAME EOWYN}'s notes. Filed under {NAME lamp}.");
        check(note, "Filed as {NAME TABLE-LAMP}, {NAME tansy} or {NAME tansyeowyn}.");
        check(about(Kind::name, "Marine542 Ai120"), "Ask {NAME Marine542} or {NAME ai}.");
    }

    void the_records_names_spare_grammar_and_diagnoses() {
        check(about(Kind::name, "Will Parkinson"), "{NAME Will} has Parkinson's disease and will return.");
        check(about(Kind::name, "An He"), "An ECG was done, and he saw {NAME an he}.");
    }

    void the_records_ids_go_however_they_are_spaced() {
        check({.patient_id = "ab-4471"}, "See {ID AB4471}, {ID ab 4471} and {ID Ab-4471}.");
        check({.note_id = "0091234"}, "Copy of {ID 91234}.");
        check({.patient_id = "quillon"}, "From the folder {ID quillon}.");
        check(about(Kind::phone, "+1 (202) 555-0147"), "Try {PHONE 5550147}.");
        check(about(Kind::address, "4 Zennor Lane, Tolling, Ohio 44101"),
              "Back to {LOCATION zennor}, {ZIP 44101}; Ohio lane.");
    }

    void a_short_id_spares_doses_and_counts() {
        check({.note_id = "2", .patient_id = "1"},
              "Patient {ID 1} takes 1 tablet, 1.5 mg, 2 times a day. Plan: 1. Rest 2. Fluids");
        check({.patient_id = "500"}, "Metformin 500 mg. Filed as {ID 500}.");
        check({.note_id = "discharge"}, "Ready for discharge.");
    }

    void a_birth_year_goes_once_it_implies_an_age_over_89() {
        check({.date = "2005-01-01"}, "Born in 1930.");
        check({.date = "2021-01-01"}, "Born in {DATE 1930}.");
    }
};

const bool registered = test::register_test<IdentifiersTest>();

} // namespace fcm

#include "identifiers_test.moc"

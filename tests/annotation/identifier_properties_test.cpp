#include "core/annotation/annotator.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/records/demo/demo_cohort.h"
#include "core/vocabulary/tokenizer.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

const Annotator& annotator() {
    static const Annotator shared(std::make_shared<Vocabulary>(Vocabulary::standard_path()));
    return shared;
}

/// The text with every byte of an identifier turned into "_".
std::string blanked(const Note& note) {
    std::string text = note.text;
    for (const Span& span : annotator().annotate(note).spans) {
        if (span.kind == SpanKind::identifier) {
            std::fill(text.begin() + span.begin, text.begin() + span.end, '_');
        }
    }
    return text;
}

class Generator {
public:
    explicit Generator(std::uint64_t seed) : random_(seed) {}

    std::size_t below(std::size_t limit) { return random_() % limit; }
    /// One of the parts of "a|b|c".
    std::string one_of(std::string_view choices) {
        const auto parts = split(choices, '|');
        return std::string(parts[below(parts.size())]);
    }
    /// Fills "#" with a digit and "^" with a capital.
    std::string fill(std::string form) {
        for (char& c : form) {
            if (c == '#') {
                c = static_cast<char>('0' + below(10));
            } else if (c == '^') {
                c = static_cast<char>('A' + below(26));
            }
        }
        return form;
    }
    /// A name that is in no list.
    std::string invented_name() {
        std::string name = one_of("Br|Dw|Kv|Quor|Thr|Zh|Ozg|Vl");
        name += one_of("a|e|ö|u|í|ou");
        name += one_of("nnik|xley|mbwe|rzak|llowick|dzik|ptua");
        return name;
    }
    std::string prose() {
        return one_of(
            "|Vitals are stable. |No fever or cough.\n|Plan:\n- continue aspirin 81 mg daily\n\n|BP 128/76. ");
    }

private:
    std::mt19937_64 random_;
};

std::string in_case(const std::string& text, std::size_t style) {
    const auto whole = QString::fromStdString(text);
    return std::array{whole, whole.toUpper(), whole.toLower()}.at(style).toStdString();
}

/// Puts `value` at the "%" of `frame`, in a random letter case, and fails if a letter or digit of it is left.
void check_planted(Generator& generator, const std::string& frame, const std::string& value, Note note = {}) {
    const auto style = generator.below(3);
    const auto parts = split(frame, '%');
    const auto before = in_case(generator.prose() + std::string(parts[0]), style);
    const auto planted = in_case(value, style);
    note.text = before + planted + in_case(std::string(parts[1]) + " " + generator.prose(), style);
    const auto text = blanked(note);
    const auto is_left = [](char c) { return is_letter(c) || is_digit(c) || (c & 0x80) != 0; };
    QVERIFY2(std::ranges::none_of(text.substr(before.size(), planted.size()), is_left),
             (note.text + "\n" + text).c_str());
}

} // namespace

class IdentifierPropertiesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_planted_name_never_survives() {
        Generator generator(1);
        for (int round = 0; round < 3000; ++round) {
            const auto given = generator.below(2) == 0 ? generator.invented_name()
                                                       : generator.one_of("Maria|John|Priya|José|Keisha|Omar");
            const auto family =
                generator.below(2) == 0
                    ? generator.invented_name()
                    : generator.one_of("Nguyen|O'Brien|Garcia-Ortiz|de la Cruz|McAllister|Baker|Kowalski");
            const auto name = fmt::format("{}{}{}", given, generator.one_of(" | | J. "), family);
            check_planted(generator,
                          generator.one_of("Seen by Dr. % today.|Patient: %\n|% is a 54-year-old.|Signed: %, MD|Her "
                                           "brother % called.|% (MRN 4471902)|Spoke with % about it."),
                          name);
            check_planted(generator, generator.one_of("Name: %\n|Patient: %  DOB: 1/2/1960"),
                          fmt::format("{}, {}", family, given));
            check_planted(generator, generator.one_of("Mrs. % has gout.|Ask Dr % first."), family);
        }
    }

    void a_planted_number_never_survives() {
        Generator generator(2);
        const std::vector<std::pair<std::string, std::string>> kinds{
            {"Call %.|Tel: %|(%)",
             "(2##) ###-####|3##-###-####|4##.###.####|+44 7### ######|01### ######|+1 5## ### ####"},
            {"SSN %.|Has %,", "###-##-####"},
            {"MRN %.|MRN: %|Account number %,|Member ID: %|Serial no. %",
             "#####|########|^^-######|^#######|###-##-##|####^#"},
            {"See %.", "#########|^^#######|1#.1##.#.2#|user##@example.org|https://example.org/^####"},
            {"Seen %.|DOB: %|(%)", "1#/1/19##|3/2#/##|20##-03-1#|1# March 19##|Sept. 2#, 20##|1#-Feb-##|1#Jan20##"},
            {"Lives at %.|Address: %\n", "1## Maple Street|2# N. Alder Ave, Apt #B|PO Box 1##"},
            {"A %-year-old man.|Age: %|A % yo woman.|Aged %.", "9#|10#"}};
        for (int round = 0; round < 1000; ++round) {
            for (const auto& [frames, forms] : kinds) {
                const auto value = generator.fill(generator.one_of(forms));
                check_planted(generator, generator.one_of(frames), value);
            }
        }
    }

    void what_the_record_supplies_never_survives() {
        Generator generator(3);
        for (int round = 0; round < 2000; ++round) {
            const std::array parts{generator.invented_name(),
                                   generator.one_of("Table|Foley|Green|Long|Nurse|Young|Hope|Li")};
            const Note note{.patient_id = generator.fill(generator.one_of("^^###|#####|^-##-##")),
                            .identifiers = {{KnownIdentifier::Kind::name, parts[0] + " " + parts[1]}}};
            const auto frame = generator.one_of("%|The % was there.|a/%/b|Copied from %'s file.|(%)");
            check_planted(generator, frame, parts.at(generator.below(2)), note);
            check_planted(generator, frame, note.patient_id, note);
        }
    }

    void no_demo_patient_is_named_after_masking() {
        const auto cohort = generate_demo_cohort(default_demo_seed);
        QVERIFY(!cohort.empty());
        for (const DemoPatient& patient : cohort) {
            const auto text = blanked({.text = patient.notes.front().text});
            for (const Token& token : tokenize(text)) {
                QVERIFY2(!std::ranges::contains(split(patient.name, ' '), token.in(text)),
                         (patient.name + "\n" + text).c_str());
            }
        }
    }

    void spans_are_ordered_and_on_character_boundaries() {
        std::vector<std::string> pieces = split_list(
            "é|🙂|王|\u200b|’s|'|–|@|.|,|:|/|-|#|(|)|+|\"|0|7|12|94|555|2024|44101|A|O|Orla|VENNICK|Brown|Boston|Ohio",
            '|');
        const auto symbols = pieces.size();
        for (const char* file : {":/rules/identifier_cues.tsv", ":/rules/trait_cues.tsv"}) {
            const auto table = read_file(file);
            for (const auto line : split(table, '\n')) {
                if (const auto cells = split(line, '\t'); cells.size() == 2) {
                    pieces.append_range(split_list(cells[1], '|') | std::views::take(4));
                }
            }
        }
        Generator generator(4);
        for (int round = 0; round < 10000; ++round) {
            Note note{.patient_id = "12", .identifiers = {{KnownIdentifier::Kind::name, "Orla Brown"}}};
            for (auto count = generator.below(20); count > 0; --count) {
                note.text += in_case(pieces[generator.below(generator.below(2) == 0 ? symbols : pieces.size())],
                                     generator.below(6) / 4);
                note.text += generator.one_of(" | | |||\n");
            }
            const auto is_boundary = [&](std::size_t at) {
                return at == note.text.size() || (note.text.at(at) & 0xC0) != 0x80;
            };
            std::uint32_t last_end = 0;
            for (const Span& span : annotator().annotate(note).spans) {
                QVERIFY2(last_end <= span.begin && span.begin < span.end && is_boundary(span.begin) &&
                             is_boundary(span.end),
                         note.text.c_str());
                last_end = span.end;
            }
        }
    }
};

const bool registered = test::register_test<IdentifierPropertiesTest>();

} // namespace fcm

#include "identifier_properties_test.moc"

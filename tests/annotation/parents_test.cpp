#include "core/base/text.h"
#include "core/vocabulary/vocabulary.h"
#include "tests/support/test_main.h"

namespace fcm {

/// What the standard vocabulary shows at level 1.
class ParentsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void is_true_and_readable() {
        for (const auto& [term, parent] :
             std::map<std::string_view, std::string_view>{{"adhesion", "structural abnormality"},
                                                          {"alcohol", "legal psychoactive substance"},
                                                          {"bleeding", "clinical finding"},
                                                          {"breast cancer", "neoplasm"},
                                                          {"congestive heart failure", "heart disease"},
                                                          {"cytomegalovirus", "herpesvirus"},
                                                          {"lithium", "psychotropic drug"},
                                                          {"methadone", "opioid"},
                                                          {"pregnant", "childbearing state"},
                                                          {"tear", "injury"}}) {
            QCOMPARE(shown(term), parent);
        }
    }

    void does_not_give_the_term_away() {
        for (const auto& [term, part] : std::map<std::string_view, std::string_view>{{"chronic diarrhea", "diarrh"},
                                                                                     {"colon cancer", "colon"},
                                                                                     {"MRSA", "aureus"},
                                                                                     {"schizophrenia", "schizo"}}) {
            QVERIFY2(!lower_case(shown(term)).contains(part), std::string(shown(term)).c_str());
        }
    }

    void each_level_follows_from_the_one_before() {
        for (ConceptIndex c = 0; c < vocabulary_.size(); ++c) {
            QCOMPARE(vocabulary_.category(vocabulary_.generalisation(c)), vocabulary_.category(c));
        }
    }

    void sensitive_classes_reach_drugs_and_states() {
        for (const auto* term : {"Adderall", "Viagra", "lithium", "methadone", "pregnancy", "suicidal ideation"}) {
            QVERIFY2(vocabulary_.sensitive(concept_of(term)) != 0, term);
        }
        QCOMPARE(vocabulary_.sensitive(concept_of("lisinopril")), 0);
    }

private:
    [[nodiscard]] ConceptIndex concept_of(std::string_view term) const {
        const ConceptIndex c = vocabulary_.find_term(term);
        return c != no_concept ? c : throw std::out_of_range(std::string(term));
    }
    [[nodiscard]] std::string_view shown(std::string_view term) const {
        return vocabulary_.name(vocabulary_.generalisation(concept_of(term)));
    }

    Vocabulary vocabulary_{Vocabulary::standard_path()};
};

const bool registered = test::register_test<ParentsTest>();

} // namespace fcm

#include "parents_test.moc"

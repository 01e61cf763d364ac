#include "core/trials/criteria/lexicon.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/trials/rule_text.h"

namespace fcm::trials {

const PhraseTable<Meaning>& criteria_words() {
    static const auto table = [] {
        const std::map<std::string_view, Role> roles{{"filler", Role::filler},
                                                     {"subject", Role::subject},
                                                     {"test", Role::test},
                                                     {"qualifier", Role::qualifier},
                                                     {"either", Role::either},
                                                     {"both", Role::both},
                                                     {"with", Role::with},
                                                     {"negation", Role::negation},
                                                     {"refusal", Role::refusal},
                                                     {"exception", Role::exception},
                                                     {"permission", Role::permission},
                                                     {"example", Role::example},
                                                     {"definition", Role::definition},
                                                     {"following", Role::following},
                                                     {"aside", Role::aside},
                                                     {"ever", Role::ever},
                                                     {"now", Role::now},
                                                     {"suspected", Role::suspected},
                                                     {"allergy", Role::allergy},
                                                     {"family", Role::family},
                                                     {"blocker", Role::blocker},
                                                     {"commitment", Role::commitment},
                                                     {"condition", Role::condition},
                                                     {"cohort", Role::cohort},
                                                     {"option", Role::option},
                                                     {"age", Role::age},
                                                     {"female", Role::female},
                                                     {"male", Role::male}};
        PhraseTable<Meaning> words;
        for_each_line(read_file(":/trials/criteria_words.tsv"), TableHeader::present, [&](const TableLine& line) {
            const Meaning meaning{roles.at(line[0]), line[2].empty() ? Rule() : parse_rule(line[2])};
            for (const auto& phrase : split_list(line[1], '|')) {
                words[phrase] = meaning;
            }
        });
        return words;
    }();
    return table;
}

bool is_empty_word(std::string_view word) {
    const auto tokens = tokenize(word);
    const auto* meaning = tokens.empty() ? nullptr : criteria_words().longest(tokens, 0).value;
    return meaning != nullptr &&
           std::ranges::contains(std::array{Role::filler, Role::subject, Role::either, Role::both, Role::with,
                                            Role::negation, Role::example, Role::following, Role::ever, Role::now,
                                            Role::condition, Role::cohort, Role::female, Role::male},
                                 meaning->role);
}

} // namespace fcm::trials

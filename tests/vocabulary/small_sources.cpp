#include "tests/vocabulary/small_sources.h"

namespace fcm::test {

SmallSources::SmallSources() {
    write("standard/words.tsv", "english\ttoday\nenglish\tfeels\nenglish\tfine\nenglish\tdisease\nenglish\thive\n"
                                "english\tquiet\nfirst_name\tMary\nsurname\tJane\ncity\tNew Haven\nstate\tOhio\n");
    write("standard/mesh.tsv", "D900001\tZeta Diseases\t\tC14.900\n"
                               "D900002\tZetitis, Acute\tAcute Zeta Inflammation\tC14.900.100\n"
                               "D900003\tOmicronosis\tOmicronoses\tC14.900.200\n"
                               "D900004\tKappamines\t\tD02.900\n"
                               "D900005\tLambdamine\t\tD02.900.100\n"
                               "D900006\tVeterinary Zetosis\t\tC22.900\n"
                               "D015658\tHIV Infections\t\tC01.221.250.875\n"
                               "D017706\tLisinopril\t\tD12.644.456\n");
    write("standard/codes.tsv", "");
    write("standard/mesh_supplement.tsv", "C900001\tSigmoplasia\t\tD900001\nC900002\tzorbapril\tToday\tD900004\n");
    write("standard/mondo.obo", "[Term]\nid: MONDO:1\nname: omicronosis\nsynonym: \"omicron sickness\" EXACT []\n");
}

std::unique_ptr<Vocabulary> SmallSources::compile(std::vector<std::filesystem::path> files, const Progress& progress) {
    report = compile_vocabulary({path("standard"), std::move(files), encoding}, output(), progress);
    return std::make_unique<Vocabulary>(output());
}

std::string SmallSources::refusal(std::vector<std::filesystem::path> files) {
    return error_of([&] { compile(files); });
}

std::string chain(const Vocabulary& vocabulary, std::string_view term) {
    std::string names;
    for (auto c = vocabulary.find_term(term); c != no_concept;) {
        names.append(names.empty() ? "" : " < ").append(vocabulary.name(c));
        c = vocabulary.is_category(c) ? no_concept : vocabulary.parents(c).front();
    }
    return names;
}

} // namespace fcm::test

// The C++ half of umls_import.py: writes an invented release, imports files, and opens the result.

#include "core/vocabulary/recipe.h"
#include "core/vocabulary/vocabulary.h"

#include <QCoreApplication>

#include <chrono>
#include <cmath>
#include <fmt/os.h>
#include <random>

namespace {

namespace fs = std::filesystem;

constexpr double full_concepts = 3'500'000;
constexpr double full_words = 600'000;

/// Rows have a real release's shape and width. It is a hard case: every concept is of a type that we import,
/// where in UMLS about half are, and nearly every name is distinct.
class Generator {
public:
    Generator(const fs::path& folder, double scale)
        : concepts_(full_concepts * scale), names_(open(folder / "MRCONSO.RRF")), types_(open(folder / "MRSTY.RRF")),
          relations_(open(folder / "MRREL.RRF")) {
        words_.resize(full_words * std::sqrt(scale));
        for (auto& word : words_) {
            for (auto syllables = 3 + below(3); syllables > 0; --syllables) {
                word += {"bcdfglmnprstvz"[below(14)], "aeiou"[below(5)]};
            }
        }
    }

    void run() {
        for (std::size_t c = 0; c < concepts_; ++c) {
            write_names(c);
            const auto& [id, name] = semantic_types.at(c % semantic_types.size());
            types_.print("C{:07}|{}|B2.2.1.2.1|{}|AT{:08}|256|\n", first_cui + c, id, name, c);
            write_relations(c);
        }
    }

private:
    static constexpr std::size_t first_cui = 1'000'000;
    static constexpr std::array sources{"SNOMEDCT_US", "NCI", "MEDCIN", "LNC"};
    static constexpr auto semantic_types =
        std::to_array<std::pair<const char*, const char*>>({{"T047", "Disease or Syndrome"},
                                                            {"T121", "Pharmacologic Substance"},
                                                            {"T061", "Therapeutic or Preventive Procedure"},
                                                            {"T033", "Finding"},
                                                            {"T023", "Body Part, Organ, or Organ Component"}});

    static fmt::ostream open(const fs::path& path) {
        return fmt::output_file(path.string(), fmt::buffer_size = 1 << 20);
    }
    std::size_t below(std::size_t count) { return random_() % count; }

    void write_names(std::size_t c) {
        const auto count = 1 + below(8) + (below(14) < 5 ? 1 : 0);
        for (std::size_t n = 0; n < count; ++n, ++atoms_) {
            std::string name;
            for (auto words = 2 + below(4); words > 0; --words) { // A few words are very common.
                name.append(words_[below(1 + below(1 + below(words_.size())))]).append(words > 1 ? " " : "");
            }
            const bool is_first = n == 0;
            names_.print("C{0:07}|{1}|{2}|L{3:08}|PF|S{3:08}|Y|A{3:08}||{4:09}||{5}|{6}|{4:09}|{7}|0|{8}|256|\n",
                         first_cui + c, is_first || below(100) < 62 ? "ENG" : "SPA", is_first ? 'P' : 'S', atoms_, c,
                         sources.at(below(sources.size())), is_first ? "PT" : "SY", name,
                         is_first || below(100) < 90 ? 'N' : 'O');
        }
    }

    void write_relation(std::size_t from, const char* kind, std::size_t to, const char* attribute) {
        relations_.print("C{0:07}|A{0:08}|SCUI|{1}|C{2:07}|A{2:08}|SCUI|{3}|R{4:09}||{5}|{5}||Y|N||\n",
                         first_cui + from, kind, first_cui + to, attribute, ++rows_, sources.at(below(sources.size())));
    }

    void write_relations(std::size_t c) {
        const auto stride = semantic_types.size();
        for (auto parents = 1 + below(2); parents > 0 && c >= stride; --parents) {
            // One link in a thousand leads anywhere, so that some close a cycle.
            const auto parent = (below((below(1000) == 0 ? concepts_ : c) / stride) * stride) + (c % stride);
            write_relation(c, "PAR", parent, "inverse_isa");
            write_relation(parent, "CHD", c, "isa");
        }
        for (auto others = below(31); others > 0; --others) {
            write_relation(c, "RO", below(concepts_), "has_finding_site");
        }
    }

    std::size_t concepts_;
    fmt::ostream names_;
    fmt::ostream types_;
    fmt::ostream relations_;
    std::mt19937_64 random_{1};
    std::vector<std::string> words_;
    std::size_t atoms_ = 0;
    std::size_t rows_ = 0;
};

void show(const fs::path& path, std::span<const std::string> terms) {
    const auto start = std::chrono::steady_clock::now();
    const fcm::Vocabulary vocabulary(path);
    fmt::println(stderr, "{:.4f}", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    fmt::println("{} concepts, {} terms", vocabulary.size(), vocabulary.term_count());
    for (const auto& term : terms) {
        if (const auto c = vocabulary.find_term(term); c != fcm::no_concept) {
            fmt::println("{}: {} {} < {} < {}", term, vocabulary.id(c), vocabulary.name(c),
                         vocabulary.name(vocabulary.generalisation(c)), vocabulary.name(vocabulary.category(c)));
        }
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 3 && words[0] == "generate") {
        Generator(words[1], std::stod(words[2])).run();
    } else if (words.size() > 2 && words[0] == "import") {
        const fcm::VocabularyRecipe recipe{fcm::standard_vocabulary_sources(), {words.begin() + 2, words.end()}};
        for (const auto& note : fcm::compile_vocabulary(recipe, words[1]).notes) {
            fmt::println(stderr, "{}", note);
        }
    } else if (words.size() > 1 && words[0] == "open") {
        show(words[1], std::span(words).subspan(2));
    } else {
        fmt::println(stderr,
                     "Usage: vocabulary_driver generate FOLDER SCALE | import OUTPUT FILE... | open FILE TERM...");
        return 2;
    }
} catch (const std::exception& error) {
    fmt::println(stderr, "{}", error.what());
    return 1;
}

#include "app/cli/commands.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/masking/masking.h"
#include "core/vocabulary/recipe.h"
#include "core/workflows/opening/project.h"

namespace fcm::cli {
namespace {

struct Arguments : WorkspaceArguments {
    std::vector<std::filesystem::path> files;
    std::filesystem::path output;
    std::string encoding = "UTF-8";
    AnnotatorChoice choice;
    std::string term;
};

void describe_vocabulary(bool as_json, const Vocabulary& vocabulary) {
    print_result(
        as_json,
        {{"name", vocabulary.name()},
         {"concepts", vocabulary.size()},
         {"terms", vocabulary.term_count()},
         {"fingerprint", vocabulary.fingerprint()},
         {"concept_space", vocabulary.concept_space()}},
        fmt::format("{}: {} concepts, {} terms.", vocabulary.name(), vocabulary.size(), vocabulary.term_count()));
}

void find_term(const Arguments& arguments) {
    constexpr std::size_t most_shown = 15;
    const auto vocabulary = open_vocabulary(arguments.choice);
    std::vector<std::vector<std::string>> rows{{"Id", "Concept", "Level 1", "Level 2"}};
    for (const ConceptIndex c : vocabulary->search(arguments.term, most_shown)) {
        rows.push_back({std::string(vocabulary->id(c)), std::string(vocabulary->name(c)),
                        replacement_name(vocabulary->generalisation(c), *vocabulary),
                        replacement_name(vocabulary->category(c), *vocabulary)});
    }
    if (rows.size() == 1) {
        throw Error("No concept has those words.");
    }
    print_table(rows);
}

} // namespace

void add_vocabulary_commands(Command program) {
    const auto group =
        program.add("vocabulary", "Import, choose or look up a vocabulary", "fedclimask vocabulary find asthma");

    auto command = group.add("import", "Compile UMLS, MeSH XML, OBO files, national vocabularies or local terms",
                             "fedclimask vocabulary import umls-2026AA-full.zip local.csv --output ours.fcmv");
    auto arguments = std::make_shared<Arguments>();
    command.option("PATH", arguments->files, "Files, folders or archives to add to the standard vocabulary");
    command.option("--encoding", arguments->encoding, "Of tables that are not UTF-8, such as windows-1252");
    command.option("--output", arguments->output, "The compiled vocabulary to write");
    command.require("--output");
    command.flag("--json", arguments->json, "Print the result as JSON");
    command.action([arguments] {
        const VocabularyRecipe recipe{standard_vocabulary_sources(), arguments->files, arguments->encoding};
        for (const auto& note : compile_vocabulary(recipe, arguments->output, progress_bar()).notes) {
            tell(note);
        }
        describe_vocabulary(arguments->json, Vocabulary(arguments->output));
    });

    command = group.add("use", "Find a workspace's terms again with another vocabulary; decisions are kept",
                        "fedclimask vocabulary use study.fcm --vocabulary ours.fcmv");
    arguments = add_workspace_arguments<Arguments>(command);
    add_annotator_options(command, arguments->choice);
    command.action([arguments] {
        describe_vocabulary(arguments->json,
                            Project(arguments->workspace, progress_bar(), arguments->choice).vocabulary());
    });

    command =
        group.add("find", "Show what a term becomes at each level", "fedclimask vocabulary find \"heart attack\"");
    arguments = std::make_shared<Arguments>();
    command.option("TERM", arguments->term, "A term, or words of a concept's name");
    command.option("--vocabulary", arguments->choice.vocabulary, "A compiled vocabulary, in place of the standard one");
    command.action([arguments] { find_term(*arguments); });
}

} // namespace fcm::cli

#include "core/vocabulary/recipe.h"

#include "core/base/files.h"
#include "core/base/output_file.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/vocabulary/compile/writer.h"
#include "core/vocabulary/file_format.h"
#include "core/vocabulary/import/local_terms.h"
#include "core/vocabulary/import/overlay.h"
#include "core/vocabulary/import/umls/umls.h"
#include "core/vocabulary/import/user_sources.h"

#include <fmt/format.h>

namespace fcm {
namespace {

namespace fs = std::filesystem;

/// Before the work, which can take minutes.
void check_output(const VocabularyRecipe& recipe, const fs::path& output) {
    std::error_code ignored;
    if (!fs::is_directory(output.parent_path(), ignored) || fs::is_directory(output, ignored)) {
        throw Error(output.string() + ": cannot be written. Name a file in a folder that exists.");
    }
    if (std::ranges::any_of(recipe.files, [&](auto& file) { return fs::equivalent(file, output, ignored); })) {
        throw Error(output.string() + ": the output would replace one of the inputs.");
    }
}

Draft base_draft(const fs::path& standard, MeshRelease newer, const Progress& progress) {
    progress.report("Reading word lists");
    WordList words;
    words.read(standard / "words.tsv");
    Draft draft(std::move(words));

    progress.report("Reading MeSH");
    auto headings = read_mesh_table(standard / "mesh.tsv");
    update_headings(headings, std::move(newer.headings));
    add_mesh(draft, headings);
    progress.report("Reading MONDO");
    add_obo(draft, parse_obo(read_file(standard / "mondo.obo"), "mondo.obo"), draft.find_id("OTHER_DISORDER"));
    for (const MeshRecord& record : newer.records) {
        add_mesh_record(draft, record);
    }
    add_mesh_supplement(draft, standard / "mesh_supplement.tsv");
    return draft;
}

/// Each code becomes another id of the first of its references that is a condition.
void add_code_links(Draft& draft, const fs::path& table) {
    for_each_line(read_file(table), TableHeader::absent, [&](const TableLine& line) {
        for (const auto reference : line.cells | std::views::drop(1)) {
            if (const ConceptIndex c = draft.find(reference); c != no_concept && draft.is_in(Group::condition, c)) {
                draft.add_alias(line[0], c);
                return;
            }
        }
    });
}

} // namespace

fs::path standard_vocabulary_sources() { return install_prefix() / "share/fedclimask/sources"; }

VocabularyReport compile_vocabulary(const VocabularyRecipe& recipe, const fs::path& output, const Progress& progress) {
    const auto target = fs::current_path() / output;
    check_output(recipe, target);
    require_replaceable(target, {"a compiled vocabulary", {format::magic.data(), format::magic.size()}});
    UserSources sources = read_user_sources(recipe, target.parent_path(), progress);
    VocabularyReport report{.notes = std::move(sources.notes)};
    Draft draft = base_draft(recipe.standard_sources, std::move(sources.mesh), progress);

    std::optional<UmlsImport> umls;
    if (sources.umls) {
        const auto name = sources.umls->name();
        if (!sources.umls->has_relations()) {
            report.notes.push_back(name + ": there is no MRREL.RRF, so new concepts have a category but no parent.");
        }
        umls.emplace(draft, std::move(sources.umls), progress);
        report.notes.push_back(fmt::format("{}: {} new concepts, and {} that were known already.", name,
                                           umls->new_concepts(), umls->known_concepts()));
    }
    progress.report("Adding clinical terms");
    report.unused_overlay_rows = add_overlay(draft);
    if (umls) {
        progress.report("Linking UMLS concepts");
        umls->add_hierarchy();
        umls.reset();
    }

    for (const auto& [file, terms] : sources.ontologies) {
        progress.report("Adding an ontology");
        const auto before = draft.concepts.size();
        const ConceptIndex category = add_ontology(draft, terms);
        report.notes.push_back(fmt::format("{}: {} terms, of which {} are new. Those without a known ancestor are {}.",
                                           file, terms.size(), draft.concepts.size() - before,
                                           draft.concepts[category].id));
    }
    add_local_terms(draft, std::move(sources.local_terms));
    add_code_links(draft, recipe.standard_sources / "codes.tsv");
    for (const auto& [file, terms] : sources.national) {
        progress.report("Adding German and Japanese terms");
        report.notes.push_back(fmt::format(
            "{}: {} terms, of which {} were added as synonyms. The rest have no concept here, or are unfit for notes.",
            file, terms.size(), add_national_terms(draft, terms)));
    }

    sources.names.insert(sources.names.begin(), "Standard");
    write_vocabulary(std::move(draft), join(sources.names, " + "), output, progress);
    return report;
}

} // namespace fcm

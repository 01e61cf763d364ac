#include "core/vocabulary/recipe.h"

#include "core/base/files.h"
#include "core/vocabulary/compile/writer.h"
#include "core/vocabulary/import/mesh.h"
#include "core/vocabulary/import/obo.h"
#include "core/vocabulary/import/overlay.h"

namespace fcm {

std::filesystem::path standard_vocabulary_sources() { return install_prefix() / "share/fedclimask/sources"; }

VocabularyReport compile_vocabulary(const VocabularyRecipe& recipe, const std::filesystem::path& output,
                                    const Progress& progress) {
    const auto& sources = recipe.standard_sources;
    progress.report("Reading word lists");
    WordList words;
    words.read(sources / "words.tsv");
    Draft draft(std::move(words));

    progress.report("Reading MeSH");
    add_mesh(draft, read_mesh_table(sources / "mesh.tsv"));
    progress.report("Reading MONDO");
    add_obo(draft, parse_obo(read_file(sources / "mondo.obo"), "mondo.obo"), draft.find_id("OTHER_DISORDER"));
    add_mesh_supplement(draft, sources / "mesh_supplement.tsv");

    progress.report("Adding clinical terms");
    VocabularyReport report{add_overlay(draft)};
    write_vocabulary(std::move(draft), "Standard", output, progress);
    return report;
}

} // namespace fcm

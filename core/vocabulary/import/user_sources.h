#pragma once

#include "core/vocabulary/import/mesh_xml.h"
#include "core/vocabulary/import/obo.h"
#include "core/vocabulary/import/term_table.h"
#include "core/vocabulary/import/umls/release.h"
#include "core/vocabulary/recipe.h"

namespace fcm {

/// The user's files, told apart and parsed.
struct UserSources {
    struct Ontology {
        std::string file;
        std::vector<OboTerm> terms;
    };

    struct National {
        std::string file;
        std::vector<NationalTerm> terms;
    };

    std::unique_ptr<UmlsRelease> umls;
    MeshRelease mesh;
    std::vector<Ontology> ontologies;
    std::vector<National> national;
    std::vector<TermRow> local_terms;
    std::vector<std::string> names; ///< For the vocabulary's own
    std::vector<std::string> notes; ///< As in VocabularyReport
};

/// Throws Error for a damaged file, and for a path that holds no vocabulary.
UserSources read_user_sources(const VocabularyRecipe& recipe, const std::filesystem::path& scratch_folder,
                              const Progress& progress);

} // namespace fcm

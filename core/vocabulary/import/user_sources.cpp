#include "core/vocabulary/import/user_sources.h"

#include "core/base/file_walk.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/vocabulary/import/local_terms.h"

#include <fmt/format.h>

namespace fcm {
namespace {

constexpr std::size_t largest_ontology = 1U << 30U;
constexpr std::string_view formats = "a UMLS release (folder or zip), MeSH descriptors or supplementary records "
                                     "(XML), an OBO file, ICD-10-GM, Alpha-ID, Japanese MONDO, or a table of terms";

void read_ontology(const ByteSource& file, UserSources& sources) try {
    auto text = TextReader(file.open()).read_all(largest_ontology);
    check_size(text.size(), largest_ontology, "the file");
    sources.ontologies.push_back({file.name(), parse_obo(text, file.name())});
} catch (const InvalidText&) {
    throw Error(file.name() + ": the bytes are not valid UTF-8, which OBO requires.");
} catch (const Error&) {
    locate(file.name());
}

/// False if the file is none of the formats.
bool read_source(const ByteSource& file, bool is_listed, const std::string& encoding, UserSources& sources) {
    const auto head = file.head().substr(0, 4096);
    if (file.extension() == "obo" || head.starts_with("format-version:") || head.contains("[Term]")) {
        read_ontology(file, sources);
        return true;
    }
    if (auto terms = read_national_terms(file, encoding)) {
        sources.national.push_back({file.name(), std::move(*terms)});
        return true;
    }
    const FileKind kind = kind_of(file, {.encoding = encoding}, is_listed);
    if (kind == FileKind::xml || head.starts_with("<?xml")) {
        const auto count = [&] { return sources.mesh.headings.size() + sources.mesh.records.size(); };
        const auto before = count();
        if (read_mesh_xml(file, sources.mesh) && !sources.mesh.german.empty()) {
            sources.national.push_back({file.name(), std::exchange(sources.mesh.german, {})});
            return true;
        }
        if (count() == before) {
            return false;
        }
        sources.notes.push_back(fmt::format("{}: {} MeSH records.", file.name(), count() - before));
        return true;
    }
    const bool is_text = kind == FileKind::text && is_listed && file.extension() != "rrf";
    if (kind == FileKind::csv || kind == FileKind::json || kind == FileKind::workbook || kind == FileKind::parquet ||
        is_text) {
        auto rows = read_local_terms(file, is_text ? FileKind::csv : kind, encoding);
        sources.notes.push_back(fmt::format("{}: {} rows of local terms.", file.name(), rows.size()));
        sources.local_terms.append_range(rows | std::views::as_rvalue);
        return true;
    }
    return false;
}

} // namespace

UserSources read_user_sources(const VocabularyRecipe& recipe, const std::filesystem::path& scratch_folder,
                              const Progress& progress) {
    UserSources sources;
    auto umls = std::make_unique<UmlsRelease>();
    bool has_umls = false;
    for (const auto& path : recipe.files) {
        if (umls->read(path, scratch_folder, progress)) {
            has_umls = true;
            continue;
        }
        if (const auto extension = lower_case(path.extension().string()); extension == ".rrf" || extension == ".nlm") {
            if (std::error_code ignored; std::filesystem::exists(path, ignored)) { // As from META/*.RRF
                sources.notes.push_back(path.string() + ": passed over, as it is not needed.");
                continue;
            }
        }
        const auto known = sources.names.size();
        const auto visit = [&](const ByteSource& file, bool is_listed) {
            if (read_source(file, is_listed, recipe.encoding, sources)) {
                sources.names.push_back(std::filesystem::path(file.name()).filename().string());
            } else {
                sources.notes.push_back(file.name() + ": passed over, as it is no vocabulary.");
            }
            return true;
        };
        walk_files({path}, {}, visit, progress, "Reading " + path.filename().string());
        if (sources.names.size() == known) {
            throw Error(fmt::format("{}: no vocabulary was found in it. Give {}.", path.string(), formats));
        }
    }
    if (has_umls) {
        umls->finish();
        sources.names.insert(sources.names.begin(), umls->name());
        sources.umls = std::move(umls);
    }
    if (sources.names.empty() && !recipe.files.empty()) {
        throw Error(recipe.files.front().string() + ": a UMLS release needs MRCONSO.RRF and MRSTY.RRF. Give the "
                                                    "whole folder or zip.");
    }
    return sources;
}

} // namespace fcm

#include "core/workflows/models/model_columns.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/learning/features.h"
#include "core/workspace/runs.h"

namespace fcm {
namespace {

ConceptFeatures nearest_columns(const Model& model, const Vocabulary& vocabulary) {
    const auto is_known = [&](const std::string& id) { return vocabulary.find_id(id) != no_concept; };
    if (model.concepts && 2 * std::ranges::count_if(*model.concepts, is_known) >= std::ssize(*model.concepts)) {
        return {vocabulary, model.level, *model.concepts, model.shape.inputs};
    }
    // A model of release 0.1.0 names the whole vocabulary.
    if (model.vocabulary != vocabulary.concept_space() && model.vocabulary != vocabulary.fingerprint()) {
        throw Error(fmt::format("The model was trained with another vocabulary ({}) than \"{}\" ({}), so its "
                                "columns would mean other things. Use the vocabulary that it was trained with.",
                                model.vocabulary, vocabulary.name(), vocabulary.concept_space()));
    }
    return {vocabulary, model.level};
}

} // namespace

void remember_columns(Project& project, const Study& study) {
    const Vocabulary& vocabulary = project.vocabulary();
    if (!study.uses_images() && !stored_columns(project.workspace(), vocabulary.concept_space(), study.level)) {
        store_columns(project.workspace(), vocabulary.concept_space(), study.level,
                      ConceptFeatures(vocabulary, study.level).listed_ids());
    }
}

std::optional<std::vector<std::string>> columns_of_release_0_1(std::string_view vocabulary, int level) {
    // A line is a fingerprint, a level and the ids. Level 0 has the columns of level 1.
    const std::string table = read_file(":/columns/0.1.0.tsv");
    for (const auto line : split(table, '\n')) {
        if (const auto cells = split_list(line, '\t');
            cells.size() >= 2 && cells[0] == vocabulary && cells[1] == std::to_string(std::max(1, level))) {
            return std::vector(cells.begin() + 2, cells.end());
        }
    }
    return std::nullopt;
}

ConceptFeatures columns_of(const Model& model, const Vocabulary& vocabulary) {
    ConceptFeatures columns = nearest_columns(model, vocabulary);
    if (model.shape.inputs != (model.features == FeatureKind::concepts ? columns.columns() : word_columns)) {
        throw Error("The model's columns are not those that this version makes from a note.");
    }
    return columns;
}

void name_concepts(Model& model, const Vocabulary& vocabulary) {
    if (!model.concepts || !model.concept_names.empty()) {
        return;
    }
    for (const auto& id : *model.concepts) {
        const ConceptIndex c = vocabulary.find_id(id);
        model.concept_names.emplace_back(c == no_concept ? std::string_view(id) : vocabulary.name(c));
    }
}

std::string column_name(const Model& model, std::int64_t column) {
    if (column < first_apart_column) {
        return column == 0 ? "MEDICAL_CONDITION" : "MEDICAL_ENTITY";
    }
    if (column < first_listed_column) {
        return fmt::format("negated, family or hypothetical mentions, set {}", column);
    }
    const auto listed = static_cast<std::size_t>(column - first_listed_column);
    if (listed < model.concept_names.size()) {
        return printable(model.concept_names[listed]);
    }
    return model.concepts && listed < model.concepts->size() ? printable((*model.concepts)[listed])
                                                             : fmt::format("rarer concepts, set {}", column);
}

} // namespace fcm

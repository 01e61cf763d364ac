#include "core/records/chart/omop_concepts.h"

#include "core/base/text.h"
#include "core/base/text_reader.h"
#include "core/records/bad_input.h"
#include "core/records/tables/cells.h"

namespace fcm {

namespace {

constexpr std::string_view id_start = "OMOP:";
constexpr std::string_view placeholder_start = "{OMOP ";

/// Of the id, the name, the vocabulary and the code. One that is absent lies past the last column.
std::array<std::size_t, 4> positions_in(const Cells& columns) {
    std::array<std::size_t, 4> positions{};
    std::ranges::transform(
        std::array{"conceptid", "conceptname", "vocabularyid", "conceptcode"}, positions.begin(),
        [&](const char* key) { return std::ranges::find(columns, key, column_key) - columns.begin(); });
    return positions;
}

std::vector<std::string> ids_in_codes(const FactCode& code) {
    std::vector<std::string> ids;
    for (const auto each : split(code.codes, ' ')) {
        if (each.starts_with(id_start)) {
            ids.emplace_back(each.substr(id_start.size()));
        }
    }
    return ids;
}

/// Empty if the text has no placeholder.
std::string id_in_text(std::string_view text) {
    const auto start = text.find(placeholder_start);
    text.remove_prefix(start == std::string_view::npos ? text.size() : start + placeholder_start.size());
    return std::string(text.substr(0, text.find('}')));
}

} // namespace

std::string omop_placeholder(std::string_view concept_id) {
    return std::string(placeholder_start).append(concept_id) + '}';
}

bool is_concept_table(const Table& table) {
    const auto positions = positions_in(table.columns());
    return std::max(positions[0], positions[1]) < table.columns().size() &&
           !find_columns(table.columns(), {}).contains(Field::patient_id);
}

OmopConcepts::OmopConcepts(std::vector<FactCode>& codes) : codes_(codes) {
    for (const FactCode& code : codes) {
        auto ids = ids_in_codes(code);
        ids.append_range(std::array{id_in_text(code.text), id_in_text(code.unit)});
        for (auto& id : ids) {
            concepts_.try_emplace(std::move(id));
        }
    }
    concepts_.erase("");
}

void OmopConcepts::take_row(std::span<const std::string_view> cells, const std::array<std::size_t, 4>& positions) {
    const auto cell = [&](std::size_t part) {
        return positions.at(part) < cells.size() ? cells[positions.at(part)] : "";
    };
    if (const auto wanted = concepts_.find(plain_id(cell(0))); wanted != concepts_.end()) {
        wanted->second = {std::string(cell(1)), std::string(cell(2)), std::string(cell(3))};
    }
}

void OmopConcepts::read(const ByteSource& file, FileKind kind, const ReadOptions& options) {
    // OHDSI ships it with tabs, and with quotes that are only a part of a name.
    if (const auto top = lower_case(file.head().substr(0, 32));
        kind == FileKind::csv && top.starts_with("concept_id\t")) {
        TextReader text(file.open(), options.encoding_of(file.name()).given());
        std::string line;
        text.read_line(line, limits::note_bytes);
        const auto positions = positions_in(split_list(line, '\t'));
        while (text.read_line(line, limits::note_bytes)) {
            take_row(split(line, '\t'), positions);
        }
        return;
    }
    for (const auto& open : tables_in(file, kind, options)) {
        const auto table = open();
        const bool has_concepts = is_concept_table(*table);
        const auto positions = positions_in(table->columns());
        for (Cells cells; has_concepts && table->next(cells);) {
            take_row(std::vector<std::string_view>(cells.begin(), cells.end()), positions);
        }
    }
}

std::string OmopConcepts::with_names(std::string text) const {
    const auto id = id_in_text(text);
    if (const auto placeholder = omop_placeholder(id); text.contains(placeholder) && !id.empty()) {
        const Named& named = concepts_.at(id);
        const auto& words = named.system == "UCUM" ? named.code : named.name;
        text.replace(text.find(placeholder), placeholder.size(), words.empty() ? placeholder : without_controls(words));
    }
    return text;
}

void OmopConcepts::apply() {
    for (FactCode& code : codes_) {
        std::string name;
        for (const auto& id : ids_in_codes(code)) {
            if (const Named& named = concepts_[id]; !named.name.empty()) {
                name = name.empty() ? without_controls(named.name) : name;
                code.add_code(named.system, named.code);
            }
        }
        // The standard name takes the place of the hospital's own, before any answer.
        code.text.replace(0, name.empty() ? 0 : code.text.find(": "), name);
        code.text = with_names(std::move(code.text));
        code.unit = with_names(std::move(code.unit));
    }
}

} // namespace fcm

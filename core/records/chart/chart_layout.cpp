#include "core/records/chart/chart_layout.h"

#include "core/base/text.h"
#include "core/records/chart/chart_words.h"

namespace fcm {

namespace {

/// Of its file and sheet, without the folders.
std::vector<std::string> words_in_name(const Table& table) {
    auto name = lower_case(table.name().substr(table.name().rfind('/') + 1));
    std::ranges::replace_if(name, std::not_fn(is_letter), ' ');
    return split_list(name, ' ');
}

/// None if its columns or its name tell of no kind, or of several.
std::optional<FactKind> kind_of_table(const Cells& keys, const std::vector<std::string>& name) {
    std::set<FactKind> told;
    for (const auto [kind, kind_name] : std::views::enumerate(fact_kind_names)) {
        if (std::ranges::find_first_of(keys, chart_words("telling", kind_name)) != keys.end()) {
            told.insert(static_cast<FactKind>(kind));
        }
    }
    std::set<FactKind> named;
    for (const auto& word : name) {
        // "test.csv" and "results.csv" may hold anything.
        if (const auto kind = fact_kind_named(word); kind && word != "test" && !word.starts_with("result")) {
            named.insert(*kind);
        }
    }
    // A list of allergies has a column of drugs, and one of admissions has a diagnosis.
    if (named.contains(FactKind::allergy) || told.contains(FactKind::allergy)) {
        return FactKind::allergy;
    }
    if (told.contains(FactKind::encounter) && (told.size() == 1 || named.contains(FactKind::encounter))) {
        return FactKind::encounter;
    }
    const auto& known = told.size() == 1 ? told : named;
    return known.size() == 1 ? std::optional(*known.begin()) : std::nullopt;
}

} // namespace

ChartLayout::ChartLayout(const Table& table, const ReadOptions& options) {
    const Cells keys = table.columns() | std::views::transform(column_key) | std::ranges::to<Cells>();
    const auto column = [&](std::string_view part) -> Column {
        const auto names = chart_words("column", part);
        const auto name = std::ranges::find_first_of(names, keys);
        return name == names.end() ? Column() : std::ranges::find(keys, *name) - keys.begin();
    };
    kind = column("kind");
    code = column("code");
    system = column("system");
    text = column("text");
    value = column("value");
    unit = column("unit");
    date = column("date");
    time = column("time");
    end = column("end");
    status = column("status");
    visit_class = column("class");
    birth = column("birth");
    birth_year = column("birth_year");
    birth_month = column("birth_month");
    birth_day = column("birth_day");
    death = column("death");
    source = column("source");
    omop_concept = column("concept");
    source_concept = column("source_concept");
    unit_concept = column("unit_concept");
    answer = column("answer");
    answer_concept = column("answer_concept");
    operator_concept = column("operator");
    recorded = column("recorded");

    const auto name = words_in_name(table);
    every_kind = kind_of_table(keys, name);
    if (!omop_concept && has_facts()) {
        guess_columns(keys);
    }
    is_unread = std::ranges::find_first_of(name, chart_words("file", "unread")) != name.end();

    // The user's choices are mostly about the notes, so only those that this table has apply.
    ColumnMapping chosen = options.columns;
    const ColumnIndex found = find_columns(table.columns(), chosen);
    std::erase_if(chosen, [&](const auto& choice) { return !found.contains(choice.first); });
    fields = find_columns(table.columns(), chosen);
    if (chosen.contains(Field::date)) {
        date = fields.at(Field::date);
    }
    if (!has_facts() && fields.contains(Field::note_id) && keys[fields.at(Field::note_id)] == "id") {
        fields.emplace(Field::patient_id, fields.extract(Field::note_id).mapped());
    }
    // "name" is a test's or a drug's, "site" a part of the body, and OMOP's care site mostly a ward or a clinic.
    std::erase_if(fields, [&](const auto& field) {
        const auto& key = keys[field.second];
        return !chosen.contains(field.first) &&
               (key == "caresiteid" ||
                (has_facts() && (key == "name" || (key == "site" && every_kind == FactKind::procedure))));
    });
    // Beside the patient's id it may be theirs after all, and a code says what the fact is.
    if (const auto id = fields.find(Field::patient_id); code && text && keys[*text] == "name" && id != fields.end() &&
                                                        (*text == id->second + 1 || *text + 1 == id->second)) {
        text.reset();
    }
}

void ChartLayout::guess_columns(const Cells& keys) {
    const auto has_part = [](const std::string& key, std::string_view of) {
        return std::ranges::any_of(chart_words("part", of),
                                   [&](const std::string& part) { return key.contains(part); });
    };
    for (const auto [position, key] : std::views::enumerate(keys)) {
        const bool is_date = key.contains("date") && !has_part(key, "other_date");
        const bool is_end = is_date && (has_part(key, "end") || key.contains("enddate") || key.contains("dateend"));
        Column& dated = is_end ? end : date;
        Column& guessed = is_date ? dated : value;
        if (!guessed && (is_date || key.ends_with("value") || key.ends_with("result"))) {
            guessed = position;
        }
    }
}

bool ChartLayout::has_facts() const {
    const bool says_what = code || omop_concept || (text && (kind || every_kind || value));
    return says_what || (date && every_kind >= FactKind::encounter);
}

} // namespace fcm

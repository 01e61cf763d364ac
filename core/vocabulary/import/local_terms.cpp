#include "core/vocabulary/import/local_terms.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/tables/cells.h"
#include "core/vocabulary/languages/japanese_spelling.h"
#include "core/vocabulary/term_key.h"

#include <QString>

#include <fmt/format.h>

namespace fcm {
namespace {

constexpr std::size_t longest_term = 200;
constexpr std::size_t longest_abbreviation = 6;
constexpr std::size_t most_faults_shown = 10;

struct Columns {
    std::optional<std::size_t> name;
    std::optional<std::size_t> parent;
    std::optional<std::size_t> category;
    std::optional<std::size_t> id;
    std::vector<std::size_t> synonyms;

    explicit Columns(const Cells& header) {
        const auto keys = header | std::views::transform(column_key) | std::ranges::to<Cells>();
        const auto first_of = [&](std::string_view usual) -> std::optional<std::size_t> {
            for (const auto key : split(usual, ' ')) {
                if (const auto found = std::ranges::find(keys, key); found != keys.end()) {
                    return found - keys.begin();
                }
            }
            return std::nullopt;
        };
        name = first_of("term name localterm preferredterm preferredname conceptname concept label terms");
        parent = first_of("parent parentterm parentconcept parentname parentid isa broader broaderterm class");
        category = first_of("category");
        id = first_of("id code conceptid localcode localid cui");
        for (const auto& [at, key] : std::views::enumerate(keys)) {
            if (key.starts_with("synonym") || key.starts_with("alias") || key.starts_with("abbreviation")) {
                synonyms.push_back(at);
            }
        }
    }
};

std::string tidy(std::string_view cell) {
    auto text = QString::fromUtf8(cell_value(cell)).simplified().toStdString();
    if (text.size() > longest_term) {
        throw BadInput(fmt::format("a term is longer than {} bytes, which is the limit.", longest_term));
    }
    return text;
}

/// Capitals mark an abbreviation, which matches only so. Anything longer was merely typed in capitals.
std::string term_from(std::string_view cell) {
    const auto text = tidy(cell);
    return is_in_capitals(text) && text.size() > longest_abbreviation ? lower_case(text) : text;
}

TermRow row_from(const Cells& cells, const Columns& columns) {
    const auto cell = [&](std::optional<std::size_t> at) { return at ? std::string_view(cells[*at]) : ""; };
    TermRow row{.name = term_from(cell(columns.name)),
                .parent = tidy(id_from(cell(columns.parent), "parent")),
                .id = tidy(id_from(cell(columns.id), "id"))};
    if (term_key(row.name) == 0) {
        throw BadInput("the term is missing.");
    }
    if (row.parent.empty()) {
        row.parent = tidy(cell(columns.category));
    }
    for (const auto at : columns.synonyms) {
        std::string list = cells[at];
        std::ranges::replace_if(list, [](char c) { return c == ';' || c == ',' || c == '\n' || c == '\r'; }, '|');
        for (const auto synonym : split(list, '|')) {
            if (auto term = term_from(synonym); !term.empty()) {
                row.synonyms.push_back(std::move(term));
            }
        }
    }
    return row;
}

/// "skin disorder" and "[SKIN_DISORDER]" as the category's key.
std::string as_category_key(std::string_view text) {
    return QString::fromUtf8(text).toUpper().replace(u' ', u'_').remove(u'[').remove(u']').toStdString();
}

/// A row that names a known concept, by any of its terms, adds to it and leaves its shown name alone.
void tie_to_known(const Draft& draft, TermRow& row) {
    row.synonyms.push_back(row.name);
    ConceptIndex c = row.id.empty() ? no_concept : draft.find_id(row.id);
    if (c == no_concept) {
        c = row.parent.empty() ? draft.find(row.name) : draft.find_name(row.name);
    }
    if (c != no_concept && draft.is_category(c)) {
        throw Error(
            fmt::format("{}: \"{}\" is a category, which can only be a parent.", row.origin, draft.concepts[c].id));
    }
    if (c != no_concept) {
        row.id = draft.concepts[c].id;
        row.name = draft.concepts[c].name;
    }
}

/// Rows may repeat a concept, to give it one more synonym, but must not contradict each other.
void check_agreement(const std::vector<TermRow>& rows, std::vector<std::string>& faults) {
    std::unordered_map<std::uint64_t, const TermRow*> by_term;
    std::unordered_map<std::uint64_t, const TermRow*> with_parent;
    for (const TermRow& row : rows) {
        for (const auto& term : row.synonyms) {
            const auto spelling = is_in_capitals(term) ? spelling_hash(term) : 0;
            const TermRow& other = *by_term.try_emplace(term_key(term) + spelling, &row).first->second;
            if (term_key(other.name) != term_key(row.name) && (row.id.empty() || other.id != row.id)) {
                faults.push_back(
                    fmt::format(phrase("{}: \"{}\" already means \"{}\" ({}). A term can have one meaning."),
                                row.origin, term, other.name, other.origin));
            }
        }
        if (!row.parent.empty()) {
            const TermRow& other = *with_parent.try_emplace(term_key(row.name), &row).first->second;
            if (term_key(other.parent) != term_key(row.parent)) {
                faults.push_back(fmt::format(phrase("{}: \"{}\" already has the parent \"{}\" ({})."), row.origin,
                                             row.name, other.parent, other.origin));
            }
        }
    }
}

} // namespace

std::vector<TermRow> read_local_terms(const ByteSource& file, FileKind kind, const std::string& encoding) {
    // The header is told from a title by the names that the reader is asked for, whatever their field.
    const ReadOptions options{.columns = {{Field::text, "term"},
                                          {Field::labels, "synonyms"},
                                          {Field::hospital, "parent"},
                                          {Field::sex, "category"}},
                              .encoding = encoding};
    std::vector<TermRow> rows;
    for (const TableOpener& open : tables_in(file, kind, options)) {
        TablePtr table;
        try {
            table = open();
            table->allow_short_rows();
            for (Cells cells; table->next(cells);) {
                const Columns columns(table->columns());
                if (!columns.name) {
                    throw Error(table->name() + ": no column is called \"term\". A table of terms starts with a row "
                                                "of column names, such as: term, parent, synonyms, id.");
                }
                rows.push_back(row_from(cells, columns));
                rows.back().origin = fmt::format("{}, row {}", table->name(), table->row());
            }
        } catch (const Error&) {
            locate(table ? table->name() : file.name(), table ? table->row() : 0);
        }
    }
    if (rows.empty()) {
        throw Error(file.name() + ": the table has no rows below its column names.");
    }
    return rows;
}

void add_local_terms(Draft& draft, std::vector<TermRow> rows) {
    for (TermRow& row : rows) {
        tie_to_known(draft, row);
        const auto key = as_category_key(row.parent);
        if (const auto c = draft.find_id(key);
            c != no_concept && (draft.is_category(c) || key == draft.concepts[c].id)) {
            row.parent = key;
        }
    }
    std::vector<std::string> faults;
    check_agreement(rows, faults);
    faults.append_range(add_term_rows(draft, rows));
    if (faults.size() > most_faults_shown) {
        faults[most_faults_shown] = fmt::format(phrase("There are {} more."), faults.size() - most_faults_shown);
        faults.resize(most_faults_shown + 1);
    }
    if (!faults.empty()) {
        throw Error(join(faults, "\n"));
    }
    // A table does not say which language a term is in.
    for (const TermRow& row : rows) {
        for (const auto& term : row.synonyms) {

            draft.add_wording(japanese::is_in(term) ? Language::japanese : Language::german, term,
                              draft.find(row.id.empty() ? row.name : row.id), term_local);
        }
    }
}

} // namespace fcm

#include "core/records/images/image_list.h"

#include "core/base/file_walk.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/file_kind.h"
#include "core/records/images/image_file.h"
#include "core/records/note_parts.h"
#include "core/records/tables/cells.h"
#include "core/records/tables/flags.h"

#include <fmt/format.h>

namespace fcm {
namespace {

namespace fs = std::filesystem;

enum class Holds : std::uint8_t { other, notes, images };

std::string path_from(std::string_view cell) {
    std::string path(cell_value(cell));
    std::ranges::replace(path, '\\', '/');
    return path;
}

std::optional<std::size_t> column_called(const Table& table, std::string_view key) {
    const auto found = std::ranges::find(table.columns(), key, column_key);
    return found == table.columns().end() ? std::nullopt : std::optional(found - table.columns().begin());
}

/// A column called "file" may as well say where a note came from, so the first rows must name images.
Holds content_of(Table& table, const fs::path& folder, const ColumnMapping& chosen) {
    constexpr std::size_t rows_to_try = 20;
    const auto index = find_columns(table.columns(), chosen);
    if (index.contains(Field::path) && chosen.contains(Field::path)) {
        return Holds::images;
    }
    if (index.contains(Field::text)) {
        return Holds::notes;
    }
    if (index.contains(Field::path) && column_key(table.columns()[index.at(Field::path)]) == "dicomid") {
        return column_called(table, "viewposition") ? Holds::images : Holds::other; // Not MIMIC-CXR's list of splits
    }
    for (Cells cells; index.contains(Field::path) && table.row() < rows_to_try && table.next(cells);) {
        const auto path = path_from(cells[index.at(Field::path)]);
        std::error_code unreadable;
        if (is_named_as_image(path) || (fs::is_regular_file(folder / path, unreadable) &&
                                        starts_as_image(file_stream(folder / path)->read_up_to(256)))) {
            return Holds::images;
        }
    }
    return Holds::other;
}

/// Calls `use` with the file's first table of images, if it has one.
Holds with_list(const fs::path& path, const ReadOptions& options, const std::function<void(const TableOpener&)>& use) {
    Holds holds = Holds::other;
    walk_files({path}, {}, [&](const ByteSource& file, bool is_listed) {
        try {
            for (const auto& open :
                 tables_in(file, is_listed ? kind_of(file, options, true) : FileKind::unreadable, options)) {
                holds = std::max(holds, content_of(*open(), path.parent_path(), options.columns));
                if (holds == Holds::images) {
                    use(open);
                    break;
                }
            }
        } catch (const Error&) {
            locate(file.name());
        }
        return false;
    });
    return holds;
}

/// A file that cannot be read is left for the reader of notes, which says why.
Holds peek(const fs::path& file, const ReadOptions& options) try {
    return fs::is_regular_file(file) ? with_list(file, options, [](const TableOpener&) {}) : Holds::other;
} catch (const Error&) {
    return Holds::other;
}

std::vector<fs::path> lists_at_top_of(const fs::path& folder, const ReadOptions& options) {
    std::set<fs::path> lists;
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
        const auto name = lower_case(entry.path().filename().string());
        const auto ends = [&](const char* ending) { return name.ends_with(ending); };
        if (name.starts_with('.') ||
            !std::ranges::any_of(std::array{".csv", ".csv.gz", ".tsv", ".xlsx", ".ods", ".parquet"}, ends)) {
            continue;
        }
        const Holds holds = peek(entry.path(), options);
        if (holds == Holds::notes) {
            return {};
        }
        if (holds == Holds::images) {
            lists.insert(entry.path());
        }
    }
    return {lists.begin(), lists.end()};
}

/// CheXpert has it in a folder's name ("patient00001"), and NIH in the file's ("00000002_000.png").
std::string patient_in(std::string_view path, bool is_nih) {
    constexpr std::string_view prefix = "patient";
    const auto parts = split(path, '/');
    for (const auto part : parts | std::views::take(parts.size() - 1) | std::views::reverse) {
        if (part.size() > prefix.size() && lower_case(part).starts_with(prefix) &&
            std::ranges::all_of(part.substr(prefix.size()), is_digit)) {
            return std::string(part);
        }
    }
    return std::string(is_nih && parts.back().contains('_') ? split(parts.back(), '_').front() : "");
}

/// A table's columns of findings.
class Findings {
public:
    Findings() = default;
    Findings(Table& table, const ColumnIndex& index) : columns_(flag_columns(table, index)), names_(table.columns()) {}

    [[nodiscard]] std::vector<std::string> names() const {
        return columns_ | std::views::transform([&](FlagColumn column) { return names_[column.position]; }) |
               std::ranges::to<std::vector>();
    }

    /// Returns whether any is uncertain. A blank is a finding that the report does not mention, and so is absent.
    bool read(const Cells& cells, Uncertain uncertain, ListedImage& image) const {
        bool is_uncertain = false;
        for (const auto column : columns_ | std::views::transform(&FlagColumn::position)) {
            const auto flag = column < cells.size() ? flag_from(cells[column]) : Flag::blank;
            is_uncertain = is_uncertain || flag == Flag::uncertain;
            if (flag == Flag::yes || (flag == Flag::uncertain && uncertain == Uncertain::positive)) {
                image.labels.push_back(names_[column]);
            } else if (flag == Flag::unknown) {
                image.unknown_labels.push_back(names_[column]);
            }
        }
        return is_uncertain;
    }

private:
    std::vector<FlagColumn> columns_;
    Cells names_;
};

/// MIMIC-CXR lists its images in "…-metadata.csv", and their findings by study in "…-chexpert.csv". Empty if not so.
fs::path findings_beside(const fs::path& list) {
    auto name = list.filename().string();
    const auto at = name.find("metadata");
    const auto path = at == std::string::npos ? fs::path() : list.parent_path() / name.replace(at, 8, "chexpert");
    return fs::exists(path) ? path : fs::path();
}

class ListReader {
public:
    ListReader(const TableOpener& open, const fs::path& file, const ReadOptions& options, Uncertain uncertain)
        : table_(open()), index_(find_columns(table_->columns(), options.columns)), uncertain_(uncertain) {
        for (const auto& [field, name] : options.columns) {
            if (!name.empty() && !index_.contains(field)) {
                throw BadInput(missing_column_message(field, table_->columns(), options.columns));
            }
        }
        if (const auto beside = findings_beside(file); !beside.empty() && column_called(*table_, "studyid")) {
            study_column_ = column_called(*table_, "studyid");
            read_studies(beside);
        } else if (!index_.contains(Field::labels)) {
            findings_ = Findings(*open(), index_);
        }
    }

    void read(ImageList& list, const Progress& progress) {
        list.label_columns = findings_.names();
        for (Cells cells; table_->next(cells);) {
            progress.check();
            try {
                add_row(cells, list);
            } catch (const BadInput&) {
                locate(table_->name(), table_->row());
            }
        }
    }

private:
    void read_studies(const fs::path& path) {
        walk_files({path}, {}, [&](const ByteSource& file, bool) {
            const ReadOptions plain;
            findings_ = Findings(*open_csv(file, plain), {});
            const auto table = open_csv(file, plain);
            const auto study = column_called(*table, "studyid");
            for (Cells cells; study && table->next(cells);) {
                studies_[plain_id(cells[*study])] = cells;
            }
            return false;
        });
    }

    [[nodiscard]] std::string_view cell(const Cells& cells, Field field) const {
        const auto found = index_.find(field);
        return found == index_.end() ? std::string_view() : cell_value(cells[found->second]);
    }

    [[nodiscard]] std::string_view title(Field field) const { return table_->columns()[index_.at(field)]; }

    void add_row(const Cells& cells, ImageList& list) const {
        if (table_->row() > limits::listed_images) {
            throw BadInput(fmt::format("it lists more than {} images, which is the limit.", limits::listed_images));
        }
        // NIH's first release has some ages in the hundreds, which are no reason to refuse it.
        ListedImage image{.path = path_from(cell(cells, Field::path)),
                          .hospital = std::string(cell(cells, Field::hospital)),
                          .sex = sex_from(cell(cells, Field::sex)),
                          .age = age_from(cell(cells, Field::age)),
                          .labels = labels_from(cell(cells, Field::labels)),
                          .row = table_->row()};
        const auto origin = origin_of(table_->name(), image.row);
        if (image.path.empty() || table_->marks().is_hidden) {
            list.skipped.push_back({origin, image.path.empty() ? phrase("It names no file.") : "The row is hidden."});
            return;
        }
        if (index_.contains(Field::patient_id)) {
            image.patient_id = id_from(cell(cells, Field::patient_id), title(Field::patient_id));
        }
        if (image.patient_id.empty()) {
            image.patient_id = patient_in(image.path, column_key(title(Field::path)) == "imageindex");
        }
        const auto study = studies_.find(study_column_ ? plain_id(cells[*study_column_]) : "");
        const bool is_uncertain = study_column_
                                      ? study != studies_.end() && findings_.read(study->second, uncertain_, image)
                                      : findings_.read(cells, uncertain_, image);
        if (study_column_ && study == studies_.end()) {
            image.unknown_labels = list.label_columns;
        }
        list.uncertain_rows += is_uncertain ? 1 : 0;
        if (is_uncertain && uncertain_ == Uncertain::skip) {
            list.skipped.push_back({origin, phrase("It has an uncertain finding.")});
        } else {
            list.images.push_back(std::move(image));
        }
    }

    TablePtr table_;
    ColumnIndex index_;
    Uncertain uncertain_;
    Findings findings_;
    std::optional<std::size_t> study_column_;
    std::unordered_map<std::string, Cells> studies_;
};

} // namespace

std::vector<fs::path> image_lists_among(const std::vector<fs::path>& paths, const ReadOptions& options) {
    std::vector<fs::path> lists;
    std::ranges::copy_if(paths, std::back_inserter(lists),
                         [&](const fs::path& path) { return peek(path, options) == Holds::images; });
    // Beside a list that the user named, a folder is only where its images are.
    if (lists.empty()) {
        for (const auto& path : paths) {
            std::ranges::copy(lists_at_top_of(path, options), std::back_inserter(lists));
        }
    }
    return lists;
}

ImageList read_image_list(const fs::path& file, const ReadOptions& options, Uncertain uncertain,
                          const Progress& progress) {
    ImageList list{.file = file};
    const auto read = [&](const TableOpener& open) { ListReader(open, file, options, uncertain).read(list, progress); };
    if (with_list(file, options, read) != Holds::images) {
        throw Error(file.string() + ": no column holds the paths of images. Choose one with --column path=NAME.");
    }
    return list;
}

} // namespace fcm

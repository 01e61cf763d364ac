#include "core/records/bad_input.h"
#include "core/records/json_values.h"
#include "core/records/tables/table.h"

#include <deque>
#include <fmt/format.h>

namespace fcm {
namespace {

using nlohmann::json;

/// Each object is a row. Nested keys become "patient.id", and the items of an array are joined by "|".
class JsonTable final : public Table {
public:
    JsonTable(const ByteSource& file, const ReadOptions& options)
        : Table(file.name()), objects_(file, options.encoding_of(file.name()).given()), chosen_(options.columns) {
        // Writers leave out empty values, so the first object may not have every key.
        constexpr std::size_t rows_to_scan = 50;
        try {
            for (Cells cells; ahead_.size() < rows_to_scan && read_object(cells);) {
                ahead_.push_back(cells);
            }
        } catch (const Error&) {
            if (ahead_.empty()) {
                locate(name(), 1);
            }
            failure_ahead_ = std::current_exception();
        }
    }

private:
    bool read_row(Cells& cells) override {
        if (!ahead_.empty()) {
            cells = std::move(ahead_.front());
            ahead_.pop_front();
        } else if (failure_ahead_) {
            std::rethrow_exception(failure_ahead_);
        } else if (!read_object(cells)) {
            return false;
        }
        cells.resize(columns_.size());
        return true;
    }

    bool read_object(Cells& cells) {
        while (unwrapped_.empty()) {
            if (!objects_.next(source_)) {
                return false;
            }
            unwrap(parse_json(source_));
        }
        cells.assign(columns_.size(), {});
        flatten(unwrapped_.front(), {}, cells);
        unwrapped_.pop_front();
        return true;
    }

    /// {"notes": [...]} stands for its rows.
    void unwrap(json object) {
        json* rows = nullptr;
        for (auto& value : object) {
            if (columns_.empty() && value.is_array() && !value.empty() && (rows == nullptr || has_text(value[0])) &&
                std::ranges::all_of(value, [](const json& item) { return item.is_object(); })) {
                rows = &value;
            }
        }
        if (rows != nullptr && !has_text(object)) {
            std::ranges::move(*rows, std::back_inserter(unwrapped_));
        } else {
            unwrapped_.push_back(std::move(object));
        }
    }

    [[nodiscard]] bool has_text(const json& object) const {
        Cells keys;
        for (const auto& [key, value] : object.items()) {
            if (value.is_string()) {
                keys.push_back(key);
            }
        }
        return find_columns(keys, chosen_).contains(Field::text);
    }

    void flatten(json& value, const std::string& name, Cells& cells) {
        if (value.is_object()) {
            for (auto item = value.begin(); item != value.end(); ++item) {
                const auto key = item.key().substr(0, 256);
                flatten(*item, name.empty() ? key : fmt::format("{}.{}", name, key), cells);
            }
            return;
        }
        const auto column = column_for(name);
        cells.resize(columns_.size());
        if (value.is_array()) {
            for (auto& item : value) {
                flatten(item, name, cells);
            }
        } else if (!value.is_null()) {
            auto text = value.is_string() ? std::move(value.get_ref<std::string&>()) : value.dump();
            auto& cell = cells[column];
            if (cell.empty()) {
                cell = std::move(text);
            } else {
                cell.append("|").append(text);
            }
        }
    }

    std::size_t column_for(const std::string& name) {
        const auto [found, is_new] = column_by_key_.emplace(column_key(name), columns_.size());
        if (is_new) {
            if (columns_.size() == limits::columns) {
                throw BadInput(
                    fmt::format("there are more than {} different keys, which is the limit.", limits::columns));
            }
            columns_.push_back(name);
        }
        return found->second;
    }

    JsonObjects objects_;
    ColumnMapping chosen_;
    std::string source_;
    std::deque<json> unwrapped_;
    std::deque<Cells> ahead_;
    std::exception_ptr failure_ahead_;
    std::unordered_map<std::string, std::size_t> column_by_key_;
};

} // namespace

TablePtr open_json_table(const ByteSource& file, const ReadOptions& options) {
    return std::make_unique<JsonTable>(file, options);
}

} // namespace fcm

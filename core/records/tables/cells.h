#pragma once

#include "core/records/tables/table.h"

namespace fcm {

/// Trimmed, and empty for the ways in which databases and spreadsheets write "no value".
std::string_view cell_value(std::string_view cell);

/// An id, without the ".0" that it gains in a column of floats. Throws BadInput for "1.23457E+11",
/// whose lost digits would merge patients.
std::string id_from(std::string_view cell, std::string_view column);

/// The same without the refusal, for values that are only looked for in the text.
std::string plain_id(std::string_view cell);

/// From "2", "2.0" or "2E+00". None for anything else.
std::optional<std::uint64_t> whole_number_from(std::string_view cell);

/// The text that a database's COPY or OUTFILE wrote with "\n" for each line break. Any other cell stays as it is.
std::string without_copy_escapes(std::string cell);

/// Each once, from "a|b", "a; b" or a list in brackets.
std::vector<std::string> labels_from(std::string_view cell);

/// A comma parts "asthma, copd", but not "Diabetes, type 2": only where the column has each part as a label of its own.
class LabelColumn {
public:
    LabelColumn(TableOpener open, std::size_t column) : open_(std::move(open)), column_(column) {}

    std::vector<std::string> read(std::string_view cell);

private:
    TableOpener open_;
    std::size_t column_;

    std::optional<std::set<std::string>> known_;
};

/// Keeps the first of each, in order.
void drop_repeats(std::vector<std::string>& values);

/// Whole years from "41", "41.5", "41 y", "18 months" or ">89". None for anything else.
std::optional<int> age_from(std::string_view cell);

/// Reads the dates of one column, whose order of day and month the whole column settles.
class DateColumn {
public:
    /// If it does not, the columns `alike` may.
    DateColumn(TableOpener open, std::size_t column, std::string name, DateOrder order,
               std::vector<std::size_t> alike = {})
        : open_(std::move(open)), column_(column), alike_(std::move(alike)), name_(std::move(name)), order_(order) {}

    /// YYYY-MM-DD, or empty for an empty cell. Throws BadInput.
    std::string read(std::string_view cell);

private:
    void look_ahead();

    TableOpener open_;
    std::size_t column_;
    std::vector<std::size_t> alike_;
    std::string name_;
    DateOrder order_;
    bool looked_ahead_ = false;
};

} // namespace fcm

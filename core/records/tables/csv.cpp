#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/tables/grid.h"

#include <fmt/format.h>

namespace fcm {
namespace {

constexpr std::string_view separators = ",\t;|";
/// In a table of one column, a comma is just a comma.
constexpr char no_separator = '\n';

/// RFC 4180 rows, with any separator and line end.
class CsvRows {
public:
    CsvRows(std::unique_ptr<TextReader> text, char separator) : text_(std::move(text)), separator_(separator) {}

    bool operator()(Cells& cells, RowMarks& /*marks*/) {
        if (text_->peek().empty()) {
            return false;
        }
        std::size_t count = 0;
        std::size_t bytes = 0;
        for (bool more = true; more; ++count) {
            if (count == limits::columns) {
                throw BadInput(fmt::format("it has more than {} cells, which is the limit.", limits::columns));
            }
            cells.resize(std::max(cells.size(), count + 1));
            more = read_cell(cells[count]);
            check_size(bytes += cells[count].size(), limits::record_bytes, "the row");
        }
        cells.resize(count);
        return true;
    }

private:
    [[nodiscard]] bool ends_cell(char c) const { return c == separator_ || c == '\n' || c == '\r'; }

    /// True if another cell follows in this row. The LF of a CRLF is left to make a blank row.
    bool read_cell(std::string& cell) {
        cell.clear();
        auto text = text_->peek(16);
        const auto indent = text.substr(0, 16).find_first_not_of(' ');
        if (indent != std::string_view::npos && text[indent] == '"') {
            text_->skip(indent + 1);
            read_quoted(cell);
            const auto quoted = cell.size();
            read_bare(cell);
            settle_after_quote(cell, quoted);
            cell.insert(0, indent > 0 ? 1 : 0, ' '); // As for a bare cell, the header shows if it is padding.
        } else {
            read_bare(cell);
        }
        text = text_->peek();
        text_->skip(text.empty() ? 0 : 1);
        return separator_ != no_separator && text.starts_with(separator_);
    }

    void read_bare(std::string& cell) {
        for (auto text = text_->peek(); !text.empty() && !ends_cell(text.front()); text = text_->peek()) {
            const auto end = std::ranges::find_if(text, [this](char c) { return ends_cell(c); });
            cell.append(text.begin(), end);
            text_->skip(end - text.begin());
            check_size(cell.size(), limits::note_bytes, "a cell");
        }
    }

    void read_quoted(std::string& cell) {
        while (true) {
            const auto text = text_->peek();
            if (text.empty()) {
                throw BadInput("a double quote is opened and never closed. The file may be cut short.");
            }
            const auto quote = text.find('"');
            cell += text.substr(0, quote);
            check_size(cell.size(), limits::note_bytes, "a cell, whose double quote may not be closed,");
            text_->skip(quote == std::string_view::npos ? text.size() : quote + 1);
            if (quote != std::string_view::npos) {
                if (!text_->peek().starts_with('"')) {
                    return;
                }
                cell += '"';
                text_->skip(1);
            }
        }
    }

    /// Text after the closing quote means that the cell merely starts with a quotation, unless the quotes
    /// reached over cells or lines: then one is missing, and other rows have been swallowed.
    void settle_after_quote(std::string& cell, std::size_t quoted) const {
        if (trim(std::string_view(cell).substr(quoted)).empty()) {
            cell.resize(quoted);
        } else if (std::none_of(cell.begin(), cell.begin() + quoted, [this](char c) { return ends_cell(c); })) {
            cell.insert(quoted, 1, '"').insert(0, 1, '"');
        } else {
            throw BadInput("a double quote is not closed, or one inside the text is not doubled (\"\").");
        }
    }

    std::unique_ptr<TextReader> text_;
    char separator_;
};

/// The separator under which the top of the file makes the most sense as a table.
char choose_separator(std::string_view top, const ColumnMapping& chosen) {
    char best = no_separator;
    std::tuple<std::size_t, std::size_t, std::size_t> best_score;
    for (const char separator : no_separator + std::string(separators)) {
        try {
            const Grid grid({}, CsvRows(std::make_unique<TextReader>(memory_stream(std::string(top))), separator),
                            chosen);
            const auto width = grid.columns().size();
            const std::tuple score(find_columns(grid.columns(), chosen).size(), width > 1 ? grid.regular_rows() : 0,
                                   width);
            // "note,text" is two columns, though as one it would have a known name too.
            if (score > best_score && (width > 1 || separator == no_separator)) {
                best = separator;
                best_score = score;
            }
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): not this separator, then
        }
    }
    return best;
}

/// Excel's first line may name the separator. 0 if it does not.
std::size_t end_of_separator_hint(std::string_view top) {
    for (const std::string_view hint : {"sep=", "\"sep="}) {
        if (top.starts_with(hint)) {
            return hint.size();
        }
    }
    return 0;
}

} // namespace

TablePtr open_csv(const ByteSource& file, const ReadOptions& options) {
    constexpr std::size_t top_size = 1U << 15U;
    auto text = std::make_unique<TextReader>(file.open(), options.encoding_of(file.name()).given());
    const auto top = text->peek(top_size);
    if (likely_encoding(top.substr(0, 64)).starts_with("UTF-16")) { // Its zeros are valid UTF-8.
        throw InvalidText({"text, since every second one is zero"}, top);
    }
    const std::size_t hint = end_of_separator_hint(top);
    char separator = 0;
    if (hint > 0 && top.size() > hint && separators.contains(top[hint])) {
        separator = top[hint];
        text->skip(std::min(top.size(), top.find_first_of("\r\n")));
    } else {
        separator = choose_separator(top, options.columns);
    }
    return std::make_unique<Grid>(file.name(), CsvRows(std::move(text), separator), options.columns);
}

bool starts_with_header(std::string_view text, const ColumnMapping& chosen) {
    const auto line = text.substr(0, text.find_first_of("\r\n"));
    return std::ranges::any_of(separators, [&](char separator) {
        const auto names = split_list(line, separator);
        const auto index = find_columns(names, chosen);
        return line.size() < text.size() && (index.size() > 2 || (index.size() == 2 && index.contains(Field::text)));
    });
}

} // namespace fcm

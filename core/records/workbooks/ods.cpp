// OpenDocument spreadsheets. All the sheets are in one part, which is held in memory.

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/documents/xml_tree.h"
#include "core/records/workbooks/workbook.h"

namespace fcm {
namespace {

using namespace xml;

std::size_t count_in(Node node, std::string_view name) {
    return std::max(1U, QByteArrayView(attribute(node, name)).toUInt());
}

struct Spreadsheet {
    pugi::xml_document tree;
    std::set<std::string> struck_styles;
    std::set<std::string> hidden_styles;

    void add_text(Node parent, std::string& text) const {
        for (const Node node : parent) {
            if (is_named(node, {"p", "line-break"}) && !text.empty()) {
                text += '\n';
            }
            if (is_text(node)) {
                text += own_text(node);
            } else if (is_named(node, {"s", "tab"})) {
                text += ' ';
            } else if (!is_named(node, {"annotation", "frame"}) &&
                       !struck_styles.contains(attribute(node, "style-name"))) {
                add_text(node, text);
            }
        }
    }

    /// As it is shown, but for a date, whose order of day and month is then beyond doubt, and a rounded number.
    [[nodiscard]] std::string value_of(Node cell) const {
        std::string text;
        add_text(cell, text);
        if (const auto date = attribute(cell, "date-value"); !date.empty()) {
            return date.substr(0, date.find('T'));
        }
        const auto value = attribute(cell, "value") + attribute(cell, "boolean-value");
        const bool is_id = text.find_first_of(".,%") == std::string::npos && std::ranges::any_of(text, is_digit);
        return value.empty() || is_id ? text : value;
    }
};

void list_rows(Node parent, std::vector<Node>& rows) {
    for (const Node node : parent) {
        if (local_name(node) == "table-row") {
            rows.push_back(node);
        } else if (is_named(node, {"table-header-rows", "table-rows", "table-row-group"})) {
            list_rows(node, rows);
        }
    }
}

class OdsRows {
public:
    OdsRows(std::shared_ptr<const Spreadsheet> book, Node table) : book_(std::move(book)) { list_rows(table, rows_); }

    bool operator()(Cells& cells, RowMarks& marks) {
        if (next_ == rows_.size()) {
            return false;
        }
        const Node row = rows_[next_];
        const auto visibility = attribute(row, "visibility");
        marks.is_hidden = visibility == "collapse" || visibility == "filter";
        std::size_t column = 0;
        std::size_t size = 0;
        for (const Node cell : row) {
            const auto value = local_name(cell) == "table-cell" ? book_->value_of(cell) : "";
            const auto end = column + (is_text(cell) ? 0 : count_in(cell, "number-columns-repeated"));
            for (; column < end && !value.empty(); ++column) {
                put_cell(cells, column, value, size);
                merged_.add(number_, number_ + count_in(cell, "number-rows-spanned") - 1, column);
                if (book_->struck_styles.contains(attribute(cell, "style-name"))) {
                    marks.struck_columns.push_back(column);
                }
            }
            column = end;
        }
        merged_.fill(number_, cells, size);
        // A sheet ends with one empty row that is repeated a million times.
        const auto times = count_in(row, "number-rows-repeated");
        const auto step = cells.empty() ? times : 1;
        number_ += step;
        repeats_ = (repeats_ + step) % times;
        next_ += repeats_ == 0 ? 1 : 0;
        return true;
    }

private:
    std::shared_ptr<const Spreadsheet> book_;
    std::vector<Node> rows_;
    std::size_t next_ = 0;
    std::size_t repeats_ = 0;
    std::size_t number_ = 0;
    MergedRows merged_;
};

} // namespace

std::vector<Sheet> ods_sheets(const std::shared_ptr<const OfficePackage>& package) {
    const auto book = std::make_shared<Spreadsheet>(parse(package->xml_of("content.xml")));
    const Node content = book->tree.document_element();
    for (const Node style : child(content, {"automatic-styles"})) {
        if (const auto line = attribute(child(style, {"text-properties"}), "text-line-through-style");
            !line.empty() && line != "none") {
            book->struck_styles.insert(attribute(style, "name"));
        } else if (attribute(child(style, {"table-properties"}), "display") == "false") {
            book->hidden_styles.insert(attribute(style, "name"));
        }
    }
    std::vector<Sheet> sheets;
    for (const Node table : child(content, {"body", "spreadsheet"})) {
        if (local_name(table) == "table") {
            sheets.push_back({attribute(table, "name"), [book, table] { return OdsRows(book, table); },
                              book->hidden_styles.contains(attribute(table, "style-name"))});
        }
    }
    return sheets;
}

} // namespace fcm

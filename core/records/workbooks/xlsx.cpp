#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/documents/symbols.h"
#include "core/records/workbooks/sheets.h"
#include "core/records/workbooks/workbook.h"
#include "core/records/workbooks/xml_stream.h"

namespace fcm {
namespace {

/// Excel writes a character that XML would lose, such as a carriage return, as "_x000D_".
std::string unescaped(QStringView text) {
    QString plain;
    for (auto at = text.indexOf(u"_x"); at >= 0 && at + 7 <= text.size(); at = text.indexOf(u"_x")) {
        bool is_code = false;
        const auto code = text.sliced(at + 2, 4).toUShort(&is_code, 16);
        is_code = is_code && text[at + 6] == u'_';
        plain.append(text.first(at)).append(is_code ? QChar(code) : QChar(u'_'));
        text = text.sliced(at + (is_code ? 7 : 1));
    }
    return plain.append(text).toStdString();
}

bool is_on(const QString& value) { return value == u"1" || value == u"true"; }

bool is_strike(const XmlStream& xml) {
    return xml.is(u"strike") && (xml.attribute(u"val").isEmpty() || is_on(xml.attribute(u"val")));
}

/// The runs of a string, without those that are struck out, and without the pronunciation that Japanese cells carry.
std::string string_inside(XmlStream& xml) {
    QString text;
    bool is_struck = false;
    bool is_raised = false;
    for (const auto depth = xml.depth(); xml.next_inside(depth);) {
        if (xml.is(u"t")) {
            const auto run = xml.text();
            const bool is_power =
                std::exchange(is_raised, false) && is_exponent(text.right(1).toStdString(), run.toStdString());
            if (!std::exchange(is_struck, false)) {
                text += QString(is_power ? "^" : "") + run;
            }
            check_size(text.size(), limits::note_bytes, "a cell");
        } else if (xml.is(u"rPh")) {
            xml.text();
        } else {
            is_struck = is_struck || is_strike(xml);
            is_raised = is_raised || (xml.is(u"vertAlign") && xml.attribute(u"val") == u"superscript");
        }
    }
    return unescaped(text);
}

class Workbook {
public:
    struct Part {
        std::string name;
        std::string part;
        bool is_hidden = false;
    };

    explicit Workbook(std::shared_ptr<const OfficePackage> package) : package_(std::move(package)) {
        auto main = package_->main_part();
        main = main.empty() ? "xl/workbook.xml" : main;
        if (!package_->has(main)) {
            throw BadInput("it is not an Excel workbook, or a part of it is missing. Save it again as .xlsx.");
        }
        read_sheet_list(main, read_relationships(main));
    }

    [[nodiscard]] const std::vector<Part>& sheets() const { return sheets_; }
    [[nodiscard]] const NumberStyles& styles() const { return styles_; }
    [[nodiscard]] std::unique_ptr<XmlStream> open(const std::string& part) const {
        return std::make_unique<XmlStream>(package_->open(part));
    }

    /// The list comes after the rows. To look for its name first is far quicker than to parse them twice.
    [[nodiscard]] bool has_merged_cells(const std::string& part) const {
        constexpr std::string_view name = "mergeCell";
        const auto bytes = package_->open(part);
        for (std::string block = bytes->read_up_to(name.size()); block.size() >= name.size();) {
            block = block.substr(block.size() - name.size() + 1) + bytes->read_up_to(1U << 16U);
            if (block.contains(name)) {
                return true;
            }
        }
        return false;
    }

    /// Reads to the end of a <c> element.
    std::string read_cell(XmlStream& xml) const {
        const auto type = xml.attribute(u"t");
        const auto style = xml.attribute(u"s").toUInt();
        QString value;
        std::string inline_text;
        for (const auto depth = xml.depth(); xml.next_inside(depth);) {
            if (xml.is(u"v")) {
                value = xml.text();
            } else if (xml.is(u"is")) {
                inline_text = string_inside(xml);
            }
        }
        if (value.isEmpty()) {
            return inline_text;
        }
        if (type == u"e") {
            return "#N/A";
        }
        if (type == u"s") {
            if (value.toULongLong() >= strings_.size()) {
                throw BadInput("the workbook is damaged: a cell's text is missing.");
            }
            return strings_[value.toULongLong()];
        }
        bool is_number = false;
        const double number = value.toDouble(&is_number);
        // Programs other than Excel write every digit of a long id.
        const bool is_long_id = value.size() > 15 && std::ranges::all_of(value, [](QChar c) { return c.isDigit(); });
        return is_number && !is_long_id && (type.isEmpty() || type == u"n") ? styles_.shown(number, style)
                                                                            : unescaped(value);
    }

private:
    /// Loads the strings and styles, and returns the worksheets' parts by relationship id.
    std::map<QString, std::string> read_relationships(const std::string& main) {
        std::map<QString, std::string> parts;
        std::string strings;
        std::string styles;
        for (const auto& [id, type, part] : package_->relationships(main)) {
            if (type == "worksheet") {
                parts[QString::fromStdString(id)] = part;
            } else if (type == "sharedStrings") {
                strings = part;
            } else if (type == "styles") {
                styles = part;
            }
        }
        if (!strings.empty()) {
            read_strings(*open(strings));
        }
        if (!styles.empty()) {
            read_styles(*open(styles));
        }
        return parts;
    }

    void read_sheet_list(const std::string& main, const std::map<QString, std::string>& parts) {
        for (const auto xml = open(main); xml->next_inside(0);) {
            if (is_on(xml->attribute(u"date1904"))) {
                styles_.count_days_from_1904();
            }
            if (const auto part = parts.find(xml->attribute(u"id")); xml->is(u"sheet") && part != parts.end()) {
                sheets_.emplace_back(xml->attribute(u"name").toStdString(), part->second,
                                     xml->attribute(u"state").endsWith(u"idden"));
            }
            if (sheets_.size() > limits::sheets) { // Enough for the refusal
                break;
            }
        }
    }

    void read_strings(XmlStream& xml) {
        for (std::size_t size = 0; xml.next_inside(0);) {
            if (xml.is(u"si")) {
                size += strings_.emplace_back(string_inside(xml)).size() + sizeof(std::string);
                check_size(size, limits::workbook_text_bytes, "the workbook's text");
            }
        }
    }

    void read_styles(XmlStream& xml) {
        while (xml.next_inside(0)) {
            if (xml.is(u"numFmt")) {
                styles_.define_format(xml.attribute(u"numFmtId").toInt(), xml.attribute(u"formatCode"));
            } else if (xml.is(u"font")) {
                bool is_struck = false;
                for (const auto depth = xml.depth(); xml.next_inside(depth);) {
                    is_struck = is_struck || is_strike(xml);
                }
                styles_.add_font(is_struck);
            } else if (xml.is(u"cellXfs")) {
                for (const auto depth = xml.depth(); xml.next_inside(depth);) {
                    if (xml.is(u"xf")) {
                        styles_.add_style(xml.attribute(u"numFmtId").toInt(), xml.attribute(u"fontId").toUInt());
                    }
                }
            }
        }
    }

    std::shared_ptr<const OfficePackage> package_;
    std::vector<Part> sheets_;
    std::vector<std::string> strings_;
    NumberStyles styles_;
};

/// From 0: 27 for "AB3". A cell without a reference follows the one before.
std::size_t column_of(const QString& reference, std::size_t next) {
    std::size_t number = 0;
    for (qsizetype at = 0; at < reference.size() && at < 4 && is_upper(reference[at].toLatin1()); ++at) {
        number = number * 26 + (reference[at].toLatin1() - 'A' + 1);
    }
    return number == 0 ? next : number - 1;
}

/// From 1: 3 for "AB3".
std::size_t row_of(QStringView reference) {
    return reference.sliced(std::ranges::find_if(reference, [](QChar c) { return c.isDigit(); }) - reference.begin())
        .toUInt();
}

MergedRows merged_rows(const Workbook& book, const std::string& part) {
    MergedRows merged;
    for (const auto xml = book.has_merged_cells(part) ? book.open(part) : nullptr; xml && xml->next_inside(0);) {
        if (xml->is(u"mergeCell")) {
            const auto corners = xml->attribute(u"ref").split(u':');
            merged.add(row_of(corners.front()), row_of(corners.back()), column_of(corners.front(), 0));
        }
    }
    return merged;
}

RowReader rows_of(const std::shared_ptr<const Workbook>& book, const std::string& part) {
    return [book, xml = book->open(part), merged = merged_rows(*book, part),
            row = std::size_t{0}](Cells& cells, RowMarks& marks) mutable {
        while (xml->next_inside(0)) {
            if (!xml->is(u"row")) {
                continue;
            }
            row = std::max(row + 1, row_of(xml->attribute(u"r")));
            marks.is_hidden = is_on(xml->attribute(u"hidden"));
            std::size_t size = 0;
            std::size_t next = 0;
            for (const auto depth = xml->depth(); xml->next_inside(depth);) {
                if (!xml->is(u"c")) {
                    continue;
                }
                const auto column = column_of(xml->attribute(u"r"), next);
                next = column + 1;
                if (book->styles().is_struck(xml->attribute(u"s").toUInt()) && column < limits::columns) {
                    marks.struck_columns.push_back(column);
                }
                put_cell(cells, column, book->read_cell(*xml), size);
            }
            merged.fill(row, cells, size);
            return true;
        }
        return false;
    };
}

} // namespace

std::vector<Sheet> xlsx_sheets(const std::shared_ptr<const OfficePackage>& package) {
    const auto book = std::make_shared<const Workbook>(package);
    std::vector<Sheet> sheets;
    for (const auto& [name, part, is_hidden] : book->sheets()) {
        sheets.push_back({name, [book, &part] { return rows_of(book, part); }, is_hidden});
    }
    return sheets;
}

} // namespace fcm

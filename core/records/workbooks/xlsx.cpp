#include "core/base/text.h"
#include "core/base/zip.h"
#include "core/records/bad_input.h"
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

/// The runs of a string, without the pronunciation that Japanese cells carry.
std::string string_inside(XmlStream& xml) {
    QString text;
    for (const auto depth = xml.depth(); xml.next_inside(depth);) {
        if (xml.is(u"t")) {
            text += xml.text();
            check_size(text.size(), limits::note_bytes, "a cell");
        } else if (xml.is(u"rPh")) {
            xml.text();
        }
    }
    return unescaped(text);
}

class Workbook {
public:
    explicit Workbook(const ByteSource& file)
        : name_(file.name()), bytes_(std::make_shared<const std::string>(workbook_bytes(file))) {
        std::uint64_t unpacked = 0;
        for (ZipReader zip(name_, bytes_); const auto entry = zip.next();) {
            check_unpacked(entry->size, size());
            check_unpacked(unpacked += entry->size, size());
        }
        read_sheet_list(read_relationships());
    }

    [[nodiscard]] std::size_t size() const { return bytes_->size(); }
    /// Names, and parts of the archive.
    [[nodiscard]] const std::vector<std::pair<std::string, std::string>>& sheets() const { return sheets_; }

    [[nodiscard]] std::unique_ptr<XmlStream> open(const std::string& part) const {
        for (ZipReader zip(name_, bytes_); const auto entry = zip.next();) {
            if (lower_case(entry->name) == lower_case(part)) {
                return std::make_unique<XmlStream>(zip.open());
            }
        }
        throw BadInput("it is not an Excel workbook, or a part of it is missing. Save it again as .xlsx.");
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
    std::map<QString, std::string> read_relationships() {
        std::map<QString, std::string> parts;
        std::string strings;
        std::string styles;
        for (const auto xml = open("xl/_rels/workbook.xml.rels"); xml->next_inside(0);) {
            const auto type = xml->attribute(u"Type");
            const auto target = xml->attribute(u"Target").toStdString();
            auto part = target.starts_with('/') ? target.substr(1) : "xl/" + target;
            if (type.endsWith(u"/worksheet")) {
                parts[xml->attribute(u"Id")] = std::move(part);
            } else if (type.endsWith(u"/sharedStrings")) {
                strings = std::move(part);
            } else if (type.endsWith(u"/styles")) {
                styles = std::move(part);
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

    void read_sheet_list(const std::map<QString, std::string>& parts) {
        for (const auto xml = open("xl/workbook.xml"); xml->next_inside(0);) {
            if (const auto mac = xml->attribute(u"date1904"); mac == u"1" || mac == u"true") {
                styles_.count_days_from_1904();
            }
            if (const auto part = parts.find(xml->attribute(u"id")); xml->is(u"sheet") && part != parts.end()) {
                sheets_.emplace_back(xml->attribute(u"name").toStdString(), part->second);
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
            } else if (xml.is(u"cellXfs")) {
                for (const auto depth = xml.depth(); xml.next_inside(depth);) {
                    if (xml.is(u"xf")) {
                        styles_.add_style(xml.attribute(u"numFmtId").toInt());
                    }
                }
            }
        }
    }

    std::string name_;
    std::shared_ptr<const std::string> bytes_;
    std::vector<std::pair<std::string, std::string>> sheets_;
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

RowReader rows_of(const std::shared_ptr<const Workbook>& book, const std::string& part) {
    return [book, xml = book->open(part)](Cells& cells) mutable {
        while (xml->next_inside(0)) {
            if (!xml->is(u"row")) {
                continue;
            }
            std::size_t size = 0;
            std::size_t next = 0;
            for (const auto depth = xml->depth(); xml->next_inside(depth);) {
                if (!xml->is(u"c")) {
                    continue;
                }
                const auto column = column_of(xml->attribute(u"r"), next);
                next = column + 1;
                put_cell(cells, column, book->read_cell(*xml), size);
            }
            return true;
        }
        return false;
    };
}

} // namespace

std::vector<TableOpener> xlsx_sheets(const ByteSource& file, const ReadOptions& options) {
    const auto book = std::make_shared<const Workbook>(file);
    std::vector<Sheet> sheets;
    for (const auto& [name, part] : book->sheets()) {
        sheets.push_back({name, [book, &part] { return rows_of(book, part); }});
    }
    return sheet_tables(file.name(), book->size(), sheets, options);
}

} // namespace fcm

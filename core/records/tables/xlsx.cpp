#include "core/base/file_walk.h"
#include "core/base/text.h"
#include "core/base/zip.h"
#include "core/records/bad_input.h"
#include "core/records/tables/grid.h"
#include "core/records/tables/workbook.h"
#include "core/records/tables/xml_stream.h"

#include <fmt/format.h>

namespace fcm {
namespace {

/// What a number's format adds to its meaning.
struct NumberFormat {
    bool is_date = false;
    qsizetype digits = 0; ///< Of "000000", which shows an id with its leading zeros
};

NumberFormat format_from(int id, const QString& code) {
    if (code.isEmpty()) {
        return {.is_date = (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || (id >= 50 && id <= 58)};
    }
    NumberFormat format{.digits = code.count(u'0') == code.size() && code.size() <= 32 ? code.size() : 0};
    QChar closing; // Of a literal in quotes, or a colour or locale in brackets
    for (qsizetype at = 0; at < code.size(); ++at) {
        const auto c = code[at].toLower();
        if (!closing.isNull()) {
            closing = c == closing ? QChar() : closing;
        } else if (c == u'"' || c == u'[') {
            closing = c == u'"' ? u'"' : u']';
        } else {
            at += c == u'\\' || c == u'_' ? 1 : 0;
            format.is_date = format.is_date || c == u'y' || c == u'd';
        }
    }
    return format;
}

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
    struct Sheet {
        std::string name;
        std::string part;
    };

    explicit Workbook(const ByteSource& file) : name_(file.name()) {
        const ExpansionLimits expansion;
        bytes_ = std::make_shared<const std::string>(file.open()->read_up_to(expansion.inner_zip_bytes + 1));
        check_size(bytes_->size(), expansion.inner_zip_bytes, "the workbook");
        allowance_ = std::max(expansion.free_bytes, expansion.ratio * bytes_->size());
        std::uint64_t unpacked = 0;
        for (ZipReader zip(name_, bytes_); const auto entry = zip.next();) {
            check_expansion(entry->size);
            check_expansion(unpacked += entry->size);
        }
        read_sheet_list(read_relationships());
    }

    [[nodiscard]] const std::vector<Sheet>& sheets() const { return sheets_; }

    void check_expansion(std::uint64_t bytes) const {
        if (bytes > allowance_) {
            throw BadInput(fmt::format("the workbook unpacks to more than {} times its size, which is the limit.",
                                       ExpansionLimits().ratio));
        }
    }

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
        const bool is_number = type.isEmpty() || type == u"n";
        return is_number ? shown(value, style < formats_.size() ? formats_[style] : NumberFormat()) : unescaped(value);
    }

private:
    [[nodiscard]] std::string shown(const QString& value, NumberFormat format) const {
        bool is_number = false;
        const double number = value.toDouble(&is_number);
        if (is_number && format.is_date && number >= 1 && number < 1e6) {
            const auto day = first_day_.addDays(static_cast<qint64>(number));
            return day.toString(Qt::ISODate).toStdString();
        }
        auto text = value.toStdString();
        if (is_number && !std::ranges::all_of(text, is_digit)) {
            text = number_cell(number);
        }
        const auto zeros = std::ranges::all_of(text, is_digit) ? format.digits - std::ssize(text) : 0;
        return text.insert(0, std::max<qsizetype>(zeros, 0), '0');
    }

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
                first_day_ = QDate(1904, 1, 1);
            }
            if (const auto part = parts.find(xml->attribute(u"id")); xml->is(u"sheet") && part != parts.end()) {
                sheets_.push_back({xml->attribute(u"name").toStdString(), part->second});
            }
            if (sheets_.size() > limits::sheets) {
                throw BadInput(fmt::format("it has more than {} sheets, which is the limit.", limits::sheets));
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
        std::map<int, NumberFormat> custom;
        while (xml.next_inside(0)) {
            if (xml.is(u"numFmt")) {
                const int id = xml.attribute(u"numFmtId").toInt();
                custom.emplace(id, format_from(id, xml.attribute(u"formatCode")));
            } else if (xml.is(u"cellXfs")) {
                for (const auto depth = xml.depth(); xml.next_inside(depth);) {
                    if (const int id = xml.attribute(u"numFmtId").toInt(); xml.is(u"xf")) {
                        formats_.push_back(custom.contains(id) ? custom[id] : format_from(id, {}));
                    }
                }
            }
        }
    }

    std::string name_;
    std::shared_ptr<const std::string> bytes_;
    std::uint64_t allowance_ = 0;
    std::vector<Sheet> sheets_;
    std::vector<std::string> strings_;
    std::vector<NumberFormat> formats_;
    QDate first_day_{1899, 12, 30};
};

/// From 0: 27 for "AB3". A cell without a reference follows the one before.
std::size_t column_of(const QString& reference, std::size_t next) {
    std::size_t number = 0;
    for (qsizetype at = 0; at < reference.size() && at < 4 && is_upper(reference[at].toLatin1()); ++at) {
        number = number * 26 + (reference[at].toLatin1() - 'A' + 1);
    }
    const auto column = number == 0 ? next : number - 1;
    if (column >= limits::columns) {
        throw BadInput(fmt::format("it has more than {} cells, which is the limit.", limits::columns));
    }
    return column;
}

RowReader rows_of(const std::shared_ptr<const Workbook>& book, const std::string& part) {
    return [book, xml = book->open(part), total = std::uint64_t{0}](Cells& cells) mutable {
        while (xml->next_inside(0)) {
            if (!xml->is(u"row")) {
                continue;
            }
            cells.clear();
            std::size_t size = 0;
            std::size_t next = 0;
            for (const auto depth = xml->depth(); xml->next_inside(depth);) {
                if (!xml->is(u"c")) {
                    continue;
                }
                const auto column = column_of(xml->attribute(u"r"), next);
                next = column + 1;
                if (auto text = book->read_cell(*xml); !text.empty()) {
                    check_size(size += text.size(), limits::record_bytes, "the row");
                    cells.resize(std::max(cells.size(), next));
                    cells[column] = std::move(text);
                }
            }
            book->check_expansion(total += size + cells.size()); // Cells may all refer to one long string.
            return true;
        }
        return false;
    };
}

} // namespace

std::vector<TableOpener> xlsx_sheets(const ByteSource& file, const ReadOptions& options) {
    const auto book = std::make_shared<const Workbook>(file);
    std::vector<TableOpener> tables;
    for (const auto& sheet : book->sheets()) {
        auto name = book->sheets().size() == 1 ? file.name() : file.name() + "/" + sheet.name;
        tables.emplace_back([book, &sheet, &options, name = std::move(name)] {
            return std::make_unique<Grid>(name, rows_of(book, sheet.part), options.columns, Grid::Rows::ragged);
        });
    }
    return tables;
}

} // namespace fcm

#include "core/vocabulary/import/national_terms.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/vocabulary/import/xml_records.h"
#include "core/vocabulary/languages/language_pack.h"
#include "core/vocabulary/languages/wording_keys.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace fcm {
namespace {

using namespace Qt::StringLiterals;
using Cells = std::vector<std::string_view>;

/// Countries differ from the fifth place of a code on, so only the first four say what ours means.
NationalTerm coded(std::string_view wording, std::string_view code) {
    std::string plain(code);
    std::erase_if(plain, [](char c) { return !is_letter(c) && !is_digit(c); });
    return {Language::german, std::string(wording), {"ICD10:" + plain.substr(0, 4), "ICD10:" + plain.substr(0, 3)}};
}

/// A format with a term on each line.
struct LineFormat {
    const char* start; ///< A pattern
    char separator;
    std::size_t fewest_cells;
    NationalTerm (*read)(const Cells&);
};

constexpr auto line_formats = std::to_array<LineFormat>(
    {// Alpha-ID: whether it is valid, its id, up to four codes, perhaps an Orpha code, and the text
     {R"([01]\|I\d+\|)", '|', 6,
      [](const Cells& row) { return coded(row[0] == "1" ? row.back() : "", row[2].empty() ? row[3] : row[2]); }},
     // The alphabetical index: how it is coded, an id, whether it is printed, the codes, and the text
     {R"(\d\|\d+\|[01]\|)", '|', 7,
      [](const Cells& row) { return coded(row.back(), row[3].empty() ? row[4] : row[3]); }},
     // The metadata: the code is in the eighth cell, and its title in the ninth
     {R"([345];[TN];[XS];\d+;)", ';', 9, [](const Cells& row) { return coded(row[8], row[7]); }},
     {R"(MONDO:\d+\t[^\t]+\t[^\t]*[\p{Han}\p{Katakana}\p{Hiragana}])", '\t', 3, [](const Cells& row) {
          return NationalTerm{Language::japanese, std::string(row[2]), {std::string(row[0]), std::string(row[1])}};
      }}});

std::vector<NationalTerm> read_lines(const ByteSource& file, const std::string& encoding, const LineFormat& format) {
    constexpr std::size_t longest_line = 1U << 20U;
    std::vector<NationalTerm> terms;
    std::size_t number = 1;
    try {
        TextReader reader(file.open(), Encoding{encoding});
        for (std::string line; reader.read_line(line, longest_line); ++number) {
            check_size(line.size(), longest_line, "a line");
            Cells cells = split(line, format.separator);
            std::ranges::transform(cells, cells.begin(), trim);
            if (cells.size() >= format.fewest_cells) {
                terms.push_back(format.read(cells));
            } else if (!trim(line).empty()) {
                throw BadInput(
                    fmt::format("it has {} fields, where {} are needed.", cells.size(), format.fewest_cells));
            }
        }
    } catch (const Error&) {
        locate(file.name(), number, "line");
    }
    return terms;
}

/// Takes each category's title, and those of its inclusions that are one plain phrase.
class ClamlCollector : public XmlCollector {
public:
    bool open(const QXmlStreamReader& xml) override {
        check_nesting(++depth_);
        const auto kind = xml.attributes().value("kind"_L1);
        if (depth_ == class_depth) {
            code_ = xml.name() == "Class"_L1 && kind == "category"_L1
                        ? xml.attributes().value("code"_L1).toUtf8().toStdString()
                        : "";
        } else if (depth_ == class_depth + 1) {
            is_wanted_ = !code_.empty() && (kind == "preferred"_L1 || kind == "inclusion"_L1);
        } else if (depth_ == label_depth) {
            text_.clear();
        } else if (depth_ > label_depth && xml.name() != "Reference"_L1) {
            is_wanted_ = false;
        }
        return depth_ > 1 || xml.name() == "ClaML"_L1;
    }

    void add_text(QStringView text) override {
        check_size(text_.append(depth_ == label_depth ? text : QStringView()).size(), longest_xml_value, "a value");
    }

    void close() override {
        if (depth_-- == label_depth && is_wanted_) {
            terms.push_back(coded(text_.simplified().toStdString(), code_));
        }
    }

    std::vector<NationalTerm> terms;

private:
    static constexpr std::size_t class_depth = 2;
    static constexpr std::size_t label_depth = 4;

    std::size_t depth_ = 0;
    std::string code_;
    bool is_wanted_ = false;
    QString text_;
};

/// A mask over a denial or a side would take that with it.
bool is_fit_for_notes(Language language, const QString& wording) {
    constexpr int longest = 80;
    static const QRegularExpression unfit(
        uR"([\[\]{}:;]|\b(?:s\.a?\.?|siehe|ohne|kein\w*|nicht|sonstige\w*|links|rechts|Verdacht|Zustand nach)(?:\s|$)|なし|疑い|既往|その他)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    if (wording.size() < (language == Language::german ? 4 : 2) || wording.size() > longest ||
        wording.contains(unfit)) {
        return false;
    }
    const auto keys = word_keys(language, wording.toStdString()).whole;
    const std::uint32_t flags = keys.empty() ? pack::plain : LanguagePack::of(language).find(keys.front()).flags;
    const bool is_short_word = (flags & pack::everyday) != 0 && wording.size() < (language == Language::german ? 8 : 3);
    return (flags & (pack::any_name | pack::place | pack::plain)) == 0 && !is_short_word;
}

} // namespace

std::optional<std::vector<NationalTerm>> read_national_terms(const ByteSource& file, const std::string& encoding) {
    const auto head = file.head().substr(0, 4096);
    if (ClamlCollector collector;
        head.contains("<ClaML") && head.contains("ICD") && read_xml_records(file, collector)) {
        return std::move(collector.terms);
    }
    const QString start =
        QString(QStringDecoder(QStringDecoder::encodingForData(head).value_or(QStringDecoder::Utf8))(head)).trimmed();
    for (const LineFormat& format : line_formats) {
        if (start.contains(QRegularExpression(u"\\A"_s + QLatin1StringView(format.start)))) {
            return read_lines(file, encoding, format);
        }
    }
    return std::nullopt;
}

bool offer_wording(Draft& draft, Language language, std::string_view wording, ConceptIndex c) {
    static const QRegularExpression filler(
        uR"(,? (?:nicht näher bezeichnet|anderenorts nicht klassifiziert|o\.n\.A\.|a\.n\.k\.)$|\s*\[[^\]]*\]$)"_s);
    const QString plain =
        QString::fromUtf8(wording).normalized(QString::NormalizationForm_KC).remove(filler).simplified();
    const QStringList halves = plain.split(u',');
    const char* const joint = language == Language::german ? " " : "";
    const QString direct = halves.size() == 2 ? halves[1].trimmed() + joint + halves[0].trimmed() : plain;
    if (halves.size() > 2 || !is_fit_for_notes(language, direct)) {
        return false;
    }
    draft.add_wording(language, direct.toStdString(), c);
    return true;
}

std::size_t add_national_terms(Draft& draft, const std::vector<NationalTerm>& terms) {
    return std::ranges::count_if(terms, [&](const NationalTerm& term) {
        for (const auto& reference : term.references) {
            if (const ConceptIndex c = draft.find(reference);
                c != no_concept && !draft.is_ignored(draft.concepts[c].name, c)) {
                // As English reads its name, which for a twin is another concept.
                const ConceptIndex meant = draft.find_term(draft.concepts[c].name);
                return offer_wording(draft, term.language, term.wording, meant != no_concept ? meant : c);
            }
        }
        return false;
    });
}

} // namespace fcm

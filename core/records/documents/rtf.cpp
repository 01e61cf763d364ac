#include "core/records/documents/rtf.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"

#include <QStringDecoder>

#include <charconv>

namespace fcm {
namespace {

constexpr int utf8_page = 65001;
constexpr int symbol_page = 42;

/// The code page of a font's \fcharset, or 0 for the document's own.
int page_of_charset(int charset) {
    static const std::map<int, int> pages{{2, symbol_page}, {77, 10000}, {128, 932},  {129, 949},  {134, 936},
                                          {136, 950},       {161, 1253}, {162, 1254}, {163, 1258}, {177, 1255},
                                          {178, 1256},      {186, 1257}, {204, 1251}, {222, 874},  {238, 1250}};
    const auto found = pages.find(charset);
    return found == pages.end() ? 0 : found->second;
}

/// The characters of the Symbol font that matter in a note: "5 mg" there reads "5 μg".
char16_t symbol_character(unsigned char code) {
    static const std::map<unsigned char, char16_t> symbols{
        {'a', u'α'},  {'b', u'β'},  {'g', u'γ'},  {'d', u'δ'},  {'D', u'Δ'},  {'m', u'μ'},  {0xA3, u'≤'},
        {0xB3, u'≥'}, {0xAD, u'↑'}, {0xAF, u'↓'}, {0xAE, u'→'}, {0xB0, u'°'}, {0xB1, u'±'}, {0xB4, u'×'}};
    const auto found = symbols.find(code);
    return found != symbols.end() ? found->second : code < 0x80 ? static_cast<char16_t>(code) : u'•';
}

class RtfReader {
public:
    explicit RtfReader(std::string_view rtf) : rest_(rtf), is_utf8_(QByteArrayView(rtf).isValidUtf8()) {}

    std::string read() {
        while (!rest_.empty()) {
            const char c = take();
            if (c == '{') {
                check_nesting(outer_.size() + 1);
                outer_.push_back(group_);
                to_skip_ = 0;
            } else if (c == '}' && !outer_.empty()) {
                group_ = outer_.back();
                outer_.pop_back();
                to_skip_ = 0;
            } else if (c == '\\' && !rest_.empty()) {
                is_letter(rest_[0]) ? read_word() : read_symbol();
            } else if (c != '\r' && c != '\n' && c != '\0' && c != '}') {
                // RTF in a table's cell has been decoded with the rest of its file.
                add_byte(c, is_utf8_ && static_cast<unsigned char>(c) >= 0x80 ? utf8_page : page());
            }
        }
        if (!outer_.empty()) {
            throw BadInput("the RTF text is cut short: a brace is never closed.");
        }
        decode_bytes();
        text_.replace(u'\u00a0', u' ').remove(u'\u00ad');
        return std::string(trim(text_.toStdString()));
    }

private:
    struct Group {
        bool is_data = false; ///< A font table, a picture: anything that is not the document's text
        bool is_hidden = false;
        bool is_deleted = false;
        int font = -1;
        int fallback_size = 1; ///< How many characters follow each \u, for readers without Unicode
    };

    char take() {
        const char c = rest_.front();
        rest_.remove_prefix(1);
        return c;
    }

    [[nodiscard]] int page() const {
        const auto found = font_pages_.find(group_.font < 0 ? default_font_ : group_.font);
        return found == font_pages_.end() || found->second == 0 ? document_page_ : found->second;
    }

    bool shows_next() {
        if (to_skip_ > 0) {
            --to_skip_;
            return false;
        }
        return !group_.is_data && !group_.is_hidden && !group_.is_deleted;
    }

    void decode_bytes() {
        if (std::ranges::all_of(bytes_, [](unsigned char c) { return c < 0x80; })) {
            text_ += QLatin1StringView(bytes_);
        } else {
            const auto name = bytes_page_ == utf8_page ? "UTF-8"
                              : bytes_page_ == 10000   ? "macintosh"
                                                       : "cp" + std::to_string(bytes_page_);
            auto& decoder = decoders_.try_emplace(bytes_page_, name.c_str()).first->second;
            if (!decoder.isValid()) {
                throw BadInput("the RTF text has the unknown code page " + std::to_string(bytes_page_) + ".");
            }
            text_ += QString(decoder.decode(bytes_));
        }
        bytes_.clear();
    }

    void add(char16_t character) {
        if (shows_next() && character != 0) {
            decode_bytes();
            text_ += character;
        }
    }

    void add_byte(char byte, int page) {
        if (page == symbol_page) {
            add(symbol_character(byte));
        } else if (shows_next() && byte != '\0') {
            if (page != bytes_page_) {
                decode_bytes();
            }
            bytes_page_ = page;
            bytes_ += byte;
        }
    }

    void read_symbol() {
        const char c = take();
        if (c == '\'') {
            const auto hex = rest_.substr(0, 2);
            unsigned code = 0;
            rest_.remove_prefix(std::from_chars(hex.data(), hex.data() + hex.size(), code, 16).ptr - hex.data());
            add_byte(static_cast<char>(code), page());
        } else if (c == '*') {
            // Text boxes are marked as optional, though they are on the page.
            group_.is_data = group_.is_data || !rest_.starts_with("\\shpinst");
        } else if (c == '\\' || c == '{' || c == '}') {
            add_byte(c, page());
        } else if (const auto known = std::string_view("~_\r\n").find(c); known != std::string_view::npos) {
            add(u" -\n\n"[known]);
        }
    }

    void read_word() {
        const auto word = rest_.substr(0, std::ranges::find_if_not(rest_, is_letter) - rest_.begin());
        rest_.remove_prefix(word.size());
        int number = 1;
        rest_.remove_prefix(std::from_chars(rest_.data(), rest_.data() + rest_.size(), number).ptr - rest_.data());
        rest_.remove_prefix(rest_.starts_with(' ') ? 1 : 0);
        static const std::map<std::string_view, char16_t> characters{
            {"par", '\n'},     {"line", '\n'},   {"row", '\n'},       {"nestrow", '\n'},   {"page", '\n'},
            {"sect", '\n'},    {"column", '\n'}, {"tab", '\t'},       {"cell", '\t'},      {"nestcell", '\t'},
            {"emdash", u'—'},  {"endash", u'–'}, {"bullet", u'•'},    {"lquote", u'‘'},    {"rquote", u'’'},
            {"emspace", ' '},  {"enspace", ' '}, {"ldblquote", u'“'}, {"rdblquote", u'”'}, {"qmspace", ' '},
            {"footnote", ' '}, {"shptxt", '\n'}};
        if (const auto found = characters.find(word); found != characters.end()) {
            add(found->second);
        } else if (word == "u") {
            const auto code = static_cast<char16_t>(number);
            to_skip_ = 0;
            add(code >> 8U == 0xF0 ? symbol_character(code & 0xFFU) : code);
            to_skip_ = group_.fallback_size;
        } else if (word == "bin") {
            rest_.remove_prefix(std::min<std::size_t>(std::max(number, 0), rest_.size()));
        } else {
            apply_setting(word, number);
        }
    }

    void apply_setting(std::string_view word, int number) {
        static const auto data = std::ranges::to<std::set>(
            split("fonttbl colortbl stylesheet listtable listoverridetable revtbl filetbl info pict objdata fldinst "
                  "nonshppict nonesttables shprslt sp xe tc txe rxe",
                  ' '));
        if (word == "f") {
            group_.font = number;
        } else if (word == "fcharset") {
            font_pages_[group_.font] = page_of_charset(number);
        } else if (word == "deff") {
            default_font_ = number;
        } else if (word == "ansicpg" && number > 0) {
            document_page_ = number;
        } else if (word == "mac") {
            document_page_ = 10000;
        } else if (word == "uc") {
            group_.fallback_size = number;
        } else if (word == "v") {
            group_.is_hidden = number != 0;
        } else if (word == "deleted") {
            group_.is_deleted = number != 0;
        } else if (word == "plain") {
            group_ = {.is_data = group_.is_data, .fallback_size = group_.fallback_size};
        } else if (data.contains(word)) {
            group_.is_data = true;
        }
    }

    std::string_view rest_;
    bool is_utf8_;
    Group group_;
    std::vector<Group> outer_;
    std::map<int, int> font_pages_;
    std::map<int, QStringDecoder> decoders_;
    int default_font_ = 0;
    int document_page_ = 1252;
    int to_skip_ = 0;
    std::string bytes_; ///< Not yet decoded, since a character may take several
    int bytes_page_ = 0;
    QString text_;
};

std::string_view without_mark(std::string_view bytes) { return bytes.substr(bytes.starts_with("\ufeff") ? 3 : 0); }

} // namespace

bool looks_like_rtf(std::string_view bytes) { return trim(without_mark(bytes)).starts_with("{\\rtf"); }

std::string rtf_to_text(std::string_view bytes) { return RtfReader(without_mark(bytes)).read(); }

} // namespace fcm

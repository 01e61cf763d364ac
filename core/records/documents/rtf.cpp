#include "core/records/documents/rtf.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/documents/symbols.h"

#include <QStringDecoder>

#include <charconv>

namespace fcm {
namespace {

constexpr int utf8_page = 65001;
constexpr int macintosh_page = 10000;
constexpr int symbol_page = 42;

/// The code page of a font's \fcharset, or 0 for the document's own.
int page_of_charset(int charset) {
    static const std::map<int, int> pages{{0, 1252},   {2, symbol_page}, {77, macintosh_page}, {128, 932},
                                          {129, 949},  {134, 936},       {136, 950},           {161, 1253},
                                          {162, 1254}, {163, 1258},      {177, 1255},          {178, 1256},
                                          {186, 1257}, {204, 1251},      {222, 874},           {238, 1250}};
    const auto found = pages.find(charset);
    return found == pages.end() ? 0 : found->second;
}

std::string name_of_page(int page) {
    if (page == utf8_page) {
        return "UTF-8";
    }
    return page == macintosh_page ? "macintosh" : "cp" + std::to_string(page);
}

class RtfReader {
public:
    RtfReader(std::string_view rtf, RtfSource source, Identifiers& identifiers)
        : rest_(rtf), is_utf8_(source == RtfSource::text), identifiers_(&identifiers) {}

    std::string read() {
        while (!rest_.empty()) {
            const char c = take();
            if (c == '{') {
                check_nesting(outer_.size() + 1);
                outer_.push_back(group_);
                to_skip_ = 0;
            } else if (c == '}' && !outer_.empty()) {
                close_group();
            } else if (c == '\\' && !rest_.empty()) {
                if (is_letter(rest_[0])) {
                    read_word();
                } else {
                    read_symbol();
                }
            } else if (c != '\r' && c != '\n' && c != '\0' && c != '}') {
                add_byte(c, is_utf8_ && static_cast<unsigned char>(c) >= 0x80 ? utf8_page : page());
            }
        }
        if (!outer_.empty()) {
            throw BadInput("the RTF text is cut short: a brace is never closed.");
        }
        decode_bytes();
        return as_shown(text_.toStdString());
    }

private:
    /// Where a group's text goes.
    enum class Destination : std::uint8_t { page, nowhere, font_name, author };

    struct Group {
        Destination destination = Destination::page;
        bool is_hidden = false;
        bool is_deleted = false;
        bool is_struck = false;
        bool is_raised = false;
        bool is_own_line = false; ///< A header, a footer or a text box
        bool is_bullet = false;
        int font = -1;
        int fallback_size = 1; ///< How many characters follow each \u, for readers without Unicode
    };

    /// A form's tick box, as far as its group has described it.
    struct TickBox {
        std::size_t depth = 0;
        bool is_box = false;
        int result = -1;
        int default_result = 0;
    };

    void close_group() {
        const Group ended = std::exchange(group_, outer_.back());
        outer_.pop_back();
        to_skip_ = 0;
        if (ended.destination == Destination::author) {
            decode_bytes();
            for (const auto& author : split_list(std::exchange(author_, {}).toStdString(), ';')) {
                add_author(*identifiers_, author);
            }
        } else if (ended.is_own_line && !group_.is_own_line) {
            start_line();
        }
        if (outer_.size() + 1 == box_.depth) {
            constexpr int as_by_default = 25;
            const TickBox box = std::exchange(box_, {});
            const bool is_ticked =
                (box.result < 0 || box.result == as_by_default ? box.default_result : box.result) == 1;
            if (box.is_box && !group_.is_hidden && !group_.is_deleted) {
                decode_bytes();
                text_ += is_ticked ? u'☒' : u'☐';
            }
        }
    }

    void start_line() {
        decode_bytes();
        if (!text_.endsWith(u'\n')) {
            add(u'\n');
        }
    }

    [[nodiscard]] int font() const { return group_.font < 0 ? default_font_ : group_.font; }

    char take() {
        const char c = rest_.front();
        rest_.remove_prefix(1);
        return c;
    }

    [[nodiscard]] int page() const {
        const auto found = font_pages_.find(font());
        return found == font_pages_.end() || found->second == 0 ? document_page_ : found->second;
    }

    bool shows_next() {
        if (to_skip_ > 0) {
            --to_skip_;
            return false;
        }
        return group_.destination == Destination::author ||
               (group_.destination == Destination::page && !group_.is_hidden && !group_.is_deleted &&
                !group_.is_struck);
    }

    /// Makes ready for a character that is shown.
    void begin(char16_t character) {
        const bool is_author = group_.destination == Destination::author;
        const bool rises = group_.is_raised && !was_raised_;
        if (is_author != writes_author_ || rises) {
            decode_bytes();
        }
        writes_author_ = is_author;
        was_raised_ = group_.is_raised;
        if (rises && !text_.isEmpty() && text_.back().isDigit() && (QChar::isDigit(character) || character == u'-')) {
            text_ += u'^';
        }
    }

    QString& target() { return writes_author_ ? author_ : text_; }

    void add_picture(unsigned char code) {
        add(group_.is_bullet ? u'•' : pictured_character(font_names_[font()], code));
    }

    void decode_bytes() {
        if (std::ranges::all_of(bytes_, [](unsigned char c) { return c < 0x80; })) {
            target() += QLatin1StringView(bytes_);
        } else {
            const auto name = name_of_page(bytes_page_);
            auto& decoder = decoders_.try_emplace(bytes_page_, name.c_str()).first->second;
            if (!decoder.isValid()) {
                throw BadInput("the RTF text has the unknown code page " + std::to_string(bytes_page_) + ".");
            }
            target() += QString(decoder.decode(bytes_));
        }
        bytes_.clear();
    }

    void add(char16_t character) {
        if (shows_next() && character != 0) {
            begin(character);
            decode_bytes();
            target() += character;
        }
    }

    void add_byte(char byte, int page) {
        constexpr std::size_t longest_font_name = 64;
        if (group_.destination == Destination::font_name) {
            if (auto& name = font_names_[group_.font]; byte != ';' && name.size() < longest_font_name) {
                name += byte;
            }
        } else if (page == symbol_page && group_.destination == Destination::page) {
            add_picture(byte);
        } else if (shows_next() && byte != '\0') {
            begin(static_cast<unsigned char>(byte));
            page = page == symbol_page ? document_page_ : page;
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
            // Text boxes and footnotes are marked as optional, though they are on the page.
            if (!rest_.starts_with("\\shpinst") && !rest_.starts_with("\\footnote")) {
                group_.destination = Destination::nowhere;
            }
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
            {"par", '\n'},    {"line", '\n'},   {"row", '\n'},       {"nestrow", '\n'},   {"page", '\n'},
            {"sect", '\n'},   {"column", '\n'}, {"tab", '\t'},       {"cell", '\t'},      {"nestcell", '\t'},
            {"emdash", u'—'}, {"endash", u'–'}, {"bullet", u'•'},    {"lquote", u'‘'},    {"rquote", u'’'},
            {"emspace", ' '}, {"enspace", ' '}, {"ldblquote", u'“'}, {"rdblquote", u'”'}, {"qmspace", ' '},
            {"footnote", ' '}};
        if (const auto found = characters.find(word); found != characters.end()) {
            add(found->second);
        } else if (word == "u") {
            const auto code = static_cast<char16_t>(number);
            to_skip_ = 0;
            if (code >> 8U == 0xF0) {
                add_picture(code & 0xFFU);
            } else {
                add(code);
            }
            to_skip_ = group_.fallback_size;
        } else if (word == "bin") {
            rest_.remove_prefix(std::min<std::size_t>(std::max(number, 0), rest_.size()));
        } else {
            apply_setting(word, number);
        }
    }

    /// False if the word says nothing of where the group's text goes.
    bool apply_destination(std::string_view word) {
        static const auto data = std::ranges::to<std::set>(
            split("colortbl stylesheet listtable listoverridetable filetbl info pict objdata fldinst "
                  "nonshppict nonesttables shprslt sp xe tc txe rxe",
                  ' '));
        static const auto own_lines = std::ranges::to<std::set>(
            split("header headerl headerr headerf footer footerl footerr footerf shptxt", ' '));
        if (data.contains(word)) {
            group_.destination = Destination::nowhere;
        } else if (word == "fonttbl") {
            group_.destination = Destination::font_name;
        } else if (word == "author" || word == "operator" || word == "manager" || word == "atnauthor" ||
                   word == "revtbl") {
            group_.destination = Destination::author;
        } else if (own_lines.contains(word)) {
            start_line();
            group_.is_own_line = true;
        } else if (word == "listtext" || word == "pntext") {
            group_.is_bullet = true;
        } else {
            return false;
        }
        return true;
    }

    /// False if the word says nothing of how text looks.
    bool apply_format(std::string_view word, int number) {
        if (word == "f") {
            group_.font = number;
        } else if (word == "v") {
            group_.is_hidden = number != 0;
        } else if (word == "deleted") {
            group_.is_deleted = number != 0;
        } else if (word == "strike" || word == "striked") {
            group_.is_struck = number != 0;
        } else if (word == "super" || word == "up" || word == "sub" || word == "nosupersub") {
            group_.is_raised = (word == "super" || word == "up") && number > 0;
        } else if (word == "plain") {
            group_.is_hidden = group_.is_deleted = group_.is_struck = group_.is_raised = false;
            group_.font = -1;
        } else {
            return false;
        }
        return true;
    }

    void apply_setting(std::string_view word, int number) {
        if (apply_format(word, number) || apply_destination(word)) {
            return;
        }
        if (word == "fcharset") {
            font_pages_[group_.font] = page_of_charset(number);
        } else if (word == "deff") {
            default_font_ = number;
        } else if (word == "ansicpg" && number > 0) {
            document_page_ = number;
        } else if (word == "mac") {
            document_page_ = 10000;
        } else if (word == "uc") {
            group_.fallback_size = number;
        } else if (word == "formfield") {
            box_ = {.depth = outer_.size()};
        } else if (word == "fftype") {
            box_.is_box = number == 1;
        } else if (word == "ffres") {
            box_.result = number;
        } else if (word == "ffdefres") {
            box_.default_result = number;
        }
    }

    std::string_view rest_;
    bool is_utf8_;
    Identifiers* identifiers_;
    TickBox box_;
    std::map<int, std::string> font_names_;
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
    QString author_;
    bool writes_author_ = false;
    bool was_raised_ = false;
};

std::string_view without_mark(std::string_view bytes) { return bytes.substr(bytes.starts_with("\ufeff") ? 3 : 0); }

/// Whether `before` ends with a whole control word, which the start of `after` would turn into an unknown one.
bool ends_with_whole_word(std::string_view before, std::string_view after) {
    const auto tail = before.substr(before.size() - std::min<std::size_t>(before.size(), 8));
    const auto word = tail.substr(std::min(tail.rfind('\\'), tail.size()));
    if (std::ranges::contains(split(R"(\par \pard \line \tab \cell \row \plain \page)", ' '), word)) {
        const auto longer = std::string(word).append(after.begin(), std::ranges::find_if_not(after, is_letter));
        return !after.starts_with(' ') &&
               !std::ranges::contains(split(R"(\pard \pararsid \linex \cellx \pagebb)", ' '), longer);
    }
    return word.size() > 1 && is_letter(word.back()) && word[1] != '\'' && !after.empty() && is_upper(after.front());
}

} // namespace

bool looks_like_rtf(std::string_view bytes) { return trim(without_mark(bytes)).starts_with("{\\rtf"); }

std::string rtf_to_text(std::string_view rtf, RtfSource source, Identifiers& identifiers) {
    if (rtf.starts_with("\ufeff") && source == RtfSource::bytes) {
        return RtfReader(decoded(rtf, {}), RtfSource::text, identifiers).read();
    }
    if (source == RtfSource::bytes && reads_as_utf8(rtf) && !rtf.contains("\\ansicpg65001")) {
        throw InvalidText::misdeclared("in the RTF's code page", rtf);
    }
    return RtfReader(without_mark(rtf), source, identifiers).read();
}

std::string joined_lines(std::span<const std::string> lines) {
    if (lines.empty() || !looks_like_rtf(lines.front())) {
        return join(lines, "\n");
    }
    std::string rtf;
    for (const auto& line : lines) {
        rtf.append(ends_with_whole_word(rtf, line) ? " " : "").append(line);
    }
    return rtf;
}

} // namespace fcm

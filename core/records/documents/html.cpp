#include "core/records/documents/html.h"

#include "core/base/text.h"
#include "core/records/documents/text_layout.h"

#include <QString>

#include <charconv>

namespace fcm {
namespace {

constexpr auto npos = std::string_view::npos;

const std::map<std::string_view, char32_t>& named_characters() {
    static const auto characters = [] {
        std::map<std::string_view, char32_t> all{
            {"amp", '&'},     {"lt", '<'},      {"gt", '>'},      {"quot", '"'},    {"apos", '\''},  {"ensp", ' '},
            {"emsp", ' '},    {"thinsp", ' '},  {"ndash", U'–'},  {"mdash", U'—'},  {"lsquo", U'‘'}, {"rsquo", U'’'},
            {"ldquo", U'“'},  {"rdquo", U'”'},  {"bull", U'•'},   {"hellip", U'…'}, {"le", U'≤'},    {"ge", U'≥'},
            {"ne", U'≠'},     {"asymp", U'≈'},  {"minus", U'−'},  {"trade", U'™'},  {"euro", U'€'},  {"larr", U'←'},
            {"uarr", U'↑'},   {"rarr", U'→'},   {"darr", U'↓'},   {"alpha", U'α'},  {"beta", U'β'},  {"gamma", U'γ'},
            {"delta", U'δ'},  {"Delta", U'Δ'},  {"kappa", U'κ'},  {"lambda", U'λ'}, {"mu", U'μ'},    {"OElig", U'Œ'},
            {"oelig", U'œ'},  {"Scaron", U'Š'}, {"scaron", U'š'}, {"Yuml", U'Ÿ'},   {"commat", '@'}, {"period", '.'},
            {"dagger", U'†'}, {"prime", U'′'},  {"permil", U'‰'}};
        constexpr std::string_view latin1 =
            "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 "
            "acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml "
            "Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc "
            "Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml "
            "aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc "
            "otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";
        char32_t code = 0xA0;
        for (const auto name : split(latin1, ' ')) {
            all[name] = code++;
        }
        return all;
    }();
    return characters;
}

/// 0 if `name`, which stood between "&" and ";", is no character.
char32_t character_named(std::string_view name) {
    if (!name.starts_with('#')) {
        const auto found = named_characters().find(name);
        return found == named_characters().end() ? 0 : found->second;
    }
    const bool is_hex = name.size() > 1 && to_lower(name[1]) == 'x';
    name.remove_prefix(is_hex ? 2 : 1);
    std::uint32_t code = 0;
    std::from_chars(name.data(), name.data() + name.size(), code, is_hex ? 16 : 10);
    constexpr std::u32string_view windows_1252 = U"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ"; // As browsers read 128..159
    if (code >= 0x80 && code < 0xA0) {
        return windows_1252[code - 0x80];
    }
    return code > 0x10FFFF || QChar::isSurrogate(code) ? 0 : code;
}

std::string without_entities(std::string_view text) {
    std::string plain;
    for (auto start = text.find('&'); start != npos; start = text.find('&')) {
        plain += text.substr(0, start);
        text.remove_prefix(start + 1);
        const auto ahead = text.substr(0, 12);
        const auto name = ahead.substr(0, std::ranges::find_if(ahead, [](char c) {
                                              return !is_letter(c) && !is_digit(c) && c != '#';
                                          }) - ahead.begin());
        const bool is_closed = text.substr(name.size()).starts_with(';');
        const char32_t code = is_closed || name == "nbsp" || name.starts_with('#') ? character_named(name) : 0;
        if (code == 0) {
            plain += '&';
            continue;
        }
        text.remove_prefix(name.size() + (is_closed ? 1 : 0));
        if (code != U'\u00ad') { // A soft hyphen is invisible, and would cut a name in two.
            plain += code == U'\u00a0' ? " " : QString::fromUcs4(&code, 1).toStdString();
        }
    }
    return plain.append(text);
}

bool is_element(std::string_view name) {
    static const auto elements = std::ranges::to<std::set>(split(
        "a abbr acronym address article aside b base big blockquote body br button caption center cite code col "
        "colgroup dd del details dfn div dl dt em fieldset figcaption figure font footer form h1 h2 h3 h4 h5 h6 head "
        "header hr html i iframe img input ins kbd label legend li link main mark meta nav nobr noscript ol option p "
        "pre q s samp script section select small span strike strong style sub summary sup table tbody td textarea "
        "tfoot th thead time title tr tt u ul var wbr xml",
        ' '));
    return elements.contains(name);
}

struct Tag {
    std::size_t size = 1; ///< Of the tag, or else of the text that was examined
    std::string name;     ///< Empty if it is only text
    bool closes = false;
    bool is_empty = false;
};

/// `text` starts with "<".
Tag read_tag(std::string_view text) {
    const bool closes = text.starts_with("</");
    const std::size_t start = closes ? 2 : 1;
    if (start >= text.size() || !is_letter(text[start])) {
        return {};
    }
    auto at = start;
    while (at < text.size() && (is_letter(text[at]) || is_digit(text[at]) || text[at] == ':')) {
        ++at;
    }
    const auto name_end = at;
    for (char before = ' '; at < text.size() && text[at] != '>' && text[at] != '<'; ++at) {
        if (before == '=' && (text[at] == '"' || text[at] == '\'')) {
            at = std::min(text.find(text[at], at + 1), text.size() - 1);
        }
        before = is_space(text[at]) ? before : text[at];
    }
    if (at == text.size() || text[at] == '<') {
        return {.size = at};
    }
    auto name = lower_case(text.substr(start, name_end - start));
    const auto attributes = text.substr(name_end, at - name_end);
    const bool is_bare = trim(attributes).empty() || trim(attributes) == "/";
    const bool is_known = is_element(name) || (name.contains(':') && !name.ends_with(':'));
    const bool is_tag =
        is_bare ? is_known || closes
                : is_space(attributes[0]) &&
                      (attributes.contains("=\"") || (is_known && (attributes.contains('=') || name.size() > 1)));
    return {at + 1, is_tag ? std::move(name) : std::string(), closes, attributes.ends_with('/')};
}

/// What is left after a script or a style sheet, whose content is no markup.
std::string_view after_element(std::string_view text, const std::string& name) {
    auto end = text.find("</");
    while (end != npos && lower_case(text.substr(end + 2, name.size())) != name) {
        end = text.find("</", end + 2);
    }
    return text.substr(std::min(end, text.size()));
}

bool starts_as_page(std::string_view text) {
    const auto start = lower_case(trim(text).substr(0, 256));
    return start.starts_with("<!doctype html") || start.starts_with("<html") ||
           ((start.starts_with("<?xml") || start.starts_with("<!--")) && start.contains("<html"));
}

} // namespace

bool looks_like_html(std::string_view text) {
    for (auto at = text.find('<'); at != npos; at = text.find('<', at + 1)) {
        const auto tag = lower_case(text.substr(at, 7));
        for (const auto* sign : {"<br>", "<br/>", "<br />", "<p>", "</p>", "</div>", "</span>", "</td>", "</li>",
                                 "</pre>", "</font>", "</body>"}) {
            if (tag.starts_with(sign)) {
                return true;
            }
        }
    }
    return trim(text).starts_with('<') && starts_as_page(text);
}

std::string html_to_text(std::string_view html) {
    using enum TextLayout::Spacing;
    // Plain text with a few tags in it has line breaks that mean something.
    const auto usual = trim(html).starts_with('<') ? collapse : keep_lines;
    auto spacing = usual;
    TextLayout layout;
    const auto skip_past = [&](std::string_view end) {
        const auto at = html.find(end);
        html.remove_prefix(at == npos ? html.size() : at + end.size());
    };
    while (!html.empty()) {
        const auto second = html.size() > 2 && html[0] == '<' ? html[1] : ' ';
        if (html.starts_with("<!--")) {
            skip_past("-->");
        } else if (html.starts_with("<![CDATA[")) {
            html.remove_prefix(9);
            layout.add(html.substr(0, html.find("]]>")), spacing);
            skip_past("]]>");
        } else if ((second == '!' || second == '?') && (is_letter(html[2]) || html[2] == '[')) {
            skip_past(">");
        } else {
            const auto tag = html[0] == '<' ? read_tag(html) : Tag{.size = std::min(html.find('<'), html.size())};
            if (tag.name.empty()) {
                layout.add(without_entities(html.substr(0, tag.size)), spacing);
            } else if (tag.closes) {
                layout.close(tag.name);
            } else {
                layout.open(tag.name);
            }
            html.remove_prefix(tag.size);
            if (tag.name == "pre" || tag.name == "textarea") {
                spacing = tag.closes ? usual : verbatim;
            } else if (!tag.closes && !tag.is_empty &&
                       (tag.name == "script" || tag.name == "style" || tag.name == "title" || tag.name == "xml")) {
                html = after_element(html, tag.name);
            }
        }
    }
    return layout.take();
}

} // namespace fcm

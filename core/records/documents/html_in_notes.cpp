#include "core/base/text.h"
#include "core/records/documents/html.h"

namespace fcm {
namespace {

constexpr auto npos = std::string_view::npos;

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
    bool is_tag = false;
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
    const auto name = lower_case(text.substr(start, name_end - start));
    const auto attributes = text.substr(name_end, at - name_end);
    const bool is_bare = trim(attributes).empty() || trim(attributes) == "/";
    const bool is_known = is_element(name) || (name.contains(':') && !name.ends_with(':'));
    const bool is_tag =
        is_bare ? is_known || closes
                : is_space(attributes[0]) &&
                      (attributes.contains("=\"") ||
                       (is_known && (attributes.contains('=') || name.size() > 1 || trim(attributes) == "hidden")));
    return {at + 1, is_tag};
}

void append_as_text(std::string& html, std::string_view text) {
    for (const char c : text) {
        html += c == '<' ? std::string_view("&lt;") : std::string_view(&c, 1);
    }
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

std::string with_prose_escaped(std::string_view html) {
    std::string escaped;
    const auto through = [&](std::string_view end) {
        return std::min(html.find(end), html.size() - end.size()) + end.size();
    };
    for (auto at = html.find('<'); at != npos; at = html.find('<')) {
        escaped += html.substr(0, at);
        html.remove_prefix(at);
        Tag tag = read_tag(html);
        constexpr std::string_view data = "<![CDATA[";
        if (html.starts_with("<!--")) {
            tag = {through("-->"), true};
        } else if (html.starts_with(data)) { // XHTML's, which HTML would take for a comment
            html.remove_prefix(data.size());
            append_as_text(escaped, html.substr(0, html.find("]]>")));
            html.remove_prefix(html.size() < 3 ? html.size() : through("]]>"));
            continue;
        } else if (html.size() > 2 && (html[1] == '!' || html[1] == '?') && (is_letter(html[2]) || html[2] == '[')) {
            tag = {through(">"), true};
        }
        if (tag.is_tag) {
            escaped += html.substr(0, tag.size);
        } else {
            append_as_text(escaped, html.substr(0, tag.size));
        }
        html.remove_prefix(tag.size);
    }
    return escaped.append(html);
}

} // namespace fcm

#include "core/records/documents/html.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/documents/symbols.h"
#include "core/records/documents/text_layout.h"

#include <libxml/HTMLparser.h>

namespace fcm {
namespace {

using Spacing = TextLayout::Spacing;

std::string_view view(const xmlChar* text) { return text == nullptr ? "" : reinterpret_cast<const char*>(text); }

bool hides(std::string_view declarations) {
    auto style = lower_case(declarations);
    std::erase_if(style, is_space);
    return std::ranges::any_of(split(style, ';'), [](std::string_view rule) {
        rule = rule.substr(0, rule.find('!'));
        return rule == "display:none" || rule == "visibility:hidden" || rule == "mso-hide:all" || rule == "opacity:0" ||
               (rule.starts_with("text-decoration") && rule.contains("line-through"));
    });
}

/// Names and values in turn, up to a null name.
class Attributes {
public:
    explicit Attributes(const xmlChar** list) : list_(list) {}

    [[nodiscard]] std::optional<std::string_view> find(std::string_view name) const {
        for (const auto* const* entry = list_; entry != nullptr && *entry != nullptr; entry += 2) {
            if (view(entry[0]) == name) {
                return view(entry[1]);
            }
        }
        return std::nullopt;
    }
    std::string_view operator[](std::string_view name) const { return find(name).value_or(""); }

private:
    const xmlChar** list_;
};

class Page {
public:
    Page(Spacing usual, Identifiers& identifiers) : usual_(usual), identifiers_(&identifiers) {}

    void open(std::string_view name, Attributes attributes) {
        check_nesting(open_.size(), limits::html_nesting);
        if (name == "meta" && lower_case(attributes["name"]) == "author") {
            add_author(*identifiers_, attributes["content"]);
        }
        const Element outer = open_.back();
        open_.push_back({.is_shown = outer.is_shown && !is_hidden(name, attributes),
                         .is_style = name == "style",
                         .spacing = name == "pre" || name == "textarea" ? Spacing::verbatim : outer.spacing});
        if (open_.back().is_shown) {
            layout_.open(name);
            add_field(name, attributes);
        }
    }

    void close(std::string_view name) {
        if (open_.back().is_style) {
            learn_styles(std::exchange(style_sheet_, {}));
        } else if (open_.back().is_shown) {
            layout_.close(name);
        }
        open_.resize(std::max<std::size_t>(open_.size() - 1, 1));
    }

    void add(std::string_view text) {
        if (open_.back().is_style) {
            style_sheet_ += text;
        } else if (open_.back().is_shown) {
            layout_.add(text, open_.back().spacing);
        }
    }

    [[nodiscard]] std::string text() const { return layout_.take(); }

    htmlParserCtxtPtr parser = nullptr;
    std::exception_ptr failure;

private:
    struct Element {
        bool is_shown = true;
        bool is_style = false;
        Spacing spacing = Spacing::collapse;
    };

    [[nodiscard]] bool is_hidden(std::string_view name, Attributes attributes) const {
        static const auto never_shown =
            std::ranges::to<std::set>(split("del s strike script style title template xml datalist", ' '));
        const auto is_ruled_out = [&](char mark, std::string_view word) {
            return hiding_selectors_.contains(fmt::format("{}{}", mark, word)) ||
                   hiding_selectors_.contains(fmt::format("{}{}{}", name, mark, word));
        };
        return never_shown.contains(name) || attributes.find("hidden") || hides(attributes["style"]) ||
               (name == "option" && !attributes.find("selected")) ||
               (!hiding_selectors_.empty() &&
                (is_ruled_out('#', attributes["id"]) ||
                 std::ranges::any_of(split(attributes["class"], ' '), std::bind_front(is_ruled_out, '.'))));
    }

    /// Word processors strike out and hide by a class. Rules inside "@media" are for other occasions.
    void learn_styles(std::string_view sheet) {
        int depth = 0;
        for (const auto rule : split(sheet, '}')) {
            const auto brace = rule.find('{');
            depth += static_cast<int>(std::ranges::count(rule, '{'));
            if (depth == 1 && brace != std::string_view::npos && hides(rule.substr(brace + 1))) {
                hiding_selectors_.insert_range(split_list(rule.substr(0, brace), ','));
            }
            depth = std::max(0, depth - 1);
        }
    }

    void add_field(std::string_view name, Attributes attributes) {
        const auto type = lower_case(attributes["type"]);
        if (name == "input" && (type == "checkbox" || type == "radio")) {
            layout_.add(attributes.find("checked") ? ticked_box : empty_box);
        } else if (name == "input" && (type.empty() || type == "text" || type == "number" || type == "date")) {
            layout_.add(attributes["value"]);
        }
    }

    Spacing usual_;
    Identifiers* identifiers_;
    std::vector<Element> open_{{.spacing = usual_}};
    TextLayout layout_;
    std::string style_sheet_;
    std::set<std::string> hiding_selectors_;
};

/// An exception must not pass through libxml2.
void on_page(void* context, const auto& act) noexcept {
    auto& page = *static_cast<Page*>(context);
    try {
        act(page);
    } catch (...) {
        page.failure = std::current_exception();
        xmlStopParser(page.parser);
    }
}

htmlSAXHandler handlers() {
    htmlSAXHandler handler{};
    handler.startElement = [](void* context, const xmlChar* name, const xmlChar** attributes) {
        on_page(context, [&](Page& page) { page.open(view(name), Attributes(attributes)); });
    };
    handler.endElement = [](void* context, const xmlChar* name) {
        on_page(context, [&](Page& page) { page.close(view(name)); });
    };
    handler.characters = handler.ignorableWhitespace = [](void* context, const xmlChar* text, int size) {
        on_page(context,
                [&](Page& page) { page.add({reinterpret_cast<const char*>(text), static_cast<std::size_t>(size)}); });
    };
    return handler;
}

} // namespace

std::string without_entities(std::string_view text) {
    constexpr std::size_t longest_reference = 34;
    std::string plain;
    for (auto start = text.find('&'); start != std::string_view::npos; start = text.find('&')) {
        plain += text.substr(0, start);
        text.remove_prefix(start);
        const auto end = text.substr(0, longest_reference).find_first_of("; <&", 1);
        const auto reference = text.substr(0, end != std::string_view::npos && text[end] == ';' ? end + 1 : 1);
        Identifiers none;
        const auto meant = reference.size() > 1 ? html_to_text(reference, none) : "&";
        plain += meant.empty() ? " " : meant;
        text.remove_prefix(reference.size());
    }
    return plain.append(text);
}

std::string html_to_text(std::string_view html, Identifiers& identifiers) {
    // Plain text with a few tags in it has line breaks that mean something.
    Page page(trim(html).starts_with('<') ? Spacing::collapse : Spacing::keep_lines, identifiers);
    const auto source = with_prose_escaped(html);
    const auto handler = handlers();
    const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxtPtr)> parser(htmlNewSAXParserCtxt(&handler, &page),
                                                                              htmlFreeParserCtxt);
    page.parser = parser.get();
    constexpr unsigned options = unsigned{HTML_PARSE_NOERROR} | HTML_PARSE_NOWARNING | HTML_PARSE_HUGE |
                                 HTML_PARSE_IGNORE_ENC | HTML_PARSE_NOIMPLIED;
    xmlFreeDoc(
        htmlCtxtReadMemory(parser.get(), source.data(), static_cast<int>(source.size()), nullptr, "UTF-8", options));
    if (page.failure) {
        std::rethrow_exception(page.failure);
    }
    if (!parser || xmlCtxtIsStopped(parser.get()) != 0) {
        throw BadInput("the HTML cannot be read to its end.");
    }
    return page.text();
}

} // namespace fcm

// WordprocessingML, as part 1 of ECMA-376 describes it. The text is what Word shows once every change is accepted.

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/documents/symbols.h"
#include "core/records/documents/text_layout.h"
#include "core/records/documents/xml_tree.h"
#include "core/records/letters/letters.h"
#include "core/records/letters/looks.h"

namespace fcm {
namespace {

using namespace xml;

std::string value_at(Node node, std::initializer_list<std::string_view> path) {
    return attribute(child(node, path), "val");
}

std::optional<bool> switch_of(Node setting) {
    const auto value = attribute(setting, "val");
    return setting.empty() ? std::nullopt : std::optional(value != "0" && value != "false" && value != "off");
}

Look look_in(Node properties) {
    Look look;
    for (const Node setting : properties) {
        const auto name = local_name(setting);
        if (name == "vanish") {
            look.is_hidden = switch_of(setting);
        } else if ((name == "strike" || name == "dstrike") && look.is_struck != true) {
            look.is_struck = switch_of(setting);
        } else if (name == "vertAlign") {
            look.is_raised = attribute(setting, "val") == "superscript";
        } else if (auto font = name == "rFonts" ? attribute(setting, "ascii") : ""; !font.empty()) {
            look.font = std::move(font);
        }
    }
    return look;
}

void add_authors(Node node, Identifiers& identifiers) {
    for (const Node inner : node) {
        if (is_named(inner, {"creator", "lastModifiedBy", "Manager"})) {
            add_author(identifiers, own_text(inner));
        } else if (!is_text(inner)) {
            add_author(identifiers, attribute(inner, "author"));
            add_authors(inner, identifiers);
        }
    }
}

class WordReader {
public:
    WordReader(const OfficePackage& package, const BodyContext& context)
        : package_(package), context_(context), main_(package.main_part()), related_(package.relationships(main_)) {}

    NoteDraft read() {
        const auto document = parse(main_.empty() ? "<none/>" : package_.xml_of(main_));
        if (!child(document, {"document", "body"})) {
            throw BadInput("it is neither a Word document nor OpenDocument text.");
        }
        for_each_part(related_, {"styles"}, [&](Node styles) {
            for (const Node style : styles) {
                styles_.define(attribute(style, "styleId"), value_at(style, {"basedOn"}),
                               look_in(child(style, {"rPr"})));
            }
        });
        for_each_part(related_, {"footnotes", "endnotes"}, [&](Node notes) {
            for (const Node note : notes) {
                notes_[std::string(local_name(note)) + attribute(note, "id")] = text_of(note);
            }
        });
        cited_.clear();
        const auto body = text_of(document.document_element());
        add_margin("header");
        draft_.add_text(body);
        std::ranges::for_each(std::exchange(cited_, {}), std::bind_front(&NoteDraft::add_text, &draft_));
        add_margin("footer");
        for_each_part(related_, {"comments", "people"}, [&](Node root) { add_authors(root, draft_.note.identifiers); });
        for_each_part(package_.relationships(""), {"core-properties", "extended-properties"},
                      [&](Node root) { add_authors(root, draft_.note.identifiers); });
        return std::move(draft_);
    }

private:
    /// Each part once, however many relationships lead to it.
    void for_each_part(const std::vector<OfficePackage::Relationship>& related,
                       std::initializer_list<std::string_view> types, const std::function<void(Node)>& visit) {
        for (const auto& [id, type, part] : related) {
            if (std::ranges::contains(types, type) && package_.has(part) &&
                parts_read_.insert(lower_case(part)).second) {
                visit(parse(package_.xml_of(part)).document_element());
            }
        }
    }

    /// The first, the even and the other pages often have the same.
    void add_margin(std::string_view type) {
        std::set<std::string> seen;
        for_each_part(related_, {type}, [&](Node root) {
            if (const auto [text, is_new] = seen.insert(text_of(root)); is_new) {
                draft_.add_text(*text);
            }
        });
    }

    std::string text_of(Node root) {
        add_authors(root, draft_.note.identifiers);
        layout_ = {};
        lay_out(root, {});
        return layout_.take();
    }

    void lay_out(Node parent, const Look& look) {
        for (const Node node : parent) {
            const auto name = local_name(node);
            if (name == "r") {
                const Node properties = child(node, {"rPr"});
                lay_out(node, look_in(properties).over(styles_.look_of(value_at(properties, {"rStyle"}))).over(look));
            } else if (name == "t") {
                add_styled(layout_, own_text(node), look);
            } else if (name == "p") {
                add_paragraph(node, look);
            } else if (name == "tc" || name == "tbl" || (name == "tr" && !child(node, {"trPr", "del"}))) {
                static const std::map<std::string_view, std::string_view> elements{
                    {"tc", "td"}, {"tr", "tr"}, {"tbl", "table"}};
                layout_.open(elements.at(name));
                lay_out(node, look);
                layout_.close(elements.at(name));
            } else if (name == "AlternateContent") { // The others say the same, for older programs.
                lay_out(node.find_child([](Node choice) { return !is_text(choice); }), look);
            } else if (!name.empty() && !is_left_out(node) && !(look.is_shown() && add_special(node))) {
                lay_out(node, look);
            }
        }
    }

    static bool is_left_out(Node node) {
        return is_named(node, {"del", "moveFrom", "tr", "pPr", "rPr", "rt"}) ||
               switch_of(child(node, {"sdtPr", "showingPlcHdr"})) == true; // "Click here to enter text"
    }

    void add_paragraph(Node paragraph, const Look& outer) {
        const Node mark = child(paragraph, {"pPr", "rPr"});
        const Look look = styles_.look_of(value_at(paragraph, {"pPr", "pStyle"})).over({.is_hidden = outer.is_hidden});
        if (local_name(paragraph.parent()) == "txbxContent") {
            layout_.open("div");
        }
        lay_out(paragraph, look);
        // Where the mark itself is deleted, the next paragraph goes on with this one.
        if (!child(mark, {"del"}) && !child(mark, {"moveFrom"})) {
            layout_.open("br");
        }
    }

    /// False if it is none of the elements that stand for text.
    bool add_special(Node node) {
        const auto name = local_name(node);
        if (name == "tab" || name == "ptab") {
            layout_.open("tab");
        } else if (name == "br" || name == "cr") {
            layout_.open("br");
        } else if (name == "noBreakHyphen") {
            layout_.add("-");
        } else if (name == "sym") {
            const auto code = QByteArrayView(attribute(node, "char")).toUShort(nullptr, 16);
            layout_.add(QString(QChar(pictured_character(attribute(node, "font"), code & 0xFFU))).toStdString());
        } else if (name == "checkBox") {
            const auto chosen = switch_of(child(node, {"checked"}));
            layout_.add(chosen.value_or(switch_of(child(node, {"default"})) == true) ? ticked_box : empty_box);
        } else if (name == "ddList") {
            add_choice(node);
        } else if (name == "footnoteReference" || name == "endnoteReference") {
            if (auto note = notes_.extract(std::string(name.substr(0, name.find('R'))) + attribute(node, "id"))) {
                cited_.push_back(std::move(note.mapped()));
            }
        } else if (name == "altChunk") {
            add_chunk(attribute(node, "id"));
        } else {
            return false;
        }
        return true;
    }

    void add_choice(Node list) {
        auto position =
            QByteArrayView(value_at(list, {child(list, {"result"}).empty() ? "default" : "result"})).toUInt();
        for (const Node entry : list) {
            if (local_name(entry) == "listEntry" && position-- == 0) {
                layout_.add(attribute(entry, "val"));
            }
        }
    }

    /// Record systems build a letter from pieces of RTF and HTML, which Word converts when it first opens it.
    void add_chunk(const std::string& id) {
        const auto found = std::ranges::find(related_, id, &OfficePackage::Relationship::id);
        if (found != related_.end() && parts_read_.insert(lower_case(found->part)).second) {
            NoteDraft chunk;
            chunk.add_attachment({found->part.contains(".htm") ? "text/html" : "text/plain",
                                  package_.bytes_of(found->part), Attachment::Coding::bytes},
                                 context_);
            layout_.add(chunk.note.text, TextLayout::Spacing::verbatim);
            layout_.open("br");
            draft_.add_details(chunk);
        }
    }

    const OfficePackage& package_;
    const BodyContext& context_;
    std::string main_;
    std::vector<OfficePackage::Relationship> related_;
    std::set<std::string> parts_read_;
    Styles styles_;
    std::map<std::string, std::string> notes_; ///< Footnotes and endnotes
    std::vector<std::string> cited_;
    TextLayout layout_;
    NoteDraft draft_;
};

} // namespace

NoteDraft read_docx(const OfficePackage& package, const BodyContext& context) {
    return WordReader(package, context).read();
}

} // namespace fcm

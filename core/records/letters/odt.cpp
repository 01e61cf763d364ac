// OpenDocument text, version 1.3. The text is what Writer shows once every change is accepted.

#include "core/records/bad_input.h"
#include "core/records/documents/symbols.h"
#include "core/records/documents/text_layout.h"
#include "core/records/documents/xml_tree.h"
#include "core/records/letters/letters.h"
#include "core/records/letters/looks.h"

namespace fcm {
namespace {

using namespace xml;

Look look_in(Node properties) {
    Look look;
    if (const auto display = attribute(properties, "display"); !display.empty()) {
        look.is_hidden = display == "none";
    }
    if (const auto line = attribute(properties, "text-line-through-style"); !line.empty()) {
        look.is_struck = line != "none";
    }
    if (const auto place = attribute(properties, "text-position"); !place.empty()) {
        look.is_raised = place.starts_with("super") || (place.front() > '0' && place.front() <= '9');
    }
    if (auto font = attribute(properties, "font-name"); !font.empty()) {
        look.font = std::move(font);
    }
    return look;
}

class WriterReader {
public:
    NoteDraft read(const OfficePackage& package) {
        if (package.has("META-INF/manifest.xml") &&
            package.bytes_of("META-INF/manifest.xml").contains("encryption-data")) {
            throw BadInput("it has a password. Save it without one.");
        }
        const auto part = [&](const char* name) { return parse(package.has(name) ? package.xml_of(name) : "<none/>"); };
        learn(part("meta.xml"));
        const auto styles = part("styles.xml");
        learn(styles);
        std::vector<std::string> footers;
        // Before the content's styles are known, since the two parts number theirs alike.
        for (std::set<std::string> seen; const Node page : child(styles.document_element(), {"master-styles"})) {
            for (const Node margin : page) {
                const auto [text, is_new] = seen.insert(text_of(margin));
                if (!is_new) {
                    continue;
                }
                if (local_name(margin).starts_with("footer")) {
                    footers.push_back(*text);
                } else {
                    draft_.add_text(*text);
                }
            }
        }
        const auto content = part("content.xml");
        const Node body = child(content.document_element(), {"body", "text"});
        if (body.empty()) {
            throw BadInput("it is OpenDocument, but not a text document.");
        }
        learn(content);
        footnotes_.clear();
        draft_.add_text(text_of(body));
        for (const Node footnote : std::exchange(footnotes_, {})) {
            draft_.add_text(text_of(footnote));
        }
        std::ranges::for_each(footers, std::bind_front(&NoteDraft::add_text, &draft_));
        return std::move(draft_);
    }

private:
    /// Styles, authors, the state of tick boxes, and which tracked changes are deletions.
    void learn(Node parent) {
        for (const Node node : parent) {
            const auto name = local_name(node);
            if (name == "style") {
                styles_.define(attribute(node, "name"), attribute(node, "parent-style-name"),
                               look_in(child(node, {"text-properties"})));
            } else if (name == "creator" || name == "initial-creator" || name == "printed-by") {
                add_author(draft_.note.identifiers, own_text(node));
            } else if (name == "checkbox") {
                boxes_[attribute(node, "id")] = attribute(node, "current-state") == "checked";
            } else if (name == "deletion") {
                deletions_.insert(attribute(parent, "id"));
            }
            learn(node);
        }
    }

    std::string text_of(Node root) {
        layout_ = {};
        open_deletions_.clear();
        if (attribute(root, "display") != "false") {
            lay_out(root, {});
        }
        return layout_.take();
    }

    void lay_out(Node parent, const Look& look) {
        static const std::map<std::string_view, std::string_view> elements{
            {"table", "table"}, {"table-row", "tr"}, {"table-cell", "td"}, {"text-box", "div"}};
        for (const Node node : parent) {
            const auto name = local_name(node);
            if (is_text(node) && open_deletions_.empty()) {
                add_styled(layout_, own_text(node), look);
            } else if (name == "p" || name == "h" || name == "span") {
                if (attribute(child(node, {"hidden-paragraph"}), "is-hidden") != "true") {
                    lay_out(node, styles_.look_of(attribute(node, "style-name")).over(look));
                    layout_.open(name == "span" ? "" : "br");
                }
            } else if (const auto element = elements.find(name); element != elements.end()) {
                layout_.open(element->second);
                lay_out(node, look);
                layout_.close(element->second);
            } else if (!is_left_out(node) && !follow_change(node) &&
                       !(look.is_shown() && open_deletions_.empty() && add_special(node))) {
                lay_out(node, look);
            }
        }
    }

    static bool is_left_out(Node node) {
        return is_named(node, {"tracked-changes", "annotation", "forms", "desc", "binary-data", "placeholder",
                               "ruby-text", "note-citation", "script", "number", "covered-table-cell"}) ||
               std::string_view(node.name()) == "svg:title" || attribute(node, "display") == "none" ||
               attribute(node, "is-hidden") == "true" || attribute(node, "showing-place-holder") == "true";
    }

    /// Deleted text is usually moved to the list of changes, but may stay in its place between two marks.
    bool follow_change(Node node) {
        const auto id = is_named(node, {"change-start", "change-end"}) ? attribute(node, "change-id") : "";
        if (open_deletions_.erase(id) == 0 && !id.empty() && deletions_.contains(id)) {
            open_deletions_.insert(id);
        }
        return !id.empty();
    }

    /// False if it is none of the elements that stand for text.
    bool add_special(Node node) {
        const auto name = local_name(node);
        if (name == "s") {
            layout_.add(" ");
        } else if (name == "tab" || name == "line-break") {
            layout_.open(name == "tab" ? "tab" : "br");
        } else if (name == "note-body") {
            footnotes_.push_back(node);
        } else if (const auto box = boxes_.find(attribute(node, "control")); name == "control" && box != boxes_.end()) {
            layout_.add(box->second ? ticked_box : empty_box);
        } else if (name == "fieldmark" && attribute(node, "type").ends_with("FORMCHECKBOX")) {
            const Node state =
                node.find_child([](Node setting) { return attribute(setting, "name") == "Checkbox_Checked"; });
            layout_.add(attribute(state, "value") == "true" ? ticked_box : empty_box);
        } else {
            return false;
        }
        return true;
    }

    Styles styles_;
    std::map<std::string, bool> boxes_;
    std::set<std::string> deletions_;
    std::set<std::string> open_deletions_;
    std::vector<Node> footnotes_;
    TextLayout layout_;
    NoteDraft draft_;
};

} // namespace

NoteDraft read_odt(const OfficePackage& package) { return WriterReader().read(package); }

} // namespace fcm

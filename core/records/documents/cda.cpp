#include "core/records/documents/cda.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/dates.h"
#include "core/records/documents/text_layout.h"

#include <QString>

#include <fmt/format.h>
#include <pugixml.hpp>

namespace fcm {
namespace {

using Kind = KnownIdentifier::Kind;
using Node = pugi::xml_node;

std::string_view local_name(Node node) {
    const std::string_view name = node.name();
    return name.substr(name.find(':') + 1);
}

bool is_named(Node node, std::initializer_list<std::string_view> names) {
    return std::ranges::contains(names, local_name(node));
}

Node child(Node node, std::initializer_list<std::string_view> path) {
    for (const auto name : path) {
        node = node.find_child([&](Node inner) { return local_name(inner) == name; });
    }
    return node;
}

/// pugixml turns any character reference into bytes, also one that stands for no character.
std::string valid(std::string_view text) {
    return QByteArrayView(text).isValidUtf8() ? std::string(text) : QString::fromUtf8(text).toStdString();
}

std::string attribute(Node node, const char* name) { return valid(trim(node.attribute(name).value())); }

bool is_text(Node node) { return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata; }

/// The text directly inside an element.
std::string own_text(Node node) {
    std::string text;
    for (const auto inner : node) {
        text += is_text(inner) ? inner.value() : "";
    }
    return valid(text);
}

std::string id_of(Node id) {
    auto extension = attribute(id, "extension");
    return extension.empty() ? attribute(id, "root") : extension;
}

/// A national number is the patient's id only where the document has no other.
std::string patient_id_of(Node role) {
    std::string best;
    for (const auto id : role) {
        if (local_name(id) == "id" && !id.attribute("nullFlavor") && !id_of(id).empty()) {
            best = id_of(id);
            if (attribute(id, "root") != "2.16.840.1.113883.4.1") {
                break;
            }
        }
    }
    return best;
}

void lay_out(Node narrative, TextLayout& layout) {
    const bool is_plain = std::ranges::all_of(narrative, is_text) && is_named(narrative, {"text"});
    for (const auto node : narrative) {
        if (is_text(node)) {
            layout.add(valid(node.value()), is_plain ? TextLayout::Spacing::keep_lines : TextLayout::Spacing::collapse);
        } else if (attribute(node, "revised") != "delete") {
            const auto name = lower_case(local_name(node));
            layout.open(name);
            lay_out(node, layout);
            layout.close(name);
        }
    }
}

void add_name(Node name, Identifiers& identifiers) {
    TextLayout parts;
    bool has_parts = false;
    for (const auto part : name) {
        has_parts = has_parts || is_named(part, {"given", "family"});
        if (is_text(part) || is_named(part, {"given", "family"})) {
            parts.add(" " + (is_text(part) ? valid(part.value()) : own_text(part)));
        }
    }
    // Organisations, places and drugs have names too.
    const auto owner = name.parent();
    if (has_parts || local_name(owner).ends_with("Person") ||
        is_named(owner, {"patient", "subject", "informationRecipient"})) {
        add_identifier(identifiers, Kind::name, parts.take());
    }
}

void add_identifiers(Node node, Identifiers& identifiers) {
    const auto name = local_name(node);
    if (name == "name") {
        add_name(node, identifiers);
    } else if (is_named(node, {"addr", "streetAddressLine", "streetName", "city", "county", "postalCode"})) {
        add_identifier(identifiers, Kind::address, own_text(node));
    } else if (name == "telecom") {
        add_contact(identifiers, attribute(node, "value"));
    } else if (name == "id" &&
               is_named(node.parent(), {"patientRole", "patient", "guardian", "assignedAuthor", "assignedEntity",
                                        "associatedEntity", "participantRole", "encompassingEncounter", "order"})) {
        add_identifier(identifiers, Kind::id, attribute(node, "extension"));
    }
}

void add_embedded(Node value, Draft& draft) {
    const auto data = own_text(value);
    if (!attribute(value, "compression").empty()) {
        draft.unread.emplace_back("Its attachment is compressed.");
    } else if (trim(data).empty()) {
        draft.unread.emplace_back("Its text is in another file, to which it only refers.");
    } else {
        using enum Attachment::Coding;
        draft.add_attachment(
            {attribute(value, "mediaType"), data, attribute(value, "representation") == "B64" ? base64 : none});
    }
}

void read_elements(Node parent, std::size_t depth, TextLayout& layout, Draft& draft) {
    for (const auto node : parent) {
        if (is_text(node)) {
            continue;
        }
        check_nesting(depth);
        // Before `lay_out`, so that it is given nothing that is nested too deep.
        const bool is_narrative = local_name(parent) == "section" && is_named(node, {"title", "text"});
        const bool is_section = local_name(node) == "section";
        layout.open(is_section ? "section" : "");
        read_elements(node, depth + 1, layout, draft);
        add_identifiers(node, draft.note.identifiers);
        if (is_narrative) {
            lay_out(node, layout);
            layout.close("div");
        } else if (local_name(node) == "text"
                       ? local_name(parent) == "nonXMLBody" ||
                             (attribute(node, "representation") == "B64" && !trim(node.child_value()).empty())
                       : local_name(node) == "value" && local_name(parent) == "observationMedia") {
            add_embedded(node, draft);
        }
    }
}

std::string hospital_of(Node document) {
    for (const auto organisation :
         {child(document, {"custodian", "assignedCustodian", "representedCustodianOrganization"}),
          child(document, {"recordTarget", "patientRole", "providerOrganization"})}) {
        if (const auto name = own_text(child(organisation, {"name"})); !trim(name).empty()) {
            return std::string(trim(name));
        }
    }
    return {};
}

} // namespace

bool looks_like_cda(std::string_view text) {
    text = trim(text);
    while (text.starts_with("<?") || text.starts_with("<!")) {
        const auto end = text.find('<', text.find(text.starts_with("<!--") ? "-->" : ">"));
        text.remove_prefix(std::min(end, text.size()));
    }
    return text.starts_with('<') && text.substr(0, text.find_first_of(" \t\r\n/>")).ends_with("ClinicalDocument");
}

Draft read_cda(std::string_view xml) {
    pugi::xml_document tree;
    const auto result =
        tree.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
    if (!result) {
        const auto line = std::ranges::count(xml.substr(0, result.offset), '\n') + 1;
        throw BadInput(fmt::format("the XML is not valid at line {}: {}.", line, lower_case(result.description())));
    }
    const auto document = tree.document_element();
    Draft embedded;
    TextLayout layout;
    read_elements(document, 1, layout, embedded);

    const auto role = child(document, {"recordTarget", "patientRole"});
    Draft draft{.unread = std::move(embedded.unread)};
    auto& note = draft.note;
    note.note_id = id_of(child(document, {"id"}));
    note.patient_id = patient_id_of(role);
    note.hospital = hospital_of(document);
    note.date = standard_date(attribute(child(document, {"effectiveTime"}), "value"));
    note.sex = sex_from(attribute(child(role, {"patient", "administrativeGenderCode"}), "code"));
    note.age = age_on(standard_date(attribute(child(role, {"patient", "birthTime"}), "value")), note.date);
    note.identifiers = std::move(embedded.note.identifiers);
    if (const auto sections = layout.take(); !sections.empty()) {
        const auto title = own_text(child(document, {"title"}));
        draft.add_text(std::string(trim(title)) + "\n\n");
        draft.add_text(sections);
    }
    draft.add_text(embedded.note.text);
    return draft;
}

} // namespace fcm

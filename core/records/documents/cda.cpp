#include "core/records/documents/cda.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/chart/cda_facts.h"
#include "core/records/dates.h"
#include "core/records/documents/text_layout.h"
#include "core/records/documents/xml_tree.h"

namespace fcm {
namespace {

using Kind = KnownIdentifier::Kind;
using namespace xml;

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

Subject subject_in(Node role) {
    Subject subject{.family_name = own_text(child(role, {"patient", "name", "family"})),
                    .birth_date = standard_date(attribute(child(role, {"patient", "birthTime"}), "value"))};
    subject.name = trim(own_text(child(role, {"patient", "name", "given"})) + " " + subject.family_name);
    const auto main = patient_id_of(role);
    for (const bool is_main : {true, false}) {
        for (const auto id : role) {
            if (local_name(id) == "id" && !id.attribute("nullFlavor") && (id_of(id) == main) == is_main) {
                subject.add_issued(id_of(id), attribute(id, "root"));
            }
        }
    }
    return subject;
}

CdaId full_id_of(Node id) { return {attribute(id, "root"), id_of(id)}; }

bool is_withdrawn(Node act) {
    const auto status = attribute(child(act, {"statusCode"}), "code");
    return status == "nullified" || status == "cancelled" || status == "obsolete";
}

void lay_out(Node narrative, TextLayout& layout) {
    const bool is_plain = std::ranges::all_of(narrative, is_text) && is_named(narrative, {"text"});
    for (const auto node : narrative) {
        if (is_text(node)) {
            layout.add(own_text(node), is_plain ? TextLayout::Spacing::keep_lines : TextLayout::Spacing::collapse);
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
            parts.add(" " + own_text(part));
        }
    }
    // Organisations, places and drugs have names too.
    const auto owner = name.parent();
    const auto role = attribute(owner.parent(), "classCode");
    const bool plays_person =
        local_name(owner) == "playingEntity" &&
        (attribute(owner, "classCode") == "PSN" ||
         std::ranges::contains(split("AGNT CAREGIVER ECON GUARD NOK PRS PAT PROV ASSIGNED CON IND", ' '), role));
    if (has_parts || plays_person || local_name(owner).ends_with("Person") ||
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

void add_embedded(Node value, const BodyContext& context, NoteDraft& draft) {
    const auto data = own_text(value);
    if (!attribute(value, "compression").empty()) {
        draft.unread.emplace_back(phrase("Its attachment is compressed."));
    } else if (trim(data).empty()) {
        draft.unread.emplace_back(phrase("Its text is in another file, to which it only refers."));
    } else {
        using enum Attachment::Coding;
        draft.add_attachment(
            {attribute(value, "mediaType"), data, attribute(value, "representation") == "B64" ? base64 : text},
            context);
    }
}

bool holds_attachment(Node node) {
    const auto parent = local_name(node.parent());
    if (local_name(node) == "text") {
        return parent == "nonXMLBody" ||
               (attribute(node, "representation") == "B64" && !trim(node.child_value()).empty());
    }
    return local_name(node) == "value" && parent == "observationMedia";
}

void read_elements(Node parent, const BodyContext& context, TextLayout& layout, NoteDraft& draft) {
    for (const auto node : parent) {
        if (is_text(node)) {
            continue;
        }
        if (local_name(node) == "confidentialityCode") { // Of the document or of any section
            draft.note.is_restricted |= is_restricting_code(attribute(node, "code"));
        }
        const bool is_narrative = local_name(parent) == "section" && is_named(node, {"title", "text"});
        const bool is_section = local_name(node) == "section";
        layout.open(is_section ? "section" : "");
        read_elements(node, context, layout, draft);
        add_identifiers(node, draft.note.identifiers);
        if (is_narrative) {
            lay_out(node, layout);
            layout.close("div");
        } else if (holds_attachment(node) && !is_withdrawn(parent)) {
            add_embedded(node, context, draft);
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

CdaDocument read_cda(std::string_view text, const BodyContext& context) {
    const auto tree = parse(text);
    const auto document = tree.document_element();
    NoteDraft embedded;
    TextLayout layout;
    read_elements(document, context, layout, embedded);

    const auto role = child(document, {"recordTarget", "patientRole"});
    CdaDocument result{.id = full_id_of(child(document, {"id"})), .is_withdrawn = is_withdrawn(document)};
    for (const auto related : document) {
        if (local_name(related) == "relatedDocument" && attribute(related, "typeCode") == "RPLC") {
            result.replaces.push_back(full_id_of(child(related, {"parentDocument", "id"})));
        }
    }
    std::erase(result.replaces, result.id);
    NoteDraft& draft = result.draft;
    draft.add_details(embedded);
    auto& note = draft.note;
    note.note_id = id_of(child(document, {"id"}));
    note.patient_id = patient_id_of(role);
    note.hospital = hospital_of(document);
    note.date = standard_date(attribute(child(document, {"effectiveTime"}), "value"));
    note.sex = sex_from(attribute(child(role, {"patient", "administrativeGenderCode"}), "code"));
    note.subject = subject_in(role);
    note.age = age_on(note.subject.birth_date, note.date);
    if (const auto sections = layout.take(); !sections.empty()) {
        const auto title = own_text(child(document, {"title"}));
        draft.add_text(std::string(trim(title)) + "\n\n");
        draft.add_text(sections);
    }
    draft.add_text(embedded.note.text);
    return result;
}

void read_cda_facts(std::string_view text, const Note& note, CodedCharts& charts) {
    add_cda_facts(parse(text).document_element(), note, charts);
}

} // namespace fcm

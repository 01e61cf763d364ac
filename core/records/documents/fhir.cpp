#include "core/records/documents/fhir.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/chart/fhir_facts.h"
#include "core/records/dates.h"
#include "core/records/documents/body.h"
#include "core/records/documents/fhir_people.h"
#include "core/records/documents/html.h"
#include "core/records/json_values.h"

#include <fmt/format.h>

namespace fcm {

using namespace fhir;

namespace fhir {

/// A note whose attachments are in other files.
struct Waiting {
    NoteDraft draft;
    std::vector<std::string> targets;
    std::map<std::string, NoteDraft> parts;
};

} // namespace fhir

namespace {

struct Entry {
    const Json* resource;
    std::string_view url;
    bool is_restricted = false; ///< By a bundle around it
};

void list_entries(const Entry& outer, std::vector<Entry>& entries) {
    if (type_of(*outer.resource) != "Bundle") {
        entries.push_back(outer);
        return;
    }
    const bool is_restricted = outer.is_restricted || has_restricting_label(*outer.resource);
    for (const auto& entry : items_at(*outer.resource, {"entry"})) {
        list_entries({&member(entry, {"resource"}), string_at(entry, {"fullUrl"}), is_restricted}, entries);
    }
}

/// Calls `visit` with the resources of each top-level object. An object that names none of `types` is
/// not parsed, and counts as one resource of no type.
void for_each_object(const ByteSource& file, const EncodingChoice& encoding, std::string_view types,
                     const std::function<void(const std::vector<Entry>&)>& visit) {
    std::vector<std::string> quoted;
    for (const auto type : split(types, ' ')) {
        quoted.push_back(fmt::format("{}\"", type));
    }
    JsonObjects objects(file, encoding.given("UTF-8")); // As FHIR requires. A choice is for its attachments.
    std::size_t row = 1;
    try {
        for (std::string source; objects.next(source); ++row) {
            const bool wanted = std::ranges::any_of(quoted, [&](const auto& type) { return source.contains(type); });
            const auto object = wanted || source.contains("Bundle\"") ? parse_json(source) : Json();
            std::vector<Entry> entries;
            list_entries({&object}, entries);
            visit(entries);
        }
    } catch (const Error&) {
        locate(file.name(), row);
    }
}

std::vector<const Json*> attachments_of(const Json& resource) {
    std::vector<const Json*> attachments;
    for (const auto& content : items_at(resource, {"content"})) {
        attachments.push_back(&member(content, {"attachment"}));
    }
    for (const auto& form : items_at(resource, {"presentedForm"})) {
        attachments.push_back(&form);
    }
    return attachments;
}

/// The days that a resource names, the one on which it was written first.
std::vector<std::string> days_of(const Json& resource) {
    std::vector<std::string> days;
    for (const auto text :
         {string_at(resource, {"content", "attachment", "creation"}), string_at(resource, {"date"}),
          string_at(resource, {"effectiveDateTime"}), string_at(resource, {"effectivePeriod", "start"}),
          string_at(resource, {"issued"}), string_at(resource, {"context", "period", "start"})}) {
        if (auto day = standard_date(text); !day.empty()) {
            days.push_back(std::move(day));
        }
    }
    return days;
}

/// A report is a copy of a document if the two share one of these: the same patient and attachment, and
/// the same day or encounter, unless one has no date. "Normal study" a year later is another note.
std::vector<std::uint64_t> fingerprints(const Json& resource, const Json& attachment) {
    const bool is_document = type_of(resource) == "DocumentReference";
    auto occasions = days_of(resource);
    if (occasions.empty()) {
        occasions.emplace_back(is_document ? "undated document" : "undated report");
    }
    occasions.emplace_back(is_document ? "undated report" : "undated document");
    const auto& encounter = is_document ? member(resource, {"context", "encounter"}) : member(resource, {"encounter"});
    if (auto target = target_of(encounter); !target.empty()) {
        occasions.push_back(id_in(target));
    }
    const auto data = string_at(attachment, {"data"});
    const auto content = std::hash<std::string_view>()(data.empty() ? string_at(attachment, {"url"}) : data);
    const auto seed = stable_hash(id_in(target_of(member(resource, {"subject"}))), content);
    std::vector<std::uint64_t> prints;
    prints.reserve(occasions.size());
    for (const auto& occasion : occasions) {
        prints.push_back(stable_hash(occasion, seed));
    }
    return prints;
}

bool is_in_error(const Json& resource) {
    return std::ranges::any_of(std::array{"status", "docStatus"}, [&](const char* key) {
        const auto status = string_at(resource, {key});
        return status == "entered-in-error" || status == "cancelled";
    });
}

/// Two servers may both have a document 1, but hardly for the same patient.
std::string key_of(std::string_view id, const Json& resource) {
    return fmt::format("{}\n{}\n{}", type_of(resource), id, id_in(target_of(member(resource, {"subject"}))));
}

std::string id_of(const Entry& entry) {
    const auto id = string_at(*entry.resource, {"id"});
    return id.empty() ? id_in(target_of_url(entry.url)) : std::string(id);
}

/// The ids of the documents that this one takes the place of.
std::vector<std::string> replaced_by(const Entry& entry) {
    std::vector<std::string> ids;
    for (const auto& relation : items_at(*entry.resource, {"relatesTo"})) {
        for (const auto* key : {"target", "targetReference"}) {
            auto id = id_in(target_of(member(relation, {key})));
            if (string_at(relation, {"code"}) == "replaces" && !id.empty() && id != id_of(entry)) {
                ids.push_back(std::move(id));
            }
        }
    }
    return ids;
}

/// Narrative that was generated from the resource's other elements adds nothing to them.
bool has_own_narrative(const Json& resource) {
    const auto status = string_at(resource, {"text", "status"});
    return status == "additional" || status == "extensions";
}

void add_narrative(const Json& holder, NoteDraft& draft) {
    draft.add_text(html_to_text(string_at(holder, {"text", "div"}), draft.note.identifiers));
}

void add_sections(const Json& parent, NoteDraft& draft) {
    for (const auto& section : items_at(parent, {"section"})) {
        draft.add_text(string_at(section, {"title"}));
        add_narrative(section, draft);
        add_sections(section, draft);
    }
}

using Binaries = std::unordered_map<std::string, const Json*>;

std::string format_of(const Json& attachment) {
    const auto type = string_at(attachment, {"contentType"});
    return lower_case(trim(type.substr(0, type.find(';'))));
}

NoteDraft part_of(const Json& attachment, const BodyContext& context) {
    NoteDraft part;
    part.add_attachment({std::string(string_at(attachment, {"contentType"})), string_at(attachment, {"data"})},
                        context);
    part.note.is_restricted |= has_restricting_label(attachment);
    return part;
}

/// Several attachments are one note in several formats, or its pages. Plain text is preferred. Returns the targets of
/// those that are in other files, unless the others have the note.
std::vector<std::string> add_attachments(std::vector<const Json*> attachments, const Binaries& binaries,
                                         const BodyContext& context, NoteDraft& draft) {
    std::ranges::stable_partition(attachments, [](const Json* item) { return format_of(*item) == "text/plain"; });
    std::optional<std::string> format;
    std::set<const Json*> used;
    std::vector<const Json*> elsewhere;
    for (const auto* attachment : attachments) {
        const auto url = string_at(*attachment, {"url"});
        const auto binary = binaries.find(target_of_url(url));
        const bool has_data = !string_at(*attachment, {"data"}).empty();
        const auto* source = has_data || binary == binaries.end() ? attachment : binary->second;
        if (!used.insert(source).second) {
            continue;
        }
        if (string_at(*source, {"data"}).empty() && !url.empty()) {
            elsewhere.push_back(attachment);
            continue;
        }
        const bool is_other_format = format.value_or(format_of(*source)) != format_of(*source);
        // Another format is read only for its people, which is not worth an OCR.
        NoteDraft part = part_of(*source, is_other_format ? BodyContext{context.encoding} : context);
        if (is_other_format) {
            part.unread.clear();
        } else if (!part.note.text.empty()) {
            format = format_of(*source);
            draft.add_text(part.note.text);
        }
        draft.add_details(part);
    }
    std::vector<std::string> targets;
    for (const auto* attachment : elsewhere) {
        if (format.value_or(format_of(*elsewhere.front())) == format_of(*attachment)) {
            targets.push_back(target_of_url(string_at(*attachment, {"url"})));
        }
    }
    return targets;
}

void deliver_waiting(Waiting& waiting, const NoteSink& sink) {
    for (const auto& target : waiting.targets) {
        if (const auto part = waiting.parts.find(target); part != waiting.parts.end()) {
            waiting.draft.add_text(part->second.note.text);
            waiting.draft.add_details(part->second);
        } else {
            waiting.draft.unread.emplace_back(phrase("Its attachment is in another file, to which it only refers."));
        }
    }
    deliver_draft(std::move(waiting.draft), sink);
}

/// A report without any of these is a panel of results, whose values are in Observations.
bool is_note(const Json& resource) {
    const auto type = type_of(resource);
    return type == "DocumentReference" || type == "Composition" ||
           (type == "DiagnosticReport" &&
            (!attachments_of(resource).empty() || !string_at(resource, {"conclusion"}).empty() ||
             has_own_narrative(resource)));
}

bool is_copy(const Json& resource, const std::unordered_set<std::uint64_t>& documents) {
    return type_of(resource) == "DiagnosticReport" &&
           std::ranges::any_of(attachments_of(resource), [&](const Json* attachment) {
               return std::ranges::any_of(fingerprints(resource, *attachment),
                                          [&](std::uint64_t print) { return documents.contains(print); });
           });
}

/// With no `context`, only what the note is, and not what it says.
Waiting draft_of(const Entry& entry, const People& outer, Binaries& binaries, const BodyContext* context) {
    const auto& resource = *entry.resource;
    People people(&outer);
    std::vector<std::string> local_urls;
    for (const auto& contained : items_at(resource, {"contained"})) {
        const auto& url = local_urls.emplace_back("#" + std::string(string_at(contained, {"id"})));
        people.add(contained, url);
        binaries[url] = &contained;
    }
    Waiting result;
    NoteDraft& draft = result.draft;
    const auto days = days_of(resource);
    draft.note.note_id = id_of(entry);
    draft.note.date = days.empty() ? std::string() : days.front();
    draft.note.is_restricted = entry.is_restricted || has_restricting_label(resource);
    people.describe(resource, draft.note);
    if (context != nullptr) {
        result.targets = add_attachments(attachments_of(resource), binaries, *context, draft);
        if (draft.note.text.empty() && result.targets.empty() && has_own_narrative(resource)) {
            add_narrative(resource, draft);
        }
        const bool has_attachment = !attachments_of(resource).empty() && !draft.note.text.empty();
        add_sections(resource, draft);
        const auto conclusion = plain_text(std::string(string_at(resource, {"conclusion"})), draft.note.identifiers);
        if (!has_attachment && !draft.note.text.contains(conclusion)) {
            draft.add_text(conclusion);
        }
    }
    for (const auto& url : local_urls) {
        binaries.erase(url);
    }
    return result;
}

std::string target_of_binary(const Json& binary) { return "Binary/" + std::string(string_at(binary, {"id"})); }

Binaries binaries_in(const std::vector<Entry>& entries) {
    Binaries binaries;
    for (const Entry& entry : entries) {
        if (type_of(*entry.resource) == "Binary") {
            binaries[target_of_url(entry.url)] = binaries[target_of_binary(*entry.resource)] = entry.resource;
        }
    }
    binaries.erase("");
    return binaries;
}

void report_not_standing(const Json& resource, const Note& note, const NoteSink& sink) {
    report_skipped(sink, note.origin,
                   is_in_error(resource) ? "It is marked as entered in error, or cancelled."
                                         : "Another resource withdraws or replaces it.");
    report_withdrawn(sink, note, note.note_id);
}

/// Whether it holds what the records of other files refer to, and so is of use without a note.
bool serves_other_files(const ByteSource& file, const NoteSink& sink) {
    const auto start = file.head().substr(0, 256);
    return start.contains("\"Binary\"") || (sink.charts != nullptr && start.contains("\"Medication\""));
}

} // namespace

struct FhirReader::Survey {
    People people;
    Medications medications;
    std::unordered_set<std::uint64_t> documents; ///< See `fingerprints`
    std::unordered_set<std::string> withdrawn;   ///< See `key_of`
    /// A hash of each Binary's data, by its target, or 0 if two that differ have one id.
    std::unordered_map<std::string, std::uint64_t> binaries;
    std::unordered_multimap<std::string, std::shared_ptr<Waiting>> waiting; ///< By the target of a Binary

    void add(const Entry& entry);
    /// Holds the note back for each of its Binaries that some file has.
    void await_binaries(const std::shared_ptr<Waiting>& note);
};

void FhirReader::Survey::add(const Entry& entry) {
    const Json& resource = *entry.resource;
    people.add(resource, entry.url);
    medications.add(resource, entry.url);
    if (type_of(resource) == "Binary") {
        const auto hash = std::hash<std::string_view>()(string_at(resource, {"data"}));
        auto& known = binaries.try_emplace(target_of_binary(resource), hash).first->second;
        if (known != hash) {
            known = 0;
        }
    }
    if (is_in_error(resource)) {
        if (const auto id = id_of(entry); !id.empty()) {
            withdrawn.insert(key_of(id, resource));
        }
        return;
    }
    for (const auto& id : replaced_by(entry)) {
        withdrawn.insert(key_of(id, resource));
    }
    if (type_of(resource) == "DocumentReference") {
        for (const auto* attachment : attachments_of(resource)) {
            for (const auto print : fingerprints(resource, *attachment)) {
                documents.insert(print);
            }
        }
    }
}

void FhirReader::Survey::await_binaries(const std::shared_ptr<Waiting>& note) {
    for (const auto& target : note->targets | std::ranges::to<std::set>()) {
        if (const auto found = binaries.find(target); found != binaries.end() && found->second != 0) {
            waiting.emplace(target, note);
        }
    }
}

FhirReader::FhirReader() : survey_(std::make_unique<Survey>()) {}

FhirReader::~FhirReader() = default;

void FhirReader::survey(const ByteSource& file, const EncodingChoice& encoding) {
    constexpr auto types =
        "Patient Practitioner PractitionerRole RelatedPerson Organization Encounter DocumentReference "
        "Binary Medication entered-in-error cancelled replaces";
    for_each_object(file, encoding, types, [&](const std::vector<Entry>& entries) {
        for (const Entry& entry : entries) {
            survey_->add(entry);
        }
    });
}

void FhirReader::read_notes(const ByteSource& file, const BodyContext& context, const NoteSink& sink) {
    std::size_t number = 0;
    bool has_records = false;
    const auto read = [&](const Entry& entry, const People& people, Binaries& binaries) {
        const Json& resource = *entry.resource;
        const bool stands = !is_in_error(resource) && !survey_->withdrawn.contains(key_of(id_of(entry), resource));
        if (stands && is_copy(resource, survey_->documents)) {
            return;
        }
        auto waiting = std::make_shared<Waiting>(draft_of(entry, people, binaries, stands ? &context : nullptr));
        Note& note = waiting->draft.note;
        note.origin = origin_of(file.name(), number);
        if (!stands) {
            report_not_standing(resource, note, sink);
            return;
        }
        for (auto& id : replaced_by(entry)) {
            report_withdrawn(sink, note, std::move(id));
        }
        survey_->await_binaries(waiting);
        if (waiting.use_count() == 1) {
            deliver_waiting(*waiting, sink);
        }
    };
    std::string types = "DocumentReference DiagnosticReport Composition";
    if (sink.charts != nullptr) {
        types += fmt::format(" {}", fact_types);
    }
    for_each_object(file, context.encoding, types, [&](const auto& entries) {
        Medications medications(&survey_->medications);
        People bundle(&survey_->people); // Its own "Patient/1" comes before that of another bundle.
        for (const Entry& entry : entries) {
            bundle.add(*entry.resource, entry.url);
            medications.add(*entry.resource, entry.url);
        }
        Binaries binaries = binaries_in(entries);
        bundle.share_names();
        for (const Entry& entry : entries) {
            ++number;
            if (is_note(*entry.resource)) {
                has_records = true;
                read(entry, bundle, binaries);
            } else if (sink.charts != nullptr) {
                has_records |=
                    add_facts(*entry.resource, {bundle, medications, entry.url, entry.is_restricted}, *sink.charts);
            }
        }
    });
    if (!has_records && !serves_other_files(file, sink)) {
        report_skipped(sink, file.name(), "It holds FHIR resources, but no note.");
    }
}

bool FhirReader::awaits_binaries() const { return !survey_->waiting.empty(); }

void FhirReader::read_binaries(const ByteSource& file, const BodyContext& context, const NoteSink& sink) {
    for_each_object(file, context.encoding, "Binary", [&](const std::vector<Entry>& entries) {
        for (const Entry& entry : entries) {
            const auto target = type_of(*entry.resource) == "Binary" ? target_of_binary(*entry.resource) : "";
            while (const auto found = survey_->waiting.extract(target)) {
                found.mapped()->parts[target] = part_of(*entry.resource, context);
                if (found.mapped().use_count() == 1) {
                    deliver_waiting(*found.mapped(), sink);
                }
            }
        }
    });
}

void FhirReader::finish(const NoteSink& sink) {
    while (awaits_binaries()) {
        if (const auto left = survey_->waiting.extract(survey_->waiting.begin()); left.mapped().use_count() == 1) {
            deliver_waiting(*left.mapped(), sink);
        }
    }
}

} // namespace fcm

#include "core/records/documents/fhir.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/dates.h"
#include "core/records/documents/body.h"
#include "core/records/documents/fhir_people.h"
#include "core/records/documents/html.h"
#include "core/records/json_values.h"

#include <fmt/format.h>

namespace fcm {

using namespace fhir;

struct FhirReader::Survey {
    People people;
    std::unordered_set<std::uint64_t> documents; ///< See `fingerprints`
};

namespace {

struct Entry {
    const Json* resource;
    std::string_view url;
};

void list_entries(const Json& resource, std::string_view url, std::vector<Entry>& entries) {
    if (type_of(resource) != "Bundle") {
        entries.push_back({&resource, url});
        return;
    }
    for (const auto& entry : items_at(resource, {"entry"})) {
        list_entries(member(entry, {"resource"}), string_at(entry, {"fullUrl"}), entries);
    }
}

/// Calls `visit` with the resources of each top-level object. An object that names none of `types` is
/// not parsed, and counts as one resource of no type.
void for_each_object(const ByteSource& file, const std::string& encoding, std::string_view types,
                     const std::function<void(const std::vector<Entry>&)>& visit) {
    std::vector<std::string> quoted;
    for (const auto type : split(types, ' ')) {
        quoted.push_back(fmt::format("{}\"", type));
    }
    JsonObjects objects(file, encoding);
    std::size_t row = 1;
    try {
        for (std::string source; objects.next(source); ++row) {
            const bool wanted = std::ranges::any_of(quoted, [&](const auto& type) { return source.contains(type); });
            const auto object = wanted || source.contains("Bundle\"") ? parse_json(source) : Json();
            std::vector<Entry> entries;
            list_entries(object, {}, entries);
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
    return string_at(resource, {"status"}) == "entered-in-error" ||
           string_at(resource, {"docStatus"}) == "entered-in-error";
}

void add_sections(const Json& parent, Draft& draft) {
    for (const auto& section : items_at(parent, {"section"})) {
        draft.add_text(string_at(section, {"title"}));
        draft.add_text(html_to_text(string_at(section, {"text", "div"})));
        add_sections(section, draft);
    }
}

using Binaries = std::unordered_map<std::string, const Json*>;

/// Several attachments are one note in several formats, or its pages. Plain text is preferred.
void add_attachments(std::vector<const Json*> attachments, const Binaries& binaries, Draft& draft) {
    const auto type_in = [](const Json* attachment) {
        const auto type = string_at(*attachment, {"contentType"});
        return lower_case(trim(type.substr(0, type.find(';'))));
    };
    std::ranges::stable_partition(attachments, [&](const Json* item) { return type_in(item) == "text/plain"; });
    std::optional<std::string> format;
    std::set<const Json*> used;
    for (const auto* attachment : attachments) {
        const auto binary = binaries.find(target_of_url(string_at(*attachment, {"url"})));
        const bool has_data = !string_at(*attachment, {"data"}).empty();
        const auto* source = has_data || binary == binaries.end() ? attachment : binary->second;
        const auto data = string_at(*source, {"data"});
        if (!used.insert(source).second) {
            continue;
        }
        if (data.empty() && !string_at(*attachment, {"url"}).empty()) {
            draft.unread.emplace_back("Its attachment is in another file, to which it only refers.");
            continue;
        }
        Draft part;
        const bool readable = part.add_attachment({std::string(string_at(*source, {"contentType"})), data});
        if (readable && !part.note.text.empty() && format.value_or(type_in(source)) == type_in(source)) {
            format = type_in(source);
            draft.add_text(part.note.text);
        }
        std::ranges::move(part.note.identifiers, std::back_inserter(draft.note.identifiers));
        std::ranges::move(part.unread, std::back_inserter(draft.unread));
    }
}

/// A report without either is a panel of results, whose values are in Observations.
bool is_note(const Json& resource) {
    const auto type = type_of(resource);
    return type == "DocumentReference" || type == "Composition" ||
           (type == "DiagnosticReport" &&
            (!attachments_of(resource).empty() || !string_at(resource, {"conclusion"}).empty()));
}

bool is_copy(const Json& resource, const std::unordered_set<std::uint64_t>& documents) {
    return type_of(resource) == "DiagnosticReport" &&
           std::ranges::any_of(attachments_of(resource), [&](const Json* attachment) {
               return std::ranges::any_of(fingerprints(resource, *attachment),
                                          [&](std::uint64_t print) { return documents.contains(print); });
           });
}

Draft draft_of(const Entry& entry, const People& outer, Binaries& binaries) {
    const auto& resource = *entry.resource;
    People people(&outer);
    std::vector<std::string> local_urls;
    for (const auto& contained : items_at(resource, {"contained"})) {
        const auto& url = local_urls.emplace_back("#" + std::string(string_at(contained, {"id"})));
        people.add(contained, url);
        binaries[url] = &contained;
    }
    Draft draft;
    const auto id = string_at(resource, {"id"});
    const auto days = days_of(resource);
    draft.note.note_id = id.empty() ? id_in(target_of_url(entry.url)) : std::string(id);
    draft.note.date = days.empty() ? std::string() : days.front();
    people.describe(resource, draft.note);
    add_attachments(attachments_of(resource), binaries, draft);
    add_sections(resource, draft);
    if (draft.note.text.empty()) {
        draft.add_text(plain_text(std::string(string_at(resource, {"conclusion"}))));
    }
    for (const auto& url : local_urls) {
        binaries.erase(url);
    }
    return draft;
}

} // namespace

FhirReader::FhirReader(std::string encoding) : survey_(std::make_unique<Survey>()), encoding_(std::move(encoding)) {}

FhirReader::~FhirReader() = default;

void FhirReader::survey(const ByteSource& file) {
    constexpr auto types =
        "Patient Practitioner PractitionerRole RelatedPerson Organization Encounter DocumentReference";
    for_each_object(file, encoding_, types, [&](const std::vector<Entry>& entries) {
        for (const auto& [resource, url] : entries) {
            survey_->people.add(*resource, url);
            if (type_of(*resource) != "DocumentReference" || is_in_error(*resource)) {
                continue;
            }
            for (const auto* attachment : attachments_of(*resource)) {
                const auto prints = fingerprints(*resource, *attachment);
                survey_->documents.insert(prints.begin(), prints.end());
            }
        }
    });
}

void FhirReader::read_notes(const ByteSource& file, const NoteSink& sink) const {
    std::size_t number = 0;
    bool has_notes = false;
    for_each_object(file, encoding_, "DocumentReference DiagnosticReport Composition", [&](const auto& entries) {
        People bundle(&survey_->people); // Its own "Patient/1" comes before that of another bundle.
        Binaries binaries;
        for (const auto& [resource, url] : entries) {
            bundle.add(*resource, url);
            if (type_of(*resource) == "Binary") {
                binaries[target_of_url(url)] = resource;
                binaries["Binary/" + std::string(string_at(*resource, {"id"}))] = resource;
            }
        }
        binaries.erase("");
        bundle.share_names();
        for (const Entry& entry : entries) {
            ++number;
            if (!is_note(*entry.resource)) {
                continue;
            }
            has_notes = true;
            if (is_in_error(*entry.resource)) {
                report_skipped(sink, origin_of(file.name(), number), "It is marked as entered in error.");
            } else if (!is_copy(*entry.resource, survey_->documents)) {
                auto draft = draft_of(entry, bundle, binaries);
                draft.note.origin = origin_of(file.name(), number);
                deliver_draft(std::move(draft), sink);
            }
        }
    });
    if (!has_notes) {
        report_skipped(sink, file.name(), "It holds FHIR resources, but no note.");
    }
}

} // namespace fcm

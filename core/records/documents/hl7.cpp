#include "core/records/documents/hl7.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/dates.h"
#include "core/records/documents/body.h"
#include "core/records/documents/hl7_people.h"
#include "core/records/documents/rtf.h"

#include <fmt/format.h>

namespace fcm {
namespace {

using Segments = std::span<const Hl7Segment>;

struct Place {
    std::string_view segment;
    std::size_t field;
};

/// The first of the places that has a value.
std::string first_value(Segments segments, std::initializer_list<Place> places) {
    for (const auto& [name, field] : places) {
        const auto found = std::ranges::find(segments, name, &Hl7Segment::name);
        if (auto value = found == segments.end() ? std::string() : found->value(field); !value.empty()) {
            return value;
        }
    }
    return {};
}

std::string label_of(const Hl7Segment& result) {
    auto label = result.value(3, 2);
    return label.empty() ? result.value(3) : label;
}

std::string code_of(const Hl7Segment& result) {
    const auto code = result.value(3); // Radiology systems add "&IMP" to it for the impression.
    return code.empty() ? result.value(3, 2) : std::string(hl7_piece(result.field(3), result.marks.component, 1));
}

/// A field of text, with a line for each repetition. Senders rarely escape "^" and "&" in prose.
std::string lines_of(const Hl7Segment& segment, std::size_t field) {
    const auto raw = segment.field(field);
    if (looks_like_rtf(raw) && !raw.contains("\\E\\")) {
        return std::string(raw);
    }
    std::vector<std::string> lines;
    for (const auto line : split(raw, segment.marks.repeat)) {
        lines.push_back(segment.marks.unescaped(line));
    }
    return join(lines, "\n");
}

/// A number with its unit, or the words for a code.
std::string measured_value(const Hl7Segment& result, std::string_view type) {
    const auto& marks = result.marks;
    std::vector<std::string> values;
    for (const auto raw : split(result.field(5), marks.repeat)) {
        auto value = marks.part(raw, type.starts_with('C') && !marks.part(raw, 2).empty() ? 2 : 1);
        if (type == "SN") {
            value += marks.part(raw, 2) + marks.part(raw, 3) + marks.part(raw, 4);
        }
        values.push_back(std::move(value));
    }
    std::erase(values, "");
    return values.empty() ? std::string() : std::string(trim(join(values, ", ") + " " + result.value(6)));
}

bool is_prose(std::string_view type) { return type == "TX" || type == "FT" || type == "ST" || type.empty(); }

/// Whether an OBX goes on with the text or the attachment of the one before.
bool continues(const Hl7Segment& before, const Hl7Segment& result) {
    const auto type = before.value(2);
    if (result.name() != "OBX" || result.value(2) != type || code_of(result) != code_of(before) ||
        result.value(11) != before.value(11)) {
        return false;
    }
    return is_prose(type) || (type == "ED" && result.field(4) == before.field(4) &&
                              result.value(5, 3) == before.value(5, 3) && !before.field(5).ends_with('='));
}

void add_encapsulated(Segments run, Draft& draft) {
    using enum Attachment::Coding;
    const auto& first = run.front();
    const auto coding = lower_case(first.value(5, 4));
    std::string data;
    for (const auto& result : run) {
        const auto raw = hl7_piece(result.field(5), result.marks.component, 5);
        data += looks_like_rtf(raw) && !raw.contains("\\E\\") ? std::string(raw) : result.marks.unescaped(raw);
    }
    const auto family = lower_case(first.value(5, 2));
    const auto type = (family == "im" ? "image" : family == "au" ? "audio" : family) + "/" + first.value(5, 3);
    draft.add_attachment({type, data, coding == "base64" ? base64 : coding == "hex" ? hex : none});
}

void add_results(Segments run, bool needs_label, Draft& draft) {
    const auto& first = run.front();
    const auto type = first.value(2);
    const auto label = label_of(first).empty() ? std::string() : label_of(first) + ": ";
    if (const auto status = first.value(11); status == "W" || status == "D") {
        draft.unread.emplace_back("One of its results is marked as wrong or deleted.");
    } else if (type == "ED") {
        add_encapsulated(run, draft);
    } else if (type == "RP") {
        draft.unread.emplace_back("One of its results is in another file, to which it only refers.");
    } else if (is_prose(type)) {
        std::vector<std::string> lines;
        for (const auto& result : run) {
            lines.push_back(lines_of(result, 5));
        }
        const auto text = plain_text(join(lines, "\n"));
        draft.add_text(needs_label && !trim(text).empty() ? label + text : text);
    } else if (type == "HD" || type == "EI" || type == "CX") {
        add_identifier(draft.note.identifiers, KnownIdentifier::Kind::id, first.value(5));
    } else if (const auto value = measured_value(first, type); !value.empty()) {
        draft.add_text(label + value);
    }
}

void add_body(Segments segments, Draft& draft) {
    std::set<std::string> codes; // A report under one code is plain text; under several, each is a heading.
    for (const auto& segment : segments) {
        if (segment.name() == "OBX" && segment.value(2) != "ED" && segment.value(2) != "RP") {
            codes.insert(code_of(segment));
        }
    }
    for (std::size_t at = 0, end = 0; at < segments.size(); at = end) {
        const auto& segment = segments[at];
        end = at + 1;
        if (segment.name() == "NTE") {
            draft.add_text(plain_text(lines_of(segment, 3)));
        } else if (segment.name() == "OBX") {
            while (end < segments.size() && continues(segments[end - 1], segments[end])) {
                ++end;
            }
            add_results(segments.subspan(at, end - at), codes.size() > 1, draft);
        }
    }
}

/// Cuts before each segment that `starts` accepts. The first part may be empty.
std::vector<Segments> cut(Segments segments, const std::function<bool(const Hl7Segment&)>& starts) {
    std::vector<Segments> parts;
    std::size_t start = 0;
    for (std::size_t at = 0; at < segments.size(); ++at) {
        if (starts(segments[at])) {
            parts.push_back(segments.subspan(start, at - start));
            start = at;
        }
    }
    parts.push_back(segments.subspan(start));
    return parts;
}

class Hl7Notes {
public:
    Hl7Notes(const std::string& file, const NoteSink& sink) : file_(file), sink_(sink) {}

    void read(const Hl7Message& message) {
        const auto& header = message.front();
        const auto type = header.value(9);
        ids_.clear();
        if (type != "MDM" && type != "ORU") {
            report_skipped(sink_, next_origin(), "Only MDM and ORU messages hold notes.");
            return;
        }
        if (header.value(9, 2) == "T11" || first_value(message, {{"TXA", 19}}) == "CA") {
            report_skipped(sink_, next_origin(), "It cancels a document.");
            return;
        }
        const auto patients = cut(message, [](const Hl7Segment& segment) { return segment.name() == "PID"; });
        Note shared{.note_id = header.value(10), .hospital = header.value(4), .date = standard_date(header.value(7))};
        add_people(patients.front(), shared);
        for (const auto patient : std::span(patients).subspan(patients.size() > 1 ? 1 : 0)) {
            read_patient(patient, type == "ORU", shared);
        }
    }

private:
    std::string next_origin() { return origin_of(file_, ++count_); }

    static void add_people(Segments segments, Note& note) {
        for (const auto& segment : segments) {
            add_hl7_identifiers(segment, note.identifiers);
        }
        settle_identifiers(note.identifiers);
    }

    void read_patient(Segments segments, bool has_orders, Note shared) {
        bool awaits_request = false; // An order starts with ORC, or with OBR alone.
        const auto orders = cut(segments, [&](const Hl7Segment& segment) {
            const bool is_part = has_orders && (segment.name() == "ORC" || segment.name() == "OBR");
            return is_part && !(std::exchange(awaits_request, segment.name() == "ORC") && segment.name() == "OBR");
        });
        const auto details = orders.front();
        shared.patient_id = first_value(details, {{"PID", 3}, {"PID", 2}, {"PID", 4}});
        shared.sex = sex_from(first_value(details, {{"PID", 8}}));
        const auto birth = standard_date(first_value(details, {{"PID", 7}}));
        add_people(details, shared);
        for (std::size_t i = orders.size() > 1 ? 1 : 0; i < orders.size(); ++i) {
            Draft draft{shared};
            if (i == 1) { // Comments on the patient go with the first order.
                add_body(details, draft);
            }
            describe(orders[i], draft.note);
            draft.note.age = age_on(birth, draft.note.date);
            add_body(orders[i], draft);
            deliver_draft(std::move(draft), sink_);
        }
    }

    void describe(Segments order, Note& note) {
        add_people(order, note);
        if (auto id = first_value(order, {{"TXA", 12}, {"OBR", 3}, {"OBR", 2}}); !id.empty()) {
            note.note_id = std::move(id);
        }
        if (const auto uses = ++ids_[note.note_id]; uses > 1 && !note.note_id.empty()) {
            note.note_id += fmt::format("-{}", uses); // The tests of one specimen share its number.
        }
        const auto written = first_value(order, {{"TXA", 6}, {"TXA", 4}, {"OBR", 7}, {"OBR", 22}, {"OBX", 14}});
        if (auto date = standard_date(written); !date.empty()) {
            note.date = std::move(date);
        }
        note.origin = next_origin();
    }

    const std::string& file_;
    const NoteSink& sink_;
    std::size_t count_ = 0;
    std::map<std::string, std::size_t> ids_;
};

} // namespace

void read_hl7_notes(const ByteSource& file, const ReadOptions& options, const NoteSink& sink) {
    Hl7Messages messages(file, options.encoding);
    Hl7Notes notes(file.name(), sink);
    std::size_t number = 1;
    try {
        for (Hl7Message message; messages.next(message); ++number) {
            notes.read(message);
        }
    } catch (const Error&) {
        locate(file.name(), number, "message");
    }
    if (number == 1) {
        report_skipped(sink, file.name(), "It holds no HL7 message.");
    }
}

} // namespace fcm

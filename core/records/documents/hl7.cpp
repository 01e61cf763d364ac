#include "core/records/documents/hl7.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/chart/hl7_facts.h"
#include "core/records/dates.h"
#include "core/records/documents/hl7_people.h"
#include "core/records/documents/rtf.h"

#include <fmt/format.h>

namespace fcm {
namespace {

using Segments = Hl7Segments;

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
    return joined_lines(lines);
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

/// Whether an OBX or NTE goes on with the text or the attachment of the one before.
bool continues(const Hl7Segment& before, const Hl7Segment& result) {
    if (before.name() == "NTE") {
        return result.name() == "NTE";
    }
    const auto type = before.value(2);
    if (result.name() != "OBX" || result.value(2) != type || code_of(result) != code_of(before) ||
        result.value(11) != before.value(11)) {
        return false;
    }
    return is_prose(type) || (type == "ED" && result.field(4) == before.field(4) &&
                              result.value(5, 3) == before.value(5, 3) && !before.field(5).ends_with('='));
}

/// As MIME calls it.
std::string media_family(const std::string& family) {
    if (family == "im") {
        return "image";
    }
    return family == "au" ? "audio" : family;
}

void add_encapsulated(Segments run, const BodyContext& context, NoteDraft& draft) {
    using enum Attachment::Coding;
    const auto& first = run.front();
    const auto coding = lower_case(first.value(5, 4));
    std::string data;
    for (const auto& result : run) {
        const auto raw = hl7_piece(result.field(5), result.marks.component, 5);
        data += looks_like_rtf(raw) && !raw.contains("\\E\\") ? std::string(raw) : result.marks.unescaped(raw);
    }
    const auto type = media_family(lower_case(first.value(5, 2))) + "/" + first.value(5, 3);
    static const std::map<std::string, Attachment::Coding> codings{{"base64", base64}, {"hex", hex}};
    draft.add_attachment({type, data, codings.contains(coding) ? codings.at(coding) : text}, context);
}

/// RTF may run over several segments. It may also follow plain lines.
std::string text_of(Segments run, std::size_t field, Identifiers& identifiers) {
    std::vector<std::string> lines;
    for (const auto& segment : run) {
        lines.push_back(lines_of(segment, field));
    }
    const auto rtf = std::ranges::find_if(lines, looks_like_rtf);
    const auto before = plain_text(joined_lines({lines.begin(), rtf}), identifiers);
    const auto after = plain_text(joined_lines({rtf, lines.end()}), identifiers);
    return before.empty() || after.empty() ? before + after : before + '\n' + after;
}

void add_results(Segments run, bool needs_label, const BodyContext& context, NoteDraft& draft) {
    const auto& first = run.front();
    const auto type = first.value(2);
    const auto label = label_of(first).empty() ? std::string() : label_of(first) + ": ";
    if (type == "ED") {
        add_encapsulated(run, context, draft);
    } else if (type == "RP") {
        draft.unread.emplace_back(phrase("One of its results is in another file, to which it only refers."));
    } else if (is_prose(type)) {
        const auto text = text_of(run, 5, draft.note.identifiers);
        draft.add_text(needs_label && !trim(text).empty() ? label + text : text);
    } else if (const auto value = measured_value(first, type); !value.empty() && !is_personal_value(type)) {
        draft.add_text(label + value);
    }
}

/// Returns false if it has results, and none of them stands.
bool add_body(Segments segments, const std::function<bool(const Hl7Segment&)>& stands, const BodyContext& context,
              NoteDraft& draft) {
    std::set<std::string> codes; // A report under one code is plain text; under several, each is a heading.
    std::vector<Hl7Segment> kept;
    bool is_dropping = false;
    std::size_t dropped = 0;
    for (const auto& segment : segments) {
        // A comment goes with the result before it.
        is_dropping = segment.name() == "OBX" ? !stands(segment) : is_dropping && segment.name() == "NTE";
        if (is_dropping) {
            ++dropped;
            continue;
        }
        kept.push_back(segment);
        if (segment.name() == "OBX" && segment.value(2) != "ED" && segment.value(2) != "RP") {
            codes.insert(code_of(segment));
        }
    }
    if (dropped > 0) {
        draft.unread.emplace_back(phrase("One of its results is marked as wrong or deleted, or has been replaced."));
        if (!std::ranges::contains(kept, "OBX", &Hl7Segment::name)) {
            return false;
        }
    }
    for (auto start = kept.begin(), end = start; start != kept.end(); start = end) {
        if (start->name() != "NTE" && start->name() != "OBX") {
            ++end;
            continue;
        }
        end = std::adjacent_find(start, kept.end(), std::not_fn(continues));
        end += end == kept.end() ? 0 : 1;
        if (start->name() == "NTE") {
            draft.add_text(text_of({start, end}, 3, draft.note.identifiers));
        } else {
            add_results({start, end}, codes.size() > 1, context, draft);
        }
    }
    return true;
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

/// One patient's part of a message.
struct PatientPart {
    Segments details;
    std::vector<Segments> reports; ///< The details themselves, unless the message has orders
};

/// What comes before the first PID goes to `preamble`.
std::vector<PatientPart> patients_in(const Hl7Message& message, Segments& preamble) {
    const bool has_orders = message.front().value(9) == "ORU";
    const auto patients = cut(message, [](const Hl7Segment& segment) { return segment.name() == "PID"; });
    preamble = patients.front();
    std::vector<PatientPart> parts;
    for (const auto patient : std::span(patients).subspan(patients.size() > 1 ? 1 : 0)) {
        bool awaits_request = false; // An order starts with ORC, or with OBR alone.
        const auto orders = cut(patient, [&](const Hl7Segment& segment) {
            const bool is_part = has_orders && (segment.name() == "ORC" || segment.name() == "OBR");
            return is_part && !(std::exchange(awaits_request, segment.name() == "ORC") && segment.name() == "OBR");
        });
        parts.push_back({orders.front(), {orders.begin() + (orders.size() > 1 ? 1 : 0), orders.end()}});
    }
    return parts;
}

bool holds_notes(const Hl7Message& message) {
    return message.front().value(9) == "MDM" || message.front().value(9) == "ORU";
}

/// Returns how many there were.
std::size_t for_each_message(const ByteSource& file, const EncodingChoice& encoding,
                             const std::function<void(const Hl7Message&, std::size_t)>& visit) {
    Hl7Messages messages(file, encoding);
    std::size_t number = 1;
    try {
        for (Hl7Message message; messages.next(message); ++number) {
            visit(message, number);
        }
    } catch (const Error&) {
        locate(file.name(), number, "message");
    }
    return number - 1;
}

/// The ids that a merge of two patients takes out of use. Other events with an MRG move a visit or an account.
Subject retired_in(const Hl7Message& message, Segments details) {
    const auto merge = std::ranges::find(details, "MRG", &Hl7Segment::name);
    const bool is_merge = merge != details.end() &&
                          std::ranges::contains(split("A18 A34 A36 A39 A40 A47", ' '), message.front().value(9, 2));
    return is_merge ? hl7_prior_ids(*merge) : Subject();
}

class Hl7Notes {
public:
    Hl7Notes(const std::string& file, const Hl7Amendments& amendments, const BodyContext& context, const NoteSink& sink)
        : file_(file), amendments_(amendments), context_(context), sink_(sink) {}

    void read(const Hl7Message& message, std::size_t number) {
        const auto& header = message.front();
        ids_.clear();
        const bool has_death = add_deaths(message);
        if (!holds_notes(message)) {
            if (!report_merges(message) && !has_death) {
                report_skipped(sink_, next_origin(), "Only MDM and ORU messages hold notes.");
            }
            return;
        }
        Segments preamble;
        const auto patients = patients_in(message, preamble);
        Note of_message{
            .note_id = header.value(10), .hospital = header.value(4), .date = standard_date(header.value(7))};
        add_people(preamble, of_message);
        of_message.is_restricted =
            is_restricting_code(header.value(26)) || !first_value(preamble, {{"ARV", 3}}).empty();
        for (const auto& [details, reports] : patients) {
            Note shared = of_message;
            shared.patient_id = first_value(details, {{"PID", 3}, {"PID", 2}, {"PID", 4}});
            shared.sex = sex_from(first_value(details, {{"PID", 8}}));
            shared.is_restricted |=
                first_value(details, {{"PD1", 12}}) == "Y" || !first_value(details, {{"ARV", 3}}).empty();
            const Subject patient = hl7_subject(details);
            shared.subject = amendments_.merged(patient);
            add_people(details, shared);
            for (const Segments& report : reports) {
                NoteDraft draft{shared};
                if (&report == reports.data() &&
                    report.data() != details.data()) { // Comments on the patient go with the first order.
                    add_body(details, std::not_fn(is_retracted), context_, draft);
                }
                read_report({&header, patient, report, {file_, number}}, std::move(draft));
            }
        }
    }

private:
    std::string next_origin() { return origin_of(file_, ++count_); }

    /// This and the next are false if there are none, or nobody to tell.
    [[nodiscard]] bool add_deaths(const Hl7Message& message) const {
        if (sink_.charts == nullptr) {
            return false;
        }
        const auto before = sink_.charts->fact_count();
        Segments preamble;
        for (const auto& patient : patients_in(message, preamble)) {
            add_hl7_death(patient.details, amendments_.merged(hl7_subject(patient.details)), message.front().value(4),
                          *sink_.charts);
        }
        return sink_.charts->fact_count() > before;
    }

    bool report_merges(const Hl7Message& message) {
        bool has_reported = false;
        Segments preamble;
        for (const auto& patient : patients_in(message, preamble)) {
            if (const auto retired = retired_in(message, patient.details); sink_.merged && !retired.ids.empty()) {
                Note merge{.hospital = message.front().value(4),
                           .origin = next_origin(),
                           .subject = hl7_subject(patient.details)};
                std::ranges::for_each(retired.ids, std::bind_front(&Subject::add, &merge.subject));
                // A table has the two under its column's name, and would otherwise show them to be two people.
                for (const Subject& one : {hl7_subject(patient.details), retired}) {
                    for (const auto* column : {"", "mrn", "patientid"}) {
                        merge.subject.add({one.ids.empty() ? "" : one.ids.front().value, column});
                    }
                }
                sink_.merged(std::move(merge));
                has_reported = true;
            }
        }
        return has_reported;
    }

    static void add_people(Segments segments, Note& note) {
        for (const auto& segment : segments) {
            add_hl7_identifiers(segment, note.identifiers);
        }
        settle_identifiers(note.identifiers);
    }

    void read_report(const Hl7Report& report, NoteDraft draft) {
        Note& note = draft.note;
        describe(report, note);
        if (sink_.charts != nullptr) {
            add_hl7_results(report, amendments_, note, *sink_.charts);
        }
        report_withdrawn(sink_, note, report.replaces());
        const auto occasion = report.header->value(7) + '|' + report.header->value(10);
        const bool is_latest = !amendments_.is_overtaken(report);
        if (report.is_cancelled() || !is_latest) {
            report_skipped(sink_, note.origin,
                           report.is_cancelled() ? "It cancels a document or an order."
                                                 : "Another message cancels or replaces it.");
            report_withdrawn(sink_, note, report.is_cancelled() ? report.id : "", report.is_document() ? "" : occasion);
            return;
        }
        bool is_corrected = first_value(report.segments, {{"OBR", 25}}) == "C" || report.header->value(9, 2) == "T08";
        const auto stands = [&](const Hl7Segment& result) {
            is_corrected = is_corrected || is_retracted(result);
            return !is_retracted(result) && !amendments_.is_overtaken(report, result);
        };
        if (!add_body(report.segments, stands, context_, draft)) {
            note.text.clear();
        }
        report_withdrawn(sink_, note, is_corrected && !report.id.empty() ? note.note_id : "", occasion);
        deliver_draft(std::move(draft), sink_);
    }

    void describe(const Hl7Report& report, Note& note) {
        add_people(report.segments, note);
        note.note_id = report.id.empty() ? note.note_id : report.id;
        if (const auto uses = ++ids_[note.note_id]; uses > 1 && !note.note_id.empty()) {
            note.note_id += fmt::format("-{}", uses); // The tests of one specimen share its number.
        }
        const auto written =
            first_value(report.segments, {{"TXA", 6}, {"TXA", 4}, {"OBR", 7}, {"OBR", 22}, {"OBX", 14}});
        if (auto date = standard_date(written); !date.empty()) {
            note.date = std::move(date);
        }
        if (!report.id.empty() && (report.is_document() || !report.service.empty())) {
            note.order = report.id + '\n' + (report.is_document() ? "" : report.service);
            note.issued = report.issued();
        }
        note.age = age_on(note.subject.birth_date, note.date);
        note.is_restricted |= amendments_.is_restricted(report);
        note.origin = next_origin();
    }

    const std::string& file_;
    const Hl7Amendments& amendments_;
    const BodyContext& context_;
    const NoteSink& sink_;
    std::size_t count_ = 0;
    std::map<std::string, std::size_t> ids_;
};

} // namespace

void Hl7Reader::survey(const ByteSource& file, const EncodingChoice& encoding) {
    for_each_message(file, encoding, [&](const Hl7Message& message, std::size_t number) {
        Segments preamble;
        for (const auto& [details, reports] : patients_in(message, preamble)) {
            const Subject patient = hl7_subject(details);
            amendments_.learn_merge(patient, retired_in(message, details));
            for (const Segments report : holds_notes(message) ? std::span(reports) : std::span<const Segments>()) {
                amendments_.learn({&message.front(), patient, report, {file.name(), number}});
            }
        }
    });
}

void Hl7Reader::read_notes(const ByteSource& file, const BodyContext& context, const NoteSink& sink) const {
    Hl7Notes notes(file.name(), amendments_, context, sink);
    if (for_each_message(file, context.encoding, std::bind_front(&Hl7Notes::read, &notes)) == 0) {
        report_skipped(sink, file.name(), "It holds no HL7 message.");
    }
}

} // namespace fcm

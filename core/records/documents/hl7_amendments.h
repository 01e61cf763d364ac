#pragma once

#include "core/records/documents/hl7_message.h"

#include <unordered_map>

namespace fcm {

/// A document, or one order's results, within its message.
struct Hl7Report {
    const Hl7Segment* header = nullptr;
    Subject patient;
    Hl7Segments segments;
    std::pair<std::string_view, std::size_t> place; ///< Its file, and its message's number there
    /// Empty if it has none but its message's.
    std::string id = first_value(segments, {{"TXA", 12}, {"OBR", 3}, {"OBR", 2}});
    std::string service = first_value(segments, {{"OBR", 4}});

    [[nodiscard]] bool is_document() const { return header->value(9) == "MDM"; }
    /// Its message's time, in a form that sorts.
    [[nodiscard]] std::string issued() const;
    /// Whether it says of itself that it no longer stands.
    [[nodiscard]] bool is_cancelled() const;
    /// The id of the document that it takes the place of, or empty.
    [[nodiscard]] std::string replaces() const;
};

/// Whether an OBX is marked as wrong, deleted or not obtained.
bool is_retracted(const Hl7Segment& result);

/// What messages say of other messages: that they are cancelled, corrected or restricted, or that two ids are one
/// patient's.
class Hl7Amendments {
public:
    void learn(const Hl7Report& report);
    void learn_merge(const Subject& kept, const Subject& retired);

    [[nodiscard]] bool is_overtaken(const Hl7Report& report) const;
    [[nodiscard]] bool is_overtaken(const Hl7Report& report, const Hl7Segment& result) const;
    [[nodiscard]] bool is_restricted(const Hl7Report& report) const;
    /// With the ids that it was merged into.
    [[nodiscard]] Subject merged(Subject patient) const;

private:
    /// By MSH-7, and then in the order of reading.
    using Moment = std::tuple<std::string, std::string, std::size_t>;

    void note(const Hl7Report& report, std::string_view id, std::string_view what, const Moment& moment);
    [[nodiscard]] bool has_later(const Hl7Report& report, std::string_view what) const;

    std::unordered_map<std::string, Moment> latest_;
    std::unordered_map<std::string, std::vector<PatientId>> successors_;
};

} // namespace fcm

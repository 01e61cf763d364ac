#include "core/masking/pseudonyms.h"

#include "core/base/digest.h"
#include "core/base/text.h"

namespace fcm {
namespace {

constexpr std::size_t shown_bytes = 10;

std::string shown(char prefix, std::string_view digest) {
    return fmt::format("{}-{}", prefix, to_hex(digest.substr(0, shown_bytes)));
}

} // namespace

Pseudonyms::Pseudonyms(std::string_view secret) : key_(sha256(secret)) {}

std::string Pseudonyms::note(const Note& note) const {
    // With the text, two notes never share a pseudonym, whatever the files are called.
    return shown('N', short_digest({"note", note.hospital, note.patient_id, note.note_id, note.date, note.text}, key_));
}

std::string Pseudonyms::patient(const Note& note) const {
    const Person person = person_of(note);
    return person.is_known() ? shown('P', short_digest({"patient", person.hospital, person.name()}, key_)) : "";
}

std::string Pseudonyms::hospital(const Note& note) const {
    return note.hospital.empty() ? "" : shown('H', short_digest({"hospital", note.hospital}, key_));
}

std::string Pseudonyms::patient_secret(std::string_view purpose, const Note& note) const {
    const Person person = person_of(note);
    return person.is_known() ? short_digest({purpose, person.hospital, person.name()}, key_)
                             : short_digest({purpose, note.hospital, note.text}, key_);
}

int Pseudonyms::date_shift(const Note& note) const {
    constexpr std::uint64_t longest_shift = 365;
    return -1 - static_cast<int>(stable_hash(patient_secret("shift", note)) % longest_shift);
}

std::string Pseudonyms::surrogate_key(const Note& note) const { return patient_secret("surrogates", note); }

} // namespace fcm

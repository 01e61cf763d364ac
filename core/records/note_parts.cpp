#include "core/records/note_parts.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"

namespace fcm {
namespace {

/// Fixed-width exports pad with NULs. Between letters they mean UTF-16, in which no name would be found.
void replace_nuls(std::string& text) {
    text.erase(text.find_last_not_of('\0') + 1);
    std::size_t lone = 0;
    for (auto at = text.find('\0'); at != std::string::npos; at = text.find('\0', at + 1)) {
        lone += text[at + 1] != '\0' ? 1 : 0;
    }
    if (lone > 1 && lone * 3 > text.size()) {
        throw InvalidText({"text, since every second one is zero"}, text);
    }
    if (lone > 0) {
        std::ranges::replace(text, '\0', ' ');
    }
}

/// Programs and templates sign files too, and their words must not be taken for names.
bool is_program_or_role(std::string_view author) {
    static const auto words = std::ranges::to<std::set>(split(
        "microsoft office user admin administrator author unknown owner windows word writer libreoffice python docx "
        "apache poi aspose scanner default system guest template anonymous department dept clinic hospital "
        "secretary reception ward team",
        ' '));
    auto lower = lower_case(author);
    std::ranges::replace_if(lower, [](char c) { return c == '-' || c == '.' || c == ','; }, ' ');
    return std::ranges::all_of(split_list(lower, ' '), [](const std::string& word) { return words.contains(word); });
}

KnownIdentifier::Kind kind_of_contact(std::string_view value) {
    using enum KnownIdentifier::Kind;
    if (value.contains('@')) {
        return email;
    }
    return value.contains("://") ? id : phone;
}

} // namespace

std::string_view trim_spaces(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        text = trim(text.substr(0, text.find_last_not_of('\0') + 1));
        for (const std::string_view space : {"\u00a0", "\u200b", "\u202f", "\u3000", "\ufeff"}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string sex_from(std::string_view written) {
    static const std::map<std::string, std::string> spellings{
        {"f", "female"},    {"female", "female"}, {"woman", "female"},     {"w", "female"},       {"m", "male"},
        {"male", "male"},   {"man", "male"},      {"o", "other"},          {"other", "other"},    {"x", "other"},
        {"8532", "female"}, {"8507", "male"},     {"non-binary", "other"}, {"nonbinary", "other"}}; // 85..: OMOP
    const auto found = spellings.find(lower_case(trim(written)));
    return found == spellings.end() ? std::string() : found->second;
}

bool is_restricting_code(std::string_view code) {
    static const auto codes = std::ranges::to<std::set>(
        split("r v eth ethud opioidud sud hiv psy psythpn bh mh sdv sex std gdis sca taboo cel 42cfrpart2", ' '));
    return codes.contains(lower_case(trim(code)));
}

void add_identifier(Identifiers& identifiers, KnownIdentifier::Kind kind, std::string_view value) {
    value = trim_spaces(value);
    const bool is_word = kind == KnownIdentifier::Kind::name || kind == KnownIdentifier::Kind::address;
    if (value.size() >= (is_word && !std::ranges::all_of(value, is_digit) ? 2U : 4U)) {
        identifiers.push_back({kind, std::string(value)});
    }
}

void add_author(Identifiers& identifiers, std::string_view author) {
    constexpr std::size_t longest_name = 256;
    if (author.size() <= longest_name && QByteArrayView(author).isValidUtf8() && !is_program_or_role(author)) {
        add_identifier(identifiers, KnownIdentifier::Kind::name, author);
    }
}

void add_contact(Identifiers& identifiers, std::string_view value) {
    for (const std::string_view scheme : {"tel:", "fax:", "sms:", "mailto:"}) {
        value.remove_prefix(lower_case(value.substr(0, scheme.size())) == scheme ? scheme.size() : 0);
    }
    add_identifier(identifiers, kind_of_contact(value), value);
}

void settle_identifiers(Identifiers& identifiers) {
    std::ranges::sort(identifiers);
    identifiers.erase(std::ranges::unique(identifiers).begin(), identifiers.end());
    if (identifiers.size() > limits::identifiers) {
        throw BadInput("its record has more than " + std::to_string(limits::identifiers) +
                       " names, ids and addresses, which is the limit.");
    }
}

void deliver(Note&& note, const NoteSink& sink) {
    check_size(note.text.size(), limits::note_bytes, "the note");
    replace_nuls(note.text);
    if (trim_spaces(note.text).empty()) {
        report_skipped(sink, std::move(note.origin), "It has no text.");
        return;
    }
    for (const PatientId& id : note.subject.ids) {
        add_identifier(note.identifiers, KnownIdentifier::Kind::id, id.value);
    }
    std::erase_if(note.identifiers, [&](const KnownIdentifier& known) {
        return known.kind == KnownIdentifier::Kind::id &&
               (known.value == note.note_id || known.value == note.patient_id);
    });
    settle_identifiers(note.identifiers);
    sink.note(std::move(note));
}

void report_withdrawn(const NoteSink& sink, const Note& note, std::string id, std::string occasion) {
    if (sink.withdrawn && !id.empty()) {
        sink.withdrawn({{.note_id = std::move(id),
                         .patient_id = note.patient_id,
                         .hospital = note.hospital,
                         .subject = note.subject,
                         .order = occasion.empty() ? "" : note.order,
                         .issued = note.issued},
                        std::move(occasion)});
    }
}

void report_skipped(const NoteSink& sink, std::string origin, std::string reason) {
    if (sink.skipped) {
        sink.skipped({std::move(origin), std::move(reason)});
    }
}

} // namespace fcm

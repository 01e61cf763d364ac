// A libFuzzer target for the parsers that are ours. run.py builds its seeds, and says how to run it.
// An input's first line names a file, and the rest is its bytes. "a.rtf in fhir in cda" nests a body in attachments.

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/zip.h"
#include "core/records/images/image_file.h"
#include "core/records/note_reader.h"
#include "core/records/patients/patient_index.h"
#include "core/records/side_tables.h"
#include "core/trials/criteria/criteria.h"

#include <QTemporaryDir>

namespace {

using namespace fcm;

void put(const std::filesystem::path& path, std::string_view bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0) {
        std::abort();
    }
}

/// Parts are "\fNAME\nBYTES", since a mutation would hardly ever get past a zip's checksums.
std::string zipped(std::string_view parts, const std::filesystem::path& scratch) {
    ZipWriter zip(scratch);
    for (const auto part : split(parts, '\f') | std::views::drop(1) | std::views::take(32)) {
        const auto name = part.substr(0, std::min<std::size_t>(part.find('\n'), 100));
        zip.begin(name);
        zip.write(part.substr(std::min(part.size(), name.size() + 1)));
    }
    zip.commit();
    return read_file(scratch);
}

std::string attached(std::string_view container, std::string_view bytes) {
    const auto data = QByteArray(bytes).toBase64().toStdString();
    if (container == "fhir") {
        return R"({"resourceType":"DocumentReference","content":[{"attachment":{"data":")" + data + "\"}}]}";
    }
    if (container == "cda") {
        return "<ClinicalDocument><component><nonXMLBody><text representation='B64'>" + data +
               "</text></nonXMLBody></component></ClinicalDocument>";
    }
    if (container == "mime") {
        return "MIME-Version: 1.0\nContent-Transfer-Encoding: base64\n\n" + data;
    }
    return "MSH|^~\\&|||||||ORU\rOBX||ED|||^text^plain^Base64^" + data;
}

void require_text(std::string_view text) {
    if (!QByteArrayView(text).isValidUtf8()) {
        std::abort();
    }
}

void read(const std::filesystem::path& file, const std::string& name, const std::string& bytes) {
    if (name.starts_with("labels")) {
        read_label_table(file, {});
    } else if (name.starts_with("list")) {
        read_patient_list(file, {});
    } else if (name.starts_with("criteria")) {
        split_criteria(decoded(bytes, {}));
    } else if (name.starts_with("image")) {
        decode_image(bytes);
    } else {
        PersonRoll people;
        const auto take = [&](Note&& note) {
            people.identify(note);
            for (const auto& text : {note.text, note.note_id, note.hospital, note.person.id, join(note.labels, " ")}) {
                require_text(text);
            }
            std::ranges::for_each(note.identifiers, require_text, &KnownIdentifier::value);
        };
        const auto withdraw = [&](Withdrawal&& withdrawal) { take(std::move(withdrawal.note)); };
        read_notes({file}, {.encoding = name.starts_with("old") ? "windows-1252" : "UTF-8"},
                   {take, {}, withdraw, take});
    }
}

} // namespace

extern "C" [[gnu::visibility("default")]] int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                                                     std::size_t size) { // NOLINT(*-identifier-naming)
    static int argc = 0;
    static const QCoreApplication application(argc, nullptr);
    static const QTemporaryDir folder;
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    const auto line = input.substr(0, std::min<std::size_t>(input.find('\n'), 64));
    auto words = split_list(line, ' ');
    std::erase(words, "in");
    if (words.empty() ||
        !std::ranges::all_of(words[0], [](char c) { return is_letter(c) || is_digit(c) || c == '.'; })) {
        return -1;
    }
    const std::filesystem::path place = folder.path().toStdString();
    std::string bytes(input.substr(std::min(size, line.size() + 1)));
    bytes = bytes.starts_with('\f') ? zipped(bytes, place / "zip") : bytes;
    for (const auto& container : words | std::views::drop(1) | std::views::take(6)) {
        bytes = attached(container, bytes);
    }
    const auto file = place / ("f" + (words.size() > 1 ? "" : words[0]));
    put(file, bytes);
    try {
        read(file, words[0], bytes);
    } catch (const Error& refusal) {
        require_text(refusal.what());
    }
    std::filesystem::remove(file);
    return 0;
}

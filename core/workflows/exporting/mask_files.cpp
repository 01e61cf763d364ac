#include "core/workflows/exporting/mask_files.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/base/pipeline.h"
#include "core/base/text.h"
#include "core/records/patients/patient_index.h"
#include "core/workflows/exporting/span_json.h"

namespace fcm {
namespace {

using Render = std::function<std::string(const Note&, const Annotation&)>;

FileJobReport render_files(const FileJob& job, const Annotator& annotator, std::string_view header,
                           const Render& render, PersonRoll* people = nullptr) {
    using Rendered = std::pair<Annotation, std::string>;
    FileJobReport report;
    Pipeline<Note, Rendered> pipeline(
        [&](const Note& note) {
            job.progress.check();
            Rendered rendered{annotator.annotate(note), {}};
            rendered.second = render(note, rendered.first);
            return rendered;
        },
        [&](Note& note, Rendered& rendered) {
            // Not before, so that a file which cannot be read leaves no output.
            job.write(std::exchange(header, {}));
            job.write(rendered.second);
            ++report.notes;
            report.restricted += note.is_restricted ? 1 : 0;
            report.from_ocr += note.is_from_ocr ? 1 : 0;
            report.foreign += rendered.first.is_foreign() ? 1 : 0;
            report.flagged += std::ranges::count(rendered.first.spans, SpanKind::flagged, &Span::kind);
        },
        job.threads);
    const auto push = [&](Note&& note) {
        if (people != nullptr) {
            people->identify(note);
        }
        const auto bytes = note.text.size();
        pipeline.push(std::move(note), bytes);
    };
    read_notes(job.paths, job.reading, {.note = push, .skipped = job.skipped, .wants_listed_names = true},
               job.progress);
    pipeline.finish();
    job.write(header);
    return report;
}

} // namespace

FileJobReport annotate_files(const FileJob& job, const Annotator& annotator) {
    return render_files(job, annotator, {}, [&](const Note& note, const Annotation& annotation) {
        return annotation_line(note, annotation, annotator.vocabulary());
    });
}

FileJobReport mask_files(const FileJob& job, const Annotator& annotator, const RecordWriter& writer) {
    PersonRoll people;
    return render_files(job, annotator, writer.header(), std::bind_front(&RecordWriter::record, &writer),
                        writer.tells_patients_apart() ? &people : nullptr);
}

std::string load_or_create_key(const std::filesystem::path& file) {
    constexpr std::size_t key_bytes = 32;
    QDir().mkpath(QFileInfo(file).absolutePath());
    if (QFile created(file);
        created.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)) {
        created.write((to_hex(random_bytes(key_bytes)) + '\n').c_str());
    }
    std::string key(trim(read_file(file)));
    if (key.size() < key_bytes) {
        throw Error(fmt::format("{}: a key needs at least {} characters. Name a new file, and one is made.",
                                file.string(), key_bytes));
    }
    return key;
}

} // namespace fcm

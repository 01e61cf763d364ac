#include "core/records/note_reader.h"

#include "core/base/file_walk.h"
#include "core/base/pipeline.h"
#include "core/records/bad_input.h"
#include "core/records/chart/chart_table.h"
#include "core/records/chart/listed_names.h"
#include "core/records/chart/omop_concepts.h"
#include "core/records/documents/cda.h"
#include "core/records/documents/fhir.h"
#include "core/records/documents/hl7.h"
#include "core/records/file_kind.h"
#include "core/records/letters/letters.h"
#include "core/records/letters/page_reader.h"
#include "core/records/patients/patient_index.h"
#include "core/records/tables/table_notes.h"

namespace fcm {
namespace {

using Paths = std::vector<std::filesystem::path>;

struct Letter {
    std::string name;
    std::string bytes;
    bool is_listed = false;
};

class NoteReader {
public:
    /// With a `survey`, letters and files in another encoding are only put down there.
    NoteReader(const Paths& paths, const ReadOptions& options, NoteSink sink, const Progress& progress,
               ImportSurvey* survey = nullptr)
        : paths_(paths), options_(options), sink_(std::move(sink)), progress_(progress), survey_(survey),
          pages_(progress.quiet()),
          letters_(std::bind_front(&NoteReader::draft_of, this),
                   [this](Letter&, NoteDraft& draft) { deliver_draft(std::move(draft), sink_); }) {}

    void run() {
        if (sink_.wants_listed_names) {
            read_listed_names();
        }
        walk(paths_, progress_, std::bind_front(&NoteReader::read, this));
        letters_.finish();
        if (fhir_.awaits_binaries()) {
            walk(stored_paths(), progress_.quiet(), [&](const ByteSource& file, FileKind kind, bool) {
                if (kind == FileKind::fhir) {
                    fhir_.read_binaries(file, context_of(file.name()), sink_);
                }
            });
            fhir_.finish(sink_);
        }
        if (sink_.charts != nullptr && survey_ == nullptr) {
            finish_charts();
        }
    }

private:
    void walk(const Paths& paths, const Progress& progress,
              const std::function<void(const ByteSource&, FileKind, bool)>& visit) {
        const auto located = [&](const ByteSource& file, bool is_listed) {
            try {
                const bool is_left_out = options_.left_out.contains(file.name());
                visit(file, is_left_out ? FileKind::unreadable : kind_of(file, options_, is_listed), is_listed);
            } catch (const Error&) {
                locate(file.name());
            }
        };
        const auto tolerant = [&](const ByteSource& file, bool is_listed) {
            try {
                located(file, is_listed);
            } catch (const WrongEncoding& wrong) {
                if (survey_ == nullptr) {
                    throw;
                }
                if (undecoded_.insert(file.name()).second) {
                    survey_->undecoded.push_back({file.name(), wrong.cause->sample, wrong.cause->was_declared});
                }
            }
            return true;
        };
        walk_files(paths, {}, tolerant, progress, "Reading notes");
    }

    /// Ahead of the notes, which may come first.
    void read_listed_names() {
        walk(stored_paths(), progress_.quiet(), [&](const ByteSource& file, FileKind kind, bool) {
            if (kind == FileKind::csv || kind == FileKind::json || kind == FileKind::workbook ||
                kind == FileKind::parquet) {
                for (const auto& open : tables_in(file, kind, options_)) {
                    listed_names_.read(*open(), options_);
                }
            }
        });
        sink_.note = [this, deliver = std::move(sink_.note)](Note&& note) {
            listed_names_.add_to(note);
            deliver(std::move(note));
        };
    }

    void finish_charts() {
        OmopConcepts concepts(sink_.charts->codes);
        if (concepts.are_wanted() && !concept_files_.empty()) {
            walk(stored_paths(), progress_.quiet(), [&](const ByteSource& file, FileKind kind, bool) {
                if (concept_files_.contains(file.name())) {
                    concepts.read(file, kind, options_);
                }
            });
            concepts.apply();
        } else if (concepts.are_wanted()) {
            report_skipped(sink_, "OMOP's concepts",
                           "Without the table CONCEPT in the same command, only the source values can link.");
        }
        for (const auto& [remark, count] : sink_.charts->remarks) {
            report_skipped(sink_, "Coded facts", fmt::format("{}: {}.", remark, count));
        }
    }

    /// False if the table is not of coded facts, or if nobody wants those.
    bool read_coded(const ByteSource& file, const TableOpener& open, bool is_listed) {
        const auto table = sink_.charts == nullptr ? nullptr : open();
        if (table && is_concept_table(*table)) {
            concept_files_.insert(file.name());
        } else if (table && is_chart_table(*table, options_)) {
            read_chart_table(*table, open, options_, *sink_.charts);
        } else if (table && !is_listed && is_table_of_plans_or_bills(*table, options_)) {
            report_skipped(sink_, table->name(), "Plans, bills and summaries are not read.");
        } else {
            return false;
        }
        return true;
    }

    BodyContext context_of(std::string_view file) {
        return {options_.encoding_of(file), survey_ == nullptr ? &pages_ : nullptr};
    }

    void read(const ByteSource& file, FileKind kind, bool is_listed) {
        if (kind != FileKind::letter) {
            letters_.finish();
        }
        switch (kind) {
        case FileKind::csv:
        case FileKind::json:
        case FileKind::workbook:
        case FileKind::parquet:
            read_tables(file, kind, is_listed);
            break;
        case FileKind::fhir:
            look_ahead(file, kind);
            fhir_.read_notes(file, context_of(file.name()), sink_);
            break;
        case FileKind::xml:
            look_ahead(file, kind);
            read_xml(file);
            break;
        case FileKind::hl7:
            look_ahead(file, kind);
            hl7_.read_notes(file, context_of(file.name()), sink_);
            break;
        case FileKind::html:
        case FileKind::text:
            deliver(note_of_file(file, kind == FileKind::html, options_.encoding_of(file.name())), sink_);
            break;
        case FileKind::letter:
            queue_letter(file, is_listed);
            break;
        case FileKind::unreadable:
            report_skipped(sink_, file.name(),
                           options_.left_out.contains(file.name()) ? "It was left out." : unreadable_reason(file));
        }
    }

    /// A file without notes is an error where the user named it, and is skipped where it lay beside others.
    void read_tables(const ByteSource& file, FileKind kind, bool is_listed) {
        std::vector<TableWithoutNotes> others;
        bool has_notes = false;
        for (const auto& open : tables_in(file, kind, options_)) {
            auto other = read_coded(file, open, is_listed) ? std::nullopt : read_table_notes(open, options_, sink_);
            has_notes = has_notes || !other;
            if (other && !other->problem.empty()) {
                others.push_back(std::move(*other));
            }
        }
        if (!has_notes && others.empty()) {
            report_skipped(sink_, file.name(), "It is empty.");
        }
        for (const auto& [name, problem] : others) {
            if (listed_names_.has_read(name)) {
                report_skipped(sink_, name, "It has no notes. Its patients' names are removed from theirs.");
                continue;
            }
            if (is_listed && !has_notes) {
                throw Error(fmt::format("{}: {}", name, problem));
            }
            report_skipped(sink_, name, "In this table, " + problem);
        }
    }

    void read_xml(const ByteSource& file) {
        const auto context = context_of(file.name());
        const auto xml = xml_text(document_bytes(file), context.encoding);
        if (!looks_like_cda(xml)) {
            report_skipped(sink_, file.name(), "It is not a CDA document, and other XML is not read.");
            return;
        }
        auto [draft, id, replaces, is_withdrawn] = read_cda(xml, context);
        draft.note.origin = origin_of(file.name(), 1);
        for (const CdaId& earlier : replaces) {
            report_withdrawn(sink_, draft.note, earlier.second);
        }
        if (is_withdrawn || (!id.second.empty() && replaced_.contains(id))) {
            report_skipped(sink_, draft.note.origin,
                           is_withdrawn ? "It is marked as withdrawn." : "Another document replaces it.");
            report_withdrawn(sink_, draft.note, id.second);
            return;
        }
        if (sink_.charts != nullptr) {
            read_cda_facts(xml, draft.note, *sink_.charts);
        }
        deliver_draft(std::move(draft), sink_);
    }

    void queue_letter(const ByteSource& file, bool is_listed) {
        constexpr std::size_t a_whole_batch = 1U << 17U; // One may take seconds, however small it is.
        if (survey_ != nullptr) {
            ++survey_->letters;
            return;
        }
        letters_.push({file.name(), file.open()->read_up_to(limits::record_bytes + 1), is_listed}, a_whole_batch);
    }

    /// As with tables, one that cannot be read is an error only where the user named it.
    NoteDraft draft_of(const Letter& letter) {
        NoteDraft draft;
        try {
            check_size(letter.bytes.size(), limits::record_bytes, "the document");
            draft = read_letter(letter.bytes, context_of(letter.name));
            settle_identifiers(draft.note.identifiers);
        } catch (const BadInput& cause) {
            if (letter.is_listed) {
                locate(letter.name);
            }
            draft = {.unread = {std::string("It cannot be read: ") + cause.what()}};
        } catch (const Error&) {
            locate(letter.name);
        }
        draft.note.origin = origin_of(letter.name, 1);
        return draft;
    }

    /// Without pipes, which a look ahead would drain.
    [[nodiscard]] Paths stored_paths() const {
        Paths stored = paths_;
        std::erase_if(stored, [](const auto& path) { return std::filesystem::is_other(path); });
        return stored;
    }

    /// A record's patient, or the word that it no longer stands, may be in any file. A pipe is surveyed in its turn.
    void look_ahead(const ByteSource& file, FileKind kind) {
        if (!std::exchange(has_looked_ahead_, true)) {
            const auto stored = stored_paths();
            has_pipe_ = stored.size() < paths_.size();
            walk(stored, progress_.quiet(),
                 [this](const ByteSource& other, FileKind its_kind, bool) { survey(other, its_kind); });
        }
        if (has_pipe_ && kind != FileKind::xml) {
            survey(file, kind);
        }
    }

    void survey(const ByteSource& file, FileKind kind) {
        const auto encoding = options_.encoding_of(file.name());
        if (kind == FileKind::fhir) {
            fhir_.survey(file, encoding);
        } else if (kind == FileKind::hl7) {
            hl7_.survey(file, encoding);
        } else if (kind == FileKind::xml) {
            if (const auto xml = xml_text(document_bytes(file), encoding);
                xml.contains("RPLC") && looks_like_cda(xml)) {
                replaced_.insert_range(read_cda(xml, {encoding}).replaces);
            }
        }
    }

    const Paths& paths_;
    const ReadOptions& options_;
    NoteSink sink_;
    const Progress& progress_;
    ImportSurvey* survey_;
    std::set<std::string> undecoded_;
    std::set<std::string> concept_files_;
    ListedNames listed_names_;
    FhirReader fhir_;
    Hl7Reader hl7_;
    std::set<CdaId> replaced_;
    bool has_looked_ahead_ = false;
    bool has_pipe_ = false;
    PageReader pages_;
    Pipeline<Letter, NoteDraft> letters_; ///< Last, so that its threads end before what they use
};

} // namespace

void read_notes(const Paths& paths, const ReadOptions& options, const NoteSink& sink, const Progress& progress) {
    NoteReader(paths, options, sink, progress).run();
}

ImportSurvey survey_notes(const Paths& paths, ReadOptions options, const std::string& hospital,
                          const Progress& progress) {
    ImportSurvey survey;
    PersonRoll roll;
    const auto count = [&](Note&& note) {
        if (!hospital.empty()) {
            note.hospital = hospital;
        }
        roll.identify(note);
        ++survey.notes;
        survey.notes_without_id += note.person.is_known() ? 0 : 1;
    };
    options.read_dates = false;
    CodedCharts coded;
    NoteReader(paths, options, {.note = count, .charts = &coded}, progress, &survey).run();
    survey.facts = coded.fact_count();
    for (CodedChart& chart : coded.charts) {
        Note whom{.hospital = hospital.empty() ? chart.hospital : hospital, .subject = std::move(chart.subject)};
        // Without a hospital, it is of whoever has its id in the notes.
        if (!whom.hospital.empty() || survey.notes == 0) {
            roll.identify(whom);
        }
    }
    survey.people = roll.count();
    return survey;
}

} // namespace fcm

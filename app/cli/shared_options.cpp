#include "app/cli/shared_options.h"

#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/workspace/access/sign_in.h"

namespace fcm::cli {
namespace {

constexpr std::int64_t listed_skips = 10;

void map_column(ColumnMapping& columns, const std::string& assignment) {
    static const std::map<std::string, Field> fields{{"text", Field::text},
                                                     {"note_id", Field::note_id},
                                                     {"patient_id", Field::patient_id},
                                                     {"hospital", Field::hospital},
                                                     {"date", Field::date},
                                                     {"labels", Field::labels},
                                                     {"sex", Field::sex},
                                                     {"line_number", Field::line_number},
                                                     {"patient_name", Field::patient_name},
                                                     {"age", Field::age},
                                                     {"path", Field::path}};
    const auto equals = assignment.find('=');
    const auto field = fields.find(lower_case(trim(assignment.substr(0, equals))));
    if (equals == std::string::npos || field == fields.end()) {
        throw SettingError("--column takes FIELD=NAME, where FIELD is one of " + join(fields | std::views::keys, ", ") +
                           ".");
    }
    columns[field->second] = assignment.substr(equals + 1);
}

} // namespace

void add_passphrase_option(Command command) {
    command.option(
        "--workspace-passphrase-file", "FILE", [](const std::string& file) { qputenv(passphrase_file_variable, file); },
        fmt::format("Its first line opens an encrypted workspace, or encrypts a new one. Default: {}, the keychain, or "
                    "else the terminal",
                    passphrase_variable));
}

void add_reading_options(Command command, ReadOptions& options) {
    command.option(
        "--column", "FIELD=NAME", [&options](const std::string& value) { map_column(options.columns, value); },
        "The column that holds a field, such as text=body or labels=diagnosis. May be repeated.");
    command.choice("--date-order", options.date_order, {"detect", "dmy", "mdy"},
                   "How to read a date such as 03/04/2024");
    add_encoding_option(command, options);
}

void add_encoding_option(Command command, ReadOptions& options) {
    const auto choose = [&options](const std::string& value) {
        const auto equals = value.rfind('=');
        const auto name = value.substr(equals + 1);
        decoded({}, {name}); // Refuses one that is not known
        if (equals == std::string::npos) {
            options.encoding = name;
        } else {
            options.file_encodings[value.substr(0, equals)] = {name, true};
        }
    };
    command.option("--encoding", "[FILE=]NAME", choose,
                   "Of text that is not UTF-8 and does not say what it is, such as windows-1252. With FILE=, of that "
                   "file, whatever it says.");
}

void add_annotator_options(Command command, AnnotatorChoice& choice) {
    command.option("--vocabulary", choice.vocabulary, "A compiled vocabulary, in place of the standard one");
    command.option("--tagger", choice.tagger, "Also run this BERT model, by folder or name");
}

void add_level_option(Command command, int& level, const std::string& help) {
    command.choice("--level", level, {"0", "1", "2", "3"}, help);
}

void tell_skipped(const Skipped& skipped) { tell(fmt::format("Skipped {}: {}", skipped.origin, skipped.reason)); }

void SkipReport::add(const Skipped& skipped) {
    if (++count_ <= listed_skips) {
        tell_skipped(skipped);
    }
}

void SkipReport::finish() const {
    if (count_ > listed_skips) {
        tell(fmt::format("Skipped {} more.", count_ - listed_skips));
    }
}

} // namespace fcm::cli

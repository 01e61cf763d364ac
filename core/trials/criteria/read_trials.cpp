#include "core/base/file_walk.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/json_values.h"
#include "core/records/letters/letters.h"
#include "core/records/letters/page_reader.h"
#include "core/trials/criteria/criteria.h"
#include "core/trials/criteria/headings.h"
#include "core/trials/quantities.h"

namespace fcm {
namespace {

using nlohmann::json;

std::string text_at(const json& study, const char* pointer) {
    const json::json_pointer path(pointer);
    return study.contains(path) && study.at(path).is_string() ? std::string(trim(study.at(path).get<std::string>()))
                                                              : "";
}

/// The registry has fields for age and sex, which the text need not repeat.
std::vector<Criterion> registered_limits(const json& study) {
    std::vector<Criterion> criteria;
    const auto add = [&](std::string_view field, std::string_view value, Rule rule) {
        criteria.push_back({CriterionType::inclusion, fmt::format("Registered {}: {}", field, value), std::move(rule)});
    };
    for (const bool is_least : {true, false}) {
        const auto age = text_at(study, is_least ? "/eligibilityModule/minimumAge" : "/eligibilityModule/maximumAge");
        trials::Cursor cursor{age};
        if (const auto period = trials::take_period(cursor)) {
            const Bounds bounds = is_least ? Bounds{.low = period->count} : Bounds{.high = period->count};
            add(is_least ? "minimum age" : "maximum age", age,
                {.kind = RuleKind::age, .bounds = bounds, .unit = period->unit});
        } else if (!age.empty() && age != "N/A" && !age.starts_with("0 ")) {
            add(is_least ? "minimum age" : "maximum age", age, person_rule(age));
        }
    }
    if (const auto sex = lower_case(text_at(study, "/eligibilityModule/sex")); sex == "female" || sex == "male") {
        add("sex", sex, {RuleKind::sex, sex});
    }
    return criteria;
}

Trial read_study(const json& study, const Vocabulary& vocabulary, const Progress& progress) {
    Trial trial{text_at(study, "/identificationModule/nctId"), text_at(study, "/identificationModule/briefTitle"),
                registered_limits(study)};
    try {
        const auto text = text_at(study, "/eligibilityModule/eligibilityCriteria");
        if (text.empty()) {
            throw Error("It has no eligibilityCriteria. Download the study with all its fields.");
        }
        auto written = split_criteria(text, CriterionType::inclusion);
        interpret_criteria(written, vocabulary, progress);
        std::ranges::move(written.criteria, std::back_inserter(trial.criteria));
        trials::drop_placeholders(trial.criteria);
        validate(trial);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", trial.name.empty() ? "A study" : trial.name.substr(0, longest_trial_name),
                                error.what()));
    }
    return trial;
}

void read_object(const json& object, const Vocabulary& vocabulary, const Progress& progress, std::vector<Trial>& found,
                 std::vector<std::string>& problems) {
    if (!object.contains("protocolSection")) {
        throw Error(
            "This JSON is neither a study from ClinicalTrials.gov, version 2, nor a trial that FedCliMask saved.");
    }
    try {
        found.push_back(read_study(object["protocolSection"], vocabulary, progress));
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        problems.emplace_back(error.what());
    }
}

std::string text_of(const ByteSource& file, const EncodingChoice& encoding, PageReader& pages) {
    if (starts_as_letter(file.head())) {
        return read_letter(document_bytes(file), {encoding, &pages}).note.text;
    }
    return TextReader(file.open(), encoding.given()).read_all(largest_criteria_file);
}

} // namespace

std::vector<Trial> read_trials(std::string_view text, std::string_view name, const Vocabulary& vocabulary,
                               const Progress& progress, const SkipSink& skipped) {
    check_size(text.size(), largest_criteria_file, "The text");
    std::vector<Trial> found;
    if (!trials::Cursor{text}.sees("{|[ {|[ ]")) {
        auto written = split_criteria(text);
        interpret_criteria(written, vocabulary, progress);
        validate(found.emplace_back(std::string(trim(name)), std::move(written.title), std::move(written.criteria)));
        return found;
    }
    JsonObjects objects(ByteSource(std::string(name), std::string(text)), {});
    std::vector<std::string> problems;
    for (std::string source; objects.next(source);) {
        const auto object = parse_json(source);
        if (object.contains("fedclimask_trial")) {
            found.push_back(trial_from_json(source));
        } else if (object.contains("studies") && object["studies"].is_array()) {
            for (const auto& study : object["studies"]) {
                read_object(study, vocabulary, progress, found, problems);
            }
        } else {
            read_object(object, vocabulary, progress, found, problems);
        }
    }
    if (found.empty() || (!skipped && !problems.empty())) {
        throw Error(problems.empty() ? "There is no study in this JSON." : problems.front());
    }
    for (auto& problem : problems) {
        skipped({std::string(name), std::move(problem)});
    }
    return found;
}

std::vector<Trial> read_trial_files(const std::vector<std::filesystem::path>& paths, const Vocabulary& vocabulary,
                                    const ReadOptions& options, const Progress& progress, const SkipSink& skipped) {
    std::vector<Trial> all;
    PageReader pages(progress.quiet());
    const auto read = [&](const ByteSource& file, bool) {
        try {
            const auto text = text_of(file, options.encoding_of(file.name()), pages);
            const auto name = std::filesystem::path(file.name()).stem().string();
            std::ranges::move(read_trials(text, name, vocabulary, progress.quiet(), skipped), std::back_inserter(all));
        } catch (const InvalidText&) {
            locate(file.name());
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            throw Error(fmt::format("{}: {}", file.name(), error.what()));
        }
        return true;
    };
    walk_files(paths, {}, read, progress, "Reading criteria");
    if (all.empty()) {
        throw Error("No file of criteria was found there.");
    }
    return all;
}

} // namespace fcm

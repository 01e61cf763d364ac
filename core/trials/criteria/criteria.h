#pragma once

#include "core/base/progress.h"
#include "core/records/note_reader.h"
#include "core/trials/trial.h"

#include <map>

// From the words of a protocol to rules. docs/trials.md says what is understood.

namespace fcm {

/// Never empty: words that are not understood become a question for a person.
Rule interpret_criterion(std::string_view text, CriterionType type, const Vocabulary& vocabulary);

/// With a rule as a person typed it, or without one as the text reads. Throws SettingError, saying what is wrong.
Criterion make_criterion(CriterionType type, std::string_view text, std::string_view rule,
                         const Vocabulary& vocabulary);

struct CriteriaText {
    std::string title;                           ///< Whatever stands above the first heading
    std::vector<Criterion> criteria;             ///< Without rules
    std::map<std::size_t, std::string> headings; ///< By the index of the criterion that comes next
};

/// Criteria before any heading get the type `unheaded`; without it they are an Error, as is text with no criterion.
CriteriaText split_criteria(std::string_view text, std::optional<CriterionType> unheaded = {});

/// Gives each criterion its rule, with the abbreviations and the headings of those around it. Mere topics then go.
void interpret_criteria(CriteriaText& text, const Vocabulary& vocabulary, const Progress& progress = {});

using SkipSink = std::function<void(Skipped&&)>;

inline constexpr std::size_t largest_criteria_file = 64U << 20U;

/// The trials in pasted criteria, in ClinicalTrials.gov's JSON (version 2: one study, a list, a page of its API, or
/// JSON Lines), or in a file that trial_to_json wrote. Pasted criteria get the name `name`. A study that cannot be read
/// goes to `skipped`, if there is one and others can. Throws Error.
std::vector<Trial> read_trials(std::string_view text, std::string_view name, const Vocabulary& vocabulary,
                               const Progress& progress = {}, const SkipSink& skipped = {});
/// The same from files, folders and archives, letters included. Plain criteria are named after their file.
std::vector<Trial> read_trial_files(const std::vector<std::filesystem::path>& paths, const Vocabulary& vocabulary,
                                    const ReadOptions& options = {}, const Progress& progress = {},
                                    const SkipSink& skipped = {});

} // namespace fcm

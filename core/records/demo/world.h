#pragma once

#include "core/records/demo/grammar.h"

#include <map>

namespace fcm::demo {

/// In the lab's last decimal place: 6.5 to 9.0 is 65 to 90.
struct Range {
    int low = 0;
    int high = 0;
};

struct Lab {
    std::string name;
    std::string unit;
    std::string wording;
    int decimals = 0;
    Range normal;
    int routine = 0; ///< How often it is ordered without a reason, as a weight

    [[nodiscard]] int scale() const { return std::array{1, 10, 100}.at(std::min(decimals, 2)); }
};

struct Drug {
    std::string name;
    std::string group; ///< Nobody takes two of one group
    std::string wording;
    std::string brand;
    std::string dose;
};

struct Condition {
    std::string name;
    std::string specialty;
    std::string label;
    double percent_of_women = 0;
    double percent_of_men = 0;
    Range ages;
    bool acute = false;
    bool ageing = false;
    bool sensitive = false;
    std::map<std::string, double> risks; ///< Factors for having other conditions; 0 rules out the pair

    std::vector<std::string> wordings;
    std::vector<std::string> abbreviations;
    std::vector<std::string> symptoms;
    std::map<std::string, std::string> findings;     ///< By body system
    std::vector<std::vector<const Drug*>> therapies; ///< Lines of treatment, each a choice of drugs
    std::vector<std::string> avoids;                 ///< Drug groups
    std::map<std::string, Range> labs;
    std::vector<std::string> procedures;
    std::vector<std::string> plans;
};

struct Hospital {
    std::string name;
    std::string code;     ///< Starts its ids
    std::string style;    ///< The tag of its phrases, which is its code unless it writes like another
    std::string language; ///< Its folder of resources/demo; empty for English
    int notes = 0;
    Range visits;
    Range ages;
    std::vector<int> quarters; ///< How busy each quarter is, from the start of `first_year`
    std::vector<std::string> specialties;
    std::vector<int> specialty_shares;
    std::map<std::string, double> case_mix; ///< Factors on prevalence, by condition or specialty
    int abbreviation_percent = 0;
    int brand_percent = 0;
    int typo_percent = 0;
};

inline constexpr int first_year = 2022;

/// The hospitals of a file of resources/demo.
std::vector<Hospital> read_hospitals(const std::string& name);

/// How a language joins what it lists.
struct Punctuation {
    std::string separator;
    std::string and_joint;
    std::string or_joint;
    std::string sentence_end;
    std::string decimal_mark;
};

/// The diseases of resources/demo, in one language. Conditions point into `drugs`, so it is never copied.
struct World {
    explicit World(const std::string& language);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    std::map<std::string, Lab> labs;
    std::map<std::string, Drug> drugs;
    std::vector<Condition> conditions; ///< Risk factors come before what they cause
    Grammar grammar;
    Punctuation punctuation;
    std::map<std::string, std::string> local_names; ///< Of procedures and labels; none in English
};

} // namespace fcm::demo

#pragma once

#include "core/federation/methods/tables.h"
#include "core/workspace/officer.h"

// What a hospital lets other computers ask of it. Only its privacy officer changes any of this.

namespace fcm {

/// A study within all of it runs without asking. By default none is.
struct SitePolicy {
    double largest_epsilon = 0;
    int lowest_level = 1;
    std::vector<std::string> countries; ///< ISO codes: of the hub, the operator and every site
    /// Those that the hospital records. They are declared, since to answer by its notes would show which occur there.
    std::vector<std::string> labels;
    /// The most sites on whose noise a secure sum's ε may rely. 1 trusts nobody else.
    int most_honest_sites = 1;
    /// Other sites' fingerprints, by folded name, which the officer had from them and not from the hub.
    std::map<std::string, std::string> pins;

    // Counts and profiles go by these, and not by the largest ε and the labels above.
    bool answers_questions = false;
    double largest_question_epsilon = default_question_epsilon;
    /// What rules may ask about, besides age and sex: terms, with all that is beneath them, measures, codes, "visits"
    /// and "death".
    std::vector<std::string> topics;
};

SitePolicy load_site_policy(Workspace& workspace);
/// Throws SettingError for a value out of range.
void save_site_policy(Officer& officer, SitePolicy policy);

enum class Ruling : std::uint8_t { none, approved, declined };
inline constexpr auto ruling_names = std::to_array<std::string_view>({"none", "approved", "declined"});

struct SignedRuling {
    Ruling ruling = Ruling::none;
    Signature signature; ///< Empty for a ruling from release 0.1.0, and so is the time
    std::string time;
};

/// On the one study that has this hash.
SignedRuling load_ruling(Workspace& workspace, std::string_view hash);
void save_ruling(Officer& officer, std::string_view hash, std::string_view title, Ruling ruling);

} // namespace fcm

#pragma once

#include <cstdint>

// What ε means for a membership attack, in both directions. Bad arguments throw SettingError, naming the parameter.

namespace fcm {

/// The largest share of members that any attack can flag while it wrongly flags `false_alarm_rate` of outsiders
/// (Kairouz, Oh and Viswanath 2015). An infinite `epsilon` stands for no privacy.
double best_attack_recall(double epsilon, double delta, double false_alarm_rate);

/// A lower bound on ε that holds with chance `confidence` (0.5 to below 1), from an attack that flagged `hits` of
/// `members` and `false_alarms` of `outsiders`. It is 0 when the counts prove nothing. The trials must be independent,
/// and the attack's threshold fixed before they were seen.
double empirical_epsilon(std::int64_t hits, std::int64_t members, std::int64_t false_alarms, std::int64_t outsiders,
                         double delta, double confidence);

} // namespace fcm

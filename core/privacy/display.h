#pragma once

#include <string>

// The one way to show an ε: to three significant digits, never in its favour. Infinity is "∞".

namespace fcm {

/// Rounds up: for what is claimed, charged or spent.
std::string show_epsilon(double epsilon);
/// Rounds down: for what is left, and for an audit's lower bound.
std::string show_epsilon_at_least(double epsilon);
/// "12%", rounded up, with a decimal below 10%.
std::string percent_at_most(double share);

} // namespace fcm

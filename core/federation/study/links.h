#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fcm {

/// The simulated network between the coordinator and one site.
struct Link {
    double latency = 0;               ///< The mean round trip, in milliseconds
    double jitter = 0;                ///< A round trip is uniform within this many milliseconds of the mean
    std::optional<double> bandwidth;  ///< In Mbit/s, each way; by default unlimited
    double loss = 0;                  ///< Of packets, in percent
    std::optional<int> drops_after;   ///< The site drops out once it has sent this many updates
    std::optional<double> returns_in; ///< Seconds until it is back; by default never

    bool operator==(const Link&) const = default;
};

/// A preset ("local", "munich-tokyo"), or links between semicolons: "latency=30ms jitter=10ms; tokyo loss=1%". The
/// sites take them in turn, and there is at least one. Throws SettingError, naming the link and the cause.
std::vector<Link> parse_links(std::string_view text);

/// What parse_links reads back as the same links, by a preset's name if there is one.
std::string print_links(const std::vector<Link>& links);

} // namespace fcm

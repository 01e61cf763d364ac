#pragma once

#include "core/federation/run/party.h"
#include "core/workflows/training/train.h"

// A run whose messages another program carries, as Flower does. A letter is text that the carrier need not read.

namespace fcm {

/// Set by the site's administrator. Without a hub's certificates, nothing else vouches for an offer's names.
struct RelaySite {
    Party self;
    Party server; ///< Who receives what the site sends
    std::string device = "auto";
};

/// What it returns may leave the hospital. What it throws may not, since the cause can owe something to the notes.
std::string answer_letter(const std::filesystem::path& workspace, const RelaySite& site, std::string_view letter);

/// By the carrier's name for each node.
using MessagesByNode = std::map<std::string, std::string>;

struct Relay {
    Party server;
    std::vector<std::string> nodes;
    double wait = 86'400; ///< Seconds for the sites' officers to approve
    /// Delivers the letters, and returns the answers of those nodes that gave one in time.
    std::function<MessagesByNode(const MessagesByNode&)> carry;
    std::function<void(const std::string&)> tell;
};

/// Leads a real run in synchronous rounds, and saves it. Once a site may have been charged, the model so far is saved
/// whatever happens to the sites or the carrier.
SavedRun lead_relayed_run(Project& project, const Study& study, const Relay& relay);

} // namespace fcm

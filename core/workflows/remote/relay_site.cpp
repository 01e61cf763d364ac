#include "core/network/wire.h"
#include "core/workflows/remote/relay.h"
#include "core/workflows/remote/relay_letters.h"
#include "core/workflows/remote/site_service.h"

namespace fcm {
namespace {

using Json = nlohmann::json;

Json declined(const std::string& reason) { return OfferResponse{OfferResponse::Verdict::declined, printable(reason)}; }

/// The policy's countries mean something only if the offer cannot claim others than the true ones.
void require_true_names(const Offer& offer, const RelaySite& site) {
    if (offer.kind != OfferKind::train) {
        throw Error("Only training can be relayed.");
    }
    if (offer.hub != site.server) {
        throw Error(fmt::format("The study is for {}, and this site was set up for {}.", with_country(offer.hub),
                                with_country(site.server)));
    }
    if (!std::ranges::contains(offer.sites, site.self)) {
        throw Error("The study does not name this site and its country.");
    }
}

Json answer(const std::filesystem::path& workspace, const RelaySite& site, const Json& letter) {
    const std::string ask = letter.at("ask");
    if (ask == "name") {
        return {{"name", site.self.name}, {"country", site.self.country}};
    }
    Offer offer;
    try {
        offer = read_offer(letter.at("offer").get<std::string>());
        require_true_names(offer, site);
    } catch (const Error& error) {
        return declined(error.what());
    }
    // Each offer is its own source, so that the end of one run closes no other.
    SiteService service(workspace, {.name = site.self.name, .source = "relay " + offer.hash, .device = site.device});
    if (ask == "stance") {
        return service.consider(offer);
    }
    if (ask == "answer") {
        return {{"reply", to_base64(service.answer(offer, {}, from_base64(letter.at("request"))).bytes())}};
    }
    if (ask == "end") {
        service.keep_only({});
        if (const std::string result = letter.value("result", ""); !result.empty()) {
            service.take_result(offer.hash, result);
        }
        return Json::object();
    }
    return declined("The letter is from a later version of FedCliMask.");
}

} // namespace

std::string answer_letter(const std::filesystem::path& workspace, const RelaySite& site, std::string_view letter) try {
    return answer(workspace, site, parse_shallow(letter)).dump(-1, ' ', false, Json::error_handler_t::replace);
} catch (const Json::exception&) {
    throw Error("The letter is damaged, or is not from `fedclimask relay lead`.");
}

} // namespace fcm

#include "core/network/hub/hub_run.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/federation/methods/releases.h"
#include "core/network/wire.h"
#include "core/privacy/checks.h"

namespace fcm {
namespace {

using Json = nlohmann::json;
using Verdict = OfferResponse::Verdict;

constexpr double longest_wait = 90 * 86'400.0;

std::string first_text(Rows rows) { return rows.next() ? rows.text(0) : ""; }

} // namespace

std::int64_t HubRun::create(Registry& registry, const Offer& offer, RunLimits limits, double now) {
    require_setting(offer.obsolete.empty(), offer.obsolete);
    check_range("patience", limits.patience, 5.0, longest_wait);
    check_range("wait", limits.wait, 1.0, longest_wait);
    limits.quorum = Quorum(offer.plan(), static_cast<int>(offer.sites.size()), limits.quorum).to_go_on();
    const RunStatus status{.kind = offer.kind,
                           .title = offer.title(),
                           .hash = offer.hash,
                           .launched_by = offer.launched_by.name,
                           .launched_at = now};
    registry.database().run("INSERT INTO runs (is_open, offer, limits, status) VALUES (1, ?, ?, ?)", offer.text,
                            Json(limits).dump(), Json(status).dump());
    return registry.database().last_id();
}

HubRun::HubRun(Registry& registry, std::int64_t id, double now) : registry_(&registry), loaded_at_(now) {
    Database& database = registry.database();
    if (auto row = database.query("SELECT offer, limits, status FROM runs WHERE id = ?", id); row.next()) {
        offer_ = read_offer(row.view(0));
        Json::parse(row.view(1)).get_to(limits_);
        Json::parse(row.view(2)).get_to(status_);
    }
    quorum_.emplace(offer_.plan(), static_cast<int>(offer_.sites.size()), limits_.quorum);
    status_.id = id;
    status_.sites.clear();
    responses_.resize(offer_.sites.size());
    asked_at_.assign(offer_.sites.size(), now);
    for (const Party& site : offer_.sites) {
        positions_.emplace(site.name, positions_.size());
    }
    for (auto rows = database.query("SELECT site, stance FROM stances WHERE run = ?", id); rows.next();) {
        Json::parse(rows.view(1)).get_to(responses_.at(rows.integer(0)));
    }
    if (status_.has_model()) {
        run_.emplace(offer_.terms(responses_));
        const std::function request = [&](std::uint32_t sequence) {
            return first_text(
                database.query("SELECT request FROM requests WHERE run = ? AND sequence = ?", id, sequence));
        };
        run_->restore(first_text(database.query("SELECT state FROM snapshots WHERE run = ?", id)),
                      offer_.obsolete.empty() ? request : nullptr);
    }
}

RunResult HubRun::result(double now) const {
    RunResult result = run_->result(now - status_.started_at);
    offer_.name_parties_in(result);
    return result;
}

std::optional<int> HubRun::site_called(const std::string& name) const {
    const auto found = positions_.find(name);
    return found == positions_.end() ? std::nullopt : std::optional(found->second);
}

std::ptrdiff_t HubRun::count(Verdict verdict) const {
    return std::ranges::count(responses_, verdict, &OfferResponse::verdict);
}

RunStatus HubRun::status() const {
    RunStatus status = status_;
    for (const auto [site, response] : std::views::enumerate(responses_)) {
        status.sites.push_back({offer_.sites[site].name, response.verdict, response.reason,
                                run_ ? run_->coordinator().members()[site].rounds * offer_.study.local_steps : 0,
                                response.answer});
    }
    return status;
}

std::optional<HubRun::Request> HubRun::request_for(int site) const {
    const auto awaited = run_ && has_accepted(site) ? run_->coordinator().awaited(site) : std::nullopt;
    return awaited.transform([&](const auto& request) { return Request{request.bytes, asked_at_[site]}; });
}

void HubRun::set_response(int site, const OfferResponse& response, double now) {
    OfferResponse kept = response;
    kept.reason = printable(response.reason);
    if (run_) {
        // The others have bound their masks to the key that it gave first.
        const OfferResponse& first = responses_[site];
        std::tie(kept.mask_key, kept.signature, kept.certificate) =
            std::tie(first.mask_key, first.signature, first.certificate);
    } else if (offer_.study.secure_sum && kept.verdict == Verdict::accepted) {
        std::ignore = kept.public_mask_key();
    }
    if (!offer_.obsolete.empty() || kept == responses_[site] || !responses_[site].answer.empty()) {
        return;
    }
    Transaction transaction(registry_->database());
    if (offer_.kind != OfferKind::train && kept.verdict == Verdict::accepted) {
        take_answer(site, kept, now);
    } else {
        kept.answer.clear();
    }
    registry_->database().run("INSERT OR REPLACE INTO stances VALUES (?, ?, ?)", status_.id, site, Json(kept).dump());
    transaction.commit();
    responses_[site] = std::move(kept);
}

void HubRun::take_answer(int site, OfferResponse& response, double now) {
    std::vector<double> values;
    try {
        values = offer_.read_answer(response.answer);
    } catch (const Error&) {
        response = {.verdict = Verdict::declined, .reason = phrase("Its answer was not valid.")};
        return;
    }
    const Study& study = offer_.study;
    if (offer_.kind == OfferKind::count) {
        response.answer = Json{
            {"noised", std::llround(values.front())},
            {"noised_unknown", std::llround(values.back())},
            {"epsilon", study.epsilon},
            {"delta", study.delta},
            {"level",
             study.level}}.dump();
        return;
    }
    if (offer_.kind == OfferKind::table || offer_.kind == OfferKind::evaluation) {
        response.answer = Json(values).dump();
        return;
    }
    const SiteProfile profile{values, offer_.plan().releases.front().deviation(), now};
    registry_->set_profile(offer_.sites[site].name, profile);
    response.answer = Json(profile).dump();
}

void HubRun::receive(int site, std::string_view reply, double now) {
    const auto request = run_ ? run_->coordinator().awaited(site) : std::nullopt;
    if (!request) {
        return;
    }
    try {
        run_->receive(site, reply, now - status_.started_at);
    } catch (const Error& too_few) {
        end(RunState::failed, too_few.what());
    }
    if (request->task != Task::describe || run_->coordinator().awaited(site)) {
        return;
    }
    const Coordinator& coordinator = run_->coordinator();
    if (coordinator.description(site, release_name::size).empty()) {
        set_response(site, {.verdict = Verdict::declined, .reason = phrase("Its first answer was not valid.")}, now);
    } else if (const auto context = coordinator.description(site, release_name::context); !context.empty()) {
        registry_->set_profile(offer_.sites[site].name, {{context.begin(), context.end()},
                                                         coordinator.plan().deviation(release_name::context),
                                                         now,
                                                         1 - (1.0 / fold_count)});
    }
}

Quorum::Gathering HubRun::gathering(bool is_time_up) const {
    return quorum_->gathering(count(Verdict::accepted), count(Verdict::waiting), is_time_up);
}

void HubRun::start_now() {
    if (status_.state != RunState::gathering) {
        throw Error("The run has started already.");
    }
    if (gathering(/*is_time_up=*/true) == Quorum::Gathering::fails) {
        throw Error(fmt::format("The run needs {} sites to accept, and {} have.", quorum_->to_start(),
                                count(Verdict::accepted)));
    }
    is_hurried_ = true;
}

void HubRun::stop() {
    if (run_) {
        run_->coordinator().stop();
        status_.state = RunState::stopping;
        is_changed_ = true;
    } else {
        end(RunState::stopped, phrase("An operator stopped it."));
    }
}

std::string HubRun::names_with_causes(const std::vector<int>& sites) const {
    constexpr std::size_t most_named = 20;
    const auto named = [this](int site) {
        const std::string& name = offer_.sites[site].name;
        const OfferResponse& response = responses_[site];
        if (response.verdict == Verdict::declined) {
            return fmt::format(phrase("{} has declined."), name);
        }
        if (response.reason == OfferResponse::ledger_refuses) {
            return fmt::format(phrase("{} cannot pay for it from its privacy budget."), name);
        }
        if (!response.reason.empty()) {
            return fmt::format(phrase("{} is waiting for its officer."), name);
        }
        return has_accepted(site) ? fmt::format(phrase("{} is not answering."), name)
                                  : fmt::format(phrase("{} has not answered."), name);
    };
    return join(sites | std::views::take(most_named) | std::views::transform(named), " ") +
           (sites.size() > most_named ? fmt::format(phrase(" {} more are missing."), sites.size() - most_named) : "");
}

void HubRun::end(RunState state, std::string note) {
    status_.state = state;
    status_.note = std::move(note);
    is_changed_ = true;
}

void HubRun::gather(double now) {
    auto missing = std::views::iota(0, static_cast<int>(responses_.size())) | std::ranges::to<std::vector>();
    std::erase_if(missing, [this](int site) { return has_accepted(site); });
    status_.note = missing.empty() ? "" : names_with_causes(missing);
    const auto outcome = gathering(is_hurried_ || now >= status_.launched_at + limits_.wait);
    if (outcome == Quorum::Gathering::waits) {
        return;
    }
    if (outcome == Quorum::Gathering::fails) {
        end(RunState::failed, fmt::format(phrase("Too few sites accepted: {}"), status_.note));
    } else if (offer_.kind != OfferKind::train) {
        status_.progress = 1;
        end(RunState::finished, status_.note);
    } else {
        run_.emplace(offer_.terms(responses_));
        for (const int site : missing) {
            run_->coordinator().lose(site, quorum_->to_go_on());
        }
        status_.state = RunState::running;
        status_.started_at = now;
        is_changed_ = true;
    }
}

void HubRun::call_roll(double now, const Silence& silence) {
    Coordinator& coordinator = run_->coordinator();
    const bool is_stopping = status_.state == RunState::stopping;
    std::vector<int> away;
    std::vector<int> overdue;
    int present = 0;
    for (int site = 0; site < std::ssize(responses_); ++site) {
        const bool is_lost = coordinator.members()[site].is_lost;
        const bool is_awaited = coordinator.awaited(site).has_value();
        // After a restart of the hub, the sites that it had get the full time to find it again.
        const double silent = std::min(silence(offer_.sites[site].name), is_lost ? longest_wait : now - loaded_at_);
        const bool is_away =
            !has_accepted(site) || silent > limits_.patience || (is_awaited && now - asked_at_[site] > limits_.wait);
        if (is_away) {
            away.push_back(site);
        }
        if (is_away && is_awaited && !is_lost) {
            overdue.push_back(site);
        } else if (!is_lost) {
            ++present;
        } else if (!is_away && !is_stopping) {
            coordinator.admit(site);
        }
    }
    status_.note = away.empty() ? "" : names_with_causes(away);
    if (present >= quorum_->to_go_on(is_stopping) || overdue.empty()) {
        short_since_.reset();
        for (const int site : overdue) {
            coordinator.lose(site, quorum_->to_go_on(is_stopping));
            is_changed_ = true;
        }
        return;
    }
    short_since_ = short_since_.value_or(now);
    if (is_stopping || now > *short_since_ + limits_.wait ||
        std::ssize(responses_) - count(Verdict::declined) < quorum_->to_go_on()) {
        end(RunState::stopped, fmt::format(phrase("Too few sites were left: {}"), status_.note));
    }
}

std::vector<int> HubRun::advance(double now, const Silence& silence) {
    if (!offer_.obsolete.empty()) {
        end(run_ ? RunState::stopped : RunState::failed, offer_.obsolete);
    } else if (status_.state == RunState::gathering) {
        gather(now);
    }
    std::vector<Coordinator::Outgoing> requests;
    if (run_ && is_open()) {
        call_roll(now, silence);
    }
    if (run_ && is_open()) {
        requests = run_->take_requests(now - status_.started_at);
        status_.progress = run_->coordinator().step() / offer_.study.steps;
        if (run_->coordinator().is_done()) {
            if (status_.progress < 1) {
                end(RunState::stopped, phrase("An operator stopped it."));
            } else {
                end(RunState::finished, status_.note);
            }
        }
    }
    store(now, requests);
    std::vector<int> asked;
    for (const auto& request : requests) {
        asked_at_[request.site] = now;
        asked.push_back(request.site);
    }
    return asked;
}

} // namespace fcm

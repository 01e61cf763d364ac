#include "core/network/member/site_agent.h"

#include "core/base/busy.h"
#include "core/base/phrase.h"
#include "core/network/pause.h"
#include "core/network/wire.h"

namespace fcm {
namespace {

using Clock = std::chrono::steady_clock;
using Verdict = OfferResponse::Verdict;

constexpr int most_failures = 5;
constexpr double reconsider_seconds = 1;
constexpr double idle_poll_seconds = 20;
constexpr double hello_seconds = 2;
constexpr double first_retry_seconds = 0.1;
constexpr double longest_retry_seconds = 10;

double seconds_since(Clock::time_point then) { return std::chrono::duration<double>(Clock::now() - then).count(); }

/// On its own thread, so that the hub hears from the site through a step of any length.
void say_hello(HubConnection& connection, const std::string& device, const std::stop_token& stop) {
    Message hello{{{"device", device}}};
    do {
        try {
            const auto sent = Clock::now();
            connection.call("hello", hello, stop);
            hello.fields["latency_ms"] = 1000 * seconds_since(sent);
        } catch (const std::exception&) {
            // The turns meet the same fault, and report it.
            hello.fields.erase("latency_ms");
        }
    } while (pause_for(hello_seconds, stop));
}

} // namespace

void SiteAgent::take_offers(const nlohmann::json& offers) {
    if (offers.size() > most_open_runs) {
        throw Error(fmt::format("The hub offers more than {} studies at once.", most_open_runs));
    }
    std::map<std::int64_t, OpenRun> runs;
    std::vector<std::string> hashes;
    for (const auto& entry : offers) {
        const auto id = entry.at("run").get<std::int64_t>();
        const auto& text = entry.at("offer").get_ref<const std::string&>();
        OpenRun& run = runs[id];
        if (const auto known = runs_.find(id);
            known != runs_.end() && known->second.offer && known->second.offer->text == text) {
            run = known->second;
        } else {
            try {
                run.offer = read_offer(text);
            } catch (const Error& error) {
                run.refusal = {.verdict = Verdict::declined, .reason = printable(error.what())};
            }
        }
        entry.at("stance").get_to(run.told);
        entry.at("roster").get_to(run.roster);
        if (run.offer) {
            hashes.push_back(run.offer->hash);
        }
    }
    desk_->keep_only(hashes);
    runs_ = std::move(runs);
    considered_at_ = {};
    may_lack_results_ = true;
}

void SiteAgent::fetch_results(const std::stop_token& stop) try {
    for (const std::string& hash : desk_->awaited_results()) {
        const Message answer = connection_->call("result", {{{"hash", hash}}}, stop);
        try {
            if (!answer.data.empty()) {
                desk_->take_result(hash, answer.data);
                log_(fmt::format(phrase("The model of study {} is among this workspace's runs."), hash.substr(0, 8)));
            }
        } catch (const Busy&) {
            throw;
        } catch (const Error& error) {
            log_(error.what());
        }
    }
    may_lack_results_ = false;
} catch (const Busy& busy) {
    log_(busy.what());
}

bool SiteAgent::attempt(OpenRun& run, int& failures, const std::function<void()>& work) {
    try {
        work();
        failures = 0;
        return true;
    } catch (const Cancelled&) {
        throw;
    } catch (const Busy& busy) {
        // An import may hold the workspace for many minutes, which is no reason to leave a run.
        log_(busy.what());
        return false;
    } catch (const std::exception& error) {
        log_(fmt::format("{}: {}", run.offer->title(), error.what()));
        // The cause stays here, since it may owe something to the notes.
        if (++failures >= most_failures) {
            run.refusal = {.verdict = Verdict::declined, .reason = phrase("It met an error, which its own log names.")};
        }
        return false;
    }
}

OfferResponse SiteAgent::response_on(const OpenRun& run) {
    const Offer& offer = *run.offer;
    OfferResponse response = desk_->consider(offer);
    response.answer = run.told.answer;
    if (offer.kind != OfferKind::train && response.verdict == Verdict::accepted && response.answer.empty()) {
        response.answer =
            QByteArray(desk_->answer(offer, {}, offer.question_request()).bytes()).toBase64().toStdString();
    }
    return response;
}

void SiteAgent::tell_responses(const std::stop_token& stop) {
    for (auto& [id, run] : runs_) {
        OfferResponse response = run.refusal.value_or(run.told);
        if (!run.refusal) {
            attempt(run, run.failed_responses, [&] { response = response_on(run); });
        }
        if (response.verdict != run.told.verdict || response.reason != run.told.reason) {
            connection_->call("stance", {{{"run", id}, {"stance", response}}}, stop);
            log_(fmt::format("Run {} is {}. {}", id, name_of(response.verdict), response.reason));
            run.told = std::move(response);
        }
    }
    considered_at_ = Clock::now();
}

void SiteAgent::turn(double wait, const std::stop_token& stop) {
    next_.fields["revision"] = revision_;
    next_.fields["wait"] = runs_.empty() ? wait : std::min(wait, reconsider_seconds);
    // If the reply is lost, the hub asks again, and the desk gives the same bytes.
    const Message news = connection_->call("exchange", std::exchange(next_, {}), stop);
    if (news.fields.contains("offers")) {
        take_offers(news.fields.at("offers"));
    }
    revision_ = news.fields.at("revision");
    if (may_lack_results_ && news.data.empty()) {
        fetch_results(stop);
    }
    if (news.data.empty() || seconds_since(considered_at_) >= reconsider_seconds) {
        tell_responses(stop);
    }
    const auto asked = runs_.find(news.fields.value("run", std::int64_t{0}));
    if (asked == runs_.end() || asked->second.refusal || asked->second.told.verdict != Verdict::accepted) {
        return;
    }
    OpenRun& run = asked->second;
    if (!attempt(run, run.failed_answers, [&] {
            next_ = {{{"run", asked->first}}, desk_->answer(*run.offer, run.roster, news.data).bytes()};
        })) {
        considered_at_ = {};
        pause_for(std::min(wait, reconsider_seconds), stop);
    }
}

void serve_hub(HubConnection& connection, SiteDesk& desk, const std::string& device, const SiteAgent::Log& log,
               const std::function<void(const std::string& fault)>& report, const std::stop_token& stop) {
    const std::jthread greeter([&](const std::stop_token& own) { say_hello(connection, device, own); });
    SiteAgent agent(connection, desk, log);
    std::optional<std::string> reported;
    for (double retry = 0; pause_for(retry, stop);) {
        std::string fault;
        try {
            agent.turn(reported == "" ? idle_poll_seconds : 0, stop);
            retry = 0;
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            fault = printable(error.what());
            retry = std::clamp(1.5 * retry, first_retry_seconds, longest_retry_seconds);
        }
        if (std::exchange(reported, fault) != fault) {
            report(fault);
        }
    }
}

} // namespace fcm

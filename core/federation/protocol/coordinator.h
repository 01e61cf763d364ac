#pragma once

#include "core/federation/protocol/messages.h"
#include "core/federation/run_result.h"

#include <deque>
#include <map>
#include <utility>

namespace fcm {

/// One scheduled evaluation: the sites' noised score histograms of the model as it then stood.
struct Evaluation {
    double step = 0;
    double deviation = 0;                     ///< Of the noise in each site's bins
    std::vector<std::vector<double>> by_site; ///< Empty for a site that gave none
};

/// Leads a run, and sees nothing but the sites' messages. It knows nothing of threads, sockets or clocks: a transport
/// sends what take_requests() gives, hands back each reply, and says when a site is lost.
class Coordinator {
public:
    struct Outgoing {
        int site = 0;
        Task task = Task::describe;
        std::shared_ptr<const std::string> bytes;
        std::uint32_t sequence = 0;
    };

    struct Member {
        double size = 0;   ///< As noised
        double weight = 0; ///< In the average
        int rounds = 0;    ///< That it has been asked for
        int missed = 0;    ///< Rounds that passed while it was away, which it does not make up
        int evaluations = 0;
        bool is_lost = false;
    };

    /// Without `evaluates`, the sites are asked for no scores.
    explicit Coordinator(std::shared_ptr<const Terms> terms, bool evaluates = true);

    /// The requests that can be sent now. A site has at most one at a time.
    std::vector<Outgoing> take_requests();
    /// A reply that is damaged, misshapen or out of range is refused, and a repeat is ignored.
    void receive(int site, std::string_view reply);
    /// Goes on without a site. Throws Error, naming those lost, if too few are left.
    void lose(int site);
    /// Takes a lost site back, or a late one in, from the next round. One that has yet to describe itself counts as
    /// lost until it has.
    void admit(int site);
    /// Asks for no more training, and goes to the last evaluation.
    void stop() { is_stopped_ = true; }

    /// What became of updates since the last call. The transport fills in their times and bytes.
    std::vector<SiteUpdate> take_updates() { return std::exchange(updates_, {}); }
    /// Evaluations that every site has answered since the last call.
    std::vector<Evaluation> take_evaluations();

    /// The state, but for the awaited requests, and for what take_updates() has yet to give. Save it after each
    /// take_requests() and before they are sent: a reply that came later can then be asked for again.
    [[nodiscard]] std::string save() const;
    /// `request` gives the bytes of each request that was awaited, by its sequence.
    void restore(std::string_view saved, const std::function<std::string(std::uint32_t)>& request);

    /// The request that the site has yet to answer.
    [[nodiscard]] std::optional<Outgoing> awaited(int site) const;
    /// The site's noised size, any context, and any frame's sum. Empty until it has answered.
    [[nodiscard]] const std::vector<double>& description(int site) const { return lines_[site].description; }
    /// How many sites the run cannot do without.
    [[nodiscard]] int least_sites() const { return std::max(1, plan_.honest_sites); }
    [[nodiscard]] bool is_done() const;
    /// Steps whose updates have been dealt with, as a mean over the sites that are not lost.
    [[nodiscard]] double step() const;
    [[nodiscard]] const std::vector<float>& weights() const { return weights_; }
    [[nodiscard]] const std::vector<Member>& members() const { return members_; }
    [[nodiscard]] const PrivacyPlan& plan() const { return plan_; }
    [[nodiscard]] double learning_rate() const { return learning_rate_; }

private:
    struct Line {
        std::optional<Task> awaited;
        std::uint32_t sequence = 0;
        std::vector<double> description;
        std::shared_ptr<const std::string> request; ///< While it is awaited
        int base_version = 0;                       ///< Of the model in an asynchronous request
        bool is_joining = false;                    ///< Admitted, and yet to be asked to describe itself
    };

    struct OpenEvaluation {
        int index = 0;
        std::vector<float> weights;
        Evaluation result;
    };

    [[nodiscard]] bool is_async() const { return terms_->study.effective_strategy() == Strategy::async; }
    [[nodiscard]] bool awaits(Task task) const;
    [[nodiscard]] bool may_train(int site) const;
    [[nodiscard]] bool is_training_over() const;
    [[nodiscard]] std::vector<int> present() const;
    [[nodiscard]] bool is_acceptable(const Reply& reply) const;

    void ask(const std::vector<int>& sites, Request request, std::vector<Outgoing>& outgoing);
    void ask_for_scores(std::vector<Outgoing>& outgoing);
    void ask_for_updates(std::vector<Outgoing>& outgoing);
    void schedule_evaluation();
    void settle(int site, std::optional<Reply> reply);
    void catch_up(int site);
    void weigh_sites();
    void fix_frame(std::span<const int> sites);
    void mix(int site, std::string_view request, const std::optional<Reply>& reply);
    void close_round();
    void close_secure_round();

    std::shared_ptr<const Terms> terms_;
    Digest digest_;
    PrivacyPlan plan_;
    int scheduled_evaluations_;
    std::vector<Member> members_;
    std::vector<Line> lines_;
    std::vector<float> weights_;
    std::vector<float> velocity_;
    double learning_rate_ = 0; ///< 0 until the sites have described themselves
    std::uint32_t sequence_ = 0;
    int version_ = 0;
    bool is_stopped_ = false;

    /// A synchronous round's replies, by site, so that their order of arrival does not change the sum.
    std::map<int, std::optional<Reply>> round_;
    int next_evaluation_ = 0;
    std::deque<OpenEvaluation> evaluations_;
    std::vector<SiteUpdate> updates_;
};

} // namespace fcm

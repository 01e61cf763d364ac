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
    };

    struct Member {
        double size = 0;   ///< As noised
        double weight = 0; ///< In the average
        int rounds = 0;    ///< That it has been asked for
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
    /// Asks for no more training, and goes to the last evaluation.
    void stop() { is_stopped_ = true; }

    /// What became of updates since the last call. The transport fills in their times and bytes.
    std::vector<SiteUpdate> take_updates() { return std::exchange(updates_, {}); }
    /// Evaluations that every site has answered since the last call.
    std::vector<Evaluation> take_evaluations();

    [[nodiscard]] bool is_done() const;
    /// Steps whose updates have been dealt with, as a mean over the sites.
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
        std::vector<float> base; ///< The model that an asynchronous update starts from
        int base_version = 0;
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
    void weigh_sites();
    void mix(int site, const std::optional<Reply>& reply);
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
    std::int64_t settled_updates_ = 0;
    bool is_stopped_ = false;

    /// A synchronous round's replies, by site, so that their order of arrival does not change the sum.
    std::map<int, std::optional<Reply>> round_;
    int next_evaluation_ = 0;
    std::deque<OpenEvaluation> evaluations_;
    std::vector<SiteUpdate> updates_;
};

} // namespace fcm

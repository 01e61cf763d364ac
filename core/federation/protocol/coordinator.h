#pragma once

#include "core/federation/methods/method.h"
#include "core/federation/protocol/messages.h"
#include "core/federation/run/quorum.h"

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
    /// Goes on without a site. Throws Error, naming those lost, if that leaves fewer than `needed`: see Quorum.
    void lose(int site, int needed);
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
    /// `request` gives the bytes of each request that was awaited, by its sequence. Without it, the run cannot go on,
    /// but a state of any version gives the model so far.
    void restore(std::string_view saved, const std::function<std::string(std::uint32_t)>& request);

    /// The request that the site has yet to answer.
    [[nodiscard]] std::optional<Outgoing> awaited(int site) const;
    /// That release of the site's description. Empty until it has answered, or if the study has none of that name.
    [[nodiscard]] std::span<const double> description(int site, std::string_view name) const;
    /// The sites that have described themselves.
    [[nodiscard]] std::vector<int> described() const;
    /// Theirs, from their profiles, or as the study states them. A site that it leaves out has the others' mean.
    [[nodiscard]] std::vector<double> qualities(std::span<const int> sites) const;
    /// Some have replied to a round that waits for the rest, so nothing new can be asked for yet.
    [[nodiscard]] bool is_mid_round() const;
    [[nodiscard]] bool is_done() const;
    /// Steps whose updates have been dealt with, as a mean over the sites that are not lost.
    [[nodiscard]] double step() const;
    [[nodiscard]] const std::vector<float>& weights() const { return model_.weights; }
    [[nodiscard]] const std::vector<Member>& members() const { return members_; }
    [[nodiscard]] const PrivacyPlan& plan() const { return terms_->plan; }
    [[nodiscard]] double learning_rate() const { return model_.learning_rate; }

private:
    /// How things stand with one site.
    struct Dealings {
        std::optional<Task> awaited;
        std::uint32_t sequence = 0;
        std::vector<double> description;            ///< Its releases, end to end
        std::shared_ptr<const std::string> request; ///< While it is awaited
        int base_version = 0;                       ///< Of the model in an asynchronous request
        bool is_joining = false;                    ///< Admitted, and yet to be asked to describe itself
    };

    struct OpenEvaluation {
        int index = 0;
        std::vector<float> weights;
        Evaluation result;
    };

    [[nodiscard]] bool awaits(Task task) const;
    [[nodiscard]] bool may_train(int site) const;
    [[nodiscard]] bool is_training_over() const;
    [[nodiscard]] std::vector<int> present() const;
    [[nodiscard]] bool is_acceptable(int site, const ReceivedReply& reply) const;

    /// How many of the weights may be sent coarsely, in a request that is not the last.
    [[nodiscard]] std::int64_t coarse_weights() const;
    void ask(const std::vector<int>& sites, Task task, Request request, std::vector<Outgoing>& outgoing);
    void ask_for_scores(std::vector<Outgoing>& outgoing);
    void ask_for_updates(std::vector<Outgoing>& outgoing);
    void schedule_evaluation();
    /// `releases` is empty if the site gave no good reply.
    void settle(int site, std::vector<GridValues> releases);
    void catch_up(int site);
    void weigh_sites();
    void fix_frame(std::span<const int> sites);
    void close_round(std::string_view request);

    std::shared_ptr<const Terms> terms_;
    Digest digest_;
    const Method* method_;
    int scheduled_evaluations_;
    std::vector<Member> members_;
    std::vector<Dealings> dealings_;
    ModelState model_;
    std::uint32_t sequence_ = 0;
    bool is_stopped_ = false;

    /// A round's replies, by site, so that their order of arrival does not change the sum.
    std::map<int, std::optional<GridValues>> round_;
    int next_evaluation_ = 0;
    std::deque<OpenEvaluation> evaluations_;
    std::vector<SiteUpdate> updates_;
};

} // namespace fcm

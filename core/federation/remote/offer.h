#pragma once

#include "core/base/phrase.h"
#include "core/federation/protocol/messages.h"
#include "core/federation/run/run_result.h"

namespace fcm {

enum class OfferKind : std::uint8_t {
    train,
    profile,    ///< One noised sum of the patients' context
    count,      ///< One noised count of a trial's candidates
    table,      ///< One noised table of a cohort
    evaluation, ///< Noised histograms of a given model's scores
};
inline constexpr auto offer_kind_names =
    std::to_array<std::string_view>({"train", "profile", "count", "table", "evaluation"});

inline constexpr std::size_t largest_offer = 2 << 20;
inline constexpr std::int64_t most_parameters = 64'000'000;

/// A site's answer to an offer. It may leave the hospital, so it owes nothing to any patient but in `answer`.
struct OfferResponse {
    enum class Verdict : std::uint8_t { waiting, accepted, declined };

    /// It does not say which, since a budget can owe something to the site's patients.
    static constexpr const char* ledger_refuses =
        phrase("Its ledger does not allow this: its budget is too short, or its officer has something to confirm.");

    Verdict verdict = Verdict::waiting;
    std::string reason;
    /// With secure sum: a key in hexadecimal, and the site's signature over it and the offer.
    std::string mask_key;
    std::string signature;
    std::string certificate;
    std::string answer; ///< To a question: a Reply, in Base64

    /// Throws Error if it is not a key.
    [[nodiscard]] PublicKey public_mask_key() const;

    bool operator==(const OfferResponse&) const = default;
};
inline constexpr auto response_names = std::to_array<std::string_view>({"waiting", "accepted", "declined"});

/// What is asked of sites on other computers. It is data, never code, and all of it is public.
struct Offer {
    OfferKind kind = OfferKind::train;
    Party hub; ///< Who receives what the sites send, and where
    Party launched_by;
    std::vector<Party> sites;
    Study study;            ///< Always real. Of any but training, see question_study.
    std::string vocabulary; ///< Its concept space, or for images the digest of the backbone's weights
    ModelShape shape;
    std::string knowledge; ///< The digest of the public Knowledge, if the shape has hints
    /// Of a count, the trial's rules; of a table, its TableQuestion; of an evaluation, the weights in Base64
    std::string question;
    std::string nonce; ///< So that the same study, asked twice, is two studies

    /// Set by read_offer: the exact text, and its SHA-256, to which approvals and charges are bound.
    std::string text;
    std::string hash;
    /// Why no site of this version takes it up, if so. It can still be read, as a record.
    std::string obsolete;
    bool has_sound_noise = true; ///< As in RunResult

    [[nodiscard]] std::string title() const;
    /// Throws SettingError if the settings do not suit so many sites.
    [[nodiscard]] PrivacyPlan plan() const;
    /// Writes who took part, where, and with which version's noise, into the result of its run.
    void name_parties_in(RunResult& run) const;
    [[nodiscard]] bool has_model() const { return kind == OfferKind::train || kind == OfferKind::evaluation; }
    /// Of an evaluation.
    [[nodiscard]] std::vector<float> given_weights() const;
    /// The one request of a question.
    [[nodiscard]] std::string question_request() const;
    /// The values of a reply to a question. Throws Error if `answer` is not one.
    [[nodiscard]] std::vector<double> read_answer(std::string_view answer) const;
    /// Only a secure sum reads `responses`, for each site's key.
    [[nodiscard]] std::shared_ptr<const Terms> terms(std::span<const OfferResponse> responses) const;
};

/// As JSON, with every setting, and a new nonce.
std::string write_offer(const Offer& offer);
/// Throws Error, with the cause, unless the text is an offer that sites could take up.
Offer read_offer(std::string_view text);

} // namespace fcm

#include "core/federation/remote/offer.h"

#include "core/base/digest.h"
#include "core/base/phrase.h"
#include "core/base/spelling.h"
#include "core/federation/methods/method.h"
#include "core/federation/methods/tables.h"
#include "core/federation/remote/shallow_json.h"
#include "core/federation/tables/table_question.h"
#include "core/learning/io/model_hub.h"
#include "core/privacy/checks.h"

namespace fcm {
namespace {

using Json = nlohmann::json;

constexpr int offer_version = 2;

/// An offer of version 1 left out these, and whatever was unset.
constexpr std::string_view version_1_defaults = R"(
context-alpha = 0.3
mixing-alpha = 0.6
links = "local"
privacy = "patient"
epsilon = 5
delta = 1e-5
secure-sum = false
level = 1
features = "concepts"
model = "linear"
backbone = "timm/densenet121.tv_in1k"
tuning = "head"
image-size = 224
steps = 40
local-steps = 1
sampling-rate = 1
clip-norm = 0.5
fold = 0
sources = "notes"
knowledge = "none"
device = "auto"
)";

Json party_json(const Party& party) { return {{"name", party.name}, {"country", party.country}}; }

Party read_party(const Json& json) {
    return {checked_name("A name", json.at("name").get<std::string>()),
            country_code(json.at("country").get<std::string>())};
}

/// Every setting, so that two versions with other defaults cannot take one hash for two studies.
Json study_json(const Study& study) {
    Json json = Json::object();
    for (const Setting& setting : study_settings()) {
        json[setting.key] = setting.get(study);
    }
    return json;
}

std::string why_obsolete(const Json& json) {
    if (json.at("version") == 1) {
        return phrase(
            "The study is from FedCliMask 0.1.0, whose ε did not hold. Launch it again from a later version.");
    }
    for (const Setting& setting : study_settings()) {
        if (!json.at("study").contains(setting.key)) {
            return fmt::format(phrase("The study does not state its {}. Launch it again from this version."),
                               setting.key);
        }
    }
    return {};
}

Offer parse(const Json& json) {
    require_setting(json.at("version") == 1 || json.at("version") == offer_version,
                    "The study is from a later version of FedCliMask.");
    const auto kind = std::ranges::find(offer_kind_names, json.at("kind").get<std::string>());
    require_setting(kind != offer_kind_names.end(),
                    "The study is of a kind that this version of FedCliMask does not know.");
    const Json& shape = json.at("shape");
    Offer offer{.kind = static_cast<OfferKind>(kind - offer_kind_names.begin()),
                .hub = read_party(json.at("hub")),
                .launched_by = read_party(json.at("launched_by")),
                .vocabulary = printable(json.at("vocabulary").get<std::string>()),
                .shape = {.inputs = shape.at("inputs"),
                          .hidden = shape.at("hidden"),
                          .outputs = shape.at("outputs"),
                          .tuned = shape.at("tuned"),
                          .frame = shape.at("frame"),
                          .hints = shape.value("hints", std::int64_t{0})},
                .knowledge = printable(json.value("knowledge", "")),
                .question = json.at("question"),
                .nonce = json.at("nonce"),
                .obsolete = why_obsolete(json),
                .has_sound_noise = json.at("version") != 1};
    if (json.at("version") == 1) {
        offer.study = study_from_toml(version_1_defaults, "An offer");
    }
    check_range<std::size_t>("The number of sites", json.at("sites").size(), 1, most_sites);
    for (const Json& site : json.at("sites")) {
        offer.sites.push_back(read_party(site));
    }
    for (const auto& [key, value] : json.at("study").items()) {
        const auto& text = value.get_ref<const std::string&>();
        require_setting(std::ranges::none_of(key + text, [](unsigned char byte) { return byte < ' '; }),
                        "A study's settings cannot hold control characters.");
        study_setting(key).set(offer.study, text);
    }
    if (json.at("version") == 1 && !offer.study.strategy && !offer.study.secure_sum) {
        offer.study.strategy = Strategy::context_aware;
    }
    return offer;
}

void check_model(const Offer& offer) {
    const Study& study = offer.study;
    const ModelShape& shape = offer.shape;
    require_setting(!study.labels.empty(),
                    "labels must be named: sites cannot tell one another which labels they have.");
    check_range<std::int64_t>("The model's inputs", shape.inputs, 1, most_parameters);
    check_range<std::int64_t>("The model's hidden units", shape.hidden, 0, most_parameters);
    check_range<std::int64_t>("The backbone's tuned weights", shape.tuned, 0,
                              study.uses_images() ? most_parameters : 0);
    require_setting(shape.outputs == std::ssize(study.labels), "The model does not fit the labels.");
    const auto hints = study.uses_knowledge() ? shape.outputs : 0;
    const auto frame_of_notes = hints > 0 ? place_size + hints : 0;
    require_setting(shape.hints == hints && shape.frame == (study.uses_images() ? shape.inputs + 1 : frame_of_notes) &&
                        (hints == 0 || (shape.inputs > shape.frame && shape.hidden == 0)),
                    "The model does not fit the features.");
    check_range<std::int64_t>("The model's size", shape.size(), 1, most_parameters);
    if (offer.kind == OfferKind::evaluation) {
        const auto weights = offer.given_weights();
        require_setting(std::ssize(weights) == shape.size() && are_sound(weights),
                        "The model is misshapen or out of range.");
    }
}

void check(const Offer& offer) {
    const Study& study = offer.study;
    validate(study);
    require_setting(study.real, "A rehearsal stays on one computer: a study across computers is always real.");
    require_setting(!study.sites, "sites and skew are for runs on one computer: here each hospital is a site.");
    require_setting(study.links == Study().links, "links are simulated, and so for runs on one computer.");
    require_setting(is_model_name(study.backbone) || (study.backbone == any_backbone && !study.uses_images()),
                    "backbone must be a model's name: a site opens no folder that a study names.");
    const auto names = offer.sites | std::views::transform([](const Party& site) { return folded(site.name); });
    require_setting(std::ranges::to<std::set>(names).size() == offer.sites.size(), "The study names a site twice.");
    require_setting(offer.kind == OfferKind::train || (study.privacy == Mechanism::patient && !study.secure_sum),
                    "A profile or a count is always noised.");
    if (offer.has_model()) {
        check_model(offer);
        return;
    }
    require_setting(!study.uses_images(), "A profile or a count is of notes.");
    require_setting(study.cohort_words() == CohortWords(),
                    "Only a study that trains names a cohort among its settings.");
    if (offer.kind == OfferKind::table) {
        question_from_text(offer.question);
    }
}

} // namespace

std::string Offer::title() const {
    constexpr auto titles = std::to_array<std::string_view>(
        {"Training", "Hospital profile", "Count of candidates", "Table", phrase("Evaluation of a model")});
    return printable(study.name.empty() ? titles.at(std::to_underlying(kind)) : study.name);
}

PrivacyPlan Offer::plan() const {
    switch (kind) {
    case OfferKind::profile:
        return plan_profile(study);
    case OfferKind::count:
        return plan_count(study);
    case OfferKind::table:
        return plan_table(question_from_text(question), study);
    case OfferKind::evaluation:
        return plan_evaluation(study);
    default:
        return plan_privacy(study, static_cast<int>(sites.size()), shape);
    }
}

void Offer::name_parties_in(RunResult& run) const {
    run.parties = {hub, launched_by, hash};
    run.has_sound_noise = has_sound_noise;
    run.knowledge = knowledge;
    for (const auto [site, party] : std::views::zip(run.sites, sites)) {
        site.country = party.country;
    }
}

std::vector<float> Offer::given_weights() const {
    const auto bytes = QByteArray::fromBase64(QByteArray::fromStdString(question));
    std::vector<float> weights(bytes.size() / sizeof(float));
    std::copy_n(bytes.begin(), std::span(weights).size_bytes(), reinterpret_cast<char*>(weights.data()));
    return weights;
}

std::string Offer::question_request() const { return encode({.heading = {terms({})->digest(), Task::describe, 1}}); }

std::vector<double> Offer::read_answer(std::string_view answer) const {
    const auto own = terms({});
    const ReceivedReply reply = decode_reply(QByteArray::fromBase64(QByteArray(answer)).toStdString());
    if (reply.heading.terms != own->digest() || !reply.holds(own->plan.in_reply(Task::describe))) {
        throw Error("The answer is not one to this question.");
    }
    return reply.releases.front().values();
}

std::shared_ptr<const Terms> Offer::terms(std::span<const OfferResponse> responses) const {
    std::vector<PublicKey> keys;
    if (method_of(study).needs_keys()) {
        std::ranges::transform(responses, std::back_inserter(keys), &OfferResponse::public_mask_key);
    }
    return std::make_shared<Terms>(study, study.labels, vocabulary, shape,
                                   sites | std::views::transform(&Party::name) | std::ranges::to<std::vector>(),
                                   std::move(keys), hash, plan());
}

std::string write_offer(const Offer& offer) {
    constexpr std::size_t nonce_bytes = 16;
    const ModelShape& shape = offer.shape;
    return Json{{"version", offer_version},
                {"kind", offer_kind_names.at(std::to_underlying(offer.kind))},
                {"hub", party_json(offer.hub)},
                {"launched_by", party_json(offer.launched_by)},
                {"sites", offer.sites | std::views::transform(party_json) | std::ranges::to<std::vector>()},
                {"study", study_json(offer.study)},
                {"vocabulary", offer.vocabulary},
                {"shape",
                 {{"inputs", shape.inputs},
                  {"hidden", shape.hidden},
                  {"outputs", shape.outputs},
                  {"tuned", shape.tuned},
                  {"frame", shape.frame},
                  {"hints", shape.hints}}},
                {"knowledge", offer.knowledge},
                {"question", offer.question},
                {"nonce", to_hex(random_bytes(nonce_bytes))}}
        .dump(-1, ' ', false, Json::error_handler_t::replace);
}

Offer read_offer(std::string_view text) {
    require_setting(text.size() <= largest_offer, "A study may take at most 2 MiB.");
    Offer offer;
    try {
        offer = parse(parse_shallow(text));
    } catch (const Json::exception&) {
        throw Error("The study is damaged.");
    }
    check(offer);
    offer.text = text;
    offer.hash = sha256(text);
    return offer;
}

PublicKey OfferResponse::public_mask_key() const {
    PublicKey key{};
    const auto bytes = QByteArray::fromHex(QByteArray::fromStdString(mask_key));
    if (bytes.size() != std::ssize(key)) {
        throw Error("A site's key for the secure sum is not valid.");
    }
    std::ranges::copy(bytes, key.begin());
    return key;
}

} // namespace fcm

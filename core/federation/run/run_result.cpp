#include "core/federation/run/run_result.h"

#include "core/base/error.h"
#include "core/federation/run/version_1_run.h"

#include <QByteArray>
#include <nlohmann/json.hpp>

#include <cmath>

namespace fcm {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format_version = 2;

constexpr auto names_of(Coverage) { return std::to_array<std::string_view>({"exact", "paid_for"}); }
constexpr auto names_of(Task) {
    return std::to_array<std::string_view>({"describe", "train", "evaluate", "choose_labels"});
}
constexpr auto names_of(Patients) { return std::to_array<std::string_view>({"all", "trained_on", "held_out"}); }
constexpr auto names_of(CurveKind) {
    return std::to_array<std::string_view>({"federation", "no_privacy", "site_alone", "adapted"});
}
constexpr auto names_of(SiteUpdate::Outcome) {
    return std::to_array<std::string_view>({"applied", "stale", "refused", "abandoned", "lost"});
}

// Calls `field` with the name and the value of each member, for writing and reading alike.
#define FCM_FIELDS(Type, ...)                                                                                          \
    template <typename Value>                                                                                          \
        requires std::is_same_v<std::remove_const_t<Value>, Type>                                                      \
    void for_each_field(Value& value, auto field) {                                                                    \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(FCM_FIELD, __VA_ARGS__))                                              \
    }
#define FCM_FIELD(name) field(#name, value.name);

FCM_FIELDS(Auroc, value, low, high)
FCM_FIELDS(LabelAuroc, auroc, positives)
FCM_FIELDS(MultiLabelAuroc, labels, macro)
FCM_FIELDS(CurvePoint, step, seconds, simulated_seconds, epsilon, bytes, auroc)
FCM_FIELDS(Curve, kind, name, points, scores)
FCM_FIELDS(SiteUpdate, site, round, staleness, weight, asked_at, arrived_at, bytes, outcome)
FCM_FIELDS(Sent, what, messages, bytes)
FCM_FIELDS(SiteResult, name, patients, weight, epsilon, hospitals, steps, sent, bytes_received, country, quality)
FCM_FIELDS(GroupScore, dimension, group, patients, auroc)
FCM_FIELDS(ModelShape, inputs, hidden, outputs, tuned, frame, hints)
FCM_FIELDS(NoisedHistograms, values, deviation)
FCM_FIELDS(LogitLine, slope, intercept)
FCM_FIELDS(Release, name, what, task, from, size, sensitivity, share, count, rate, is_masked, noise_parts,
           has_threshold, noise, failure_chance)
FCM_FIELDS(PrivacyPlan, noise, statistics_share, epsilon, rdp_epsilon, delta, is_conditional, honest_sites,
           epsilon_against_one_site, epsilon_without_trust, releases)
FCM_FIELDS(Party, name, country)
FCM_FIELDS(Parties, hub, launched_by, offer)
FCM_FIELDS(RunResult, study, coverage, plan, is_finished, epsilon, delta, seconds, simulated_seconds, bytes,
           learning_rate, device, labels, curves, groups, sites, updates, vocabulary, shape, weights, parties,
           has_sound_noise, note, knowledge, histograms, calibration)

#undef FCM_FIELD
#undef FCM_FIELDS

template <typename Value>
concept Optional = requires(Value value) { value.has_value(); };

template <typename Value>
Json to_json(const Value& value) {
    if constexpr (std::is_same_v<Value, double>) {
        return std::isfinite(value) ? Json(value) : Json();
    } else if constexpr (std::is_integral_v<Value> || std::is_same_v<Value, std::string>) {
        return value;
    } else if constexpr (std::is_enum_v<Value>) {
        return names_of(value).at(std::to_underlying(value));
    } else if constexpr (Optional<Value>) {
        return value ? to_json(*value) : Json();
    } else if constexpr (std::is_same_v<Value, std::vector<float>>) {
        return QByteArray(QByteArrayView(std::as_bytes(std::span(value)))).toBase64().toStdString();
    } else if constexpr (std::is_same_v<Value, Study>) {
        Json json = Json::object();
        for (const Setting& setting : study_settings()) {
            json[setting.key] = setting.get(value);
        }
        return json;
    } else if constexpr (std::ranges::range<Value>) {
        Json json = Json::array();
        for (const auto& item : value) {
            json.push_back(to_json(item));
        }
        return json;
    } else {
        Json json = Json::object();
        for_each_field(value, [&](const char* name, const auto& member) { json[name] = to_json(member); });
        return json;
    }
}

void require(bool holds) {
    if (!holds) {
        throw Error("The saved run is damaged, or is from a later version.");
    }
}

template <typename Value>
void from_json(const Json& json, Value& value) {
    if constexpr (std::is_same_v<Value, double>) {
        value = json.is_null() ? std::numeric_limits<double>::infinity() : json.get<double>();
    } else if constexpr (std::is_integral_v<Value> || std::is_same_v<Value, std::string>) {
        json.get_to(value);
    } else if constexpr (std::is_enum_v<Value>) {
        const auto names = names_of(value);
        const auto found = std::ranges::find(names, json.get<std::string>());
        require(found != names.end());
        value = static_cast<Value>(found - names.begin());
    } else if constexpr (Optional<Value>) {
        if (!json.is_null()) {
            from_json(json, value.emplace());
        }
    } else if constexpr (std::is_same_v<Value, std::vector<float>>) {
        const auto bytes = QByteArray::fromBase64(QByteArray::fromStdString(json.get<std::string>()));
        require(bytes.size() % sizeof(float) == 0);
        value.resize(bytes.size() / sizeof(float));
        std::ranges::copy(bytes, reinterpret_cast<char*>(value.data()));
    } else if constexpr (std::is_same_v<Value, Study>) {
        for (const auto& [key, text] : json.items()) {
            study_setting(key).set(value, text.template get<std::string>());
        }
    } else if constexpr (std::ranges::range<Value>) {
        require(json.is_array());
        for (const Json& item : json) {
            from_json(item, value.emplace_back());
        }
    } else {
        // A member that was added later keeps its default.
        require(json.is_object());
        for_each_field(value, [&](const char* name, auto& member) {
            if (json.contains(name)) {
                from_json(json[name], member);
            }
        });
    }
}

Json value_of(const std::optional<Auroc>& auroc) { return auroc ? Json(auroc->value) : Json(); }

Json interval_of(const std::optional<Auroc>& auroc) { return auroc ? Json{auroc->low, auroc->high} : Json(); }

} // namespace

Json auroc_summary(const MultiLabelAuroc& scores, const std::vector<std::string>& labels) {
    Json json{{"macro_auroc", value_of(scores.macro)}, {"macro_auroc_interval", interval_of(scores.macro)}};
    for (const auto [name, label] : std::views::zip(labels, scores.labels)) {
        json["auroc"][name] = value_of(label.auroc);
        json["auroc_interval"][name] = interval_of(label.auroc);
        json["positives"][name] = label.positives;
    }
    return json;
}

std::optional<Auroc> RunResult::macro_of(CurveKind kind, std::string_view site) const {
    const auto found =
        std::ranges::find_if(curves, [&](const Curve& curve) { return curve.kind == kind && curve.name == site; });
    return found == curves.end() ? std::nullopt : found->scores.macro;
}

void fold_in(const Knowledge& knowledge, RunResult& run) {
    if (run.shape != knowledge.shape() || run.knowledge != knowledge.digest()) {
        throw Error("The model was trained with other public knowledge than this computer has.");
    }
    run.weights = KnowledgeInputs(knowledge, run.weights).folded(run.weights);
    run.shape = knowledge.plain_shape();
}

nlohmann::ordered_json run_summary(const RunResult& run) {
    Json json = auroc_summary(run.scores(), run.labels);
    json.update({{"epsilon", to_json(run.epsilon)},
                 {"delta", run.delta},
                 {"seconds", run.seconds},
                 {"simulated_seconds", run.simulated_seconds},
                 {"bytes", run.bytes},
                 {"rehearsal", run.coverage == Coverage::exact},
                 {"finished", run.is_finished},
                 {"covered_by_epsilon", run.is_covered()},
                 {"parties", to_json(run.parties)},
                 {"learning_rate", run.learning_rate},
                 {"device", run.device},
                 {"privacy", to_json(run.plan)},
                 {"sites", to_json(run.sites)},
                 {"groups", to_json(run.groups)},
                 {"curve", to_json(run.curves.front().points)},
                 {"calibration", to_json(run.calibration)},
                 {"baselines", Json::array()}});
    if (run.coverage == Coverage::exact && !run.histograms.values.empty()) {
        json["as_a_real_run"] = auroc_summary(histogram_auroc(run.histograms), run.labels);
    }
    for (const Curve& curve : run.curves | std::views::drop(1)) {
        Json baseline{{"kind", to_json(curve.kind)}, {"name", curve.name}};
        baseline.update(auroc_summary(curve.scores, run.labels));
        json["baselines"].push_back(std::move(baseline));
    }
    return json;
}

std::string save_run(const RunResult& run) {
    return Json{{"version", format_version}, {"run", to_json(run)}}.dump(-1, ' ', false,
                                                                         Json::error_handler_t::replace);
}

RunResult load_run(std::string_view text) {
    RunResult run;
    try {
        const auto json = Json::parse(text);
        require(json.at("version") == 1 || json.at("version") == format_version);
        from_json(json.at("run"), run);
        if (json.at("version") == 1) {
            upgrade_version_1(run, json.at("run").at("plan"));
        }
    } catch (const Json::exception&) {
        require(false);
    }
    const auto has_every_label = [&](const Curve& curve) { return curve.scores.labels.size() == run.labels.size(); };
    const auto is_of_a_site = [&](const SiteUpdate& update) {
        return update.site >= 0 && update.site < std::ssize(run.sites);
    };
    require(!run.curves.empty() && std::ranges::all_of(run.curves, has_every_label) &&
            std::ranges::all_of(run.updates, is_of_a_site) && std::ssize(run.weights) == run.shape.size() &&
            (run.calibration.empty() || run.calibration.size() == run.labels.size()) &&
            (run.histograms.values.empty() || run.histograms.values.size() == histogram_size * run.labels.size()));
    return run;
}

} // namespace fcm

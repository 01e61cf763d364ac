#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/federation/study/links.h"
#include "core/federation/study/study.h"

#include <fmt/format.h>

#include <QString>
#include <charconv>
#include <cmath>

namespace fcm {
namespace {

/// Lower case, with hyphens between words.
std::string spelling(std::string_view typed) {
    std::string text = lower_case(trim(typed));
    std::ranges::replace_if(text, [](char c) { return c == '_' || c == ' '; }, '-');
    return text;
}

/// "0,5" is a half, but "1,000" could be one or a thousand, so it is left to be refused.
std::string with_decimal_point(std::string_view typed) {
    std::string text(trim(typed));
    constexpr std::size_t thousands_group = 4;
    if (const auto comma = text.find(',');
        comma != std::string::npos && (text.starts_with("0,") || text.size() - comma != thousands_group)) {
        text[comma] = '.';
    }
    return text.starts_with('+') ? text.substr(1) : text;
}

template <typename Number>
const char* kind_of_number() {
    if (std::is_floating_point_v<Number>) {
        return "a number, such as 0.5";
    }
    return std::is_signed_v<Number> ? "a whole number" : "a whole number that is not negative";
}

template <typename Number>
Number parse_number(std::string_view key, std::string_view typed) {
    const std::string text = with_decimal_point(typed);
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) {
        throw SettingError(fmt::format("{} must be {}, not \"{}\".", key, kind_of_number<Number>(), typed));
    }
    return value;
}

/// A setting whose member is a `Value`, or an optional one.
template <typename Member, typename Parse, typename Print>
Setting make(Setting setting, Member Study::* member, const Parse& parse, const Print& print) {
    constexpr bool is_optional = requires(Member value) { value.has_value(); };
    setting.set = [=](Study& study, std::string_view text) {
        if (is_optional && (trim(text).empty() || spelling(text) == "auto")) {
            study.*member = Member{};
        } else {
            study.*member = parse(text);
        }
    };
    setting.get = [=](const Study& study) -> std::string {
        if constexpr (is_optional) {
            return study.*member ? print(*(study.*member)) : std::string();
        } else {
            return print(study.*member);
        }
    };
    return setting;
}

template <typename Number, typename Member>
Setting number(std::string_view key, Member Study::* member, std::string value_name, std::string_view help) {
    return make(
        {key, Setting::Kind::number, std::move(value_name), help}, member,
        [key](std::string_view text) { return parse_number<Number>(key, text); },
        [](Number value) { return fmt::format("{}", value); });
}

/// `names` are in the order of the enumeration.
template <typename Enum, typename Member>
Setting choice(std::string_view key, Member Study::* member, const std::vector<std::string_view>& names,
               std::string_view help) {
    const auto parse = [=](std::string_view text) {
        const auto found = std::ranges::find(names, spelling(text));
        if (found == names.end()) {
            throw SettingError(fmt::format("{} must be one of {}, not \"{}\".", key, join(names, ", "), text));
        }
        return static_cast<Enum>(found - names.begin());
    };
    return make({key, Setting::Kind::text, join(names, "|"), help}, member, parse,
                [=](Enum value) { return std::string(names.at(std::to_underlying(value))); });
}

Setting flag(std::string_view key, bool Study::* member, std::string_view help) {
    const auto parse = [key](std::string_view text) {
        constexpr auto words = std::to_array<std::string_view>({"false", "true", "no", "yes", "off", "on", "0", "1"});
        const auto found = std::ranges::find(words, spelling(text));
        if (found == words.end()) {
            throw SettingError(fmt::format("{} must be true or false, not \"{}\".", key, text));
        }
        return (found - words.begin()) % 2 == 1;
    };
    return make({key, Setting::Kind::flag, "", help}, member, parse,
                [](bool value) { return std::string(value ? "true" : "false"); });
}

/// Commas separate labels, unless bars do, so that a label can hold a comma.
std::vector<std::string> parse_labels(std::string_view text) {
    if (spelling(text) == "all") {
        return {};
    }
    return split_list(text, text.contains('|') ? '|' : ',');
}

std::string print_labels(const std::vector<std::string>& labels) {
    if (std::string text = join(labels, ","); parse_labels(text) == labels) {
        return text;
    }
    return join(labels, "|") + (labels.size() == 1 ? "|" : "");
}

std::vector<Setting> make_settings() {
    using Kind = Setting::Kind;
    const auto same = [](std::string_view text) { return std::string(text); };
    const auto one_line = [](std::string_view text) { return QString::fromUtf8(text).simplified().toStdString(); };
    return {
        make({"name", Kind::text, "TEXT", phrase("What to call the study in lists, reports and the ledger.")},
             &Study::name, same, same),
        make({"purpose", Kind::text, "TEXT", phrase("What the study is for, in a sentence or two.")}, &Study::purpose,
             one_line, same),
        make({"protocol", Kind::text, "TEXT", phrase("The protocol's number and version, or where to read it.")},
             &Study::protocol, one_line, same),
        make({"ethics-reference", Kind::text, "TEXT", phrase("The ethics board, and its reference for the study.")},
             &Study::ethics_reference, one_line, same),
        make({"contact", Kind::text, "TEXT", phrase("Whom a privacy officer can ask about the study.")},
             &Study::contact, one_line, same),
        make({"labels", Kind::list, "A,B", phrase("What to predict; all the labels by default.")}, &Study::labels,
             parse_labels, print_labels),
        make({"descriptions", Kind::text, "LABEL=WORDS|...",
              phrase("What labels mean, where their names do not say: 'AF=atrial fibrillation; anticoagulant'.")},
             &Study::descriptions, one_line, same),
        make({"cohort", Kind::text, "RULE",
              phrase("Only the patients who meet this rule, on their index date if there is one.")},
             &Study::cohort, one_line, same),
        make({"index", Kind::text, "EVENT|DATE",
              phrase("Each patient's index date: the first day of an event, such as 'had discharge'. Features come "
                     "only from "
                     "before it.")},
             &Study::index, one_line, same),
        make({"outcome", Kind::text, "EVENT",
              phrase("What to predict, in place of labels: an event after the index date, such as 'had admission'.")},
             &Study::outcome, one_line, same),
        make({"horizon", Kind::text, "PERIOD",
              phrase("How soon after the index date the outcome must come, such as '30 days'.")},
             &Study::horizon, one_line, same),
        make({"as-of", Kind::text, "DATE",
              phrase("The day until which the records are complete; by default each patient's latest record.")},
             &Study::as_of, one_line, same),
        number<int>("sites", &Study::sites, "N",
                    phrase("Deal the patients to N simulated sites, instead of one per hospital.")),
        number<double>(
            "skew", &Study::skew, "P",
            phrase("The chance that a patient with the first label goes to site 1, or the second to site 2.")),
        choice<Strategy>(
            "strategy", &Study::strategy, {"fedavg", "ca-fedavg", "async"},
            phrase(
                "How updates are combined; ca-fedavg by default if the sites' qualities are known, and else fedavg.")),
        number<double>("context-alpha", &Study::context_alpha, "A",
                       phrase("With ca-fedavg, how much of a site's weight comes from its context and not its size.")),
        make({"qualities", Kind::text, "SITE=Q|...",
              phrase("With ca-fedavg, the sites' qualities, so that no profile is paid for; by default from an earlier "
                     "one.")},
             &Study::qualities, one_line, same),
        number<double>("mixing-alpha", &Study::mixing_alpha, "A",
                       phrase("With async, how far a fresh update moves the model.")),
        number<int>("staleness-limit", &Study::staleness_limit, "N",
                    phrase("With async, drop an update more than N versions old; ten times the sites by default.")),
        make(
            {"links", Kind::text, "local|munich-tokyo|LINK;LINK",
             phrase("Simulated links, which the sites take in turn. A link is such as \"latency=275ms jitter=75ms "
                    "bandwidth=20Mbit/s loss=1% drops-after=10 returns-in=5s\".")},
            &Study::links, [](std::string_view text) { return print_links(parse_links(text)); }, same),
        choice<Mechanism>("privacy", &Study::privacy, {"patient", "update", "none"},
                          phrase("Clip and noise each patient's gradient, each site's whole update, or nothing.")),
        number<double>("epsilon", &Study::epsilon, "E",
                       phrase("The privacy budget ε of the whole study. Less is more private.")),
        number<double>("delta", &Study::delta, "D",
                       phrase("The allowance δ beyond ε. Keep it below 1 over the patients.")),
        flag("secure-sum", &Study::secure_sum, phrase("Hide each site's update in a masked sum, and share the noise.")),
        number<int>("honest-sites", &Study::honest_sites, "T",
                    phrase("With secure sum, how many sites are trusted to add their noise; all by default.")),
        number<int>("level", &Study::level, "0..3", phrase("The masking level of what the model sees.")),
        choice<FeatureKind>(
            "features", &Study::features, {"concepts", "words", "images"},
            phrase("Concepts with their ancestors, the masked text's words, or the images. A workspace that "
                   "holds only images needs no telling.")),
        choice<Sources>(
            "sources", &Study::sources, {"chart", "notes"},
            phrase("Concepts from the notes and the coded facts until each one's date, or from the notes alone.")),
        choice<ModelKind>("model", &Study::model, {"linear", "mlp"},
                          phrase("Logistic regression, or a network with one hidden layer.")),
        choice<KnowledgeUse>("knowledge", &Study::knowledge, {"public", "none"},
                             phrase("Let near concepts share what is learnt, and start each label from its name.")),
        make(
            {"backbone", Kind::text, "NAME|FOLDER", phrase("For images: the pretrained network to start from.")},
            &Study::backbone, [](std::string_view text) { return std::string(trim(text)); }, same),
        choice<Tuning>(
            "tuning", &Study::tuning, {"head", "last-block", "whole"},
            phrase("For images: train a head on the frozen backbone, or also its last block, or all of it.")),
        number<int>("image-size", &Study::image_size, "32..224",
                    phrase("For images: the side in pixels that the model sees.")),
        number<int>("steps", &Study::steps, "N", phrase("Gradient steps at each site.")),
        number<int>("local-steps", &Study::local_steps, "N",
                    phrase("Steps that a site takes for each update it sends.")),
        number<double>("sampling-rate", &Study::sampling_rate, "Q",
                       phrase("Each patient's chance of being in a step.")),
        number<double>("clip-norm", &Study::clip_norm, "C",
                       phrase("The most that one patient's gradient can count for.")),
        number<double>("learning-rate", &Study::learning_rate, "R",
                       phrase("The step size; by default it follows the noise.")),
        number<int>("fold", &Study::fold, "0..4", phrase("Which fifth of the patients is held out.")),
        make({"device", Kind::text, "auto|cpu|cuda[:N]", phrase("Where to train.")}, &Study::device, spelling, same),
        number<std::uint64_t>("seed", &Study::seed, "N", phrase("Makes a rehearsal repeatable; 0 by default.")),
        flag("real", &Study::real,
             phrase("Draw secret noise, spend the hospitals' budgets, and report only noised figures.")),
    };
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || std::string_view("-+_.,:/").contains(c); };
    return !text.empty() && std::ranges::all_of(text, is_plain) ? std::string(text)
                                                                : "'" + join(split(text, '\''), "'\\''") + "'";
}

} // namespace

std::span<const Setting> study_settings() {
    static const std::vector<Setting> settings = make_settings();
    return settings;
}

const Setting& study_setting(std::string_view key) {
    const auto settings = study_settings();
    const auto found = std::ranges::find(settings, spelling(key), &Setting::key);
    if (found == settings.end()) {
        throw SettingError(fmt::format("\"{}\" is not a setting. The settings are {}.", key,
                                       join(settings | std::views::transform(&Setting::key), ", ")));
    }
    return *found;
}

std::string equivalent_flags(const Study& study) {
    std::vector<std::string> flags;
    for (const Setting& setting : study_settings()) {
        const std::string value = setting.get(study);
        if (value == setting.get(Study())) {
            continue;
        }
        if (setting.kind == Setting::Kind::flag) {
            flags.push_back(fmt::format("--{}", setting.key));
        } else {
            flags.push_back(
                fmt::format("--{}{}{}", setting.key, value.starts_with('-') ? '=' : ' ', shell_word(value)));
        }
    }
    return join(flags, " ");
}

} // namespace fcm

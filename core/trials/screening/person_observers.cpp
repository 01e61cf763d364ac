#include "core/annotation/terms/small_map.h"
#include "core/base/text.h"
#include "core/trials/screening/mention_cues.h"
#include "core/trials/screening/observers.h"

namespace fcm::trials {
namespace {

constexpr std::string_view relatives = "mother|father|son|daughter|sister|brother|wife|husband|child|grandson|"
                                       "granddaughter|grandmother|grandfather|sibling"
                                       "|aunt|uncle|cousin|partner|friend|twin|niece|nephew|relative|donor|neighbor";
constexpr double oldest = 125;

enum class Cue : std::uint8_t { woman, man, she, he, died, death, consent };
using Cues = std::vector<std::pair<Token, Cue>>;

Cues find_cues(NoteView& note) {
    static const auto listed = [] {
        constexpr auto words = std::to_array<std::string_view>(
            {"female woman lady girl", "male man gentleman boy", "she her mrs", "he his him mr", "expired died",
             "dead death", "consent consents consented participate comply"});
        SmallMap<Cue> by_hash;
        for (const auto [cue, list] : std::views::enumerate(words)) {
            for (const auto word : split(list, ' ')) {
                by_hash[word_hash(word)] = static_cast<Cue>(cue);
            }
        }
        return by_hash;
    }();
    Cues cues;
    for (const Token& token : note.tokens()) {
        if (const Cue* cue = listed.find(token.hash)) {
            cues.emplace_back(token, *cue);
        }
    }
    return cues;
}

struct StatedAge {
    std::size_t byte = 0;
    Period age;
    std::size_t end = 0;
};

/// A quick test, which spares most numbers the reading of a unit.
bool may_be_an_age(std::span<const Token> tokens, std::size_t at) {
    constexpr std::size_t reach_before = 2;
    constexpr std::size_t reach_after = 7;
    const std::size_t first = at - std::min(at, reach_before);
    return std::ranges::any_of(
        tokens.subspan(first) | std::views::take(at - first + reach_after), [](const Token& token) {
            constexpr std::array words{"age"_word,  "aged"_word,  "is"_word,  "old"_word, "female"_word,
                                       "male"_word, "woman"_word, "man"_word, "y"_word,   "yo"_word,
                                       "yom"_word,  "yof"_word,   "m"_word,   "f"_word};
            return std::ranges::contains(words, token.hash);
        });
}

std::optional<StatedAge> age_at(NoteView& note, std::size_t at) {
    const auto tokens = note.tokens();
    const Token& token = tokens[at];
    Cursor cursor{note.text(), token.begin};
    const double count = cursor.take_number().value_or(unbounded);
    const bool opens_line = token.gap >= Gap::line || note.follows(token.begin, "a|an|is", 1);
    const bool is_terse =
        cursor.take("yo|y/o|y.o.|y.o|-yo") || cursor.sees("yom|yof") ||
        (opens_line && count < 95 && cursor.sees("m|f") && tokens[note.token_at(cursor.at)].is_capitalised());
    cursor.take("-|–");
    const auto unit = is_terse ? std::string_view() : take_unit(cursor);
    const bool is_old = days_in(unit) > 0 && cursor.take("old|-old|of age|female|male|woman|man");
    const bool is_labelled = (unit.empty() || days_in(unit) > 0) && note.follows(token.begin, "age|aged", 2) &&
                             !note.follows(token.begin, "at|since|gestational|by|until|before|after|bone", 4);
    // "Ann is 54 and ..."
    const Span* subject = at > 1 ? note.span_at(tokens[at - 2].begin, token.begin) : nullptr;
    const bool is_plain = unit.empty() && subject != nullptr && subject->kind == SpanKind::identifier &&
                          note.follows(token.begin, "is", 1) && cursor.sees("and");
    const double years = count * (unit.empty() ? 1 : days_in(unit) / days_in("years"));
    if ((is_terse || is_old || is_labelled || is_plain) && years <= oldest && !cursor.sees(relatives) &&
        !note.follows(token.begin, relatives, 4) && !note.follows(token.begin, "when|since|at", 3)) {
        return StatedAge{token.begin, {count, unit.empty() ? "years" : std::string(unit)}, cursor.at};
    }
    return std::nullopt;
}

std::optional<StatedAge> find_age(NoteView& note) {
    const auto tokens = note.tokens();
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (!tokens[at].is_number() || tokens[at].size() > 3) {
            continue;
        }
        const bool stands_free =
            at == 0 || tokens[at].gap != Gap::none || std::string_view(":(\"").contains(tokens[at - 1].symbol);
        if (auto age = stands_free && may_be_an_age(tokens, at) ? age_at(note, at) : std::nullopt) {
            return age;
        }
    }
    return std::nullopt;
}

struct StatedSex {
    std::size_t byte = 0;
    bool is_female = false;
};

/// The word after the age, else the first noun, else the commoner pronoun.
std::optional<StatedSex> find_sex(NoteView& note, const Cues& cues, const std::optional<StatedAge>& age) {
    if (age) {
        const Cursor after{note.text(), age->end};
        if (after.sees("f|m|yof|yom|wf|wm")) {
            return StatedSex{age->byte, after.sees("f|yof|wf")};
        }
    }
    std::optional<StatedSex> pronoun;
    int balance = 0;
    for (const auto& [token, cue] : cues) {
        if (cue == Cue::woman || cue == Cue::man) {
            const Cursor after{note.text(), token.end};
            if (!after.sees(relatives) && !after.sees("partners|pattern") &&
                !note.follows(token.begin, "with|by|to|delivered", 3)) {
                return StatedSex{token.begin, cue == Cue::woman};
            }
        } else if (const bool is_she = cue == Cue::she; is_she || cue == Cue::he) {
            balance += is_she ? 1 : -1;
            if (balance == (is_she ? 1 : -1)) {
                pronoun = StatedSex{token.begin, is_she};
            }
        }
    }
    return balance == 0 ? std::nullopt : pronoun;
}

void observe_age(NoteView& note, std::optional<StatedAge> written) {
    const auto recorded = note.note.age;
    // A record's 0 says less than "3 months old".
    if (written && recorded &&
        (*recorded == 0 ? written->age.count * days_in(written->age.unit) >= days_in("years")
                        : written->age != Period{static_cast<double>(*recorded), "years"})) {
        written.reset();
    }
    if (!written && !recorded) {
        return;
    }
    const Period age = written ? written->age : Period{static_cast<double>(*recorded), "years"};
    const double unit = days_in(age.unit);
    const Observation observation{.probe = Plan::age, .value = {age.count * unit, (std::floor(age.count) + 1) * unit}};
    if (written) {
        note.observe(observation, written->byte);
    } else {
        note.observe(observation, *recorded > 89 ? "The record gives an age over 89."
                                                 : fmt::format("The record gives the age as {}.", *recorded));
    }
}

void observe_sex(NoteView& note, const std::optional<StatedSex>& stated) {
    const auto& recorded = note.note.sex;
    const bool is_female = recorded.empty() ? stated && stated->is_female : recorded == "female";
    const double value = is_female ? 1 : 0;
    const Observation observation{.probe = Plan::sex,
                                  .signal = recorded == "other" ? Signal::doubtful : Signal::affirmed,
                                  .value = {value, value}};
    if (stated && stated->is_female == is_female && recorded != "other") {
        note.observe(observation, stated->byte);
    } else if (!recorded.empty()) {
        note.observe(observation, fmt::format("The record gives the sex as {}.", recorded));
    }
}

/// Only in so many words: "the patient expired".
void observe_death(NoteView& note, const Cues& cues) {
    const auto text = note.text();
    for (const auto& [token, cue] : cues) {
        const bool is_said =
            (cue == Cue::died && stands_before(text, token.begin, "patient|pt|patient has|patient subsequently")) ||
            (cue == Cue::death && stands_before(text, token.end, "pronounced dead|time of death") &&
             !Cursor{text, token.end}.sees("of|is unknown|n/a|: n/a"));
        if (is_said && !note.follows(token.begin, relatives, 9) &&
            !note.follows(token.begin, "if|should|not|nearly|almost|another|when|his|her", 9)) {
            note.observe({.probe = Plan::death, .is_dated = true}, token.begin);
            return;
        }
    }
}

void observe_consent(NoteView& note, const Cues& cues, ProbeIndex probe) {
    for (const auto& [token, cue] : cues) {
        if (cue != Cue::consent) {
            continue;
        }
        const auto sentence = lower_case(note.sentence_at(token.begin).in(note.text()));
        const auto has = [&](std::initializer_list<std::string_view> words) {
            return std::ranges::any_of(words, [&](std::string_view word) { return sentence.contains(word); });
        };
        // Consent to an operation is not consent to a trial.
        const bool is_of_trial = has({"trial", "the study", "this study", "research"}) && !has({"biobank"});
        const bool is_refused =
            note.follows(
                token.begin,
                "not|no|unable|cannot|incapable|refused|refuses|declined|declines|lacks|withdrew|unwilling|never", 6) ||
            Cursor{note.text(), token.end}.sees(
                "refused|declined|withdrawn|was not|was refused|was declined|was withdrawn|not|could not|cannot");
        const bool is_general = has({"to consent", "provide informed consent", "give informed consent",
                                     "provide consent", "give consent", "provide written"}) &&
                                !has({"consent for", "consent to"});
        const bool is_given = token.hash != word_hash("participate") ||
                              note.follows(token.begin, "willing|agrees|agreed|wishes|wants|consented|consents", 3);
        if ((is_of_trial || is_general) && (is_refused || is_given) &&
            !note.follows(token.begin, "if|whether|discuss|discussed|pending", 6)) {
            note.observe({probe, is_refused ? Signal::denied : Signal::affirmed}, token.begin);
        }
    }
}

} // namespace

void observe_person(NoteView& note, std::optional<ProbeIndex> consent, bool needs_sentences) {
    const Cues cues = find_cues(note);
    const bool reads_sex = needs_sentences || note.note.sex.empty();
    const bool reads_age = needs_sentences || note.note.age.value_or(0) == 0;
    const auto age = reads_age || reads_sex ? find_age(note) : std::nullopt;
    observe_age(note, reads_age ? age : std::nullopt);
    observe_sex(note, reads_sex ? find_sex(note, cues, age) : std::nullopt);
    observe_death(note, cues);
    if (consent) {
        observe_consent(note, cues, *consent);
    }
}

} // namespace fcm::trials

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

/// The classes of resources/rules/identifier_cues.tsv, which says what each is for.
namespace fcm::cue {

inline constexpr auto names = std::to_array<std::string_view>({"stop",
                                                               "plain",
                                                               "everyday",
                                                               "article",
                                                               "title",
                                                               "courtesy_title",
                                                               "role",
                                                               "relative",
                                                               "introduces",
                                                               "name_label",
                                                               "credential",
                                                               "person_verb",
                                                               "particle",
                                                               "name_suffix",
                                                               "casual",
                                                               "eponym_noun",
                                                               "month",
                                                               "weekday",
                                                               "holiday",
                                                               "before_date",
                                                               "before_day_month",
                                                               "relative_time",
                                                               "score",
                                                               "ordinal_ending",
                                                               "number_word",
                                                               "ordinal_word",
                                                               "unit",
                                                               "years",
                                                               "age_label",
                                                               "birth",
                                                               "old_age",
                                                               "person_noun",
                                                               "before_age",
                                                               "mrn_label",
                                                               "plan_label",
                                                               "account_label",
                                                               "license_label",
                                                               "vehicle_label",
                                                               "device_label",
                                                               "ssn_label",
                                                               "id_label",
                                                               "phone_label",
                                                               "fax_label",
                                                               "zip_label",
                                                               "weak_label",
                                                               "number_label",
                                                               "code_label",
                                                               "web",
                                                               "street",
                                                               "weak_street",
                                                               "street_prefix",
                                                               "dwelling",
                                                               "address_label",
                                                               "residence",
                                                               "place_preposition",
                                                               "region",
                                                               "place_noun",
                                                               "facility",
                                                               "weak_facility",
                                                               "facility_kind",
                                                               "generic",
                                                               "saint",
                                                               "care"});

consteval std::uint64_t bit(std::string_view name) {
    unsigned index = 0;
    while (names.at(index) != name) {
        ++index;
    }
    return 1ULL << index;
}

inline constexpr auto stop = bit("stop");
inline constexpr auto plain = bit("plain");
inline constexpr auto everyday = bit("everyday");
inline constexpr auto article = bit("article");
inline constexpr auto title = bit("title");
inline constexpr auto courtesy_title = bit("courtesy_title");
inline constexpr auto role = bit("role");
inline constexpr auto relative = bit("relative");
inline constexpr auto introduces = bit("introduces");
inline constexpr auto name_label = bit("name_label");
inline constexpr auto credential = bit("credential");
inline constexpr auto person_verb = bit("person_verb");
inline constexpr auto particle = bit("particle");
inline constexpr auto name_suffix = bit("name_suffix");
inline constexpr auto casual = bit("casual");
inline constexpr auto eponym_noun = bit("eponym_noun");
inline constexpr auto month = bit("month");
inline constexpr auto weekday = bit("weekday");
inline constexpr auto holiday = bit("holiday");
inline constexpr auto before_date = bit("before_date");
inline constexpr auto before_day_month = bit("before_day_month");
inline constexpr auto relative_time = bit("relative_time");
inline constexpr auto score = bit("score");
inline constexpr auto ordinal_ending = bit("ordinal_ending");
inline constexpr auto number_word = bit("number_word");
inline constexpr auto ordinal_word = bit("ordinal_word");
inline constexpr auto unit = bit("unit");
inline constexpr auto years = bit("years");
inline constexpr auto age_label = bit("age_label");
inline constexpr auto birth = bit("birth");
inline constexpr auto old_age = bit("old_age");
inline constexpr auto person_noun = bit("person_noun");
inline constexpr auto before_age = bit("before_age");
inline constexpr auto mrn_label = bit("mrn_label");
inline constexpr auto plan_label = bit("plan_label");
inline constexpr auto account_label = bit("account_label");
inline constexpr auto license_label = bit("license_label");
inline constexpr auto vehicle_label = bit("vehicle_label");
inline constexpr auto device_label = bit("device_label");
inline constexpr auto ssn_label = bit("ssn_label");
inline constexpr auto id_label = bit("id_label");
inline constexpr auto phone_label = bit("phone_label");
inline constexpr auto fax_label = bit("fax_label");
inline constexpr auto zip_label = bit("zip_label");
inline constexpr auto weak_label = bit("weak_label");
inline constexpr auto number_label = bit("number_label");
inline constexpr auto code_label = bit("code_label");
inline constexpr auto web = bit("web");
inline constexpr auto street = bit("street");
inline constexpr auto weak_street = bit("weak_street");
inline constexpr auto street_prefix = bit("street_prefix");
inline constexpr auto dwelling = bit("dwelling");
inline constexpr auto address_label = bit("address_label");
inline constexpr auto residence = bit("residence");
inline constexpr auto place_preposition = bit("place_preposition");
inline constexpr auto region = bit("region");
inline constexpr auto place_noun = bit("place_noun");
inline constexpr auto facility = bit("facility");
inline constexpr auto weak_facility = bit("weak_facility");
inline constexpr auto facility_kind = bit("facility_kind");
inline constexpr auto generic = bit("generic");
inline constexpr auto saint = bit("saint");
inline constexpr auto care = bit("care");

/// Words that stand beside names, and are seldom one.
inline constexpr auto no_name =
    stop | plain | generic | title | role | relative | introduces | name_label | weekday | credential | person_verb;
inline constexpr auto any_id_label =
    mrn_label | plan_label | account_label | license_label | vehicle_label | device_label | ssn_label | id_label;
inline constexpr auto any_label = any_id_label | phone_label | fax_label | zip_label;

} // namespace fcm::cue

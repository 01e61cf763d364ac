#pragma once

#include <array>
#include <cstdint>
#include <string_view>

/// The classes of a language's cues.tsv, where a comment says what each is for.
namespace fcm::word_cue {

inline constexpr auto names = std::to_array<std::string_view>({"title",
                                                               "degree",
                                                               "role",
                                                               "honorific",
                                                               "weak_honorific",
                                                               "name_label",
                                                               "relative",
                                                               "person_noun",
                                                               "particle",
                                                               "greeting",
                                                               "speaks",
                                                               "month",
                                                               "holiday",
                                                               "before_date",
                                                               "birth",
                                                               "years",
                                                               "age_label",
                                                               "old_age",
                                                               "unit",
                                                               "score",
                                                               "article",
                                                               "preposition",
                                                               "place_preposition",
                                                               "residence",
                                                               "street",
                                                               "weak_street",
                                                               "dwelling",
                                                               "address_label",
                                                               "district",
                                                               "facility",
                                                               "generic",
                                                               "mrn_label",
                                                               "plan_label",
                                                               "account_label",
                                                               "license_label",
                                                               "vehicle_label",
                                                               "device_label",
                                                               "id_label",
                                                               "phone_label",
                                                               "fax_label",
                                                               "number_label",
                                                               "joiner",
                                                               "transparent",
                                                               "lasting",
                                                               "side",
                                                               "genitive",
                                                               "name_ending",
                                                               "noun_ending",
                                                               "qualifies",
                                                               "medical_mark",
                                                               "works_as",
                                                               "eponym_noun",
                                                               "chinese",
                                                               "facility_label",
                                                               "weak_facility"});

inline constexpr std::uint64_t title = 1ULL << 0U;
inline constexpr std::uint64_t degree = 1ULL << 1U;
inline constexpr std::uint64_t role = 1ULL << 2U;
inline constexpr std::uint64_t honorific = 1ULL << 3U;
inline constexpr std::uint64_t weak_honorific = 1ULL << 4U;
inline constexpr std::uint64_t name_label = 1ULL << 5U;
inline constexpr std::uint64_t relative = 1ULL << 6U;
inline constexpr std::uint64_t person_noun = 1ULL << 7U;
inline constexpr std::uint64_t particle = 1ULL << 8U;
inline constexpr std::uint64_t greeting = 1ULL << 9U;
inline constexpr std::uint64_t speaks = 1ULL << 10U;
inline constexpr std::uint64_t month = 1ULL << 11U;
inline constexpr std::uint64_t holiday = 1ULL << 12U;
inline constexpr std::uint64_t before_date = 1ULL << 13U;
inline constexpr std::uint64_t birth = 1ULL << 14U;
inline constexpr std::uint64_t years = 1ULL << 15U;
inline constexpr std::uint64_t age_label = 1ULL << 16U;
inline constexpr std::uint64_t old_age = 1ULL << 17U;
inline constexpr std::uint64_t unit = 1ULL << 18U;
inline constexpr std::uint64_t score = 1ULL << 19U;
inline constexpr std::uint64_t article = 1ULL << 20U;
inline constexpr std::uint64_t preposition = 1ULL << 21U;
inline constexpr std::uint64_t place_preposition = 1ULL << 22U;
inline constexpr std::uint64_t residence = 1ULL << 23U;
inline constexpr std::uint64_t street = 1ULL << 24U;
inline constexpr std::uint64_t weak_street = 1ULL << 25U;
inline constexpr std::uint64_t dwelling = 1ULL << 26U;
inline constexpr std::uint64_t address_label = 1ULL << 27U;
inline constexpr std::uint64_t district = 1ULL << 28U;
inline constexpr std::uint64_t facility = 1ULL << 29U;
inline constexpr std::uint64_t generic = 1ULL << 30U;
inline constexpr std::uint64_t mrn_label = 1ULL << 31U;
inline constexpr std::uint64_t plan_label = 1ULL << 32U;
inline constexpr std::uint64_t account_label = 1ULL << 33U;
inline constexpr std::uint64_t license_label = 1ULL << 34U;
inline constexpr std::uint64_t vehicle_label = 1ULL << 35U;
inline constexpr std::uint64_t device_label = 1ULL << 36U;
inline constexpr std::uint64_t id_label = 1ULL << 37U;
inline constexpr std::uint64_t phone_label = 1ULL << 38U;
inline constexpr std::uint64_t fax_label = 1ULL << 39U;
inline constexpr std::uint64_t number_label = 1ULL << 40U;
inline constexpr std::uint64_t joiner = 1ULL << 41U;
inline constexpr std::uint64_t transparent = 1ULL << 42U;
inline constexpr std::uint64_t lasting = 1ULL << 43U;
inline constexpr std::uint64_t side = 1ULL << 44U;
inline constexpr std::uint64_t genitive = 1ULL << 45U;
inline constexpr std::uint64_t name_ending = 1ULL << 46U;
inline constexpr std::uint64_t noun_ending = 1ULL << 47U;
inline constexpr std::uint64_t qualifies = 1ULL << 48U;
inline constexpr std::uint64_t medical_mark = 1ULL << 49U;
inline constexpr std::uint64_t works_as = 1ULL << 50U;
inline constexpr std::uint64_t eponym_noun = 1ULL << 51U;
inline constexpr std::uint64_t chinese = 1ULL << 52U;
inline constexpr std::uint64_t facility_label = 1ULL << 53U;
inline constexpr std::uint64_t weak_facility = 1ULL << 54U;

inline constexpr std::uint64_t any_label = mrn_label | plan_label | account_label | license_label | vehicle_label |
                                           device_label | id_label | phone_label | fax_label;

} // namespace fcm::word_cue

#include "core/federation/shares.h"

namespace fcm {

Person Shares::kin_of(const Person& person) const {
    return meaning_ == SharedIds::one_person ? Person{.id = patient_key(person.id)} : person;
}

void Shares::add_part(const Person& person) {
    if (person.is_known()) {
        ++parts_[kin_of(person)][person];
    }
}

double Shares::share_of(const Person& person) const {
    if (!person.is_known()) {
        return 1;
    }
    const auto& kin = parts_.at(kin_of(person));
    return 1.0 / (static_cast<double>(kin.size()) * kin.at(person));
}

std::int64_t Shares::divided() const {
    return std::ranges::count_if(parts_ | std::views::values,
                                 [](const auto& kin) { return kin.size() > 1 || kin.begin()->second > 1; });
}

} // namespace fcm

#pragma once

#include "core/records/patients/subject.h"

#include <map>
#include <unordered_map>

namespace fcm {

/// Whom an id stands for, where several hospitals or authorities have given it.
enum class SharedIds : bool { one_person, other_people };

/// A person has a part at each hospital that has records of them, and their parts together count once.
///
/// The p people who may be one, since they have the same id, get 1/p each. That protects the one person that they may
/// be, and each of p people too: to remove one of those moves a sum by 1/p, and by 1/p more through the others' shares.
class Shares {
public:
    explicit Shares(SharedIds meaning) : meaning_(meaning) {}

    void add_part(const Person& person);
    /// Of each of their parts, once all have been added.
    [[nodiscard]] double share_of(const Person& person) const;
    /// How many people, or ids that may be one person's, have several parts.
    [[nodiscard]] std::int64_t divided() const;

private:
    [[nodiscard]] Person kin_of(const Person& person) const;

    struct ById {
        std::size_t operator()(const Person& person) const { return std::hash<std::string>()(person.id); }
    };

    SharedIds meaning_;
    std::unordered_map<Person, std::map<Person, int>, ById> parts_;
};

} // namespace fcm

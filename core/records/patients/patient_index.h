#pragma once

#include "core/records/note.h"

#include <unordered_map>

namespace fcm {

/// Finds the records that are about one person. docs/patients.md gives the rules.
class PatientIndex {
public:
    /// Numbers the subject, from 0. `subject` has an id.
    std::size_t add(std::string_view hospital, const Subject& subject);
    /// The number of that person's first subject. A later one that has ids of two people can lower it.
    std::size_t first_of(std::size_t number);

private:
    using Hash = std::uint64_t;

    struct Group {
        std::size_t parent = 0;
        std::vector<std::pair<Hash, Hash>> ids; ///< Authority and key, sorted
        std::vector<Hash> names;
        std::vector<Hash> births;
    };

    enum class Evidence : bool { weak, strong };

    void meet(Hash place, std::size_t number, Evidence evidence);
    void list_under(Hash place, std::size_t number);
    static bool may_be_one(const Group& a, const Group& b, Evidence evidence);

    std::vector<Group> groups_;
    std::unordered_map<Hash, std::vector<std::size_t>> listed_;
};

/// Gives notes their person as they stream past. Two people whom only a later note shows to be one keep, in the notes
/// before it, the persons that they had.
class PersonRoll {
public:
    void identify(Note& note);
    /// So far, with every link that is known by now.
    std::int64_t count();

private:
    PatientIndex index_;
    std::unordered_map<std::string, std::size_t> numbers_; ///< Of the subjects, each spelled out
    std::unordered_map<std::size_t, Person> people_;
    std::unordered_map<std::uint64_t, int> namesakes_;
};

} // namespace fcm

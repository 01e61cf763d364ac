#include "core/records/patients/patient_index.h"

#include "core/base/spelling.h"
#include "core/base/text.h"

namespace fcm {
namespace {

using Reach = PatientId::Reach;

/// More people than this under one id show that it is no id, and would make each new record slower.
constexpr std::size_t most_listed = 16;
/// Enough to show a contradiction.
constexpr std::size_t most_facts = 256;

std::uint64_t hash_of(std::initializer_list<std::string_view> parts) {
    std::uint64_t hash = 0;
    for (const auto part : parts) {
        hash = stable_hash(part, hash + 1);
    }
    return hash;
}

/// Whether it takes the hospital's name to say whose the id is.
bool is_local(const PatientId& id) {
    return id.reach == Reach::hospital || (id.reach == Reach::provisional && !id.authority.contains("://"));
}

std::uint64_t authority_of(const PatientId& id, std::string_view hospital) {
    return hash_of({is_local(id) ? hospital : "", id.authority});
}

/// None where the record does not give it.
std::vector<std::uint64_t> facts_of(std::string_view value) {
    return value.empty() ? std::vector<std::uint64_t>() : std::vector{stable_hash(value)};
}

template <typename Fact>
void merge_into(std::vector<Fact>& facts, const std::vector<Fact>& more) {
    facts.append_range(more | std::views::take(most_facts - std::min(most_facts, facts.size())));
    std::ranges::sort(facts);
    facts.erase(std::ranges::unique(facts).begin(), facts.end());
}

bool disagree(std::ranges::range auto&& a, std::ranges::range auto&& b) {
    return !a.empty() && !b.empty() && std::ranges::find_first_of(a, b) == a.end();
}

} // namespace

bool PatientIndex::may_be_one(const Group& a, const Group& b, Evidence evidence) {
    const bool have_other_ids = std::ranges::any_of(a.ids, [&](const auto& id) {
        const auto issued = [&](const Group& group) {
            return std::ranges::equal_range(group.ids, id.first, {}, &std::pair<Hash, Hash>::first);
        };
        return disagree(issued(a), issued(b));
    });
    const bool have_other_names = disagree(a.names, b.names);
    const bool have_other_births = disagree(a.births, b.births);
    // People marry, get a second record number and have their birth date corrected, but seldom two of these at once.
    return evidence == Evidence::strong ? !have_other_births || !(have_other_names || have_other_ids)
                                        : !have_other_births && !have_other_names && !have_other_ids;
}

std::size_t PatientIndex::first_of(std::size_t number) {
    while (groups_[number].parent != number) {
        number = groups_[number].parent = groups_[groups_[number].parent].parent;
    }
    return number;
}

void PatientIndex::meet(Hash place, std::size_t number, Evidence evidence) {
    const auto found = listed_.find(place);
    const auto is_same = [&](std::size_t other) { return first_of(other) == first_of(number); };
    if (found == listed_.end() || (evidence == Evidence::weak && std::ranges::any_of(found->second, is_same))) {
        return;
    }
    for (const auto other : found->second) {
        const auto [first, second] = std::ranges::minmax({first_of(other), first_of(number)});
        if (first != second && may_be_one(groups_[first], groups_[second], evidence)) {
            const Group later = std::exchange(groups_[second], {.parent = first});
            merge_into(groups_[first].ids, later.ids);
            merge_into(groups_[first].names, later.names);
            merge_into(groups_[first].births, later.births);
            if (evidence == Evidence::weak) { // It is one of them at most.
                return;
            }
        }
    }
}

void PatientIndex::list_under(Hash place, std::size_t number) {
    auto& numbers = listed_[place];
    const auto is_same = [&](std::size_t other) { return first_of(other) == first_of(number); };
    if (numbers.size() < most_listed && std::ranges::none_of(numbers, is_same)) {
        numbers.push_back(number);
    }
}

std::size_t PatientIndex::add(std::string_view hospital, const Subject& subject) {
    const auto number = groups_.size();
    const auto name = folded(subject.family_name);
    Group& group = groups_.emplace_back(Group{.parent = number});
    std::vector<std::string> keys;
    for (const PatientId& id : subject.ids) {
        keys.push_back(patient_key(id.value));
        if (id.authority != "uuid") { // Each export may make its own.
            merge_into(group.ids, {{authority_of(id, hospital), stable_hash(keys.back())}});
        }
    }
    group.names = facts_of(name);
    group.births = facts_of(subject.birth_date);
    const auto meet_and_list = [&](Hash place, Evidence evidence) {
        meet(place, number, evidence);
        list_under(place, number);
    };
    for (const auto& [id, key] : std::views::zip(subject.ids, keys)) {
        const auto evidence = id.reach == Reach::provisional ? Evidence::weak : Evidence::strong;
        meet_and_list(stable_hash(key, authority_of(id, hospital)), evidence);
        if (!is_local(id)) { // Many hospitals may call their authority "MRN", and fill the first list.
            meet_and_list(stable_hash(key, authority_of(id, hospital) ^ hash_of({"at", hospital})), evidence);
        }
        if (!name.empty() && !subject.birth_date.empty()) { // Each format has its own name for an authority.
            meet_and_list(hash_of({"born", key, name, subject.birth_date}), Evidence::strong);
        }
    }
    const auto is_own = [&](std::size_t other) { return first_of(other) == first_of(number); };
    // Last, when all that is known of the person can speak against it: an id that does not name its authority.
    for (const auto& [id, key] : std::views::zip(subject.ids, keys)) {
        const auto local = hash_of({"local", hospital, key});
        const auto issued = hash_of({"issued", hospital, key});
        meet(local, number, Evidence::weak);
        if (is_local(id)) {
            meet(issued, number, Evidence::weak);
            if (!listed_.contains(issued) || std::ranges::none_of(listed_[issued], is_own)) {
                list_under(local, number);
            }
        } else {
            // Once it is taken for one authority's id, it is no bridge to another's.
            if (listed_.contains(local)) {
                std::erase_if(listed_[local], is_own);
            }
            list_under(issued, number);
        }
    }
    return number;
}

std::int64_t PersonRoll::count() {
    return std::ranges::count_if(numbers_ | std::views::values,
                                 [&](std::size_t number) { return index_.first_of(number) == number; });
}

void PersonRoll::identify(Note& note) {
    const Subject subject = subject_of(note);
    if (subject.ids.empty()) {
        return;
    }
    auto spelled = fmt::format("{}\n{}\n{}", note.hospital, subject.family_name, subject.birth_date);
    for (const PatientId& id : subject.ids) {
        spelled += fmt::format("\n{}\n{}", id.value, id.authority);
    }
    const auto [known, is_new] = numbers_.try_emplace(std::move(spelled));
    if (is_new) {
        known->second = index_.add(folded(note.hospital), subject);
    }
    Person& person = people_[index_.first_of(known->second)];
    if (!person.is_known()) {
        const auto& id = subject.ids.front().value;
        person = {note.hospital, id, namesakes_[hash_of({folded(note.hospital), patient_key(id)})]++};
    }
    note.person = person;
}

} // namespace fcm

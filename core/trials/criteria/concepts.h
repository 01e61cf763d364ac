#pragma once

#include "core/trials/rule.h"

// What the reader of criteria asks of the vocabulary.

namespace fcm::trials {

/// Something that a patient can have, take or undergo.
bool is_testable(ConceptIndex c, const Vocabulary& vocabulary);

/// The testable concept of two runs of words. Protocols have many words for a disease of an organ ("cardiac
/// dysfunction"), and for a kind of drug.
ConceptIndex look_up(std::string_view front, std::string_view back, const Vocabulary& vocabulary);

/// The vocabulary takes "mild cognitive impairment" for any, and "biliary obstruction" for any biliary disease, but a
/// criterion does not. These are the words that the concept leaves out.
std::string lost_description(std::string_view words, ConceptIndex c, const Vocabulary& vocabulary);

// Each is false, or empty, for a rule that is no term.
bool is_in(Group group, const Rule& test, const Vocabulary& vocabulary);
std::string_view category_of(const Rule& test, const Vocabulary& vocabulary);
bool is_operation(const Rule& test, const Vocabulary& vocabulary);
bool is_of_motherhood(const Rule& test);
/// Also if they are the same concept.
bool is_kind_of(const Rule& narrow, const Rule& wide, const Vocabulary& vocabulary);

} // namespace fcm::trials

#pragma once

#include "core/annotation/identifiers/words.h"

namespace fcm {

/// A run of tokens that could be one person's name.
struct NameParts {
    int first = 0;
    int end = 0;
    int words = 0;
    int initials = 0;
};

/// Whether the word could be the surname of "Long, Sandra".
bool is_filed_first(const Scan& scan, int i);
bool is_initial(const Scan& scan, int i);
/// Whether a name before this token is plainly over: at a line's end, a label, a credential or a verb.
bool ends_field(const Scan& scan, int i);

/// Reads on from a token that is taken to start a name. With `is_certain`, a title or a label says that it does.
NameParts read_name(const Scan& scan, int first, bool is_certain);

/// Takes in the ", Given" of "Family, Given", if that follows.
NameParts with_given_names(const Scan& scan, const NameParts& family, bool is_certain);

/// Marks the name, and the initials, or the given name that is also a word, before it.
void mark_name(Scan& scan, const NameParts& name, Reason reason);

} // namespace fcm

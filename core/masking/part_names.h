#pragma once

#include <string>
#include <string_view>

namespace fcm {

/// What stands for an unnamed part of a body structure. Anatomy's links are part-of: a mitral valve is not a heart,
/// but it is a "cardiac structure".
std::string name_of_part(std::string_view whole);

} // namespace fcm

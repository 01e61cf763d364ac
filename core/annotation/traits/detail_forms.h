#pragma once

#include "core/annotation/annotation.h"

#include <optional>

namespace fcm {

/// What a row of resources/rules/detail_forms.tsv makes of some text.
struct DetailForm {
    std::size_t size = 0; ///< In bytes
    TraitType type = TraitType::code;
    bool needs_term = false;
};

/// The form that the text starts with, if it ends where a word or a number does.
std::optional<DetailForm> detail_form_at(std::string_view text);

} // namespace fcm

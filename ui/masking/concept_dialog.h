#pragma once

#include "core/masking/decisions.h"
#include "ui/shared/session.h"

namespace fcm::ui {

/// Asks what some words are: a concept found by typing, a kind of identifier, or a trait.
void ask_what_words_are(Session& session, QWidget* parent, const QString& words,
                        const std::function<void(const Decision&)>& chosen);

} // namespace fcm::ui

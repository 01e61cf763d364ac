#pragma once

#include "core/workspace/access/encrypt.h"
#include "ui/shared/session.h"

#include <QWidget>

namespace fcm::ui {

/// Calls `then` with the first people of a workspace that is about to get its first records, once they have been asked
/// for. For any other workspace it does so at once, with none.
void with_first_people(QWidget* parent, const std::filesystem::path& workspace,
                       const std::function<void(const std::optional<FirstPeople>&)>& then);

void ask_to_encrypt(Session& session, QWidget* parent);
/// And then opens it.
void ask_to_sign_in(Session& session, QWidget* parent, const std::filesystem::path& workspace);
void ask_to_change_own_passphrase(Session& session, QWidget* parent);

QWidget* make_recovery_card(const std::string& code);

} // namespace fcm::ui

#pragma once

#include "ui/federation/hub_link.h"

// `job` carries whatever needs the network.

namespace fcm::ui {

/// With no workspace open, it asks for one first.
void ask_to_join(Session& session, QWidget* parent);
void ask_to_host(Session& session, QWidget* parent);
void ask_to_invite(Session& session, QWidget* parent, Job* job);
/// The address and the proxy, and each step of the way to the hub.
void open_connection(Session& session, QWidget* parent);
void ask_to_leave(Session& session, QWidget* parent);

} // namespace fcm::ui

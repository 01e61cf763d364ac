#pragma once

#include "app/cli/command.h"

namespace fcm::cli {

void add_mask_commands(Command program);

} // namespace fcm::cli

#pragma once

#include "app/cli/command.h"

namespace fcm::cli {

void add_import_commands(Command program);
void add_erase_commands(Command program);
void add_mask_commands(Command program);
void add_review_commands(Command program);
void add_vocabulary_commands(Command program);
void add_profile_command(Command program);
void add_criteria_commands(Command program);
void add_trial_commands(Command program);
void add_chart_commands(Command program);
void add_describe_command(Command program);
void add_epsilon_command(Command program);
void add_train_commands(Command program);
void add_experiment_command(Command program);
void add_backbone_commands(Command program);
void add_model_commands(Command program);
void add_sharing_commands(Command program);
void add_tagger_commands(Command program);
void add_privacy_commands(Command program);
void add_report_command(Command program);
void add_budget_commands(Command program);
void add_confirm_command(Command program);
void add_hub_commands(Command program);
void add_site_commands(Command program);
void add_operator_commands(Command program);
void add_relay_commands(Command program);
void add_access_commands(Command program);

} // namespace fcm::cli

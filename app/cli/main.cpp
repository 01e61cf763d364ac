#include "app/cli/commands.h"
#include "app/cli/passphrase.h"
#include "core/base/system.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    fcm::forbid_core_dumps();
    // Qt is not shown the arguments, so it takes none of them for its own.
    int qt_argc = 1;
    qputenv("LC_ALL", "C.UTF-8");
    const QCoreApplication application(qt_argc, argv);
    QCoreApplication::setApplicationName("fedclimask");
    fcm::survive_large_files();
    using namespace fcm::cli;
    ask_when_needed();
    const int status = Command::run(argc, argv, FCM_VERSION, [](Command program) {
        add_import_commands(program);
        add_erase_commands(program);
        add_access_commands(program);
        add_mask_commands(program);
        add_review_commands(program);
        add_vocabulary_commands(program);
        add_profile_command(program);
        add_criteria_commands(program);
        add_trial_commands(program);
        add_chart_commands(program);
        add_describe_command(program);
        add_epsilon_command(program);
        add_train_commands(program);
        add_experiment_command(program);
        add_model_commands(program);
        add_sharing_commands(program);
        add_tagger_commands(program);
        add_backbone_commands(program);
        add_privacy_commands(program);
        add_report_command(program);
        add_budget_commands(program);
        add_confirm_command(program);
        add_hub_commands(program);
        add_site_commands(program);
        add_operator_commands(program);
        add_relay_commands(program);
    });
#ifdef __SANITIZE_ADDRESS__
    return status; // Leaks are looked for on the way out.
#else
    // LibTorch would take a tenth of a second to unregister its operators.
    std::ignore = std::fflush(nullptr);
    std::quick_exit(status);
#endif
}

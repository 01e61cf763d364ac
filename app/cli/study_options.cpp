#include "app/cli/study_options.h"

#include "core/workflows/sharing/study_package.h"

namespace fcm::cli {

void StudyOptions::add_to(Command command) {
    command.option("--study", file_, "A study file (TOML), or a shared study's zip. Flags override it.");
    for (const Setting& setting : study_settings()) {
        const auto name = fmt::format("--{}", setting.key);
        if (setting.kind == Setting::Kind::flag) {
            command.flag(name, flags_[&setting], std::string(setting.help));
            continue;
        }
        const auto usual = setting.get({});
        command.option(
            name, setting.value_name,
            [this, &setting](const std::string& value) { values_.emplace_back(&setting, value); },
            usual.empty() ? std::string(setting.help) : fmt::format("{} (default: {})", setting.help, usual));
    }
}

Study StudyOptions::study() const {
    Study study = file_.empty() ? Study() : read_study(file_);
    for (const auto& [setting, value] : values_) {
        setting->set(study, value);
    }
    for (const auto& [setting, is_given] : flags_) {
        if (is_given) {
            setting->set(study, "true");
        }
    }
    validate(study);
    return study;
}

} // namespace fcm::cli

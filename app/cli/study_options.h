#pragma once

#include "app/cli/command.h"
#include "core/federation/study/study.h"

#include <map>

namespace fcm::cli {

/// --study FILE, and a flag for each setting, which overrides the file.
class StudyOptions {
public:
    void add_to(Command command);
    /// Throws SettingError unless the study is valid.
    [[nodiscard]] Study study() const;

private:
    std::filesystem::path file_;
    std::vector<std::pair<const Setting*, std::string>> values_;
    std::map<const Setting*, bool> flags_;
};

} // namespace fcm::cli

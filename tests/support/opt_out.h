#pragma once

#include "core/workflows/importing/side_lists.h"

namespace fcm::test {

/// With one id in each row.
inline OptOutReport opt_out(Project& project, const std::vector<std::string>& ids,
                            Consent consent = Consent::opted_out) {
    PatientList list{"list"};
    for (const auto& id : ids) {
        list.patients.push_back({{id}, list.patients.size() + 1});
    }
    return change_opt_outs(project, list, consent);
}

} // namespace fcm::test

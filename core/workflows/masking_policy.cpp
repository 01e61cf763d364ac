#include "core/workflows/masking_policy.h"

#include "core/workflows/review.h"

namespace fcm {

MaskRules load_mask_rules(Project& project) {
    MaskRules rules;
    if (const auto stored = project.workspace().setting("lowest_levels"); !stored.empty()) {
        rules.lowest_levels = nlohmann::json::parse(stored);
    }
    return rules;
}

void update_mask_rules(Project& project, const Progress& progress, Recheck recheck) {
    if (recheck == Recheck::always) {
        Review(project).refresh_all(progress);
    }
}

} // namespace fcm

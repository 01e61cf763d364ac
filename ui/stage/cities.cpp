#include "ui/stage/cities.h"

#include "ui/shared/widgets.h"

namespace fcm::ui {

City city_of(std::string_view hospital) {
    if (hospital.starts_with("Munich")) {
        return {QCoreApplication::translate("City", "Munich"), "Deutsch", {11.6, 48.1}};
    }
    if (is_small_hospital(hospital)) {
        return {QCoreApplication::translate("City", "Tokyo"), "日本語", {139.7, 35.7}};
    }
    return {hospital.starts_with("Boston") ? QCoreApplication::translate("City", "Boston") : qt(hospital),
            "English",
            {-71.1, 42.4}};
}

bool is_small_hospital(std::string_view hospital) { return hospital.starts_with("Tokyo"); }

} // namespace fcm::ui

#pragma once

#include "core/workflows/models/explanation.h"
#include "ui/shared/bars.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {

/// Each as long as its effect either way, which its figure gives with the sign.
inline QList<Bar> bars_of(std::span<const Driver> drivers) {
    double largest = 0;
    for (const Driver& driver : drivers) {
        largest = std::max(largest, std::abs(driver.effect));
    }
    QList<Bar> bars;
    for (const Driver& driver : drivers) {
        bars << Bar{qt(driver.name), std::abs(driver.effect) / largest,
                    (driver.effect < 0 ? "−" : "+") + decimal(std::abs(driver.effect), 2)};
    }
    return bars;
}

} // namespace fcm::ui

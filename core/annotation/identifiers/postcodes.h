#pragma once

#include "core/annotation/identifiers/scan.h"

namespace fcm {

/// The end of a British or Canadian postcode at `first`, or `first`. These need nothing beside them.
int read_lettered_postcode(const Scan& scan, int first);

/// The same for a postcode of any country, where an address may stand: "02139", "705 87", "9915 NS".
int read_postcode(const Scan& scan, int first);

} // namespace fcm

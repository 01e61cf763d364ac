#pragma once

#include "core/base/error.h"

namespace fcm {

/// Another program holds a file's lock, so the same work may succeed later.
class Busy : public Error {
public:
    using Error::Error;
};

} // namespace fcm

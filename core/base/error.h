#pragma once

#include <stdexcept>

namespace fcm {

/// A failure whose message is written for the user. It never holds note text.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A setting that is out of range or contradicts another. The message names it.
class SettingError : public Error {
public:
    using Error::Error;
};

/// The user stopped the work.
class Cancelled : public Error {
public:
    Cancelled() : Error("Cancelled.") {}
};

} // namespace fcm

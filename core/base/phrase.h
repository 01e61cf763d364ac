#pragma once

namespace fcm {

/// Marks words, or the format of a sentence, that the window shows and so translates. What is thrown or reported as
/// progress needs no mark. The text stays English here, since it may be stored or sent to another computer.
/// translations/core_phrases.py collects them all.
constexpr const char* phrase(const char* english) { return english; }

} // namespace fcm

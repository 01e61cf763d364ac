#pragma once

#include <map>
#include <optional>
#include <string>

namespace fcm {

/// What a word processor's formatting means for the text. What is not set comes from the style below it.
struct Look {
    std::optional<bool> is_hidden;
    std::optional<bool> is_struck;
    std::optional<bool> is_raised;
    std::optional<std::string> font;

    [[nodiscard]] Look over(const Look& below) const {
        return {is_hidden ? is_hidden : below.is_hidden, is_struck ? is_struck : below.is_struck,
                is_raised ? is_raised : below.is_raised, font ? font : below.font};
    }
    [[nodiscard]] bool is_shown() const { return is_hidden != true && is_struck != true; }
};

class TextLayout;

/// Adds the text, unless it is not shown.
void add_styled(TextLayout& layout, const std::string& text, const Look& look);

/// Named looks, each based on another.
class Styles {
public:
    void define(const std::string& name, std::string parent, Look look) {
        styles_[name] = {std::move(parent), std::move(look)};
    }
    [[nodiscard]] Look look_of(const std::string& name) const;

private:
    std::map<std::string, std::pair<std::string, Look>> styles_;
};

} // namespace fcm

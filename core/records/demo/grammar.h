#pragma once

#include "core/records/demo/dice.h"

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace fcm::demo {

/// What the phrases are about.
struct Scene {
    /// A rule `name@tag` replaces `name` when its tag is here. Among several, the first in the file wins.
    std::vector<std::string_view> tags;
    /// Fills a slot that is not a rule. An empty result means that there is nothing to say.
    std::function<std::string(std::string_view slot)> fill;
};

/// Turns templates into text. `[a|b|]` is a choice, `{name}` a rule or slot, `{Name}` the same with a capital,
/// `#` a digit, and `<...>` a part that is dropped when a slot inside it has nothing to say.
class Grammar {
public:
    /// Adds the rules of a table with the columns `rule` and `alternatives`. Rows of one rule add up.
    void add_rules(std::string_view table);

    /// Empty when a slot outside any `<...>` has nothing to say.
    std::string expand(std::string_view pattern, const Scene& scene, Dice& dice) const;

private:
    struct Variant {
        std::string tag;
        std::vector<std::string> alternatives;
    };

    bool append(std::string& out, std::string_view pattern, const Scene& scene, Dice& dice) const;
    bool append_slot(std::string& out, std::string_view slot, const Scene& scene, Dice& dice) const;

    std::unordered_map<std::string, std::vector<Variant>> rules_;
};

} // namespace fcm::demo

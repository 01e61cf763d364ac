#include "core/annotation/terms/body_parts.h"

namespace fcm::terms {

void join_body_parts(const Passage& passage, Mentions& mentions) {
    const auto is_part = [&](const Mention& mention) { return passage.is_in(Group::anatomy, mention.concept_index); };
    std::size_t kept = 0;
    for (const Mention& mention : mentions) {
        Mention& last = mentions[std::max<std::size_t>(kept, 1) - 1];
        if (kept == 0 || !is_part(mention) || !is_part(last) || passage[mention.first].gap >= Gap::line) {
            mentions[kept++] = mention;
            continue;
        }
        const std::size_t between = mention.first - last.end;
        const bool is_of = passage.is(last.end, "of") &&
                           (between == 1 || (between == 2 && passage.plays(last.end + 1, role_determiner)));
        const bool is_qualified = between == 0 && passage[mention.first].shape != Shape::title;
        if (is_of || is_qualified) {
            // The word that says where decides, as in "lip of the cervix" and "uterine neck", unless a tissue is named.
            const bool is_tissue = passage.plays((is_of ? last.end : mention.end) - 1, role_tissue);
            last.concept_index = is_of != is_tissue ? mention.concept_index : last.concept_index;
            last.end = mention.end;
        } else {
            mentions[kept++] = mention;
        }
    }
    mentions.resize(kept);
}

} // namespace fcm::terms

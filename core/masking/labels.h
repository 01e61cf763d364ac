#pragma once

#include "core/annotation/annotator.h"
#include "core/masking/decisions.h"

namespace fcm {

/// Reads a note's labels as text, since a label can name a diagnosis or a person. Any thread may use it.
class LabelReader {
public:
    /// The annotator and the reviewers' decisions, if any, must outlive it.
    LabelReader(const Annotator& annotator, const DecisionApplier* decisions)
        : annotator_(&annotator), decisions_(decisions) {}

    /// One for each label.
    [[nodiscard]] std::vector<Annotation> read(const Note& note) const;

private:
    const Annotator* annotator_;
    const DecisionApplier* decisions_;
};

} // namespace fcm

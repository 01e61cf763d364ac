#pragma once

#include "core/records/documents/body.h"

namespace fcm {

/// Whether the first element is ClinicalDocument. `text` may be only the document's start.
bool looks_like_cda(std::string_view text);

/// Its root, and the id under that.
using CdaId = std::pair<std::string, std::string>;

struct CdaDocument {
    /// The title and narrative of each section, or the body that is not XML. Every person in the header and the
    /// entries becomes an identifier.
    NoteDraft draft;
    CdaId id;
    std::vector<CdaId> replaces;
    bool is_withdrawn = false;
};

/// `text` is UTF-8. Throws BadInput.
CdaDocument read_cda(std::string_view text, const BodyContext& context);

/// `note` is the one that read_cda gave.
void read_cda_facts(std::string_view text, const Note& note, CodedCharts& charts);

} // namespace fcm

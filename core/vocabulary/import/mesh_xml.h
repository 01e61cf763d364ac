#pragma once

#include "core/base/byte_stream.h"
#include "core/vocabulary/import/mesh.h"
#include "core/vocabulary/import/national_terms.h"

namespace fcm {

struct MeshRelease {
    std::vector<MeshHeading> headings;
    std::vector<MeshRecord> records;
    std::vector<NationalTerm> german;
};

/// Streams NLM's descriptors (desc2025.xml) or supplementary records (supp2025.xml) into `release`.
/// Returns false for any other XML. Throws Error, naming the file and the line.
bool read_mesh_xml(const ByteSource& file, MeshRelease& release);

} // namespace fcm

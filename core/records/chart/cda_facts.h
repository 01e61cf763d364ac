#pragma once

#include "core/records/chart/coded_chart.h"
#include "core/records/documents/xml_tree.h"
#include "core/records/note.h"

namespace fcm {

/// The entries of a C-CDA document's sections. `note` is the document's own, for its patient, hospital and date.
void add_cda_facts(xml::Node document, const Note& note, CodedCharts& charts);

} // namespace fcm

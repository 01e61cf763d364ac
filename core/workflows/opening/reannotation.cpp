#include "core/workflows/opening/reannotation.h"

#include "core/vocabulary/tokenizer.h"
#include "core/workspace/people.h"

namespace fcm {

Reannotation::Reannotation(Workspace& workspace, const Annotator& annotator, const Progress& progress)
    : pipeline_(
          [&](const StoredNote& stored) {
              progress.check();
              return annotator.annotate(stored.note);
          },
          [&](StoredNote& stored, Annotation& annotation) { save_annotation(workspace, stored.key, annotation); }) {}

void Reannotation::push(StoredNote stored) {
    const auto bytes = stored.note.text.size();
    pipeline_.push(std::move(stored), bytes);
}

bool add_patient_names(Workspace& workspace, StoredNote& stored) {
    auto& known = stored.note.identifiers;
    const auto is_known = [&](const Token& word) {
        return !word.is_word() || std::ranges::any_of(known, [&](const KnownIdentifier& each) {
            return each.kind == KnownIdentifier::Kind::name &&
                   std::ranges::contains(tokenize(each.value), word.hash, &Token::hash);
        });
    };
    const auto before = known.size();
    for (auto& name : names_of_patient(workspace, stored.key)) {
        if (!std::ranges::all_of(tokenize(name), is_known)) {
            known.push_back({KnownIdentifier::Kind::name, std::move(name)});
        }
    }
    return known.size() > before;
}

} // namespace fcm

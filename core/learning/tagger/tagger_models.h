#pragma once

#include "core/annotation/tagger.h"
#include "core/base/progress.h"

#include <filesystem>
#include <memory>

namespace fcm {

/// Loads a BERT or DistilBERT token classifier from a folder, or by its name ("dslim/bert-base-NER") from the
/// Hugging Face cache. Never uses the network. Throws Error.
std::shared_ptr<const Tagger> load_tagger(std::string_view folder_or_name, const Progress& progress = {});

/// Fetches a model from HF_ENDPOINT (by default the Hugging Face hub) into the cache, and returns its folder.
/// It blocks, so the window calls it from a job. Throws Error, and then an earlier download stays in use.
std::filesystem::path download_tagger(std::string_view name, const Progress& progress = {});

/// The folder that load_tagger would read.
std::filesystem::path tagger_folder(std::string_view folder_or_name);

} // namespace fcm

#include "core/learning/tagger/tagger_models.h"

#include "core/learning/io/model_hub.h"
#include "core/learning/tagger/bert_config.h"
#include "core/learning/tagger/bert_tagger.h"

#include <fmt/format.h>

namespace fcm {

namespace fs = std::filesystem;

fs::path tagger_folder(std::string_view folder_or_name) {
    if (const auto folder = find_model(folder_or_name)) {
        return *folder;
    }
    if (std::error_code ignored; !is_model_name(folder_or_name) || fs::exists(folder_or_name, ignored)) {
        throw Error(fmt::format("{}: the tagger must be a model's folder, or a name such as dslim/bert-base-NER.",
                                folder_or_name));
    }
    throw Error(fmt::format("The tagger {0} is not on this computer. Fetch it with `fedclimask tagger download {0}`, "
                            "or give the folder of a copy.",
                            folder_or_name));
}

std::shared_ptr<const Tagger> load_tagger(std::string_view folder_or_name, const Progress& progress) {
    progress.report("Loading the tagger");
    return std::make_shared<const BertTagger>(tagger_folder(folder_or_name));
}

fs::path download_tagger(std::string_view name, const Progress& progress) {
    return download_model(name, progress, [](ModelDownload& model) {
        // Refuses another kind of model before its weights come.
        const BertConfig config(model.folder() / "config.json");
        model.fetch("tokenizer_config.json");
        const bool has_list = model.fetch("vocab.txt");
        model.require(model.fetch("tokenizer.json") || has_list, "it has neither vocab.txt nor tokenizer.json.");
        model.require(model.fetch("model.safetensors"), "it has no model.safetensors, and other formats are not read.");
        static_cast<void>(config.model_in(Safetensors(model.folder() / "model.safetensors")));
    });
}

} // namespace fcm

#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/learning/tagger/tagger_models.h"

namespace fcm::cli {

void add_tagger_commands(Command program) {
    const std::string example = "fedclimask tagger download dslim/bert-base-NER";
    const Command download =
        program.add("tagger", "Manage the optional BERT models that --tagger runs", example)
            .add("download", "Fetch a model into the Hugging Face cache, and print its folder", example);
    const auto name = std::make_shared<std::string>();
    download.option("NAME", *name, "A BERT or DistilBERT model for token classification. HF_ENDPOINT names a mirror.");
    download.action([name] { print(download_tagger(*name, progress_bar()).string() + "\n"); });
}

} // namespace fcm::cli

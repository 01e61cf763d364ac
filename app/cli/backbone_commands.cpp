#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/learning/backbones.h"

namespace fcm::cli {

void add_backbone_commands(Command program) {
    const std::string example = "fedclimask backbone download " + std::string(default_backbone);
    const Command download =
        program.add("backbone", "Manage the pretrained networks that training on images starts from", example)
            .add("download", "Fetch a network into the Hugging Face cache, and print its folder", example);
    const auto name = std::make_shared<std::string>();
    download.option("NAME", *name,
                    "DINOv2, or a DenseNet, ResNet-18 or ResNet-34 from timm. HF_ENDPOINT names a mirror.");
    download.action([name] { print(download_backbone(*name, progress_bar()).string() + "\n"); });
}

} // namespace fcm::cli

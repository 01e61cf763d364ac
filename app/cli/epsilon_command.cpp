#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/privacy/accountant.h"
#include "core/privacy/display.h"

namespace fcm::cli {
namespace {

struct Arguments {
    std::optional<double> noise;
    std::optional<double> target;
    double rate = 1;
    std::int64_t steps = 1;
    double delta = 0;
    bool json = false;
};

void account(const Arguments& arguments) {
    const auto& [given_noise, target, rate, steps, delta, json] = arguments;
    if (given_noise.has_value() == target.has_value()) {
        throw SettingError("Give either --noise or --target.");
    }
    const double noise = given_noise ? *given_noise : calibrate_noise(*target, delta, rate, steps);
    const std::array releases{GaussianReleases{noise, rate, steps}};
    const double epsilon = pld_epsilon(releases, delta);
    const double moments = rdp_epsilon(releases, delta);
    print_result(json, {{"epsilon", epsilon}, {"noise", noise}, {"rdp_epsilon", moments}, {"delta", delta}},
                 fmt::format("ε = {} at δ = {} with noise σ = {}. The moments accountant gives {}.",
                             show_epsilon(epsilon), delta, given_noise.value_or(round_up(noise, 4)),
                             show_epsilon(moments)));
}

} // namespace

void add_epsilon_command(Command program) {
    auto command = program.add("epsilon", "Find the ε that some noise gives, or the noise that an ε needs",
                               "fedclimask epsilon --target 3 --rate 0.01 --steps 1000 --delta 1e-5 --json");
    const auto arguments = std::make_shared<Arguments>();
    command.option("--noise", arguments->noise, "The noise multiplier σ");
    command.option("--target", arguments->target, "The ε to reach");
    command.option("--rate", arguments->rate, "Each patient's chance of being in a step's sample");
    command.option("--steps", arguments->steps, "The number of steps");
    command.option("--delta", arguments->delta, "δ");
    command.flag("--json", arguments->json, "Print the result as JSON");
    for (const auto* name : {"--rate", "--steps", "--delta"}) {
        command.require(name);
    }
    command.action([arguments] { account(*arguments); });
}

} // namespace fcm::cli

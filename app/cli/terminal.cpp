#include "app/cli/terminal.h"
#include "core/base/system.h"
#include "core/base/text.h"

namespace fcm::cli {
namespace {

std::atomic<bool> is_bar_shown = false;

void wipe_bar() {
    if (is_bar_shown.exchange(false)) {
        std::fputs("\r\033[K", stderr);
    }
}

/// A name from a file must not be able to steer the terminal.
std::string harmless(std::string_view text) {
    std::string safe = without_controls(text);
    std::ranges::replace_if(safe, is_space, ' ');
    return safe;
}

} // namespace

void print(std::string_view text) {
    wipe_bar();
    if (!text.empty() && std::fwrite(text.data(), text.size(), 1, stdout) != 1) {
        throw Error("The output could not be written: " + std::generic_category().message(errno));
    }
}

void print_json(const nlohmann::ordered_json& value) {
    print(value.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

void print_result(bool as_json, const nlohmann::ordered_json& value, std::string_view sentence) {
    if (as_json) {
        print_json(value);
    } else {
        print(harmless(sentence) + '\n');
    }
}

void print_result(bool as_json, const nlohmann::ordered_json& value,
                  const std::vector<std::vector<std::string>>& rows) {
    if (as_json) {
        print_json(value);
    } else {
        print_table(rows);
    }
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void print_table(const std::vector<std::vector<std::string>>& rows) {
    std::vector<qsizetype> widths(rows.front().size());
    for (const auto& row : rows) {
        for (auto [width, cell] : std::views::zip(widths, row)) {
            width = std::max(width, QString::fromStdString(cell).size());
        }
    }
    for (const auto& row : rows) {
        std::string line;
        for (const auto [width, cell] : std::views::zip(widths, row)) {
            line += fmt::format("{:<{}}  ", harmless(cell), width);
        }
        print(line.substr(0, line.find_last_not_of(' ') + 1) + '\n');
    }
}

void tell(std::string_view message) {
    wipe_bar();
    std::fflush(stdout);
    fmt::println(stderr, "{}", harmless(message));
}

Progress progress_bar(const std::stop_token& stop) {
    if (!is_terminal(stderr)) {
        return Progress({}, stop);
    }
    using Clock = std::chrono::steady_clock;
    return Progress(
        [drawn = Clock::now()](std::string_view stage, double fraction) mutable {
            constexpr int width = 24;
            if (Clock::now() - drawn < std::chrono::milliseconds(100)) {
                return;
            }
            drawn = Clock::now();
            const auto bar = fraction < 0 ? std::string("...")
                                          : fmt::format(" [{:<{}}] {:.0f}%", std::string(fraction * width, '#'), width,
                                                        100 * fraction);
            fmt::print(stderr, "\r\033[K{:.48}{}", harmless(stage), bar);
            is_bar_shown = true;
        },
        stop);
}

} // namespace fcm::cli

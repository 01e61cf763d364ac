#include "core/records/letters/page_reader.h"

#include "core/records/bad_input.h"
#include "core/records/documents/symbols.h"

#include <QScopeGuard>
#include <QThread>

#include <future>

namespace fcm {

using nlohmann::json;

PageReader::PageReader(Progress progress) : progress_(std::move(progress)), free_cores_(QThread::idealThreadCount()) {}

void PageReader::ask(const json& request, std::string_view bytes, const std::function<bool(const json&)>& take) {
    free_cores_.acquire();
    const auto release = qScopeGuard([this] { free_cores_.release(); });
    std::unique_ptr<Helper> helper;
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
        helper = std::move(idle_.back());
        idle_.pop_back();
    }
    if (!helper) {
        helper = std::make_unique<Helper>("fedclimask-pages", progress_);
    }
    helper->send(request.dump());
    helper->send(bytes);
    json answer;
    try {
        do {
            answer = json::parse(helper->receive(std::chrono::seconds(limits::page_seconds)));
        } while (!answer.contains("refusal") && !answer.contains("failure") && take(answer));
    } catch (const HelperFailed& cause) {
        throw BadInput(fmt::format("a page of it {}.", cause.what()));
    }
    if (answer.contains("failure")) { // Of the installation, and not of this file
        throw Error(answer["failure"].get<std::string>());
    }
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(helper));
    if (answer.contains("refusal")) {
        throw BadInput(answer["refusal"].get<std::string>());
    }
}

void PageReader::recognise(std::string_view bytes, Format format, const std::vector<int>& scans,
                           std::vector<std::string>& pages) {
    const auto shares = std::min<std::size_t>(scans.size(), QThread::idealThreadCount());
    std::vector<std::future<void>> running;
    running.reserve(shares);
    for (std::size_t share = 0; share < shares; ++share) {
        running.push_back(std::async(std::launch::async, [&, share] {
            const auto own =
                scans | std::views::drop(share) | std::views::stride(shares) | std::ranges::to<std::vector>();
            auto page = own.begin();
            ask({{"is_pdf", format == Format::pdf}, {"recognise", own}}, bytes, [&](const json& answer) {
                pages.at(*page) = answer.at("text");
                return ++page != own.end();
            });
        }));
    }
    for (auto& share : running) {
        share.get();
    }
}

NoteDraft PageReader::read(std::string_view bytes, Format format) {
    NoteDraft draft;
    std::vector<std::string> pages;
    std::vector<int> scans;
    std::size_t size = 0;
    ask({{"is_pdf", format == Format::pdf}}, bytes, [&](const json& answer) {
        if (answer.contains("authors")) { // The last
            for (const auto& author : answer["authors"]) {
                add_author(draft.note.identifiers, author.get<std::string>());
            }
            return false;
        }
        if (answer.at("is_scan")) {
            scans.push_back(static_cast<int>(pages.size()));
        }
        check_size(size += pages.emplace_back(answer.at("text")).size(), limits::note_bytes, "the note");
        return true;
    });
    recognise(bytes, format, scans, pages);
    for (const auto& page : pages) {
        draft.add_text(as_shown(page));
    }
    draft.note.is_from_ocr = std::ranges::any_of(scans, [&](int page) { return !pages[page].empty(); });
    return draft;
}

} // namespace fcm

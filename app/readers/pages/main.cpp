// fedclimask-pages answers core/records/letters/page_reader.cpp. A request is JSON, and then the file. The answers are
// one for each page and a last one with the authors or, if the request lists pages to recognise, one for each of those.

#include "app/readers/helper_side.h"
#include "app/readers/pages/paged_file.h"
#include "core/base/files.h"
#include "core/records/bad_input.h"

#include <GlobalParams.h>

namespace {

using namespace fcm;
using namespace fcm::readers;
using nlohmann::json;

void answer(const json& message) { send(message.dump(-1, ' ', false, json::error_handler_t::replace)); }

void serve(const json& request, std::string_view bytes, Recogniser& recogniser) {
    const auto file = request.at("is_pdf") ? open_pdf(bytes) : open_picture(bytes);
    if (request.contains("recognise")) {
        for (const int page : request["recognise"]) {
            answer({{"text", recogniser.read(file->picture(page))}});
        }
        return;
    }
    const int pages = file->pages();
    if (pages > limits::pages) {
        throw BadInput(fmt::format("it has more than {} pages, which is the limit.", limits::pages));
    }
    for (int page = 0; page < pages; ++page) {
        const auto [text, is_scan] = file->text(page);
        answer({{"text", text}, {"is_scan", is_scan}});
    }
    answer({{"authors", file->authors()}});
}

} // namespace

int main(int argc, char** argv) try {
    confine();
    const QCoreApplication application(argc, argv);
    // An archive carries the libraries' data beside the programs.
    const auto share = install_prefix() / "share";
    globalParams =
        std::make_unique<GlobalParams>(std::filesystem::exists(share / "poppler") ? (share / "poppler").string() : "");
    globalParams->setErrQuiet(true);
    Recogniser recogniser(share / "tessdata");
    while (const auto request = receive()) {
        try {
            serve(json::parse(*request), receive().value_or(""), recogniser);
        } catch (const BadInput& cause) {
            answer({{"refusal", cause.what()}});
        } catch (const Error& cause) {
            answer({{"failure", cause.what()}});
        }
    }
    return 0;
} catch (const std::exception&) { // Out of memory, which the parent tells by the silence
    return 1;
}

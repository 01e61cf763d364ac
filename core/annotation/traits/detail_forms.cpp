#include "core/annotation/traits/detail_forms.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace fcm {
namespace {

struct Forms {
    QRegularExpression any; ///< Group i + 1 is row i
    std::vector<DetailForm> rows;
};

Forms read_forms() {
    Forms forms;
    std::vector<std::string> patterns;
    for_each_line(read_file(":/rules/detail_forms.tsv"), TableHeader::present, [&](const TableLine& line) {
        const auto type = std::ranges::find(trait_type_names, line[0]) - trait_type_names.begin();
        forms.rows.push_back({.type = static_cast<TraitType>(type), .needs_term = line[1] == "beside"});
        patterns.push_back(fmt::format("({})", line[2]));
    });
    forms.any.setPattern(
        QString::fromStdString(fmt::format(R"(^(?:{})(?![A-Za-z\d]|[.,]\d{{3}}))", join(patterns, "|"))));
    return forms;
}

} // namespace

std::optional<DetailForm> detail_form_at(std::string_view text) {
    constexpr std::size_t longest = 48;
    // Each thread has its own, since a shared one takes a lock for every match.
    thread_local const Forms forms = read_forms();
    const auto match = forms.any.match(QString::fromLatin1(text.substr(0, longest)));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    DetailForm form = forms.rows.at(match.lastCapturedIndex() - 1);
    form.size = match.capturedLength();
    return form;
}

} // namespace fcm

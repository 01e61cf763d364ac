#include "core/workflows/models/prediction_output.h"

#include "core/workflows/models/explanation.h"

#include <fmt/ranges.h>

namespace fcm {
namespace {

std::string csv_line(const std::vector<std::string>& cells) {
    return csv_row(std::vector<std::string_view>(cells.begin(), cells.end()));
}

std::string shown(float score) { return fmt::format("{:.6f}", score); }

std::string csv_record(const Model& model, const Prediction& prediction, int reasons) {
    std::vector cells{prediction.id, prediction.patient_id};
    std::ranges::transform(prediction.scores, std::back_inserter(cells), shown);
    cells.resize(2 + model.labels.size());
    for (std::int64_t label = 0; reasons > 0 && label < std::ssize(model.labels); ++label) {
        cells.push_back(drivers_in_words(drivers_of(model, label, prediction.inputs, reasons)));
    }
    cells.push_back(prediction.remark);
    return csv_line(cells);
}

std::string reasons_json(const Model& model, const Prediction& prediction, int reasons) {
    nlohmann::ordered_json json;
    for (const auto [label, name] : std::views::enumerate(model.labels)) {
        json[name] = drivers_json(drivers_of(model, label, prediction.inputs, reasons));
    }
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace

std::string prediction_header(const Model& model, const PredictionFormat& format) {
    std::vector<std::string> cells{model.network ? "image" : "note_id", "patient_id"};
    cells.append_range(model.labels);
    for (const auto& label : model.labels | std::views::take(format.reasons > 0 ? model.labels.size() : 0)) {
        cells.push_back("why " + label);
    }
    cells.emplace_back("remark");
    return format.format == NoteFormat::csv ? csv_line(cells) : "";
}

std::string prediction_record(const Model& model, const Prediction& prediction, const PredictionFormat& format) {
    if (format.format == NoteFormat::csv) {
        return csv_record(model, prediction, format.reasons);
    }
    std::string line;
    const auto add = [&](std::string_view before, std::string_view text) { append_json_string(line += before, text); };
    add("{\"id\":", prediction.id);
    if (!prediction.patient_id.empty()) {
        add(",\"patient_id\":", prediction.patient_id);
    }
    if (!prediction.remark.empty()) {
        add(",\"remark\":", prediction.remark);
    }
    if (format.reasons > 0) {
        line += ",\"reasons\":" + reasons_json(model, prediction, format.reasons);
    }
    if (format.has_features) {
        line += fmt::format(R"(,"features":{{"columns":[{}],"values":[{}]}})",
                            fmt::join(prediction.inputs | std::views::transform(&Feature::column), ","),
                            fmt::join(prediction.inputs | std::views::transform(&Feature::value), ","));
    }
    std::string_view separator = ",\"scores\":{";
    for (const auto [label, score] : std::views::zip(model.labels, prediction.scores)) {
        add(std::exchange(separator, ","), label);
        line += ':' + shown(score);
    }
    return line + (prediction.scores.empty() ? ",\"scores\":null}\n" : "}}\n");
}

} // namespace fcm

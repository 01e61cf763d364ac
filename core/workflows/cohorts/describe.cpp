#include "core/workflows/cohorts/describe.h"

#include "core/base/pipeline.h"
#include "core/base/text.h"
#include "core/federation/methods/releases.h"
#include "core/privacy/outlet.h"
#include "core/workflows/cohorts/question_payers.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/confirmations.h"
#include "core/workspace/ledger.h"
#include "core/workspace/paid_results.h"

#include <QRandomGenerator>

namespace fcm {

namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view question_key = "cohort_question";

struct CohortTally {
    std::vector<ExactSum> sums;                          ///< By hospital
    std::vector<std::vector<WeightedFollowUp>> followed; ///< By the table's groups, or by hospital
    std::int64_t shared_ids = 0;
};

CohortTally tally(Project& project, const TableQuestion& question, const ScreenScope& scope, const Progress& progress) {
    constexpr std::size_t work_of_a_patient = 500; // As so many bytes of text
    const CohortRules rules(question.words, question.rows, project.vocabulary());
    const TableCells cells(question);
    RecordScan scan(project, scope);
    Screener screener = scan.screener(rules.trial(), rules.options());
    const auto patients = scan.read_all(&screener, progress).patients;
    if (std::ssize(patients) > most_patients_in_a_sum) {
        throw Error(fmt::format("A table may be of at most {} patients.", most_patients_in_a_sum));
    }
    const Shares shares =
        scope.keeps_patients_apart ? shares_of(project.workspace(), patients) : Shares(SharedIds::other_people);
    const bool is_by_hospital = question.by == TableGrouping::hospital;
    CohortTally counted{
        std::vector(scope.hospitals.size(), ExactSum(static_cast<std::int64_t>(cells.size()), cells.sensitivity())),
        std::vector<std::vector<WeightedFollowUp>>(is_by_hospital ? scope.hospitals.size() : question.groups().size()),
        shares.divided()};
    Pipeline<std::size_t, CohortPlace> pipeline(
        [&](std::size_t number) {
            progress.check();
            return rules.place(screener, number);
        },
        [&](std::size_t number, const CohortPlace& place) {
            if (place.membership == Finding::not_met) {
                return;
            }
            const std::size_t hospital =
                std::ranges::find(scope.hospitals, patients[number].hospital) - scope.hospitals.begin();
            const double share = scope.keeps_patients_apart ? shares.share_of(patients[number].person) : 1;
            counted.sums[hospital].add(cells.part_of(place), share);
            if (place.follow_up) {
                counted.followed[is_by_hospital ? hospital : question.group_of(place.summary.age, place.summary.sex)]
                    .push_back({*place.follow_up, share});
            }
        });
    for (std::size_t number = 0; number < patients.size(); ++number) {
        if (!patients[number].is_opted_out) {
            pipeline.push(number, work_of_a_patient);
        }
    }
    pipeline.finish();
    return counted;
}

TableFigures exact_figures(const TableQuestion& question, const std::vector<std::string>& hospitals,
                           const CohortTally& counted) {
    std::vector<HospitalSum> sums;
    for (const auto [hospital, sum] : std::views::zip(hospitals, counted.sums)) {
        sums.push_back({hospital, {sum.values().begin(), sum.values().end()}});
    }
    TableFigures figures = estimate_table(question, sums, 0);
    figures.all.curve = exact_curve(counted.followed | std::views::join | std::ranges::to<std::vector>());
    for (auto [column, followed] : std::views::zip(figures.groups, counted.followed)) {
        column.curve = exact_curve(followed);
    }
    return figures;
}

} // namespace

double table_deviation(const TableQuestion& question, double epsilon, double delta) {
    return plan_table(question, {.epsilon = epsilon, .delta = delta}).releases.front().deviation();
}

void CohortTable::estimate() { figures = estimate_table(question, sums, table_deviation(question, epsilon, delta)); }

ExactSum exact_table(Project& project, const TableQuestion& question, int level, const std::string& hospital,
                     const Progress& progress) {
    return std::move(tally(project, question, private_scope({hospital}, level), progress).sums.front());
}

CohortTable describe_cohort(Project& project, const TableRequest& request, const Progress& progress) {
    require_duty(project.workspace(), Duty::run_studies);
    const TableQuestion& question = request.question;
    validate(question);
    if (request.kind != TableKind::rehearsal && request.seed) {
        throw SettingError("seed is for rehearsals: an exact table has no noise, and a real one draws secret noise.");
    }
    Workspace& workspace = project.workspace();
    CohortTable table{.question = question, .kind = request.kind, .level = request.level, .time = current_time()};
    if (request.kind == TableKind::exact) {
        const auto hospitals = choose_payers(workspace, request.hospitals, nullptr).hospitals;
        const ScreenScope scope{.level = request.level > 0 ? std::optional(request.level) : std::nullopt,
                                .hospitals = hospitals};
        table.figures = exact_figures(question, hospitals, tally(project, question, scope, progress));
        return table;
    }
    table.epsilon = request.epsilon;
    const PrivacyPlan plan = plan_table(question, question_study(request.epsilon));
    std::optional<WorkspaceLedger> ledger;
    if (request.kind == TableKind::real) {
        ledger.emplace(workspace);
    }
    const auto [hospitals, refused] = choose_payers(workspace, request.hospitals, ledger ? &plan : nullptr);
    table.silent = refused;
    const CohortTally counted = tally(project, question, private_scope(hospitals, request.level), progress);
    const auto release_all = [&](const std::function<Outlet(const std::string&)>& outlet_of) {
        for (const auto [name, sum] : std::views::zip(hospitals, counted.sums)) {
            table.sums.push_back({name, outlet_of(name).release(release_name::table, sum)->values()});
        }
        table.estimate();
    };
    if (!ledger) {
        table.seed = request.seed.value_or(QRandomGenerator::global()->generate());
        release_all([&](const std::string& name) { return Outlet(plan.releases, table.seed, stable_hash(name)); });
        table.exact = exact_figures(question, hospitals, counted);
        table.shared_ids = counted.shared_ids;
        return table;
    }
    require_settled_ids(workspace, counted.shared_ids);
    constexpr std::int64_t bytes_a_value = 26;
    constexpr std::int64_t bytes_otherwise = 4000;
    ResultRoom room(workspace,
                    std::ssize(stored_form(table)) +
                        (std::ssize(hospitals) * (bytes_otherwise + (bytes_a_value * plan.releases.front().size))));
    const auto payment = std::make_shared<Payment>(
        *ledger, plan.releases, plan.delta,
        Payment::Payers{hospitals, fmt::format("{}, at level {}", question.title(), request.level)});
    release_all([&](const std::string&) { return Outlet(payment); });
    room.keep({.json = stored_form(table), .is_table = true}, progress);
    return table;
}

TableQuestion question_in_hand(Workspace& workspace) {
    const std::string text = workspace.setting(question_key);
    return text.empty() ? TableQuestion() : question_from_text(text);
}

void keep_question_in_hand(Workspace& workspace, const TableQuestion& question) {
    workspace.set_setting(question_key, question_json(question).dump());
}

std::string stored_form(const CohortTable& table) {
    Json sums = Json::array();
    for (const auto& [hospital, values] : table.sums) {
        sums.push_back({{"hospital", hospital}, {"values", values}});
    }
    return Json{{"question", question_json(table.question)},
                {"epsilon", table.epsilon},
                {"delta", table.delta},
                {"level", table.level},
                {"through_hub", table.is_remote},
                {"time", table.time},
                {"sums", sums},
                {"silent", table.silent | std::views::transform([](const auto& each) {
                               return Json::array({each.first, each.second});
                           }) | std::ranges::to<std::vector>()}}
        .dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::vector<CohortTable> past_tables(Workspace& workspace) {
    std::vector<CohortTable> tables;
    for (const auto& text : stored_tables(workspace)) {
        const auto json = nlohmann::json::parse(text);
        CohortTable& table = tables.emplace_back(CohortTable{question_from_json(json.at("question")), TableKind::real,
                                                             json.at("epsilon"), json.at("delta"), json.at("level"),
                                                             json.at("through_hub"), json.at("time")});
        for (const auto& sum : json.at("sums")) {
            table.sums.push_back({sum.at("hospital"), sum.at("values").get<std::vector<double>>()});
        }
        json.at("silent").get_to(table.silent);
    }
    return tables;
}

} // namespace fcm

#include "core/federation/methods/releases.h"
#include "core/federation/methods/tables.h"
#include "core/federation/tables/table_estimates.h"
#include "core/privacy/outlet.h"
#include "tests/support/test_main.h"

#include <random>

namespace fcm {

namespace {

/// How many intervals held the truth.
struct IntervalTally {
    int tried = 0;
    int held = 0;

    void add(bool holds) {
        ++tried;
        held += holds ? 1 : 0;
    }

    void add_cells(const TableColumn& truth, const TableColumn& shown) {
        for (const auto [true_cell, cell] : std::views::zip(truth.cells, shown.cells)) {
            add(cell.met.low <= true_cell.met.count && true_cell.met.count <= cell.met.high);
        }
    }

    void add_curve(const std::vector<SurvivalPoint>& truth, const std::vector<SurvivalPoint>& shown) {
        for (const SurvivalPoint& point : shown) {
            const auto next = std::ranges::upper_bound(truth, point.day, {}, &SurvivalPoint::day);
            const double survival = next == truth.begin() ? 1 : std::prev(next)->survival;
            add(point.low <= survival && survival <= point.high);
        }
    }
};

} // namespace

class TableTest : public QObject {
    Q_OBJECT

    std::mt19937 random_{14};

    TableQuestion any_question() {
        const bool has_curve = random_() % 2 == 0;
        return {has_curve ? CohortWords{"", "had visit", "died", fmt::format("{} days", 1 + (random_() % 400))}
                          : CohortWords(),
                std::vector<std::string>(random_() % 5, "died"), static_cast<TableGrouping>(random_() % 4),
                random_() % 2 == 0};
    }

    CohortPlace any_patient(const TableQuestion& question) {
        CohortPlace place{
            .membership = random_() % 10 == 0 ? Finding::unknown : Finding::met,
            .summary = {.age = static_cast<int>(random_() % 95), .sex = random_() % 2 == 0 ? "female" : "male"}};
        for (std::size_t row = 0; row < question.rows.size(); ++row) {
            place.rows.push_back(row == 0 ? Finding::not_met : static_cast<Finding>(random_() % 3));
        }
        if (question.has_curve() && random_() % 20 != 0) {
            const std::int32_t horizon = question.words.horizon_days();
            const auto days = static_cast<std::int32_t>(random_() % (2 * horizon));
            place.follow_up = {std::min(days, horizon), days <= horizon && random_() % 2 == 0};
        }
        return place;
    }

    static bool agrees(const TableFigures& figures) {
        const auto is_whole = [](const TableColumn& column) {
            return std::ranges::all_of(column.cells, [&](const TableCell& cell) {
                return cell.met.count + cell.unknown.count + cell.not_met == column.patients.count &&
                       cell.not_met >= 0 && cell.met.low >= 0 && cell.met.low <= cell.met.count &&
                       cell.met.count <= cell.met.high && cell.unknown.count >= 0;
            });
        };
        const auto sums_up = [&](auto count_of) {
            return figures.groups.empty() || std::ranges::fold_left(figures.groups | std::views::transform(count_of), 0,
                                                                    std::plus()) == count_of(figures.all);
        };
        return is_whole(figures.all) && std::ranges::all_of(figures.groups, is_whole) &&
               sums_up([](const TableColumn& each) { return each.patients.count; }) &&
               std::ranges::all_of(std::views::iota(0UZ, figures.all.cells.size()), [&](std::size_t line) {
                   return sums_up([&](const TableColumn& each) { return each.cells[line].met.count; }) &&
                          sums_up([&](const TableColumn& each) { return each.cells[line].unknown.count; });
               });
    }

private Q_SLOTS:
    void no_patient_moves_a_table_by_more_than_is_paid_for() {
        for (int round = 0; round < 300; ++round) {
            const TableQuestion question = any_question();
            const auto part = TableCells(question).part_of(any_patient(question));
            const PrivacyPlan plan = plan_table(question, question_study(1));
            QCOMPARE(plan.releases.size(), 1U);
            QCOMPARE(plan.releases.front().size, std::ssize(part));
            QVERIFY(std::abs(std::sqrt(std::inner_product(part.begin(), part.end(), part.begin(), 0.0)) -
                             plan.releases.front().sensitivity) < 1e-9);
        }
    }

    void cells_agree_with_their_totals_and_intervals_hold_the_truth() {
        IntervalTally of_cells;
        IntervalTally of_curves;
        for (int round = 0; round < 250; ++round) {
            const TableQuestion question = any_question();
            const TableCells cells(question);
            const PrivacyPlan plan = plan_table(question, question_study(round % 2 == 0 ? 0.5 : 5));
            std::vector<HospitalSum> exact;
            std::vector<HospitalSum> noised;
            std::vector<WeightedFollowUp> followed;
            std::int64_t members = 0;
            for (int hospital = 0; hospital < 3; ++hospital) {
                ExactSum sum(static_cast<std::int64_t>(cells.size()), cells.sensitivity());
                for (auto left = random_() % (round % 3 == 0 ? 10 : 1000); left > 0; --left) {
                    const CohortPlace place = any_patient(question);
                    sum.add(cells.part_of(place));
                    if (place.membership != Finding::met) {
                        continue;
                    }
                    ++members;
                    if (place.follow_up) {
                        followed.push_back({*place.follow_up});
                    }
                }
                exact.push_back({"", {sum.values().begin(), sum.values().end()}});
                noised.push_back(
                    {"", Outlet(plan.releases, round, hospital).release(release_name::table, sum)->values()});
            }
            const TableFigures truth = estimate_table(question, exact, 0);
            const TableFigures shown = estimate_table(question, noised, plan.releases.front().deviation());
            QCOMPARE(truth.all.patients, (CountEstimate{members, members, members}));
            QVERIFY(agrees(truth) && agrees(shown));
            of_cells.add_cells(truth.all, shown.all);
            of_curves.add_curve(exact_curve(followed), shown.all.curve);
            QVERIFY(std::ranges::is_sorted(shown.all.curve, std::greater(), &SurvivalPoint::survival));
        }
        for (const auto& [tried, held] : {of_cells, of_curves}) {
            QCOMPARE_GT(held, 0.93 * tried);
            QCOMPARE_LT(held, tried);
        }
    }

    void the_widths_that_are_shown_beforehand_are_those_of_the_table() {
        const TableQuestion question{{}, {"died", "is female"}, TableGrouping::sex};
        const std::vector<HospitalSum> sums(4, {"", std::vector<double>(TableCells(question).size(), 1000)});
        const TableFigures figures = estimate_table(question, sums, 7);
        const TableMargins margins = table_margins(question, 7, 4);
        const auto half_width = [](const CountEstimate& estimate) { return (estimate.high - estimate.low) / 2; };
        QCOMPARE(half_width(figures.all.patients), margins.patients);
        QCOMPARE(half_width(figures.all.cells[0].met), margins.row);
        QCOMPARE(half_width(figures.groups[0].cells[0].met), margins.row_in_group);
    }

    /// The values are from lifelines 0.30.
    void an_exact_curve_is_kaplan_and_meier_s() {
        const auto curve =
            exact_curve({{{5, true}}, {{6, false}}, {{6, true}}, {{2, true}}, {{4, false}}, {{4, true}}, {{9, false}}});
        QCOMPARE(curve.size(), 5U);
        QCOMPARE(curve[3].at_risk, 3);
        QVERIFY(std::abs(curve[3].survival - 0.357143) < 1e-6);
        QVERIFY(std::abs(curve[3].low - 0.051977) < 1e-6 && std::abs(curve[3].high - 0.698713) < 1e-6);
    }
};

static const bool registered = test::register_test<TableTest>();

} // namespace fcm

#include "table_test.moc"

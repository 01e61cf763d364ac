#include "ui/stage/joining_page.h"

#include "core/workflows/training/demo_study.h"
#include "ui/shared/language.h"
#include "ui/stage/cities.h"

namespace fcm::ui {

JoiningPage::JoiningPage(Session& session)
    : Page(session, "joining", tr("Joining")), job_(session.make_job(this)),
      alone_(new Tile("score_alone", tr("Tokyo alone"), tr("Trained on its own patients, without noise"))),
      joined_(new Tile("score_joined", tr("Tokyo after joining"),
                       tr("The shared model, blended at the hospital with its own"))),
      gain_(make_paragraph({}, "strong")), alone_pairs_(new PairGrid), joined_pairs_(new PairGrid) {
    gain_->setObjectName("joining_gain");
    alone_->body()->addWidget(alone_pairs_, 1);
    joined_->body()->addWidget(joined_pairs_, 1);
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(alone_, 1);
    row->addWidget(joined_, 1);
    body()->addLayout(row, 1);
    body()->addWidget(gain_);
}

void JoiningPage::refresh() {
    const auto rehearse = [](Project& project, const Progress& progress) {
        return rehearse_across_borders(project, {.baselines = true, .progress = progress});
    };
    session().read(job_, rehearse, [this](const RunResult& run) {
        const auto site = std::ranges::find_if(run.sites, is_small_hospital, &SiteResult::name);
        const auto name = site == run.sites.end() ? "" : site->name;
        const auto alone = run.macro_of(CurveKind::site_alone, name);
        const auto joined = run.macro_of(CurveKind::adapted, name);
        if (!alone || !joined) {
            gain_->setText(tr("The demo has been changed too much to show this. Reset it."));
            return;
        }
        const auto show = [](Tile* tile, PairGrid* grid, const Auroc& score) {
            tile->set(
                tr("%1 of 100 wrong · AUROC %2").arg(PairGrid::wrong_pairs(score.value)).arg(decimal(score.value, 3)));
            grid->set_auroc(score.value);
        };
        show(alone_, alone_pairs_, *alone);
        show(joined_, joined_pairs_, *joined);
        gain_->setText(tr("Each mark is a pair of unseen patients, one with kidney disease and one without. A cross is "
                          "a pair that the model "
                          "puts in the wrong order. 95% intervals: %1 to %2 alone, and %3 to %4 after joining.")
                           .arg(decimal(alone->low, 2), decimal(alone->high, 2), decimal(joined->low, 2),
                                decimal(joined->high, 2)));
    });
}

} // namespace fcm::ui

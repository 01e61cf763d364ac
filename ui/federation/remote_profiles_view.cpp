#include "ui/federation/remote_profiles_view.h"

#include "ui/federation/launch_dialog.h"
#include "ui/federation/live_table.h"

namespace fcm::ui {

RemoteProfilesView::RemoteProfilesView(Session& session)
    : session_(&session), job_(session.make_job(this)), table_(new QTableWidget) {
    style_table(table_, "remote_profiles", tr("Noised profiles of the federation's sites"));
    auto* ask = new QPushButton(tr("Ask the sites…"));
    ask->setObjectName("ask_profiles");
    auto* row = new QHBoxLayout;
    row->addWidget(
        make_paragraph(tr("Noised, and paid for by each site: from its last context-aware run, or from being asked. "
                          "The margin is 95%. The other figures are rough for a site with few patients."),
                       "muted"),
        1);
    row->addWidget(ask, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(table_, 1);
    column->addLayout(row);
    connect(ask, &QPushButton::clicked, this, &RemoteProfilesView::ask_for_profiles);
    connect(&HubLink::of(session), &HubLink::status_changed, this, &RemoteProfilesView::show_profiles);
    connect(&session, &Session::study_changed, this, &RemoteProfilesView::show_profiles);
    show_profiles();
}

void RemoteProfilesView::show_profiles() {
    QList<QStringList> rows{
        {tr("Site"), tr("Patients"), tr("Words a note"), tr("Reading grade"), tr("Quality"), tr("Weight")}};
    for (const RemoteProfile& profile :
         remote_profiles(HubLink::of(*session_).status(), std::clamp(session_->study().context_alpha, 0.0, 1.0))) {
        rows << QStringList{qt(with_country(profile.site)),
                            QString("%1 ± %2").arg(number(std::llround(profile.patients)),
                                                   number(std::llround(profile.patients_margin))),
                            number(std::llround(profile.features.mean_length)),
                            QLocale().toString(profile.features.flesch_kincaid, 'f', 1),
                            QLocale().toString(profile.scores.quality, 'f', 2),
                            percent(profile.weight, 1)};
    }
    update_table(table_, rows, 1, table_->currentRow());
}

void RemoteProfilesView::ask_for_profiles() {
    auto* dialog = new LaunchDialog(*session_, this, tr("Ask for profiles"),
                                    tr("Each site that accepts sends one noised sum, and spends ε of its own budget."));
    QLineEdit* epsilon = dialog->add_text("question_epsilon", tr("ε"), QLocale().toString(default_question_epsilon));
    dialog->open_for(
        job_,
        [=] {
            const Study study = question_study(number_in(epsilon).value_or(default_question_epsilon));
            validate(study);
            return [study](Project& project) { return draft_offer(project, OfferKind::profile, study); };
        },
        [this](std::int64_t run) {
            Q_EMIT session_->told(tr("Asked, as the hub's run %1. Profiles appear as the sites answer.").arg(run));
        });
}

} // namespace fcm::ui

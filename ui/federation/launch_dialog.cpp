#include "ui/federation/launch_dialog.h"

#include "ui/shared/language.h"
#include "ui/shared/widgets.h"

#include <QListWidget>

namespace fcm::ui {

LaunchDialog::LaunchDialog(Session& session, QWidget* parent, const QString& title, const QString& explanation)
    : FormDialog(parent, "launch", title, explanation, tr("Launch")), link_(&HubLink::of(session)),
      sites_(new QListWidget), stated_(session.study()) {
    sites_->setObjectName("launch_sites");
    sites_->setAccessibleName(tr("Sites"));
    sites_->setMaximumHeight(140);
    for (const MemberStatus& site : link_->enrolled_sites()) {
        const QString state = site.state == MemberState::online ? qt(site.device).toUpper() : tr("offline");
        auto* item =
            new QListWidgetItem(QString("%1 · %2 · %3").arg(qt(site.name), shown_country(site.country), state), sites_);
        item->setData(Qt::UserRole, qt(site.name));
        item->setCheckState(Qt::Checked);
    }
    form()->addRow(sites_->accessibleName(), sites_);
}

void LaunchDialog::offer_only(const std::vector<std::string>& sites) {
    for (int row = sites_->count() - 1; row >= 0; --row) {
        if (!std::ranges::contains(sites, sites_->item(row)->data(Qt::UserRole).toString().toStdString())) {
            delete sites_->takeItem(row);
        }
    }
}

void LaunchDialog::open_for(Job* job, const std::function<Draft()>& read,
                            const std::function<void(std::int64_t)>& launched) {
    std::vector<std::pair<const Setting*, QLineEdit*>> credentials;
    for (const auto& [key, title] : {std::pair{"purpose", tr("Purpose")},
                                     {"protocol", tr("Protocol")},
                                     {"ethics-reference", tr("Ethics reference")},
                                     {"contact", tr("Contact")}}) {
        const Setting& setting = study_setting(key);
        credentials.emplace_back(&setting, add_text(QString("launch_") + key, title, from_core(setting.help)));
        credentials.back().second->setText(qt(setting.get(stated_)));
    }
    on_accept([=, this] {
        std::vector<std::pair<const Setting*, std::string>> stated;
        stated.reserve(credentials.size());
        for (const auto& [setting, field] : credentials) {
            stated.emplace_back(setting, text_in(field));
        }
        std::vector<std::string> names;
        for (int row = 0; row < sites_->count(); ++row) {
            if (sites_->item(row)->checkState() == Qt::Checked) {
                names.push_back(sites_->item(row)->data(Qt::UserRole).toString().toStdString());
            }
        }
        if (names.empty()) {
            throw SettingError((link_->fault().isEmpty()
                                    ? tr("Choose at least one site. The Federation page invites them.")
                                    : link_->fault())
                                   .toStdString());
        }
        link_->operate(
            job,
            [names, stated, draft = read()](Operator& hub, Project& project, const Progress&) {
                Offer offer = draft(project);
                for (const auto& [setting, text] : stated) {
                    setting->set(offer.study, text);
                }
                return launch_offer(project.workspace(), hub, std::move(offer), names);
            },
            launched);
    });
    open();
}

Study without_simulation(Study study) {
    study.seed.reset();
    study.sites.reset();
    study.skew.reset();
    study.links = Study().links;
    return study;
}

void ask_to_launch_training(Session& session, QWidget* parent, Job* job) {
    const Study study = without_simulation(session.study());
    const QString cost = study.privacy == Mechanism::none
                             ? LaunchDialog::tr("This study has no privacy, so each site's officer must approve it.")
                             : LaunchDialog::tr("Each site that accepts spends ε = %1 of its own budget.")
                                   .arg(shown_epsilon(study.epsilon));
    auto* dialog = new LaunchDialog(session, parent, LaunchDialog::tr("Train on the federation"),
                                    LaunchDialog::tr("%1 %2 The hub and the sites see all that you write here.")
                                        .arg(cost, HubLink::of(session).after_closing()));
    QLineEdit* name =
        dialog->add_text("study_name", LaunchDialog::tr("Name"), LaunchDialog::tr("The sites' officers see this"));
    name->setText(qt(study.name));
    name->setFocus();
    QLineEdit* labels = dialog->add_text("launch_labels", LaunchDialog::tr("Labels"),
                                         LaunchDialog::tr("As the sites spell them, with commas"));
    // Never filled from the notes, since a rare label would give its patient away.
    labels->setText(qt(study_setting("labels").get(study)));
    QComboBox* device = dialog->add_choice("launch_device", LaunchDialog::tr("Device"),
                                           {LaunchDialog::tr("Each site's best"), "CPU", "CUDA"});
    dialog->open_for(
        job,
        [=] {
            Study chosen = study;
            chosen.name = text_in(name);
            chosen.device = std::array{"auto", "cpu", "cuda"}.at(device->currentIndex());
            study_setting("labels").set(chosen, text_in(labels));
            chosen = without_stray_descriptions(std::move(chosen));
            if (chosen.labels.empty()) {
                throw SettingError(
                    LaunchDialog::tr("Name the labels: sites cannot tell one another which they have.").toStdString());
            }
            return [chosen](Project& project) { return draft_offer(project, OfferKind::train, chosen); };
        },
        [&session](std::int64_t run) { Q_EMIT HubLink::of(session).follow_requested(run); });
}

} // namespace fcm::ui

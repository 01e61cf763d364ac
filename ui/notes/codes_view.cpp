#include "ui/notes/codes_view.h"

#include "core/base/text.h"
#include "ui/notes/timeline_dialog.h"

namespace fcm::ui {

CodesView::CodesView(Session& session)
    : session_(&session), job_(session.make_job(this)), search_(new QLineEdit),
      only_unlinked_(new QCheckBox(tr("Only what did not link"))), table_(new QTableWidget),
      count_(make_paragraph({}, "muted")) {
    search_->setObjectName("code_search");
    search_->setAccessibleName(tr("Search"));
    search_->setPlaceholderText(tr("Search codes and their texts"));
    search_->setClearButtonEnabled(true);
    only_unlinked_->setObjectName("only_unlinked");
    count_->setObjectName("code_count");
    style_table(table_, "codes_table", tr("Codes, the commonest first"));
    auto* top = new QHBoxLayout;
    top->addWidget(search_, 1);
    top->addWidget(only_unlinked_);
    body()->addLayout(top);
    body()->addWidget(table_, 1);
    body()->addWidget(count_);
    setFocusProxy(table_);
    connect(search_, &QLineEdit::textChanged, this, &CodesView::list_codes);
    connect(only_unlinked_, &QCheckBox::toggled, this, &CodesView::list_codes);
}

void CodesView::mark_stale() {
    is_stale_ = true;
    load();
}

void CodesView::showEvent(QShowEvent* event) {
    Card::showEvent(event);
    load();
}

void CodesView::load() {
    if (isVisible() && session_->is_open() && std::exchange(is_stale_, false)) {
        session_->read(job_, list_code_uses, [this](std::vector<CodeUse> uses) {
            uses_ = std::move(uses);
            list_codes();
        });
    }
}

void CodesView::list_codes() {
    constexpr qsizetype most_rows = 500;
    QList<QStringList> rows{{tr("Text"), tr("Kind"), tr("Codes"), tr("Linked to"), tr("Facts"), tr("Not linked")}};
    std::int64_t all = 0;
    std::int64_t all_unlinked = 0;
    for (const auto& [code, facts, unlinked, by, links] : uses_) {
        all += facts;
        all_unlinked += unlinked;
        if (rows.size() <= most_rows && (unlinked > 0 || !only_unlinked_->isChecked()) &&
            qt(code.text + ' ' + code.codes).contains(search_->text().trimmed(), Qt::CaseInsensitive)) {
            rows << QStringList{qt(code.unit.empty() ? code.text : code.text + ", " + code.unit),
                                name_of(code.kind),
                                qt(code.codes),
                                qt(join(links, "; ")),
                                number(facts),
                                number(unlinked)};
        }
    }
    fill_table(table_, rows, 4);
    for (const int column : {2, 3}) {
        table_->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Interactive);
        table_->setColumnWidth(column, 190);
    }
    count_->setText(
        tr("Diagnoses, values, drugs, procedures and allergies: %1. Not linked to a concept or a measure: %2. "
           "A rule can still ask for those by their code. The 500 commonest codes that match are shown.")
            .arg(number(all), number(all_unlinked)));
}

} // namespace fcm::ui

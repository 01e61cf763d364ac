#include "ui/masking/sign_off_dialog.h"

#include "core/workflows/reviewing/sign_off.h"
#include "core/workspace/batch.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/widgets.h"

#include <QSpinBox>

namespace fcm::ui {
namespace {

QString describe_bound(std::int64_t batch, std::int64_t sample, std::int64_t misses) {
    const auto bound = bound_on_misses(batch, sample, misses);
    const auto share = static_cast<double>(bound) / static_cast<double>(std::max<std::int64_t>(batch - sample, 1));
    return Dialog::tr("with %1 confidence, at most %2 of the %3 unread notes (%4) have a miss.")
        .arg(percent(sign_off_confidence), number(bound), number(batch - sample),
             percent(std::ceil(1000 * share) / 1000, 1));
}

void offer_to_draw(Session& session, QWidget* parent, int level, const SignOffSteps& steps) {
    auto* dialog = new Dialog(parent, "draw_sample", Dialog::tr("Sign off a batch"), Dialog::tr("Draw the sample"));
    dialog->body()->addWidget(
        make_paragraph(Dialog::tr("Read a random sample of the waiting notes at level %1, and approve the rest on its "
                                  "strength. A sampled note that you "
                                  "correct or hold back counts as a miss, so settle the terms first.")
                           .arg(level)));
    QComboBox* hospital = make_combo("batch_hospital", Dialog::tr("Batch"), {Dialog::tr("All hospitals")});
    for (const auto& record : session.hospitals()) {
        hospital->addItem(qt(record.name), qlonglong{record.key});
    }
    auto* size = new QSpinBox;
    size->setObjectName("sample_size");
    size->setButtonSymbols(QAbstractSpinBox::NoButtons);
    auto* form = new QFormLayout;
    form->addRow(Dialog::tr("Batch"), hospital);
    form->addRow(Dialog::tr("Notes to read"), size);
    QLabel* promise = make_paragraph({}, "strong");
    promise->setObjectName("bound");
    dialog->body()->addLayout(form);
    dialog->body()->addWidget(promise);

    const auto chosen = [=] {
        return hospital->currentIndex() > 0 ? std::optional<std::int64_t>(hospital->currentData().toLongLong())
                                            : std::nullopt;
    };
    const auto show_promise = [=] {
        dialog->accept_button()->setEnabled(size->value() > 0);
        promise->setText(
            size->value() == 0
                ? Dialog::tr("No notes to read.")
                : Dialog::tr("If you find no miss, then %1").arg(describe_bound(size->maximum(), size->value(), 0)));
    };
    const auto count_batch = [=, &session] {
        // The smallest sample that bounds misses at one note in twenty, however large the batch.
        constexpr int usual_sample = 59;
        size->setMaximum(static_cast<int>(
            find_notes(session.project().workspace(), {.hospital = chosen(), .status = NoteStatus::to_review}, 0, -1)
                .size()));
        size->setValue(usual_sample);
        show_promise();
    };
    count_batch();
    QObject::connect(hospital, &QComboBox::currentIndexChanged, dialog,
                     [=, &session] { session.attempt(count_batch); });
    QObject::connect(size, &QSpinBox::valueChanged, dialog, show_promise);
    QObject::connect(dialog, &QDialog::accepted, parent, [=, &session] {
        session.write(
            [level, notes = size->value(), where = chosen()](Project& project, const Progress&) {
                draw_sample(project, level, notes, where);
                return level;
            },
            steps.read_sample);
    });
    dialog->open();
}

void offer_to_sign(Session& session, QWidget* parent, const BatchStanding& batch, const SignOffSteps& steps) {
    const bool is_read = batch.unread == 0;
    auto* dialog = new Dialog(parent, "sign_off", Dialog::tr("Sign off a batch"),
                              is_read ? Dialog::tr("Sign off") : Dialog::tr("Read the sample"));
    dialog->body()->addWidget(make_paragraph(
        Dialog::tr("The batch has %1 notes, at level %2. Of the sample of %3, you have read %4, and %5 had a miss.")
            .arg(number(batch.notes), number(batch.level), number(batch.sample), number(batch.sample - batch.unread),
                 number(batch.misses))));
    QLabel* promise = make_paragraph((is_read ? Dialog::tr("So %1") : Dialog::tr("If you find no more, then %1"))
                                         .arg(describe_bound(batch.notes, batch.sample, batch.misses)),
                                     "strong");
    promise->setObjectName("bound");
    dialog->body()->addWidget(promise);
    dialog->body()->addWidget(
        make_paragraph(Dialog::tr("Signing off approves the unread notes in your name, as they stand, with any flagged "
                                  "words still in them. The audit log records the bound."),
                       "muted"));
    QPushButton* discard = dialog->buttons()->addButton(Dialog::tr("Discard the batch"), QDialogButtonBox::ResetRole);
    discard->setAutoDefault(false);
    QObject::connect(discard, &QPushButton::clicked, dialog, [dialog, &session] {
        session.attempt([&] { clear_batch(session.project().workspace()); });
        dialog->reject();
    });
    QObject::connect(dialog, &QDialog::accepted, parent, [=, &session] {
        if (is_read) {
            session.write(sign_off, steps.signed_off);
        } else {
            steps.read_sample(batch.level);
        }
    });
    dialog->open();
}

} // namespace

void open_sign_off_dialog(Session& session, QWidget* parent, int level, const SignOffSteps& steps) {
    const auto batch = batch_standing(session.project());
    if (batch) {
        offer_to_sign(session, parent, *batch, steps);
    } else {
        offer_to_draw(session, parent, level, steps);
    }
}

} // namespace fcm::ui

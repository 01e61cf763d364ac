#include "ui/shared/encodings.h"

#include "core/records/bad_input.h"
#include "ui/shared/dialogs.h"

#include <QHeaderView>
#include <QStringDecoder>

namespace fcm::ui {
namespace {

/// The stretch around the first character that is not ASCII, since that is where encodings differ.
QString excerpt_of(std::string_view sample, const std::string& encoding) {
    constexpr qsizetype before = 24;
    constexpr qsizetype length = 90;
    const QString text = QString(QStringDecoder(encoding).decode(sample)).replace(QChar(0), u'␀').simplified();
    const qsizetype telling = std::ranges::find_if(text, [](QChar c) { return c.unicode() > 0x7F; }) - text.begin();
    const qsizetype start = telling == text.size() ? 0 : std::max<qsizetype>(0, telling - before);
    return (start > 0 ? "…" : "") + text.mid(start, length);
}

} // namespace

EncodingPanel::EncodingPanel()
    : Card(tr("These files are in an unexpected encoding. Choose the one in which each reads right.")),
      table_(new QTableWidget), choice_(make_combo("encoding", tr("Encoding"))) {
    setObjectName("encodings");
    const std::initializer_list<std::pair<const char*, QString>> encodings{{"windows-1252", tr("Western European")},
                                                                           {"ISO-8859-15", tr("Western European")},
                                                                           {"macintosh", tr("Western European")},
                                                                           {"IBM850", tr("Western European")},
                                                                           {"windows-1250", tr("Central European")},
                                                                           {"windows-1251", tr("Cyrillic")},
                                                                           {"windows-1253", tr("Greek")},
                                                                           {"windows-1254", tr("Turkish")},
                                                                           {"Shift_JIS", tr("Japanese")},
                                                                           {"EUC-JP", tr("Japanese")},
                                                                           {"GB18030", tr("Chinese")},
                                                                           {"Big5", tr("Chinese")},
                                                                           {"EUC-KR", tr("Korean")},
                                                                           {"UTF-8", "Unicode"},
                                                                           {"UTF-16LE", "Unicode"},
                                                                           {"UTF-16BE", "Unicode"}};
    for (const auto& [name, script] : encodings) {
        choice_->addItem(QString("%1 (%2)").arg(script, name), name);
    }
    choice_->addItem(tr("Leave out"), QString());
    style_table(table_, "undecoded", tr("Files in another encoding"));
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->setFixedHeight(104);
    setMinimumWidth(860);
    auto* below = new QHBoxLayout;
    below->addWidget(make_label(tr("For the selected files")));
    below->addWidget(choice_);
    below->addStretch();
    body()->addWidget(table_);
    body()->addLayout(below);
    connect(choice_, &QComboBox::currentIndexChanged, this, &EncodingPanel::choose);
    connect(table_, &QTableWidget::itemSelectionChanged, this, [this] {
        std::set<std::string> selected;
        for (const QModelIndex& index : table_->selectionModel()->selectedRows()) {
            selected.insert(rows_.at(index.row()).encoding);
        }
        const QSignalBlocker silence(choice_);
        choice_->setCurrentIndex(selected.size() == 1 ? choice_->findData(qt(*selected.begin())) : -1);
        choice_->setEnabled(!selected.empty());
    });
}

bool EncodingPanel::add(const std::vector<UndecodedFile>& files) {
    const auto before = rows_.size();
    for (const UndecodedFile& file : files) {
        const auto row =
            std::ranges::find(rows_, file.name, [](const Row& any) -> const auto& { return any.file.name; });
        if (row == rows_.end()) {
            rows_.push_back({file, likely_encoding(file.sample)});
        } else {
            *row = {file, row->encoding, true};
        }
    }
    show_rows();
    if (rows_.size() > before) {
        table_->selectRow(static_cast<int>(before));
    }
    return rows_.size() > before;
}

bool EncodingPanel::has_failures() const { return std::ranges::any_of(rows_, &Row::fails); }

void EncodingPanel::apply_to(ReadOptions& options) const {
    for (const auto& [file, encoding, fails] : rows_) {
        options.left_out.erase(file.name);
        if (encoding.empty()) {
            options.left_out.insert(file.name);
        } else {
            auto& choice = options.file_encodings[file.name];
            choice = {encoding, choice.overrules || file.was_declared};
        }
    }
}

void EncodingPanel::choose() {
    for (const QModelIndex& index : table_->selectionModel()->selectedRows()) {
        Row& row = rows_.at(index.row());
        row.encoding = choice_->currentData().toString().toStdString();
        row.fails = false;
    }
    show_rows();
    Q_EMIT chosen();
}

void EncodingPanel::show_rows() {
    QList<QStringList> cells{{tr("File"), tr("Encoding"), tr("Reads as")}};
    for (const auto& [file, encoding, fails] : rows_) {
        const auto shown = encoding.empty() ? QString() : excerpt_of(file.sample, encoding);
        cells << QStringList{qt(file.name.substr(file.name.rfind('/') + 1)),
                             encoding.empty() ? tr("Left out") : qt(encoding),
                             fails ? tr("Not valid in this encoding: %1").arg(shown) : shown};
    }
    const auto selected = table_->selectionModel()->selectedRows();
    // Or the choice would lose the focus, and its arrow keys, while the table is empty.
    const QSignalBlocker silence(table_);
    fill_table(table_, cells, std::numeric_limits<int>::max());
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
    for (const QModelIndex& index : selected) {
        table_->selectionModel()->select(table_->model()->index(index.row(), 0),
                                         QItemSelectionModel::Select | QItemSelectionModel::Rows);
    }
}

std::vector<UndecodedFile> undecoded_in(const std::function<void()>& read) try {
    read();
    return {};
} catch (const WrongEncoding& wrong) {
    return {{wrong.file, wrong.cause->sample, wrong.cause->was_declared}};
}

void when_readable(Session& session, QWidget* parent,
                   const std::function<void(Project&, const ReadOptions&, const Progress&)>& read,
                   const std::function<void(const ReadOptions&)>& then, const ReadOptions& options) {
    Job* job = session.make_job(parent);
    const auto ask = [=, &session](const std::vector<UndecodedFile>& files) {
        job->deleteLater();
        if (files.empty()) {
            then(options);
            return;
        }
        auto* dialog = new Dialog(parent, "choose_encoding", Dialog::tr("Encoding"), Dialog::tr("Read it"));
        auto* panel = new EncodingPanel;
        panel->add(files);
        dialog->body()->addWidget(panel);
        QObject::connect(dialog, &QDialog::accepted, parent, [=, &session] {
            ReadOptions chosen = options;
            panel->apply_to(chosen);
            if (chosen.left_out.empty()) {
                when_readable(session, parent, read, then, chosen);
            }
        });
        dialog->open();
    };
    session.read(
        job,
        [=](Project& project, const Progress& progress) {
            return undecoded_in([&] { read(project, options, progress); });
        },
        ask);
}

} // namespace fcm::ui

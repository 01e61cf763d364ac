#pragma once

#include "core/records/note_reader.h"
#include "ui/shared/session.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {

/// Lists the files that are not UTF-8, each with an encoding to choose and a line of it as it then reads.
class EncodingPanel : public Card {
    Q_OBJECT

public:
    EncodingPanel();

    /// A new file gets the likeliest encoding, and one that is listed already is marked as failing in its own. Returns
    /// whether any was new.
    bool add(const std::vector<UndecodedFile>& files);
    [[nodiscard]] bool has_failures() const;
    void apply_to(ReadOptions& options) const;

Q_SIGNALS:
    void chosen();

private:
    struct Row {
        UndecodedFile file;
        std::string encoding; ///< Empty to leave it out
        bool fails = false;
    };

    void choose();
    void show_rows();

    std::vector<Row> rows_;
    QTableWidget* table_;
    QComboBox* choice_;
};

/// What `read` finds in another encoding, if that stops it.
std::vector<UndecodedFile> undecoded_in(const std::function<void()>& read);

/// Runs `read` in the background, and asks for an encoding for as long as it fails for want of one. Then calls `then`.
void when_readable(Session& session, QWidget* parent,
                   const std::function<void(Project&, const ReadOptions&, const Progress&)>& read,
                   const std::function<void(const ReadOptions&)>& then, const ReadOptions& options = {});

} // namespace fcm::ui

#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

#include <filesystem>

// None of these waits: each opens, and calls back if the user accepts.

namespace fcm::ui {

/// A dialog that deletes itself. With an empty `accept_text`, it only has Close. Fill `body`, then call `open`.
class Dialog : public QDialog {
    Q_OBJECT

public:
    Dialog(QWidget* parent, const QString& name, const QString& title, const QString& accept_text = {});

    [[nodiscard]] QVBoxLayout* body() const { return body_; }
    [[nodiscard]] QDialogButtonBox* buttons() const { return buttons_; }
    [[nodiscard]] QPushButton* accept_button() const { return accept_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QVBoxLayout* body_;
    QDialogButtonBox* buttons_;
    QPushButton* accept_ = nullptr;
};

/// Cancel is the default.
void confirm(QWidget* parent, const QString& title, const QString& text, const QString& accept_text,
             const std::function<void()>& accepted);

using Paths = std::vector<std::filesystem::path>;
enum class Pick : std::uint8_t { file, files, folder };

/// A window with this property lists no files: the two functions below say so instead.
inline constexpr auto refuses_files = "refuses_files";

void pick_paths(QWidget* parent, const QString& title, Pick pick, const QString& filters,
                const std::function<void(const Paths&)>& picked);
/// `filters` is such as "PNG (*.png);;SVG (*.svg)". A name typed without an ending gets the chosen filter's.
void pick_new_file(QWidget* parent, const QString& title, const QString& suggested, const QString& filters,
                   const std::function<void(const std::filesystem::path&)>& picked);

} // namespace fcm::ui

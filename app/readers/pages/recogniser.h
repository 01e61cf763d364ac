#pragma once

#include <filesystem>
#include <memory>
#include <string>

struct Pix;
namespace tesseract {
class TessBaseAPI;
}

namespace fcm::readers {

struct PixDeleter {
    void operator()(Pix* pix) const;
};
using PixPtr = std::unique_ptr<Pix, PixDeleter>;

/// Tesseract, which is set up when the first page comes.
class Recogniser {
public:
    /// `models` is used if it exists, and otherwise Tesseract's own folder.
    explicit Recogniser(std::filesystem::path models);
    Recogniser(const Recogniser&) = delete;
    Recogniser& operator=(const Recogniser&) = delete;
    ~Recogniser();

    /// Whichever way up the page is. Empty for a picture that is no page of text, such as a radiograph.
    std::string read(PixPtr page);

private:
    struct Attempt;
    Attempt attempt(Pix* page);

    std::filesystem::path models_;
    std::unique_ptr<tesseract::TessBaseAPI> engine_;
};

} // namespace fcm::readers

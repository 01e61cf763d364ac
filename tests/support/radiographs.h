#pragma once

#include "core/records/images/picture.h"
#include "tests/support/scratch.h"

#include <fmt/format.h>

#include <map>
#include <random>

namespace fcm::test {

/// Noise, with a bright disc for the finding "Mass" and stripes for "Fibrosis".
inline Picture invented_picture(unsigned seed, bool has_mass = false, bool has_fibrosis = false, int side = 32) {
    std::mt19937 dice(seed);
    Picture picture{side, side};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool is_in_mass = has_mass && std::hypot(x - (side / 2), y - (side / 2)) < side / 3.0;
            picture.pixels.push_back(30 + (dice() % 40) + (is_in_mass ? 110 : 0) +
                                     (has_fibrosis && x % 4 < 2 ? 70 : 0));
        }
    }
    return picture;
}

/// Two images for each of the patients P0, P1 and so on, at the hospitals North and South. Returns their list.
inline std::filesystem::path write_radiographs(const Scratch& scratch, int patients) {
    std::string list = "path,patient_id,hospital,Mass,Fibrosis\n";
    for (int image = 0; image < 2 * patients; ++image) {
        const int patient = image / 2;
        const bool has_mass = patient % 3 == 0;
        const bool has_fibrosis = patient % 4 < 2;
        const auto name = fmt::format("films/{}.png", image);
        scratch.write("scans/" + name, to_png(invented_picture(image, has_mass, has_fibrosis)));
        list += fmt::format("{},P{},{},{:d},{:d}\n", name, patient, patient % 2 == 0 ? "North" : "South", has_mass,
                            has_fibrosis);
    }
    return scratch.write("scans/labels.csv", list);
}

/// A DICOM file in the default transfer syntax (implicit VR, little endian), written without DCMTK.
class Dicom {
public:
    Dicom(int width, int height, int bits, const std::vector<int>& values) {
        set(0x0008'0018, "1.2.826.0.1.77777.1");
        set(0x0010'0010, "Quillfeather^Rosalind");
        set(0x0010'0020, "MRN8675309");
        set(0x0028'0002, word(1));
        set(0x0028'0004, "MONOCHROME2");
        set(0x0028'0010, word(height));
        set(0x0028'0011, word(width));
        set(0x0028'0100, word(bits > 8 ? 16 : 8));
        set(0x0028'0101, word(bits));
        set(0x0028'0102, word(bits - 1));
        set(0x0028'0103, word(0));
        for (const int value : values) {
            elements_[0x7fe0'0010] += word(value).substr(0, bits > 8 ? 2 : 1);
        }
    }

    static std::string word(unsigned value) { return {static_cast<char>(value), static_cast<char>(value >> 8U)}; }
    static std::string header(unsigned tag, unsigned length) {
        return word(tag >> 16U) + word(tag) + word(length) + word(length >> 16U);
    }

    Dicom& set(unsigned tag, std::string value) {
        value.resize(value.size() + (value.size() % 2), ' ');
        elements_[tag] = std::move(value);
        return *this;
    }

    [[nodiscard]] std::string data_set() const {
        std::string bytes;
        for (const auto& [tag, value] : elements_) {
            bytes += header(tag, value.size()) + value;
        }
        return bytes;
    }

    static std::string preamble(std::string syntax = "1.2.840.10008.1.2") {
        syntax.resize(syntax.size() + (syntax.size() % 2));
        const auto meta = word(2) + word(0x10) + "UI" + word(syntax.size()) + syntax;
        return std::string(128, '\0') + "DICM" + word(2) + word(0) + "UL" + word(4) + word(meta.size()) + word(0) +
               meta;
    }

    [[nodiscard]] std::string file() const { return preamble() + data_set(); }

private:
    std::map<unsigned, std::string> elements_;
};

} // namespace fcm::test

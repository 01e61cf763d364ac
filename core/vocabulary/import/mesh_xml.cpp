#include "core/vocabulary/import/mesh_xml.h"

#include "core/records/bad_input.h"

#include <QXmlStreamReader>

namespace fcm {
namespace {

using namespace Qt::StringLiterals;

constexpr std::size_t block_size = 1U << 16U;
constexpr std::size_t longest_value = 1U << 20U;

/// Elements are told by their whole path, since a record also holds the ids and names of others.
class RecordCollector {
public:
    explicit RecordCollector(MeshRelease& release) : release_(release) {}

    /// False if the root shows that the document is not MeSH.
    bool open(const QXmlStreamReader& xml) {
        starts_.push_back(path_.size());
        check_nesting(starts_.size());
        text_.clear();
        if (starts_.size() == 1) {
            is_supplement_ = xml.name() == "SupplementalRecordSet"_L1;
            return is_supplement_ || xml.name() == "DescriptorRecordSet"_L1;
        }
        if (starts_.size() == 2) {
            // The other classes are protocols, organisms, populations and anatomy, filed under what they involve.
            const auto kind = xml.attributes().value("SCRClass"_L1).toInt();
            is_wanted_ = kind == 0 || kind == 1 || kind == 3;
            id_ = name_ = {};
        } else {
            path_.append(u'/').append(xml.name());
        }
        return true;
    }

    void add_text(QStringView text) { check_size(text_.append(text).size(), longest_value, "a value"); }

    void close() {
        const auto value = [&] { return text_.simplified().toStdString(); };
        if (path_ == "/ConceptList/Concept/TermList/Term/String"_L1) {
            terms_.push_back(value());
        } else if (path_ == "/TreeNumberList/TreeNumber"_L1 ||
                   path_ == "/HeadingMappedToList/HeadingMappedTo/DescriptorReferredTo/DescriptorUI"_L1) {
            text_.remove(u'*'); // It marks the main heading.
            places_.push_back(value());
        } else if (path_ == "/DescriptorUI"_L1 || path_ == "/SupplementalRecordUI"_L1) {
            id_ = value();
        } else if (path_ == "/DescriptorName/String"_L1 || path_ == "/SupplementalRecordName/String"_L1) {
            name_ = value();
        } else if (starts_.size() == 2) {
            finish_record();
        }
        text_.clear();
        path_.resize(starts_.back());
        starts_.pop_back();
    }

private:
    void finish_record() {
        if (id_.empty() || name_.empty()) {
            throw BadInput("a record lacks its id or its name.");
        }
        std::erase(terms_, name_);
        if (!is_supplement_) {
            release_.headings.push_back({id_, name_, terms_, places_});
        } else if (is_wanted_) {
            release_.records.push_back({id_, name_, terms_, places_});
        }
        terms_.clear();
        places_.clear();
    }

    MeshRelease& release_;
    QString path_; ///< Below the record
    std::vector<qsizetype> starts_;
    QString text_;
    bool is_supplement_ = false;
    bool is_wanted_ = true;
    std::string id_;
    std::string name_;
    std::vector<std::string> terms_;
    std::vector<std::string> places_; ///< A heading's tree numbers, or a record's headings
};

} // namespace

bool read_mesh_xml(const ByteSource& file, MeshRelease& release) {
    const auto bytes = file.open();
    QXmlStreamReader xml;
    RecordCollector collector(release);
    std::size_t token_bytes = 0;
    try {
        for (auto token = xml.readNext(); token != QXmlStreamReader::EndDocument; token = xml.readNext()) {
            if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
                const auto block = bytes->read_up_to(block_size);
                if (block.empty()) {
                    throw BadInput("the XML is cut short.");
                }
                check_size(token_bytes += block.size(), longest_value, "a value");
                xml.addData(QByteArray(block.data(), std::ssize(block)));
                continue;
            }
            token_bytes = 0;
            if (xml.hasError()) {
                throw BadInput("the XML is malformed: " + xml.errorString().toStdString());
            }
            if (token == QXmlStreamReader::StartElement && !collector.open(xml)) {
                return false;
            }
            if (token == QXmlStreamReader::Characters) {
                collector.add_text(xml.text());
            } else if (token == QXmlStreamReader::EndElement) {
                collector.close();
            }
        }
    } catch (const Error&) {
        locate(file.name(), xml.lineNumber(), "line");
    }
    return true;
}

} // namespace fcm

#include "core/vocabulary/import/mesh_xml.h"

#include "core/records/bad_input.h"
#include "core/vocabulary/import/xml_records.h"

#include <QXmlStreamReader>

namespace fcm {
namespace {

using namespace Qt::StringLiterals;

/// Elements are told by their whole path, since a record also holds the ids and names of others.
class RecordCollector : public XmlCollector {
public:
    explicit RecordCollector(MeshRelease& release) : release_(release) {}

    bool open(const QXmlStreamReader& xml) override {
        starts_.push_back(path_.size());
        check_nesting(starts_.size());
        text_.clear();
        if (starts_.size() == 1) {
            is_german_ = xml.attributes().value("LanguageCode"_L1) == "ger"_L1;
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

    void add_text(QStringView text) override { check_size(text_.append(text).size(), longest_xml_value, "a value"); }

    void close() override {
        const auto value = [&] { return text_.simplified().toStdString(); };
        if (path_ == "/ConceptList/Concept/TermList/Term/String"_L1) {
            (std::exchange(is_german_term_, false) ? german_terms_ : terms_).push_back(value());
        } else if (path_ == "/ConceptList/Concept/TermList/Term/TermUI"_L1) {
            is_german_term_ = text_.trimmed().startsWith("ger"_L1);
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
        is_german_ = is_german_ || !german_terms_.empty();
        if (is_german_) { // Its English half is left alone, so that the concepts stay those of other sites.
            if (name_.ends_with(']')) { // "Schlachthöfe[Abattoirs]"
                german_terms_.push_back(name_.substr(0, name_.rfind('[')));
            }
            for (auto& term : std::exchange(german_terms_, {})) {
                release_.german.push_back({Language::german, std::move(term), {id_}});
            }
        } else if (!is_supplement_) {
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
    bool is_german_ = false;
    bool is_german_term_ = false;
    bool is_wanted_ = true;
    std::string id_;
    std::string name_;
    std::vector<std::string> terms_;
    std::vector<std::string> german_terms_;
    std::vector<std::string> places_; ///< A heading's tree numbers, or a record's headings
};

} // namespace

bool read_mesh_xml(const ByteSource& file, MeshRelease& release) {
    RecordCollector collector(release);
    return read_xml_records(file, collector);
}

} // namespace fcm

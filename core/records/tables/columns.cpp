#include "core/records/tables/columns.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/records/note_parts.h"

#include <fmt/format.h>

namespace fcm {
namespace {

struct UsualNames {
    Field field;
    std::string_view flag; ///< As in --column FLAG=NAME
    std::string_view keys; ///< Best first
};

constexpr std::array usual_names{
    UsualNames{Field::text, "text",
               "text notetext transcription reporttext clinicalnote clinicalnotes clinicaltext notebody notecontent "
               "documenttext doctext fulltext freetext dischargesummary narrative transcript note notes body content "
               "report"},
    UsualNames{Field::note_id, "note_id", "noteid documentid docid reportid notenumber noteno rowid id"},
    UsualNames{Field::patient_id, "patient_id",
               "patientid subjectid personid patid ptid patientnumber patientno patientnum patientidentifier mrn "
               "patientmrn patmrnid medicalrecordnumber nhsnumber patient"},
    UsualNames{Field::hospital, "hospital",
               "hospital hospitalname sitename facility facilityname institution caresitename site hospitalid siteid "
               "facilityid caresiteid"},
    UsualNames{Field::date, "date",
               "date notedate chartdate notedatetime charttime servicedate dateofservice documentdate reportdate "
               "encounterdate visitdate contactdate datetime timestamp"},
    UsualNames{Field::labels, "labels",
               "labels label findinglabels findinglabel medicalspecialty specialty speciality"},
    UsualNames{Field::line_number, "line_number", "linenumber lineno linenum linenbr noteline line"},
    UsualNames{Field::patient_name, "patient_name", "patientname patname ptname fullname name"},
    UsualNames{Field::sex, "sex", "sex gender patientsex patientgender genderconceptid"},
    UsualNames{Field::age, "age", "age patientage ageyears ageatnote"},
    UsualNames{
        Field::path, "path",
        "path imagepath imageindex dicompath filepath imagefile imagefilename imagename filename file image dicomid"},
};

bool is_one_of(std::string_view word, std::string_view words) { return std::ranges::contains(split(words, ' '), word); }

/// "patientFirst_name2" has the words patient, first and name.
std::vector<std::string> words_of(std::string_view name) {
    std::string spaced;
    char before = ' ';
    for (const char c : name) {
        spaced += is_upper(c) && is_lower(before) ? " " : "";
        spaced += is_letter(c) ? to_lower(c) : ' ';
        before = c;
    }
    return split_list(spaced, ' ');
}

/// A first row that is really data must not be quoted in a message.
bool safe_to_show(const Cells& columns) {
    const bool known = !find_columns(columns, {}).empty();
    return columns.size() <= 40 && std::ranges::all_of(columns, [&](const std::string& name) {
               const bool plain =
                   std::ranges::all_of(name, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
               return name.size() <= 32 && (known || (plain && (name.empty() || !is_digit(name[0]))));
           });
}

} // namespace

std::string column_key(std::string_view name) {
    std::string key;
    name = trim_spaces(name);
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (name.substr(i).starts_with("\u00a0")) {
            ++i;
        } else if (is_letter(name[i]) || is_digit(name[i]) || static_cast<unsigned char>(name[i]) >= 0x80) {
            key += to_lower(name[i]);
        }
    }
    return key;
}

ColumnIndex find_columns(const Cells& columns, const ColumnMapping& chosen) {
    Cells keys;
    for (const auto& column : columns) {
        keys.push_back(column.size() > 256 ? std::string() : column_key(column));
    }
    ColumnIndex index;
    const auto take = [&](Field field, const Cells& names, std::string_view name) {
        const auto found = std::ranges::find(names, name);
        return !name.empty() && found != names.end() && index.emplace(field, found - names.begin()).second;
    };
    for (const auto& [field, name] : chosen) {
        if (!take(field, columns, name)) {
            take(field, keys, column_key(name));
        }
    }
    for (const auto& [field, column] : index) { // What the user chose for one field is not guessed for another.
        keys[column].clear();
    }
    for (const auto& usual : usual_names) {
        for (const auto key : split(usual.keys, ' ')) {
            if (chosen.contains(usual.field) || take(usual.field, keys, key)) {
                break;
            }
        }
    }
    if (!index.contains(Field::note_id) && !chosen.contains(Field::line_number)) {
        index.erase(Field::line_number);
    }
    return index;
}

std::string missing_column_message(Field field, const Cells& columns, const ColumnMapping& chosen) {
    const auto flag = std::ranges::find(usual_names, field, &UsualNames::field)->flag;
    const auto name = chosen.find(field);
    const auto cause = name != chosen.end() && !name->second.empty()
                           ? fmt::format(phrase("no column is called \"{}\"."), name->second)
                           : fmt::format(phrase("no {} column was recognised."), flag);
    const auto list = safe_to_show(columns) ? fmt::format(phrase("The columns are: {}."), join(columns, ", "))
                                            : std::string(phrase("The table must start with a row of column names."));
    return fmt::format(phrase("{} {} Choose one with --column {}=NAME."), cause, list, flag);
}

std::optional<KnownIdentifier::Kind> identifier_kind(std::string_view column) {
    using Kind = KnownIdentifier::Kind;
    constexpr std::string_view people =
        "patient pat pt provider author doctor dr physician clinician attending surgeon nurse signer cosigner signed "
        "dictated referring consultant radiologist pcp gp guardian guarantor spouse mother father kin caregiver";
    auto words = words_of(column);
    const auto has = [&](std::string_view any) {
        return std::ranges::any_of(words, [&](const auto& word) { return is_one_of(word, any); });
    };
    if (words.empty() || has("concept type status date time count flag class category specialty role icd cpt loinc "
                             "snomed rxnorm")) {
        return std::nullopt;
    }
    if (has("email mail emailaddress")) {
        return Kind::email;
    }
    if (has("phone telephone tel mobile fax pager phonenumber cellphone")) {
        return Kind::phone;
    }
    if (has("address addr street city town county zip zipcode postcode postal postalcode streetaddress")) {
        return Kind::address;
    }
    if (has("mrn ssn npi csn nhs account acct accession passport license licence identifier uuid guid cgid patientid "
            "subjectid personid patid hadmid encounterid visitid accountnumber") ||
        words.back() == "id" ||
        (has("number no num nbr") &&
         (has(people) || has("record security insurance policy member encounter visit case hospital serial")))) {
        return Kind::id;
    }
    const bool is_name = has("name") && (words.size() == 1 || has(people) ||
                                         has("first last middle given family maiden full preferred contact user"));
    const bool is_person = std::ranges::all_of(words, [&](const auto& word) {
        return is_one_of(word, people) || is_one_of(word, "by next of first last middle");
    });
    if (is_name || is_person ||
        has("surname forename firstname lastname middlename fullname nickname fname lname patientname providername")) {
        return Kind::name;
    }
    return std::nullopt;
}

std::optional<PatientId> patient_id_in(std::string_view column) {
    const auto key = column_key(column);
    if (is_one_of(key, "nhs nhsnumber nhsno nhsnum nhsid patientnhsnumber")) {
        return PatientId{{}, "nhs", PatientId::Reach::world};
    }
    if (is_one_of(key, "ssn socialsecuritynumber patientssn")) {
        return PatientId{{}, "ssn", PatientId::Reach::world};
    }
    if (is_one_of(key, "mrn patientmrn patmrnid medicalrecordnumber hospitalnumber hospitalno")) {
        return PatientId{{}, "mrn"};
    }
    if (is_one_of(key, "patientid subjectid personid patid ptid patientnumber patientno patientnum patientidentifier "
                       "personsourcevalue empi mpi chinumber")) {
        return PatientId{{}, key};
    }
    return std::nullopt;
}

bool is_birth_date_column(std::string_view column) {
    return is_one_of(column_key(column), "dob birthdate dateofbirth birthdatetime patientdob patientbirthdate");
}

} // namespace fcm

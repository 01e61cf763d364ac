// Finds which of core's phrases a finished text was made from.
#include "ui/shared/core_phrases.h"
#include "ui/shared/language.h"

#include <QRegularExpression>

namespace fcm::ui {
namespace {

/// A phrase with something filled in, or one that the window leaves out.
struct Form {
    const char* phrase = nullptr;
    bool is_advice = false;
    QStringList pieces; ///< Around its placeholders

    /// What was filled in, if the text is of this form.
    [[nodiscard]] std::optional<QStringList> values_in(const QString& text) const {
        if (!text.startsWith(pieces.front()) || !text.endsWith(pieces.back())) {
            return std::nullopt;
        }
        QStringList values;
        qsizetype at = pieces.front().size();
        for (qsizetype piece = 1; piece < pieces.size(); ++piece) {
            const bool is_last = piece + 1 == pieces.size();
            const auto found = is_last ? text.size() - pieces.back().size() : text.indexOf(pieces[piece], at);
            if (found < at) {
                return std::nullopt;
            }
            values << text.sliced(at, found - at);
            at = found + pieces[piece].size();
        }
        return at == text.size() ? std::optional(values) : std::nullopt;
    }
};

/// Those with the most words of their own first, since they are the least likely to match by chance.
const std::vector<Form>& forms() {
    static const auto all = [] {
        const QRegularExpression placeholder("%\\d");
        std::vector<Form> listed;
        for (const char* phrase : terminal_advice()) {
            listed.push_back({phrase, true, QString(phrase).split(placeholder)});
        }
        for (const char* phrase : core_phrases()) {
            if (auto pieces = QString(phrase).split(placeholder); pieces.size() > 1) {
                listed.push_back({phrase, false, std::move(pieces)});
            }
        }
        std::ranges::stable_sort(listed, std::greater(),
                                 [](const Form& form) { return std::strlen(form.phrase) - (2 * form.pieces.size()); });
        return listed;
    }();
    return all;
}

QString translated(const QString& text);

/// In one pass, so that a "%2" in a hospital's name stays text.
QString filled(const QString& translation, const QStringList& values) {
    QString text;
    for (qsizetype at = 0; at < translation.size(); ++at) {
        if (translation[at] == u'%' && at + 1 < translation.size() && translation[at + 1].isDigit()) {
            text += translated(values.value(translation[++at].digitValue() - 1));
        } else {
            text += translation[at];
        }
    }
    return text;
}

/// A sentence, or a part of one.
QString translated(const QString& text) {
    static const QRegularExpression number(R"(^((?:ε =|AUROC) )?([0-9.e+%-]+)$)");
    static const QRegularExpression counted(R"(^(\w+) (\d+)$)");
    if (const auto match = number.match(text); match.hasMatch()) {
        return match.captured(1) + decimal(match.captured(2).toStdString());
    }
    if (QString whole = QCoreApplication::translate("Core", text.toUtf8()); whole != text) {
        return whole;
    }
    for (const Form& form : forms()) {
        if (const auto values = form.values_in(text)) {
            return form.is_advice ? QString() : filled(QCoreApplication::translate("Core", form.phrase), *values);
        }
    }
    for (const QString separator : {": ", ", "}) { // After a file's name, and within a title
        if (const auto at = text.indexOf(separator); at >= 0) {
            return translated(text.first(at)) + separator + translated(text.sliced(at + separator.size()));
        }
    }
    const auto place = counted.match(text); // "row 7"
    return place.hasMatch() ? translated(place.captured(1)) + ' ' + place.captured(2) : text;
}

} // namespace

QString from_core(std::string_view text) {
    constexpr std::size_t longest_message = 4000;
    static const QRegularExpression between_sentences("(?<=[.?]) ");
    QString english = QString::fromUtf8(text);
    const bool has_advice = text.contains('`') || text.contains("--");
    if ((QLocale().language() == QLocale::English && !has_advice) || text.size() > longest_message) {
        return english;
    }
    auto sentences = english.split(between_sentences);
    std::ranges::transform(sentences, sentences.begin(), translated);
    sentences.removeAll(QString());
    return sentences.isEmpty() ? english : sentences.join(' ').replace("。 ", "。");
}

} // namespace fcm::ui

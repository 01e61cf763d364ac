#include "core/annotation/languages/german/name_words.h"

namespace fcm::german {
namespace {

class NameWidener : NameWords {
public:
    NameWidener(Scan& scan, const Text& text) : NameWords(scan, text) {}

    void run() {
        for (int at = 2; at < text_.size(); ++at) {
            widen_forward(at);
        }
        for (int at = text_.size() - 1; at > 0; --at) {
            widen_back(at);
        }
    }

private:
    /// "Brink- meier", and "SOMMER, MAX"
    void widen_forward(int at) {
        const bool is_rest = scan_.is_one_of(at - 1, "-") && scan_.touches(at - 1) && scan_[at].gap != Gap::paragraph &&
                             scan_[at].shape == Shape::lower && !text_.is(at, never_names) &&
                             !text_.has(at, pack::plain);
        const bool is_given = scan_.is_one_of(at - 1, ",") && scan_.adjoins(at) && scan_[at].is_capitalised() &&
                              text_.has(at, pack::first_name) && !scan_.is_one_of(at + 1, ".:") &&
                              !scan_.is_marked(at - 3, IdentifierType::name) && !text_[at].is_term();
        if (scan_.is_marked(at - 2, IdentifierType::name) && (is_rest || is_given)) {
            scan_.mark(is_rest ? at - 1 : at, at + 1, IdentifierType::name, Reason::wording);
        }
    }

    void widen_back(int at) {
        const int word = scan_.skip_back(at - 1, ".,");
        if (!scan_.is_marked(at, IdentifierType::name) || !scan_.is_free(word) || !scan_.follows(at)) {
            return;
        }
        const bool is_plain = text_.has(word, pack::plain) || text_[word].is_term();
        const bool is_surname = scan_.is_one_of(at - 1, ",") && is_first_name(at) && !scan_.adjoins(word) &&
                                likeness_of(word) > Likeness::none && !is_plain;
        const bool is_given = word == at - 1 && scan_.adjoins(at) && scan_.is_titled(word) && !is_plain &&
                              (text_.has(word, pack::first_name) || scan_.has(word, word_first_name) ||
                               (scan_[word].size() < 5 && !text_[word].word.is_known())) &&
                              likeness_of(word) > Likeness::none && !is_determined(word);
        const bool is_particle = word == at - 1 && text_.is(word, word_cue::particle) &&
                                 (is_foreign_particle(word) || is_foreign_particle(word - 1) || is_initial(word - 2));
        if (is_surname || is_given || is_particle || (is_initial(word) && !scan_.is_one_of(word - 1, "."))) {
            scan_.mark(word, is_surname ? word + 1 : at, IdentifierType::name, Reason::wording);
        }
    }
};

} // namespace

void widen_names(Scan& scan, const Text& text) { NameWidener(scan, text).run(); }

} // namespace fcm::german

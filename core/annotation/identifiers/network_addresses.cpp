#include "core/annotation/identifiers/finders.h"
#include "core/base/text.h"

namespace fcm {
namespace {

/// Longer than any host name or mailbox can be, in tokens.
constexpr int longest_part = 128;

bool is_address_part(const Scan& scan, int i) { return !scan[i].is_symbol() || scan.is_one_of(i, "._-+%'"); }

int part_start(const Scan& scan, int at) {
    int first = at;
    while (at - first < longest_part && scan.touches(first) && is_address_part(scan, first - 1) &&
           scan.is_free(first - 1)) {
        --first;
    }
    while (first < at && scan[first].is_symbol()) {
        ++first;
    }
    return first;
}

int without_final_symbols(const Scan& scan, int end) {
    while (end > 0 && scan[end - 1].is_symbol() && !scan.is_one_of(end - 1, "/")) {
        --end;
    }
    return end;
}

void mark_email(Scan& scan, int at) {
    int end = at + 2;
    while (end - at < longest_part && scan.touches(end) && is_address_part(scan, end)) {
        ++end;
    }
    if (scan[at + 1].is_symbol() || !scan.follows(at + 1)) {
        return;
    }
    end = without_final_symbols(scan, end);
    const bool has_domain =
        end - at > 3 && scan[end - 1].is_word() && scan.is_one_of(end - 2, ".") && !scan.is_unit(end - 1);
    const bool is_unlisted =
        scan[at + 1].is_word() && scan[at + 1].size() > 3 && !scan.has(at + 1, word_english | word_abbreviation);
    if (has_domain && (scan.touches(at) || scan.is(end - 1, cue::web))) {
        scan.mark(part_start(scan, scan[at - 1].is_symbol() ? at : at - 1), end, IdentifierType::email,
                  Reason::network_form);
    } else if (scan.touches(at + 1) && is_unlisted) { // A handle, or a mailbox on a local host
        scan.mark(part_start(scan, at), end, IdentifierType::email, Reason::network_form);
    }
}

void mark_url(Scan& scan, int at) {
    if (scan.reads(at - 1, "dot"_word) && scan.reads(at - 3, "at"_word)) { // As dictated
        int first = at - 4;
        while (at - first < longest_part &&
               (scan.reads(first - 1, "dot"_word) || scan.reads(first - 1, "underscore"_word))) {
            first -= 2;
        }
        scan.mark(part_start(scan, first), at + 1, IdentifierType::email, Reason::network_form);
    }
    const bool has_scheme = scan.links(at + 1, ":") && scan.is_one_of(at + 2, "/");
    const bool is_web_host = scan.reads(at, "www"_word) && scan.links(at + 1, ".");
    // After a full stop that lacks its space, a sentence starts with a capital.
    const bool ends_host = scan.links(at - 1, ".") && !scan[at - 2].is_symbol() && scan[at - 2].size() > 1 &&
                           !scan.is_titled(at) &&
                           (scan[at].shape == Shape::lower || scan[at - 2].shape == Shape::upper);
    if (!has_scheme && !is_web_host && !ends_host) {
        return;
    }
    int end = at + 1;
    while (scan.touches(end) && !scan.is_one_of(end, "<>\"()[],")) {
        ++end;
    }
    scan.mark(ends_host ? part_start(scan, at) : at, without_final_symbols(scan, end), IdentifierType::url,
              Reason::network_form);
}

void mark_ipv4(Scan& scan, int first) {
    constexpr int tokens = 7;
    for (int at = first; at < first + tokens; at += 2) {
        if (!scan.is_between(at, 0, 255) || (at > first && !scan.links(at - 1, "."))) {
            return;
        }
    }
    const bool continues = scan.links(first + tokens, ".") && scan[first + tokens + 1].is_number();
    if (!continues && !(scan.links(first - 1, ".") && scan[first - 2].is_number())) {
        scan.mark(first, first + tokens, IdentifierType::ip_address, Reason::network_form);
    }
}

bool is_hexadecimal(const Scan& scan, int i) {
    const auto is_hex_digit = [](char c) { return is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'f'); };
    return !scan[i].is_symbol() && scan[i].size() <= 4 && std::ranges::all_of(scan.text(i), is_hex_digit);
}

/// IPv6 and MAC addresses. Returns the end of what was read.
int mark_colon_address(Scan& scan, int number) {
    int first = number;
    while (number - first < longest_part && scan.touches(first) &&
           (is_hexadecimal(scan, first - 1) ||
            (scan.is_one_of(first - 1, ":") && (is_hexadecimal(scan, first - 2) || scan.is_one_of(first - 2, ":"))))) {
        --first;
    }
    int end = first + 1;
    int colons = 0;
    bool is_shortened = false;
    for (; scan.touches(end) && (is_hexadecimal(scan, end) || scan.is_one_of(end, ":")); ++end) {
        colons += scan.is_one_of(end, ":") ? 1 : 0;
        is_shortened = is_shortened || (scan.is_one_of(end, ":") && scan.is_one_of(end - 1, ":"));
    }
    const auto length = scan[end - 1].end - scan[first].begin;
    if ((colons >= 5 && length >= 17) || (is_shortened && length >= 7)) {
        const bool is_hardware = colons == 5 && length == 17 && !is_shortened;
        scan.mark(first, end, is_hardware ? IdentifierType::device : IdentifierType::ip_address, Reason::network_form);
    }
    return end;
}

} // namespace

void mark_network_addresses(Scan& scan) {
    for (const int at : scan.at_signs()) {
        mark_email(scan, at);
    }
    for (const int at : scan.leads()) {
        if (scan.is(at, cue::web) && scan.is_free(at)) {
            mark_url(scan, at);
        }
    }
    int read = 0;
    for (const int at : scan.numbers()) {
        if (scan.links(at + 1, ".")) {
            mark_ipv4(scan, at);
        } else if (at >= read && (scan.links(at + 1, ":") || scan.links(at - 1, ":"))) {
            read = mark_colon_address(scan, at);
        }
    }
}

} // namespace fcm

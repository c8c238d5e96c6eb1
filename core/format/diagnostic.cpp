#include "core/format/diagnostic.h"

#include <algorithm>

namespace lanesmith {
namespace {

struct Control {
    unsigned point;
    std::size_t bytes;
};

std::optional<Control> controlAtStartOf(std::string_view text) {
    const auto byte = [&](std::size_t at) { return at < text.size() ? text[at] & 0xFFU : 0; };
    if (byte(0) < 0x20 || byte(0) == 0x7F) {
        return Control{byte(0), 1};
    }
    if (byte(0) == 0xC2 && byte(1) >= 0x80 && byte(1) < 0xA0) {
        return Control{byte(1), 2};
    }
    const unsigned point = (byte(0) & 0xF) << 12 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F);
    const bool breaksOrTurns = (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    return byte(0) == 0xE2 && text.size() >= 3 && breaksOrTurns ? std::optional(Control{point, 3})
                                                                : std::nullopt;
}

std::string escapeOf(unsigned point) {
    if (point == '\n' || point == '\t') {
        return point == '\n' ? "\\n" : "\\t";
    }
    std::string escape = "\\u";
    for (int shift = 12; shift >= 0; shift -= 4) {
        escape += "0123456789abcdef"[point >> shift & 0xF];
    }
    return escape;
}

} // namespace

std::string Diagnostic::text() const {
    return printable(joinPlaces(joinPlaces(file, place), cause));
}

Severity worstOf(const Diagnostics& diagnostics) {
    return diagnostics.empty() ? Severity::Hint
                               : std::ranges::max(diagnostics, {}, &Diagnostic::severity).severity;
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::optional<Control> control = controlAtStartOf(text);
        shown += control ? escapeOf(control->point) : std::string(1, text.front());
        text.remove_prefix(control ? control->bytes : 1);
    }
    return shown;
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 255;
    std::size_t size = std::min(text.size(), longest);
    while (size < text.size() && size > 0 && (text[size] & 0xC0) == 0x80) {
        --size;
    }
    return '"' + printable(text.substr(0, size)) + (size < text.size() ? "…\"" : "\"");
}

std::string joinPlaces(std::string outer, std::string_view inner) {
    if (!outer.empty() && !inner.empty()) {
        outer += ": ";
    }
    outer += inner;
    return outer;
}

} // namespace lanesmith

#include "core/format/diagnostic.h"

#include <algorithm>

namespace lanesmith {

std::string Diagnostic::text() const {
    return joinPlaces(joinPlaces(file, place), cause);
}

Severity worstOf(const Diagnostics& diagnostics) {
    return diagnostics.empty() ? Severity::Hint
                               : std::ranges::max(diagnostics, {}, &Diagnostic::severity).severity;
}

std::string inQuotes(std::string_view text) {
    return '"' + std::string(text) + '"';
}

std::string joinPlaces(std::string outer, std::string_view inner) {
    if (!outer.empty() && !inner.empty()) {
        outer += ": ";
    }
    outer += inner;
    return outer;
}

} // namespace lanesmith

#pragma once

#include "core/format/diagnostic.h"
#include "core/model/field.h"
#include "core/model/property.h"

#include <nlohmann/json_fwd.hpp>

#include <stdexcept>

namespace lanesmith {

/// Keeps keys in the order in which they were written.
using Json = nlohmann::ordered_json;

/// The highest that this Lanesmith reads. A file is written in the lowest that can express it.
inline constexpr int newestFormat = 2;

/// Ends the reading of a file. It never leaves `core/format`: see `readDocument`.
class ReadError : public std::runtime_error {
public:
    ReadError(Severity severity, std::string place, const std::string& cause, const Json* culprit = nullptr)
        : std::runtime_error(cause), severity(severity), place(std::move(place)), culprit(culprit) {}

    Severity severity;
    std::string place;
    const Json* culprit; ///< The value to give the line and column of, if any.
};

/// Parses JSON as people save it: a byte-order mark and comments are fine. Throws `ReadError`, whose place
/// counts lines from `firstLine`.
[[nodiscard]] Json parseJson(std::string_view text, std::size_t maxNesting, int firstLine = 1);

/// A value as a message quotes it, or what it is if it is long.
[[nodiscard]] std::string shownValue(const Json& value);

/// Whether text that parses has comments, which saving would drop.
[[nodiscard]] bool hasComments(std::string_view text);

/// Lays JSON out for diffs: a line for each top-level key, and one for each object in a list.
[[nodiscard]] std::string layOut(const Json& document);

/// A value as files hold it: thousandths become a decimal, and a direction its name.
[[nodiscard]] Json valueJson(Unit unit, std::int64_t value);

void addExtras(Json& object, const Extras& extras);

} // namespace lanesmith

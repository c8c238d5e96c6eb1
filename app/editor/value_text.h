#pragma once

#include "core/model/field.h"
#include "core/model/units.h"

#include <QString>

// Numbers as a designer reads and types them.

namespace lanesmith {

/// "2.40 s".
[[nodiscard]] QString secondsText(Tick time);

/// "tiles/s"; empty for a plain count.
[[nodiscard]] QString unitText(Unit unit);

/// "3.2 tiles/s", or "576 ticks (1.92 s)".
[[nodiscard]] QString amountText(Unit unit, std::int64_t value);

/// "2", or "2–3.5".
[[nodiscard]] QString rangeText(Unit unit, Range range);

/// With commas between them.
[[nodiscard]] QString tagsText(const std::vector<std::string>& tags);

struct TypedValue {
    std::optional<std::int64_t> value;
    QString refusal; ///< Why there is no value.
};

/// Takes a decimal point or a decimal comma, and the unit after the number. Ticks may be given as
/// "1.5 s" or "200 ms". A value that is outside `limits` is refused.
[[nodiscard]] TypedValue readTyped(const QString& text, Unit unit, Range limits);

} // namespace lanesmith

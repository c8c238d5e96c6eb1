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
/// "1.5 s" or "200 ms". A value that is outside `limits` is refused. Given the `current` value, it also takes
/// a change to that: "*1.2", "/2", "+1", "+=1", "-=1" or "+10%".
[[nodiscard]] TypedValue readTyped(const QString& text, Unit unit, Range limits,
                                   std::optional<std::int64_t> current = {});

struct TypedSetting {
    std::optional<Setting> setting;
    QString refusal;
};

/// A number fixes the field, and a change moves both ends of its range. `rolled` stands in for "auto" or
/// "random".
[[nodiscard]] TypedSetting readTypedSetting(const QString& text, const FieldSpec& spec, Setting current,
                                            std::int64_t rolled);

} // namespace lanesmith

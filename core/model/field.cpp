#include "core/model/field.h"

#include "core/model/decimal.h"

namespace lanesmith {

std::string valueText(Unit unit, std::int64_t value) {
    if (unit == Unit::Direction) {
        return std::string(directionNames.at(value));
    }
    return inThousandths(unit) ? thousandthsText(value) : std::to_string(value);
}

std::string outOfRangeText(std::string_view key, Unit unit, std::int64_t value, Range limits) {
    return std::string(key) + " is " + valueText(unit, value) + ", and must be from " +
           valueText(unit, limits.min) + " to " + valueText(unit, limits.max);
}

} // namespace lanesmith

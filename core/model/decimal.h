#pragma once

#include <cstdint>
#include <string>

namespace lanesmith {

/// The nearest whole number of thousandths, halves away from zero, going by the digits that a person
/// would have typed: 1.0005 gives 1001, although the nearest double is a little less.
/// `number` must be within 10^15 of zero.
[[nodiscard]] std::int64_t toThousandths(double number);

/// The shortest decimal for a number of thousandths: 1500 gives "1.5".
[[nodiscard]] std::string thousandthsText(std::int64_t thousandths);

} // namespace lanesmith

#include "core/model/decimal.h"

#include <cmath>
#include <cstdlib>

namespace lanesmith {

std::int64_t toThousandths(double number) {
    const double size = std::abs(number);
    const auto below = static_cast<std::int64_t>(size * 1000);
    // A division is rounded as a parser rounds, so this is the very double that a typed half becomes.
    const double half = static_cast<double>(2 * below + 1) / 2000;
    const std::int64_t nearest = size >= half ? below + 1 : below;
    return number < 0 ? -nearest : nearest;
}

std::string thousandthsText(std::int64_t thousandths) {
    const std::int64_t size = std::abs(thousandths);
    std::string text = std::to_string(size / 1000);
    if (size % 1000 != 0) {
        text += '.';
        text += std::to_string(1000 + size % 1000).substr(1);
        text.erase(text.find_last_not_of('0') + 1);
    }
    return thousandths < 0 ? '-' + text : text;
}

} // namespace lanesmith

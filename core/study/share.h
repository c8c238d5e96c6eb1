#pragma once

#include <cmath>

namespace lanesmith {

/// So many out of a sample.
struct SampleShare {
    int part = 0;
    int whole = 0;

    struct Bounds {
        double low = 0;
        double high = 1;

        [[nodiscard]] bool contains(double share) const { return low <= share && share <= high; }
    };

    /// -1 where there is nothing to go by.
    [[nodiscard]] double value() const { return whole > 0 ? static_cast<double>(part) / whole : -1; }

    /// Wilson's interval for 95%, which also holds for small samples and for none or all of them.
    [[nodiscard]] Bounds bounds() const {
        if (whole == 0) {
            return {};
        }
        constexpr double z = 1.96;
        const double middle = (part + z * z / 2) / (whole + z * z);
        const double reach = z * std::sqrt(value() * (whole - part) + z * z / 4) / (whole + z * z);
        return {part == 0 ? 0 : middle - reach, part == whole ? 1 : middle + reach};
    }
};

} // namespace lanesmith

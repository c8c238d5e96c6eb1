#pragma once

#include "core/format/reader.h"
#include "core/model/level.h"

namespace lanesmith {

struct LevelCodec {
    [[nodiscard]] static Level read(const ValueReader& value);
    [[nodiscard]] static Json write(const Level& level);
};

} // namespace lanesmith

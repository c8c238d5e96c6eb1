#include "tests/support/property.h"

#include "core/format/chunk_file.h"
#include "core/world/faults.h"

#include <rapidcheck.h>

namespace lanesmith::testing {
namespace {

Setting anySetting(const FieldSpec& spec) {
    const auto anyValue = [&] { return anyIn(spec.useful.min, spec.useful.max) / spec.step * spec.step; };
    switch (anyIn(0, 4)) {
    case 0:
        return {};
    case 1:
        return spec.byDefault;
    case 2:
        if (spec.allows(Setting::Mode::Ranged)) {
            const std::int64_t one = anyValue();
            const std::int64_t other = anyValue();
            return Setting::ranged(std::min(one, other), std::max(one, other));
        }
        [[fallthrough]];
    default:
        return Setting::fixed(anyValue());
    }
}

} // namespace

bool holds(const std::function<bool()>& property) {
    return rc::check([&] { RC_ASSERT(property()); });
}

std::int64_t anyIn(std::int64_t min, std::int64_t max) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(min, max + 1));
}

int anyIndex(std::size_t size) {
    return static_cast<int>(anyIn(0, static_cast<std::int64_t>(size) - 1));
}

std::uint64_t anySeed() {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
}

Lane anyLane(int width) {
    Lane lane;
    lane.kind = allLaneKinds[anyIndex(allLaneKinds.size())];
    lane.key = anyIn(0, 1000);
    if (lane.kind == LaneKind::Grass) {
        const Columns half = Columns{anySeed()} & Columns::upTo(width);
        lane.blocked = Columns{anySeed()} & half;
        lane.rocks = Columns{anySeed()} & lane.blocked;
    } else if (lane.kind == LaneKind::Pond) {
        lane.pads = Columns{anySeed()} & Columns::upTo(width);
    }
    for (const FieldSpec& spec : fieldsOf(lane.kind)) {
        lane.settings[spec.field] = anySetting(spec);
    }
    return lane;
}

Chunk anyChunk() {
    Chunk chunk;
    if (anyIn(0, 1) == 1) {
        chunk.statedWidth = anyIn(limits::minWidth, 14);
    }
    for (std::int64_t count = anyIn(1, 12); count > 0; --count) {
        Lane lane = anyLane(chunk.width());
        if (faultOf(lane, chunk.width())) {
            lane.settings = {};
        }
        chunk.lanes.push_back(lane);
    }
    RC_LOG(writeChunk(chunk));
    return chunk;
}

} // namespace lanesmith::testing

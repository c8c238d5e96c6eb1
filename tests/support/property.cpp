#include "tests/support/property.h"

#include "core/edit/layer_edits.h"
#include "core/edit/pattern_edits.h"
#include "core/format/chunk_file.h"
#include "core/world/faults.h"
#include "core/world/rolling.h"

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

/// Those that format 1 has.
void rollFieldsOf(Fields& fields) {
    for (const FieldSpec& spec : fieldsOf(fields)) {
        if (formatOf(spec.field) == 1) {
            fields.settings[spec.field] = anySetting(spec);
        }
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
    Lane lane = plainLane(allLaneKinds[anyIndex(allLaneKinds.size())]);
    lane.key = anyIn(0, 1000);
    if (lane.kind() == LaneKind::Grass) {
        const Columns half = Columns{anySeed()} & Columns::upTo(width);
        lane.columns = Columns{anySeed()} & half;
        lane.rocks = Columns{anySeed()} & lane.columns;
    } else if (lane.kind() == LaneKind::Pond) {
        lane.columns = Columns{anySeed()} & Columns::upTo(width);
    }
    rollFieldsOf(lane);
    return lane;
}

Lane anyLayeredLane(int width) {
    const std::array presets{&layers::moving, &layers::riding, &layers::standing, &layers::blocking};
    const std::array<std::string, 3> things{"", "otter", "Вода \"<b>"};
    Lane lane = anyLane(width);
    if (lane.preset->respaced != nullptr && anyIn(0, 1) == 0) {
        lane.layer(0) = asPattern(lane, rollLane(lane, width, 0).own);
    }
    for (std::int64_t count = anyIn(0, 3); count > 0; --count) {
        Layer layer = starterLayer(*presets[anyIndex(presets.size())], width);
        rollFieldsOf(layer);
        lane = withLayerAdded(std::move(lane), std::move(layer));
    }
    lane.lightStaysOn = lane.kind() == LaneKind::Rail && anyIn(0, 1) == 0;
    lane.forEachPart([&](PartIndex at) {
        Part& part = lane.part(at);
        part.thing = things[anyIndex(things.size())];
        part.pulses = part.preset->mayPulse() && anyIn(0, 1) == 0;
        for (const FieldSpec& spec : fieldsOf(part)) {
            if (formatOf(spec.field) > 1 && spec.field != Field::Phase) {
                part.settings[spec.field] = anySetting(spec);
            }
        }
    });
    return lane;
}

Chunk anyLayeredChunk() {
    Chunk chunk;
    for (const std::int64_t count = anyIn(1, 6); chunk.laneCount() < count;) {
        if (Lane lane = anyLayeredLane(chunk.width()); !faultOf(lane, chunk.width())) {
            chunk.lanes.push_back(std::move(lane));
        }
    }
    RC_LOG(writeChunk(chunk));
    return chunk;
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

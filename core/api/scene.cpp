#include "core/api/scene.h"

#include "core/api/boundary.h"
#include "core/api/c_values.h"
#include "core/model/holders.h"
#include "core/world/place.h"

#include <cmath>

namespace lanesmith::api {
namespace {

constexpr double furthestOut = 1000;

Distance distanceOf(double tiles, const char* refusal) {
    require(std::abs(tiles) <= furthestOut, refusal);
    return Distance(std::llround(tiles * static_cast<double>(oneTile.count())));
}

} // namespace

ls_lane Scene::laneAt(Row row) const {
    const RolledLane& lane = stream.terrain()[row];
    const PlacedChunk* placed = stream.chunkAt(row);
    return {.chunk = chunkOf(placed, properties),
            .properties =
                properties.of(Holder::Lane, placed == nullptr ? std::string_view()
                                                              : propertiesIn(placed->laneAt(row).extras)),
            .velocity = tilesPerSecond(lane.own.velocityOf(lane.own.slowest)),
            .kind = codeOf(lane.kind),
            .warning = static_cast<int>(lane.light.isOnAt(tick))};
}

ls_stage Scene::stageAt(Row row) const {
    static const ScenarioStage none;
    const int index = stream.stageAt(row);
    const std::vector<ScenarioStage>& stages = stream.plan()->scenario.stages;
    const ScenarioStage& stage = stages.empty() ? none : stages[index];
    return {.name = stage.name.c_str(),
            .theme = stream.themeAt(row).c_str(),
            .properties = properties.of(Holder::Stage, stage.extras),
            .index = index};
}

double Scene::tileEdgeAt(Row row) const {
    return inTiles(stream.terrain()[row].tileEdgeAt(tick));
}

ls_footing Scene::footingAt(Row row, double x) const {
    const Distance at = distanceOf(x, "x must be from -1000 to 1000");
    const RolledLane& lane = stream.terrain()[row];
    if (!Extent{Distance(0), lane.width}.contains(at)) {
        return {.x = x, .blocked = 1, .death = LS_CARRIED_AWAY};
    }
    const std::optional<Seat> seat = seatAt(lane, at, tick);
    const std::optional<Fate> fate =
        seat ? fateAt(lane, at, reachOf(stream.plan()->rules()), tick) : Fate{Death::Water};
    const Hedge& hedge = stream.hedge();
    const bool isHedge = row == hedge.row && !hedge.goals.empty() && !hedge.goals.contains(columnAt(at));
    return {.x = seat ? inTiles(Glide{seat->centre, lane.drift}.at(tick)) : x,
            .drift = tilesPerSecond(Speed(lane.drift.count())),
            .blocked = static_cast<int>(isHedge || isBlocked(lane, columnAt(at), tick)),
            .death = fate ? codeOf(fate->death) : LS_PLAYING};
}

std::size_t Scene::collect(const ls_view& view, std::span<ls_object> objects) const {
    constexpr const char* refusal = "the view's left and right must be from -1000 to 1000";
    const Extent across{distanceOf(view.left, refusal), distanceOf(view.right, refusal)};
    const RowSpan placed = stream.terrain().rows();
    std::size_t count = 0;
    // A level's hedge stands on the row after the last.
    for (Row row = std::max<Row>(view.first_row, placed.begin);
         row < std::min<Row>(view.end_row, placed.end + 1); ++row) {
        for (const WorldObject& object : objectsOn(row, across)) {
            if (count < objects.size()) {
                objects[count] = toC(object);
            }
            ++count;
        }
    }
    return count;
}

std::optional<ls_pulse> Scene::pulseOf(const ls_object& object) const {
    const WorldObject* found = find(object);
    if (found == nullptr || found->pulse.isSteady()) {
        return std::nullopt;
    }
    const Pulse& pulse = found->pulse;
    const bool on = pulse.isOnAt(tick);
    const TickSpan spell = (on ? pulse : pulse.opposite()).spellFrom(tick);
    return ls_pulse{.ticks_since = (tick - spell.begin).count(),
                    .ticks_left = (spell.end - tick).count(),
                    .on = static_cast<int>(on),
                    .warning = static_cast<int>(pulse.dangerAs(found->role).notice().isOnAt(tick))};
}

const char* Scene::propertiesOf(const ls_object& object, Holder holder, const SpawnProperties* gone) const {
    const std::optional<std::string_view> stated = statedProperties(object, holder, gone);
    return stated ? properties.of(holder, *stated) : nullptr;
}

const WorldObject* Scene::find(const ls_object& object) const {
    if (!stream.terrain().rows().contains(object.row)) {
        return nullptr;
    }
    // Its middle can be far out of any view, but some part of it was within one.
    const Distance x =
        distanceOf(std::clamp(object.x, -furthestOut, furthestOut), "the object's x is not a number");
    const std::span near = objectsOn(object.row, {x - oneTile, x + oneTile});
    const auto found = std::ranges::find(near, object.id, &WorldObject::id);
    return found == near.end() ? nullptr : &*found;
}

const WorldObject* Scene::find(Row row, PartIndex part, Distance x) const {
    const auto gapTo = [&](const WorldObject& object) {
        return std::max(object.extent.begin - x, x - object.extent.end);
    };
    const Distance reach = reachOf(stream.plan()->rules()) + Distance(1);
    const WorldObject* nearest = nullptr;
    for (const WorldObject& object : objectsOn(row, {x - reach, x + reach})) {
        if (!isSpawn(object.kind) && object.part == part &&
            (nearest == nullptr || gapTo(object) < gapTo(*nearest))) {
            nearest = &object;
        }
    }
    return nearest;
}

std::span<const WorldObject> Scene::objectsOn(Row row, Extent across) const {
    scratch.clear();
    run != nullptr ? run->collect({row, row + 1}, across, tick, scratch)
                   : stream.collect({row, row + 1}, across, tick, scratch);
    return scratch;
}

std::optional<std::string_view> Scene::statedProperties(const ls_object& object, Holder holder,
                                                        const SpawnProperties* gone) const {
    const WorldObject* found = find(object);
    const bool pickup = object.kind == LS_COIN || object.kind == LS_CHECKPOINT || object.kind == LS_BONUS;
    if (pickup || object.kind == LS_PROP || object.kind == LS_SCENERY) {
        const SpawnProperties* spawn = found != nullptr ? &found->properties : gone;
        if (spawn == nullptr || object.kind == LS_SCENERY) {
            return std::nullopt;
        }
        if (holder == (pickup ? Holder::Item : Holder::Prop)) {
            return spawn->own;
        }
        return holder == Holder::Spawn ? spawn->point : std::nullopt;
    }
    // By its name alone, so that the thing of a death or a notice has them too.
    if (const std::string_view name = &given(object.name, "the object's name");
        holder == Holder::Thing && !name.empty()) {
        const Thing* thing = findById(stream.plan()->settings.catalogue.things, name);
        return thing == nullptr ? std::string_view() : propertiesIn(thing->extras);
    }
    if (found == nullptr) {
        return std::nullopt;
    }
    const PartIndex at = holder == Holder::Layer ? PartIndex{found->part.layer} : found->part;
    if (holderOf(at) != holder) {
        return std::nullopt;
    }
    return propertiesIn(stream.chunkAt(object.row)->laneAt(object.row).part(at).extras);
}

} // namespace lanesmith::api

#include "core/run/scatter.h"

#include "core/run/chance.h"
#include "core/run/spawning.h"
#include "core/run/view.h"

#include <bit>

namespace lanesmith {
namespace {

/// `length` times the sine of an angle, by Bhaskara's approximation: whole numbers, and within 0.2%.
Distance timesSine(Distance length, std::int64_t degrees) {
    const std::int64_t turn = floorMod(degrees, 360);
    const std::int64_t arc = turn % 180 * (180 - turn % 180);
    return length * (turn < 180 ? 4 : -4) * arc / (40'500 - arc);
}

constexpr std::int64_t squared(Distance distance) {
    return distance.count() * distance.count();
}

Distance gapBetween(Distance point, Extent extent) {
    return std::max({extent.begin - point, point - extent.end, Distance(0)});
}

struct Spot {
    Distance x;
    Distance y; ///< The middle of row `r` is at `oneTile * r`.

    [[nodiscard]] Row row() const { return floorDiv((y + oneTile / 2).count(), oneTile.count()); }
};

Spot spotOf(const WorldObject& object) {
    return {object.extent.begin + object.extent.size() / 2, oneTile * object.row + object.ahead};
}

Extent depthOfRow(Row row) {
    return {oneTile * row - oneTile / 2, oneTile * row + oneTile / 2};
}

/// Where in the list of objects one chunk's spawns are. Those that stand on its lanes come first, by row.
struct ChunkSpawns {
    std::size_t first;
    std::size_t firstScattered;
};

/// Carries out one rule on one placed chunk.
class Scatterer {
public:
    Scatterer(const RunPlan& plan, const ScatterRule& rule, const PlacedChunk& placed, const Terrain& terrain,
              ChunkSpawns spawns, std::vector<WorldObject>& objects)
        : m_plan(plan), m_rule(rule), m_placed(placed), m_terrain(terrain), m_spawns(spawns),
          m_objects(objects),
          m_across(rule.across ? Range(*rule.across) : Range{0, std::int64_t{plan.width} * 1000 - 1}) {
        for (Row row = placed.rows.begin; row < placed.rows.end; ++row) {
            if (allowsRow(row)) {
                m_allowedRows[m_allowedCount++] = row;
            }
        }
    }

    void run(Dice dice) {
        const std::int64_t count = m_allowedCount == 0 ? 0 : rollWithin(dice.with(-1), m_rule.count);
        for (std::int64_t nth = 0; nth < count; ++nth) {
            if (placeOne(dice.with(nth)) && m_rule.companion) {
                placeCompanion(*m_rule.companion, dice.with(nth).with(Roll::Companion));
            }
        }
    }

private:
    enum class Roll { Item, Variant, Size, Attempt, Companion, Side };

    bool placeOne(Dice dice) {
        const std::optional<WorldObject> object = drawObject(m_rule, dice);
        const bool stepping = m_rule.placement == Placement::Walk && m_last;
        for (int attempt = 0; object && attempt < m_rule.attempts; ++attempt) {
            const Dice where = dice.with(Roll::Attempt).with(attempt);
            const WorldObject settled =
                settle(*object, stepping ? stepFrom(*m_last, where) : anywhere(where));
            if ((!stepping || isAStepFrom(*m_last, spotOf(settled))) && fits(settled, m_objects.size())) {
                add(settled);
                m_last = spotOf(settled);
                return true;
            }
        }
        return false;
    }

    void placeCompanion(const Companion& companion, Dice dice) {
        const std::optional<WorldObject> object = drawObject(companion, dice);
        if (!object || !happens(dice.with(Roll::Companion), 1, companion.oneIn)) {
            return;
        }
        const Distance aside =
            milliTiles(companion.distance) * (happens(dice.with(Roll::Side), 1, 2) ? 1 : -1);
        for (const Distance x : {m_last->x + aside, m_last->x - aside}) {
            const WorldObject settled = settle(*object, {x, m_last->y});
            // It keeps clear of all but the one that it goes with, which is the last.
            if (spotOf(settled).x != m_last->x && fits(settled, m_objects.size() - 1)) {
                add(settled);
                return;
            }
        }
    }

    [[nodiscard]] std::optional<WorldObject> drawObject(const ScatterSubject& subject, Dice dice) const {
        std::optional<WorldObject> object;
        if (subject.scenery.empty()) {
            object = drawPickup(m_plan.settings, subject.table, dice.with(Roll::Item));
        } else {
            object = {.kind = ObjectKind::Scenery,
                      .variant = static_cast<int>(rollWithin(dice.with(Roll::Variant), m_rule.variant)),
                      .name = subject.scenery};
        }
        if (object) {
            object->scale = rollWithin(dice.with(Roll::Size), m_rule.size);
        }
        return object;
    }

    /// Only rows that the rule allows are drawn, so that a chunk with little grass wastes no attempts.
    [[nodiscard]] Spot anywhere(Dice dice) const {
        // The last row to come up is the one, so the search starts from the far end. The first always does.
        const Dice rowDice = dice.with(2);
        int nth = m_allowedCount - 1;
        while (!happens(rowDice.with(nth), 1, nth + 1)) {
            --nth;
        }
        return {milliTiles(rollWithin(dice.with(0), m_across)),
                depthOfRow(m_allowedRows[nth]).begin + milliTiles(dice.with(1).within({0, 999}))};
    }

    [[nodiscard]] Spot stepFrom(Spot from, Dice dice) const {
        const std::int64_t angle = rollWithin(dice.with(0), m_rule.angle);
        const Distance length = milliTiles(rollWithin(dice.with(1), m_rule.distance));
        return {from.x + timesSine(length, angle + 90), from.y + timesSine(length, angle)};
    }

    /// Settling moves an object, so the step is measured again. The sine's error is allowed for.
    [[nodiscard]] bool isAStepFrom(Spot from, Spot to) const {
        const Distance shortest = milliTiles(m_rule.distance.min);
        const Distance longest = milliTiles(m_rule.distance.max);
        return Range{squared(shortest - shortest / 200), squared(longest + longest / 200)}.contains(
            squared(to.x - from.x) + squared(to.y - from.y));
    }

    /// A pickup goes to the middle of its tile, and scenery moves until it does not overhang its row.
    [[nodiscard]] static WorldObject settle(WorldObject object, Spot spot) {
        object.row = spot.row();
        const Distance half = isPickup(object.kind) ? oneTile / 2 : milliTiles(object.scale) / 2;
        const Distance x = isPickup(object.kind) ? columnCentre(columnAt(spot.x)) : spot.x;
        const Distance play = std::max(oneTile / 2 - half, Distance(0));
        object.extent = {x - half, x + half};
        object.ahead = std::clamp(spot.y - oneTile * object.row, -play, play);
        return object;
    }

    [[nodiscard]] bool allowsRow(Row row) const {
        return m_placed.rows.contains(row) && std::ranges::count(m_rule.on, m_terrain[row].kind) > 0;
    }

    [[nodiscard]] bool fits(const WorldObject& object, std::size_t others) const {
        const Spot spot = spotOf(object);
        return allowsRow(object.row) && milliTiles(m_across.min) <= spot.x &&
               spot.x <= milliTiles(m_across.max) &&
               (!isPickup(object.kind) || canHoldPickup(m_terrain[object.row], columnAt(spot.x))) &&
               (m_rule.fromStart || !isInOpeningView(object)) && isClear(spot, isPickup(object.kind), others);
    }

    /// Every later chunk is placed beyond the view's margin.
    [[nodiscard]] bool isInOpeningView(const WorldObject& object) const {
        const LogicalView view = LogicalView::opening(m_plan.width, m_plan.rules()).withMargin();
        return view.rows().contains(object.row) && view.across.overlaps(object.extent);
    }

    /// The circle must lie within this chunk, since the next is not known yet.
    [[nodiscard]] bool isClear(Spot spot, bool mayUsePads, std::size_t others) const {
        const Distance radius = std::max(milliTiles(m_rule.clearance), Distance(1));
        if (spot.y - radius < depthOfRow(m_placed.rows.begin).begin ||
            spot.y + radius > depthOfRow(m_placed.rows.end).begin) {
            return false;
        }
        const auto touches = [&](Extent across, Extent along) {
            return squared(gapBetween(spot.x, across)) + squared(gapBetween(spot.y, along)) < squared(radius);
        };
        const RowSpan rows{Spot{.y = spot.y - radius}.row(), Spot{.y = spot.y + radius}.row() + 1};
        const auto isInTheWay = [&](const WorldObject& other) {
            if (!rows.contains(other.row) || gapBetween(spot.x, other.extent) >= radius) {
                return false;
            }
            const Distance y = spotOf(other).y;
            const Distance half = std::min(other.extent.size(), oneTile) / 2;
            return touches(other.extent, {y - half, y + half});
        };
        if (std::ranges::any_of(standingOn(rows), isInTheWay) ||
            std::ranges::any_of(std::span(m_objects).first(others).subspan(m_spawns.firstScattered),
                                isInTheWay)) {
            return false;
        }
        for (Row row = rows.begin; row < rows.end; ++row) {
            Columns taken;
            for (int index = 0; index < m_terrain[row].layerCount(); ++index) {
                const RolledLayer& layer = m_terrain[row].layer(index);
                taken = taken | (mayUsePads && layer.role == Role::Bears ? Columns() : layer.columns);
            }
            for (std::uint64_t bits = taken.bits; bits != 0; bits &= bits - 1) {
                const Distance left = oneTile * std::countr_zero(bits);
                if (touches({left, left + oneTile}, depthOfRow(row))) {
                    return false;
                }
            }
        }
        return true;
    }

    /// No spawn's box overhangs its row, so only these can touch a circle that lies within `rows`.
    [[nodiscard]] std::span<const WorldObject> standingOn(RowSpan rows) const {
        const auto standing = std::span(m_objects).first(m_spawns.firstScattered).subspan(m_spawns.first);
        return {std::ranges::lower_bound(standing, rows.begin, {}, &WorldObject::row),
                std::ranges::lower_bound(standing, rows.end, {}, &WorldObject::row)};
    }

    void add(WorldObject object) {
        object.id = Dice(object.row).with(Purpose::Scatter).with(m_objects.size() - m_spawns.first).bits();
        m_objects.push_back(object);
    }

    const RunPlan& m_plan;
    const ScatterRule& m_rule;
    const PlacedChunk& m_placed;
    const Terrain& m_terrain;
    ChunkSpawns m_spawns;
    std::vector<WorldObject>& m_objects;
    Range m_across;
    std::array<Row, limits::maxLanes> m_allowedRows;
    int m_allowedCount = 0;
    std::optional<Spot> m_last;
};

} // namespace

void addScatter(const RunPlan& plan, const PlacedChunk& placed, const Terrain& terrain,
                std::size_t firstOfChunk, std::vector<WorldObject>& objects) {
    const ChunkSpawns spawns{firstOfChunk, objects.size()};
    for (int index = 0; const ScatterRule& rule : plan.recipe(placed.source->stage).scatter) {
        Scatterer(plan, rule, placed, terrain, spawns, objects)
            .run(Dice(placed.spawnSeed).with(Purpose::Scatter).with(index++));
    }
}

} // namespace lanesmith

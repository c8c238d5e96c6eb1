#include "core/format/spawn_json.h"

#include "core/format/record.h"
#include "core/world/objects.h"

namespace lanesmith {
namespace {

using namespace codec;

constexpr Range variantLimits{0, variantCount - 1};
constexpr Number<> propSize{{1, limits::maxWidth}};
constexpr Number<> spawnWeight{{0, limits::maxWeight}};

/// Any name, but the two that a run understands are keywords, however they are typed.
struct ItemName : Text {
    [[nodiscard]] static std::string read(const ValueReader& value) {
        for (const std::string_view known : {coinItem, checkpointItem}) {
            if (value.isKeyword(known)) {
                return std::string(known);
            }
        }
        return value.text();
    }
};

void itemKeys(Keys<Item>& key) {
    key.required("item", &Item::name, ItemName());
    key("weight", &Item::weight, spawnWeight);
    key("value", &Item::value, Number<>{{0, limits::maxItemValue}});
    key("variant", &Item::variant, Number<>{variantLimits});
}

void tableKeys(Keys<ItemTable>& key) {
    key.required("id", &ItemTable::id, Text());
    key.required("items", &ItemTable::items, List{"item", limits::maxListed, Record{itemKeys}});
}

void propKeys(Keys<Prop>& key) {
    key.required("prop", &Prop::name, Text());
    key("size", &Prop::size, propSize);
    key("variant", &Prop::variant, Number<>{variantLimits});
}

void combinationKeys(Keys<PropCombination>& key) {
    key("name", &PropCombination::name, Text());
    key("weight", &PropCombination::weight, spawnWeight);
    key.required("props", &PropCombination::props, List{"prop", limits::maxWidth, Record{propKeys}});
}

void libraryKeys(Keys<ProjectSettings> key) {
    key("item_tables", &ProjectSettings::itemTables,
        List{"item table", limits::maxListed, Record{tableKeys}});
    for (const ItemTable& table : key.record().itemTables) {
        key.expect(key.record().findTable(table.id) == &table,
                   "two item tables have the id " + inQuotes(table.id));
    }
    key("prop_combinations", &ProjectSettings::propCombinations,
        List{"prop combination", limits::maxListed, Record{combinationKeys}});
}

struct ColumnOf : Number<> {
    int width;

    [[nodiscard]] int read(const ValueReader& value) const { return value.column(width); }
};

void pointKeys(Keys<SpawnPoint>& key, LaneKind kind, int width) {
    if (kind == LaneKind::River) {
        key.required("log_tile", &SpawnPoint::tile, Number<>{{0, limits::maxLogTiles - 1}});
    } else {
        key.required("column", &SpawnPoint::tile, ColumnOf{{}, width});
    }
    key.required("table", &SpawnPoint::table, Text());
    key("chance", &SpawnPoint::chance, Wide{{0, wholeFraction}, Unit::Fraction});
}

void slotKeys(Keys<PropSlot>& key) {
    key.required("column", &PropSlot::column, Number<>{limits::columnsAround});
    key("prop", &PropSlot::prop, Text(), 2);
    if (key.record().isNamed()) {
        key("size", &PropSlot::size, propSize);
    } else {
        key.required("size", &PropSlot::size, propSize);
    }
    key("variant", &PropSlot::variant, Number<>{variantLimits}, 2);
}

void laneKeys(Keys<Lane> key, int width = limits::maxWidth) {
    const LaneKind kind = key.record().kind();
    const auto describe = [=](Keys<SpawnPoint>& point) { pointKeys(point, kind, width); };
    key("spawns", &Lane::spawns,
        List{"spawn", limits::maxOnLane, Record<SpawnPoint, decltype(describe)>{describe}, 0});
    key("props", &Lane::props, List{"prop slot", limits::maxOnLane, Record{slotKeys}, 0},
        kind == LaneKind::Grass ? 1 : 2);
}

template <typename T>
void subjectKeys(Keys<T>& key) {
    key("scenery", &T::scenery, Text());
    key("table", &T::table, Text());
    key.expect(key.record().scenery.empty() || key.record().table.empty(),
               R"("scenery" and "table" are both given, and only one may be)");
}

constexpr Range scatterReach{0, 64'000};

void companionKeys(Keys<Companion>& key) {
    subjectKeys(key);
    key.required("one_in", &Companion::oneIn, Number<>{{1, limits::maxWeight}});
    key("distance", &Companion::distance, Wide{scatterReach, Unit::Tiles});
}

void scatterKeys(Keys<ScatterRule>& key) {
    constexpr Range around{limits::columnsAround.min * 1000, limits::columnsAround.max * 1000};
    subjectKeys(key);
    key("placement", &ScatterRule::placement, Keyword<Placement>{placementNames});
    key("count", &ScatterRule::count, NumberOrRange{{0, limits::maxScatterCount}});
    key("across", &ScatterRule::across, NumberOrRange{around, Unit::Tiles});
    key("on", &ScatterRule::on, List{"kind", allLaneKinds.size(), Kind()});
    key("angle", &ScatterRule::angle, NumberOrRange{{-360, 360}});
    key("distance", &ScatterRule::distance, NumberOrRange{scatterReach, Unit::Tiles});
    key("variant", &ScatterRule::variant, NumberOrRange{variantLimits});
    key("size", &ScatterRule::size, NumberOrRange{{1, 16 * wholeFraction}, Unit::Fraction});
    key("clearance", &ScatterRule::clearance, Wide{scatterReach, Unit::Tiles});
    key("attempts", &ScatterRule::attempts, Number<>{{1, limits::maxScatterAttempts}});
    key("from_start", &ScatterRule::fromStart, Flag());
    key("companion", &ScatterRule::companion, Record{companionKeys});
}

} // namespace

void readLaneSpawns(ObjectReader& object, Lane& lane, int width) {
    laneKeys({object, lane}, width);
}

void addLaneSpawns(Json& json, const Lane& lane) {
    laneKeys({lane, json});
}

void readSpawnLibrary(ObjectReader& object, ProjectSettings& settings) {
    libraryKeys({object, settings});
}

void addSpawnLibrary(Json& json, const ProjectSettings& settings) {
    libraryKeys({settings, json});
}

ScatterRule readScatterRule(const ValueReader& value) {
    return Record{scatterKeys}.read(value);
}

Json scatterRuleJson(const ScatterRule& rule) {
    return Record{scatterKeys}.write(rule);
}

} // namespace lanesmith

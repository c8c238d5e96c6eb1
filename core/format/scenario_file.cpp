#include "core/format/scenario_file.h"

#include "core/format/lane_json.h"
#include "core/format/level_json.h"
#include "core/format/record.h"
#include "core/format/rules_json.h"
#include "core/format/spawn_json.h"
#include "core/format/versions.h"

namespace lanesmith {
namespace {

using namespace codec;

struct FieldName {
    [[nodiscard]] static Field read(const ValueReader& value) {
        std::array<std::string_view, settableFieldCount> keys;
        for (std::size_t index = 0; index < keys.size(); ++index) {
            keys[index] = generalSpec(static_cast<Field>(index)).key;
        }
        const Field field = Keyword<Field>{keys}.read(value);
        value.needFormat(formatOf(field));
        return field;
    }
    [[nodiscard]] static Json write(Field field) { return generalSpec(field).key; }
};

/// A setting within the field's limits. `extras` are the unknown keys of its range.
struct AssignedValue {
    const FieldSpec& spec;
    Extras extras;

    [[nodiscard]] Setting read(const ValueReader& value) {
        if (spec.unit == Unit::Direction || value.isText()) {
            return readSetting(value, spec, extras);
        }
        const Spread spread = NumberOrRange{spec.limits, spec.unit}.read(value);
        extras = spread.extras;
        return value.isObject() ? Setting::ranged(spread.min, spread.max) : Setting::fixed(spread.min);
    }

    [[nodiscard]] Json write(const Setting& setting) const {
        Json json = settingJson(setting, spec);
        if (json.is_object()) {
            addExtras(json, extras);
        }
        return json;
    }
};

void assignmentKeys(Keys<Assignment>& key) {
    key.required("field", &Assignment::field, FieldName());
    key("pattern", &Assignment::pattern, Keyword<Pattern>{patternNames});

    const FieldSpec& spec = generalSpec(key.record().field);
    AssignedValue value{spec, key.record().valueExtras};
    key("value", &Assignment::value, value);
    key.fill(&Assignment::valueExtras, value.extras);

    key("in_intervals", &Assignment::inIntervals, Flag());
    key("by", &Assignment::by,
        key.record().inIntervals
            ? Wide{{-limits::maxIntervalsApart, limits::maxIntervalsApart}, Unit::Intervals}
            : Wide{{-spec.limits.max, spec.limits.max},
                   spec.unit == Unit::Direction ? Unit::Count : spec.unit});
    key("to", &Assignment::to, Text());
}

void laneRuleKeys(Keys<LaneRule>& key) {
    key("name", &LaneRule::name, Text());
    key("kind", &LaneRule::kind, Kind());
    key("type", &LaneRule::type, Name(), 2);
    key("thing", &LaneRule::thing, Name(), 2);
    key("among", &LaneRule::among, Text());
    key("positions", &LaneRule::positions, NumberOrRange{{1, limits::maxLanes}});
    key("pick", &LaneRule::pick, Keyword<Pick>{pickNames});
    key("count", &LaneRule::count, Number<>{{1, limits::maxLanes}});
    key("optional", &LaneRule::optional, Flag());
    key("make_police", &LaneRule::makePolice, Flag());
    key("set", &LaneRule::assignments, List{"set", limits::maxRules, Record{assignmentKeys}});
    key.fill(&LaneRule::wantsWholeTiles, key.format() == 1 && mayCutLogs(key.record()));
}

void poolKeys(Keys<PoolEntry>& key) {
    key("tag", &PoolEntry::tag, Text());
    key("chunk", &PoolEntry::chunk, Text());
    key.expect(key.record().tag.empty() || key.record().chunk.empty(),
               R"("tag" and "chunk" are both given, and only one may be)");
    key("weight", &PoolEntry::weight, Number<>{{0, limits::maxWeight}});
}

void curveKeys(Keys<CurveKey>& key) {
    key.required("row", &CurveKey::row, Wide{{0, limits::maxCurveRow}});
    key.required("difficulty", &CurveKey::difficulty,
                 Number<>{{-limits::maxDifficulty, limits::maxDifficulty}});
}

struct FairWord {
    static constexpr std::string_view proven = "proven";

    [[nodiscard]] static FairMode read(const ValueReader& value) {
        if (!value.isText() || value.text() == "true" || value.text() == "false") {
            return value.boolean() ? FairMode::Sampled : FairMode::Off;
        }
        if (value.text() != proven) {
            value.refuse(R"(true, false or "proven")");
        }
        value.needFormat(2);
        return FairMode::Proven;
    }
    [[nodiscard]] static Json write(FairMode mode) {
        return mode == FairMode::Proven ? Json(proven) : Json(mode == FairMode::Sampled);
    }
};

struct ScatterCodec {
    static constexpr auto read = readScatterRule;
    static constexpr auto write = scatterRuleJson;
};

template <typename Owner>
void drawKeys(Keys<Owner>& key) {
    key("pool", &Owner::pool, List{"pool entry", limits::maxListed, Record{poolKeys}});
    key("curve", &Owner::curve, List{"curve key", limits::maxListed, Record{curveKeys}});
    key.expect(std::ranges::is_sorted(key.record().curve, {}, &CurveKey::row),
               "the keys of the curve must be in order of their rows");
}

template <typename Owner>
void dressingKeys(Keys<Owner>& key) {
    key("rules", &Owner::rules, List{"rule", limits::maxRules, Record{laneRuleKeys}});
    key("scatter", &Owner::scatter, List{"scatter rule", limits::maxScatterRules, ScatterCodec()});
}

void stageKeys(Keys<ScenarioStage>& key) {
    key("name", &ScenarioStage::name, Text());
    key.stated("rows", &ScenarioStage::rows, Wide{{1, limits::maxCurveRow}});
    key("theme", &ScenarioStage::theme, Text());
    key("transition", &ScenarioStage::transition, Text());
    drawKeys(key);
    dressingKeys(key);
    key("props", &ScenarioStage::props, List{"prop combination", limits::maxListed, Text()});
}

void scenarioKeys(Keys<Scenario>& key) {
    key("name", &Scenario::name, Text());
    key("type", &Scenario::type, Text());
    key("variation", &Scenario::variation, Text());
    key("theme", &Scenario::theme, Text(), 2);
    key("safe_rows", &Scenario::safeRows, Number<>{{1, limits::maxLanes}});
    key("active_chunks", &Scenario::activeChunks, Number<>{{1, limits::maxActiveChunks}});
    key("fair", &Scenario::fair, FairWord());
    key("min_window_ms", &Scenario::minWindowMs, Wide{{0, 1000}, Unit::Milliseconds});
    key("fair_rolls", &Scenario::fairRolls, Number<>{{1, limits::maxFairRolls}});
    key("fair_entries", &Scenario::fairEntries, Number<>{{1, limits::maxFairEntries}});
    key("sequence", &Scenario::sequence, List{"sequence entry", limits::maxListed, Text()});
    drawKeys(key);
    key("variance", &Scenario::variance, Number<>{{0, limits::maxDifficulty}});
    dressingKeys(key);
    key("stages", &Scenario::stages, List{"stage", limits::maxStages, Record{stageKeys}}, 2);
    key("loop_stages", &Scenario::loopStages, Flag(), 2);
    key("scroll_line", &Scenario::scrollLine, Flag(), 2);
    key("overrides", &Scenario::overrides, StatedRules(), 2);
    key("level", &Scenario::level, LevelCodec(), 2);
}

} // namespace

Parsed<Scenario> readScenario(std::string_view text, const std::string& file) {
    return readDocument(text, file, readScenarioObject);
}

std::string writeScenario(const Scenario& scenario) {
    return layOut(scenarioJson(scenario));
}

Scenario readScenarioObject(ObjectReader& object) {
    return Record{scenarioKeys}.readObject(object);
}

Json scenarioJson(const Scenario& scenario) {
    return Record{scenarioKeys}.write(withOldKeysSetAside(scenario), {{"format", formatOf(scenario)}});
}

} // namespace lanesmith

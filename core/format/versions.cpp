#include "core/format/versions.h"

#include "core/world/faults.h"

namespace lanesmith {
namespace {

bool isFraction(Range thousandths) {
    return thousandths.min % 1000 != 0 || thousandths.max % 1000 != 0;
}

bool isNewPart(const Part& part) {
    const auto isRange = [&](Field field) { return part.settings[field].mode == Setting::Mode::Ranged; };
    return part.pulses || !part.thing.empty() || part.settings[Field::RolledCount] != Setting() ||
           (cutsLogs(part) && !part.wantsWholeTiles) ||
           (part.preset->motion == Motion::OfPattern && (isRange(Field::Phase) || isRange(Field::Length)));
}

bool hasNewProps(const Lane& lane) {
    return std::ranges::any_of(lane.props, [&](const PropSlot& slot) {
        return slot.isNamed() || slot.variant != 0 || lane.kind() != LaneKind::Grass;
    });
}

bool isNewLane(const Lane& lane) {
    return formatOf(lane.kind()) > 1 || isNewPart(lane) || std::ranges::any_of(lane.objects, isNewPart) ||
           !lane.layers.empty() || !lane.type.empty() || !lane.among.empty() || lane.lightStaysOn ||
           hasNewProps(lane) || laysLogsEndToEnd(lane);
}

bool isNewRule(const LaneRule& rule) {
    return !rule.type.empty() || !rule.thing.empty() || (rule.kind && formatOf(*rule.kind) > 1) ||
           (mayCutLogs(rule) && !rule.wantsWholeTiles) ||
           std::ranges::any_of(
               rule.assignments, [](Field field) { return formatOf(field) > 1; }, &Assignment::field);
}

bool isNewScatter(const ScatterRule& rule) {
    return std::ranges::any_of(rule.on, [](LaneKind kind) { return formatOf(kind) > 1; });
}

void setAside(Extras& extras, std::initializer_list<std::string_view> keys) {
    for (Extra& extra : extras) {
        if (std::ranges::count(keys, extra.key) > 0) {
            while (std::ranges::count(extras, setAsidePrefix.data() + extra.key, &Extra::key) > 0) {
                extra.key += '_';
            }
            extra.key.insert(0, setAsidePrefix);
        }
    }
}

void setAsideOn(Lane& lane) {
    // Until its type is known, all of a lane's keys are kept just as they are.
    if (!lane.type.empty() && lane.inherited.empty()) {
        return;
    }
    setAside(lane.extras, {"type", "thing", "layers", "props"});
    if (lane.preset->mayPulse()) {
        setAside(lane.extras, {"pulse"});
    }
    if (lane.preset->stands()) {
        setAside(lane.extras, {"rolled_count", "rolled_among"});
    }
    if (findField(lane, Field::WarnOn) != nullptr) {
        setAside(lane.extras, {"light_stays_on"});
    }
    for (Part& object : lane.objects) {
        setAside(object.extras, {"thing", "pulse"});
    }
    for (PropSlot& slot : lane.props) {
        setAside(slot.extras, {"prop", "variant"});
    }
}

} // namespace

bool cutsLogs(const Fields& fields) {
    return fields.preset->role == Role::Bears && isFraction(fields.settings[Field::Length].range);
}

bool mayCutLogs(const LaneRule& rule) {
    return rule.kind.value_or(LaneKind::River) == LaneKind::River &&
           std::ranges::any_of(rule.assignments, [](const Assignment& assignment) {
               return assignment.field == Field::Length &&
                      (isFraction(assignment.value.range) || assignment.by % 1000 != 0);
           });
}

int formatOf(const Chunk& chunk) {
    return std::ranges::any_of(chunk.lanes, isNewLane) ? 2 : 1;
}

int formatOf(const Scenario& scenario) {
    const bool hasOwnGame = scenario.overrides != RuleOverrides() || !scenario.scrollLine || scenario.level;
    return scenario.isProven() || !scenario.theme.empty() || !scenario.stages.empty() ||
                   scenario.loopStages || hasOwnGame || std::ranges::any_of(scenario.rules, isNewRule) ||
                   std::ranges::any_of(scenario.scatter, isNewScatter)
               ? 2
               : 1;
}

int formatOf(const ProjectSettings& settings) {
    return settings.rules.startColumn || !settings.rules.sideHops || !settings.catalogue.empty() ||
                   !settings.theme.empty() || !settings.declarations.empty()
               ? 2
               : 1;
}

int formatOf(const Project& project) {
    int format = formatOf(project.settings);
    for (const auto& [id, chunk] : project.chunks) {
        format = std::max(format, formatOf(chunk));
    }
    for (const auto& [id, scenario] : project.scenarios) {
        format = std::max(format, formatOf(scenario));
    }
    return format;
}

Chunk withOldKeysSetAside(Chunk chunk) {
    if (formatOf(chunk) > 1) {
        std::ranges::for_each(chunk.lanes, setAsideOn);
    }
    return chunk;
}

Scenario withOldKeysSetAside(Scenario scenario) {
    if (formatOf(scenario) > 1) {
        setAside(scenario.extras, {"theme", "stages", "loop_stages", "scroll_line", "overrides", "level"});
        for (LaneRule& rule : scenario.rules) {
            setAside(rule.extras, {"type", "thing"});
        }
    }
    return scenario;
}

ProjectSettings withOldKeysSetAside(ProjectSettings settings) {
    if (formatOf(settings) > 1) {
        setAside(settings.extras, {"things", "lane_types", "theme", "declared_properties"});
        setAside(settings.ruleExtras, {"start_column", "side_hops"});
    }
    return settings;
}

} // namespace lanesmith

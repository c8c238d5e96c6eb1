#include "app/cli/input.h"
#include "app/cli/lane_text.h"
#include "core/run/lane_rules.h"
#include "core/world/terrain.h"
#include "core/world/trace.h"

#include <iostream>
#include <utility>

namespace lanesmith::cli {
namespace {

/// The ticks at which one sort of thing happens.
struct TraceList {
    std::string_view key;
    std::string_view label;
    std::function<std::vector<Tick>(TickSpan)> ticksIn;
};

void addSwitches(std::vector<TraceList>& lists, const Pulse& pulse, TraceList on, TraceList off) {
    on.ticksIn = [pulse](TickSpan ticks) { return onsetsOf(pulse, ticks); };
    off.ticksIn = [pulse](TickSpan ticks) { return onsetsOf(pulse.opposite(), ticks); };
    lists.insert(lists.end(), {on, off});
}

std::vector<TraceList> listsOf(const RolledLane& lane, int index) {
    const RolledLayer& layer = lane.layer(index);
    std::vector<TraceList> lists{
        {"emits", "emits", [&layer](TickSpan ticks) { return emissionsOf(layer, ticks); }}};
    if (layer.look == ObjectKind::Train) {
        addSwitches(lists, lane.light, {"light_on", "light on"}, {"light_off", "light off"});
    }
    if (!layer.pulse.isSteady()) {
        addSwitches(lists, layer.pulse, {"pulse_on", "pulse on"}, {"pulse_off", "pulse off"});
    }
    return lists;
}

/// Works in slices, so that memory stays flat however many ticks are asked for.
void printTicks(const TraceList& list, Tick last) {
    constexpr Tick slice{1'000'000};
    std::string_view separator;
    for (Tick first = oneTick; first <= last && std::cout; first += slice) {
        const std::vector<Tick> ticks = list.ticksIn({first, std::min(first + slice, last + oneTick)});
        for (const Tick tick : ticks) {
            std::cout << std::exchange(separator, ", ") << tick.count();
        }
        // No period is as long as four slices, so what has not happened by then never does.
        if (separator.empty() && first > slice * 4) {
            break;
        }
    }
}

void printListsJson(const RolledLane& lane, int layer, Tick last) {
    for (const TraceList& list : listsOf(lane, layer)) {
        std::cout << ", \"" << list.key << "\": [";
        printTicks(list, last);
        std::cout << ']';
    }
}

void printTraceJson(const Terrain& terrain, Tick last) {
    std::cout << R"({"lanes": [)";
    for (Row row = 0; row < terrain.rows().end; ++row) {
        const RolledLane& lane = terrain[row];
        std::cout << (row == 0 ? "" : ",") << "\n  " << R"({"kind": ")" << nameOf(lane.kind) << '"';
        printListsJson(lane, 0, last);
        for (int layer = 1; layer < lane.layerCount(); ++layer) {
            std::cout << (layer == 1 ? R"(, "layers": [)" : ", ") << R"({"does": ")"
                      << roleNames[static_cast<std::size_t>(lane.layer(layer).role)] << '"';
            printListsJson(lane, layer, last);
            std::cout << (layer + 1 == lane.layerCount() ? "}]" : "}");
        }
        std::cout << '}';
    }
    std::cout << "\n]}\n";
}

void printTraceText(const RuledLanes& lanes, const Terrain& terrain, Seed seed, Tick last) {
    for (int index = 0; index < terrain.rows().end; ++index) {
        const RolledLane& lane = terrain[index];
        std::cout << "lane " << index << ": " << laneText(frozen(lanes.lane(index), terrain.width(), seed))
                  << '\n';
        for (int layer = 0; layer < lane.layerCount(); ++layer) {
            for (const TraceList& list : listsOf(lane, layer)) {
                if (list.key != "emits" || lane.layer(layer).emissionCount > 0) {
                    std::cout << "  " << (layer > 0 ? "layer " + std::to_string(layer - 1) + ' ' : "")
                              << list.label << ": ";
                    printTicks(list, last);
                    std::cout << '\n';
                }
            }
        }
    }
}

Exit trace(const Arguments& arguments, const LoadedChunk& loaded) {
    RuledLanes lanes;
    applyRules(loaded.scenario.rules, loaded.chunk, arguments.seed, lanes);
    Terrain terrain(loaded.chunk.width(), 0, loaded.scenario.loops());
    lanes.rollOnto(terrain, arguments.seed);
    if (arguments.json) {
        printTraceJson(terrain, arguments.ticks);
    } else {
        printTraceText(lanes, terrain, arguments.seed, arguments.ticks);
    }
    return Exit::Fine;
}

const Registration traceCommand({
    .name = "trace",
    .summary = "List when each lane emits, and switches its light or its pulses, in ticks 1 to N",
    .targetName = "CHUNK",
    .targetHelp = "A *.chunk.json file",
    .targetKinds = {"chunk"},
    .required = {Option::Ticks},
    .optional = {Option::Seed, Option::Scenario, Option::Json},
    .run = [](const Arguments& arguments) { return withChunk(arguments, trace); },
});

} // namespace
} // namespace lanesmith::cli

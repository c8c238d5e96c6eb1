#include "app/cli/input.h"
#include "core/world/terrain.h"
#include "core/world/trace.h"

#include <iostream>
#include <utility>

namespace lanesmith::cli {
namespace {

struct TraceList {
    std::string_view key;
    std::string_view label;
    std::vector<Tick> LaneTrace::* ticks;
};

constexpr std::array traceLists{TraceList{"emits", "emits", &LaneTrace::emits},
                                TraceList{"light_on", "light on", &LaneTrace::lightOn},
                                TraceList{"light_off", "light off", &LaneTrace::lightOff}};

/// Works in slices, so that memory stays flat however many ticks are asked for.
void printTicks(const RolledLane& lane, const TraceList& list, Tick last) {
    constexpr Tick slice{1'000'000};
    std::string_view separator;
    for (Tick first = oneTick; first <= last && isMoving(lane.kind) && std::cout; first += slice) {
        const LaneTrace trace = traceLane(lane, {first, std::min(first + slice, last + oneTick)});
        for (const Tick tick : trace.*list.ticks) {
            std::cout << std::exchange(separator, ", ") << tick.count();
        }
    }
}

std::span<const TraceList> listsOf(const RolledLane& lane) {
    return std::span(traceLists).first(lane.kind == LaneKind::Rail ? traceLists.size() : 1);
}

void printTraceJson(const Terrain& terrain, Tick last) {
    std::cout << R"({"lanes": [)";
    for (Row row = 0; row < terrain.rows().end; ++row) {
        std::cout << (row == 0 ? "" : ",") << "\n  " << R"({"kind": ")" << nameOf(terrain[row].kind) << '"';
        for (const TraceList& list : listsOf(terrain[row])) {
            std::cout << ", \"" << list.key << "\": [";
            printTicks(terrain[row], list, last);
            std::cout << ']';
        }
        std::cout << '}';
    }
    std::cout << "\n]}\n";
}

void printTraceText(const Terrain& terrain, Tick last) {
    for (Row row = 0; row < terrain.rows().end; ++row) {
        const RolledLane& lane = terrain[row];
        std::cout << "lane " << row << ": " << nameOf(lane.kind);
        for (const FieldSpec& spec : fieldsOf(lane.kind)) {
            std::cout << ", " << spec.key << ' ' << valueText(spec.unit, lane.values[spec.field]);
            if (spec.field == Field::Speed && lane.fastest != lane.slowest) {
                std::cout << " to " << valueText(spec.unit, lane.fastest.count());
            }
        }
        std::cout << '\n';
        for (const TraceList& list : isMoving(lane.kind) ? listsOf(lane) : std::span<const TraceList>()) {
            std::cout << "  " << list.label << ": ";
            printTicks(lane, list, last);
            std::cout << '\n';
        }
    }
}

Exit trace(const Arguments& arguments, const Chunk& chunk, const Rules& /*rules*/) {
    (arguments.json ? printTraceJson : printTraceText)(rollChunk(chunk, arguments.seed), arguments.ticks);
    return Exit::Fine;
}

const Registration traceCommand({
    .name = "trace",
    .summary = "List when each lane emits and switches its light, in ticks 1 to N",
    .targetName = "CHUNK",
    .targetHelp = "A *.chunk.json file",
    .targetKinds = {"chunk"},
    .required = {Option::Ticks},
    .optional = {Option::Seed, Option::Json},
    .run = [](const Arguments& arguments) { return withChunk(arguments, trace); },
});

} // namespace
} // namespace lanesmith::cli

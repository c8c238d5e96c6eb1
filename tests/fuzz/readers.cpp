// A libFuzzer target for the reader that LANESMITH_READER names. Beyond not crashing, whatever is read must
// be playable and must be written such that it reads back the same, and every refusal must give a cause.

#include "app/art/gltf_file.h"
#include "app/art/lighten.h"
#include "app/art/model_limits.h"
#include "app/art/vox_file.h"
#include "core/api/lanesmith.hpp"
#include "core/format/chunk_file.h"
#include "core/format/ghost_file.h"
#include "core/format/pack_file.h"
#include "core/format/playtest_file.h"
#include "core/format/project_file.h"
#include "core/format/scenario_file.h"
#include "core/format/snippets.h"
#include "core/format/theme_file.h"
#include "core/run/replay.h"
#include "core/run/run.h"
#include "core/run/verify.h"

#include <cstdlib>

namespace lanesmith {
namespace {

void insist(bool condition) {
    if (!condition) {
        std::abort();
    }
}

template <typename T>
std::optional<T> readAndRewrite(std::string_view text,
                                Parsed<T> (*read)(std::string_view, const std::string&),
                                std::string (*write)(const T&)) {
    Parsed<T> parsed = read(text, "f");
    if (parsed.value) {
        const std::string written = write(*parsed.value);
        const Parsed<T> again = read(written, "f");
        insist(again.value && write(*again.value) == written);
    } else {
        insist(worstOf(parsed.diagnostics) >= Severity::Error && !parsed.diagnostics.back().cause.empty());
    }
    return std::move(parsed.value);
}

void playBriefly(const SharedPlan& plan, const std::optional<Start>& start = {}) {
    Run run(plan, 1, start);
    for (int tick = 0; tick < 130; ++tick) {
        run.step(Hop::Up);
    }
    std::vector<WorldObject> objects;
    run.collect(run.view().rows(), run.view().across, run.player().tick, objects);
}

/// With the definitions that typed.chunk.json follows.
Parsed<Chunk> readTypedChunk(std::string_view text, const std::string& file) {
    static const Catalogue catalogue = readProjectSettings(R"({"format": 2,
        "things": [{"id": "trap", "layer": {"does": "kills", "columns": [1], "pulse": {"on": 300}}}],
        "lane_types": [{"id": "ferry", "lane": {"kind": "river", "cycle": 2, "length": 3.5,
            "layers": [{"does": "kills", "rides": true, "pulse": {"on": 250}}, {"type": "trap"}]}}]})",
                                                           "f")
                                           .value.value()
                                           .catalogue;
    return readChunk(text, file, catalogue);
}

void fuzzChunk(std::string_view text) {
    if (const auto chunk = readAndRewrite(text, readTypedChunk, writeChunk);
        chunk && errorsIn(*chunk, {}, "f").empty()) {
        playBriefly(planChunkAlone({}, *chunk));
    }
}

void fuzzPack(std::string_view text) {
    if (!readAndRewrite<Project>(text, readPack, writePack)) {
        return;
    }
    const ls::Pack pack(text);
    std::vector<ls_object> objects;
    for (int index = 0; index < pack.info().scenario_count; ++index) {
        try {
            ls::Run run(pack, pack.scenario(index).id, 1);
            run.hop(LS_UP);
            run.advance(50);
            run.collect(objects);
            for (const ls_object& object : objects) {
                const std::optional<ls_pulse> pulse = run.pulse(object);
                insist(!pulse || (pulse->ticks_since >= 0 && pulse->ticks_left >= 1));
            }
        } catch (const ls::Error& error) {
            insist(error.status != LS_FAILED);
        }
    }
}

void fuzzReplay(std::string_view text) {
    if (const auto replay = readAndRewrite(text, readReplay, writeReplay)) {
        playBriefly(planOf(*replay), replay->attempt.start);
    }
}

void fuzzSavedRun(std::string_view text) {
    static const Project pack =
        loadPack(LANESMITH_SOURCE_DIR "/tests/fixtures/format-1/game.pack.json").value.value();
    if (const auto saved = readAndRewrite(text, readSavedRun, writeSavedRun)) {
        std::ignore = verify(*saved, pack, {InterventionKinds().set(), Tick(30'000)});
    }
}

void fuzzPlaytest(std::string_view text) {
    // A replay has a reader of its own, and its run no id to write.
    if (readReplay(text, "f").value) {
        return;
    }
    for (const auto& [pack, runs] :
         readAndRewrite(text, readPlaytest, writePlaytest).value_or(PlaytestFile()).exports) {
        for (const TesterRun& run : runs) {
            playBriefly(planOf(run, pack), run.attempt.start);
        }
    }
}

void fuzzSnippets(std::string_view text) {
    if (const auto lanes = readLanes(text, "f"); lanes.value) {
        insist(readLanes(writeLanes(*lanes.value, defaultWidth), "f").value.has_value());
    }
    if (const auto extras = withProperties({}, text); extras.value) {
        insist(withProperties({}, propertiesText(*extras.value)).value.has_value());
    }
}

Mesh readLoneGltf(std::string_view bytes) {
    return readGltf(bytes, [](const std::string&) -> std::string { throw ModelError("needs another file"); });
}

template <Mesh (*read)(std::string_view)>
void fuzzModel(std::string_view bytes) try {
    const Mesh mesh = read(bytes);
    expectDrawable(mesh);
    const Mesh light = lightened(mesh);
    insist(light.triangleCount() == mesh.triangleCount() && light.triangleCount() <= limits::maxTriangles);
    for (const Surface& surface : light.surfaces) {
        insist(!surface.indices.empty() && std::ranges::max(surface.indices) < surface.vertices.size());
    }
} catch (const ModelError& error) {
    insist(*error.what() != '\0');
}

const std::map<std::string_view, void (*)(std::string_view)> readers{
    {"chunk", fuzzChunk},
    {"project",
     [](std::string_view text) { readAndRewrite(text, readProjectSettings, writeProjectSettings); }},
    {"scenario", [](std::string_view text) { readAndRewrite(text, readScenario, writeScenario); }},
    {"theme", [](std::string_view text) { readAndRewrite(text, readTheme, writeTheme); }},
    {"pack", fuzzPack},
    {"replay", fuzzReplay},
    {"save", fuzzSavedRun},
    {"playtest", fuzzPlaytest},
    {"ghost", [](std::string_view text) { readAndRewrite(text, readGhost, writeGhost); }},
    {"snippets", fuzzSnippets},
    {"vox", fuzzModel<readVox>},
    {"gltf", fuzzModel<readLoneGltf>},
};

} // namespace
} // namespace lanesmith

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const char* const name = std::getenv("LANESMITH_READER");
    static const auto read = lanesmith::readers.at(name != nullptr ? name : "chunk");
    read({reinterpret_cast<const char*>(bytes), size});
    return 0;
}

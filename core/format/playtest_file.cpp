#include "core/format/playtest_file.h"

#include "core/format/pack_file.h"
#include "core/format/replay_json.h"
#include "core/format/text_file.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

constexpr std::array<std::string_view, 2> playtestTypes{"lanesmith-playtest", "lanesmith-replay"};

std::string readLabel(const ValueReader& value, std::size_t mostBytes = limits::maxLabelBytes) {
    std::string text = value.text();
    if (text.size() > mostBytes) {
        value.refuse("at most " + std::to_string(mostBytes) + " bytes", Severity::Error);
    }
    return text;
}

TesterRun readTesterRun(const ValueReader& value, const Project& pack) {
    ObjectReader object = value.object();
    TesterRun run{readRunOn(object.required("run"), pack)};
    const ValueReader key = object.required("id");
    run.key = readLabel(key);
    if (run.key.empty()) {
        key.refuse("a text that no other run has");
    }
    run.tester = readLabel(object.required("tester"));
    if (const auto note = object.optional("note")) {
        run.note = readLabel(*note, limits::maxNoteBytes);
    }
    if (const auto rating = object.optional("rating")) {
        run.rating = static_cast<int>(rating->number(Unit::Count, limits::ratings));
    }
    if (const auto played = object.optional("played")) {
        run.played = readLabel(*played);
    }
    std::ignore = object.rest();
    return run;
}

PlaytestFile readPlaytestObject(ObjectReader& object) {
    PlaytestFile playtest{.isReplay = object.required("type").keyword(playtestTypes) > 0};
    if (playtest.isReplay) {
        Replay replay = readReplayObject(object);
        playtest.exports.push_back({std::move(replay.content), {{replay}}});
        return playtest;
    }
    Tick length;
    for (const ValueReader& item : object.required("exports").items("export", limits::maxExports, 1)) {
        ObjectReader entry = item.object();
        auto& [pack, runs] = playtest.exports.emplace_back();
        pack = readPlayablePack(entry.required("pack"));
        for (const ValueReader& run : entry.required("runs").items("run", limits::maxRunsOfExport, 1)) {
            length += runs.emplace_back(readTesterRun(run, pack)).attempt.elapsed();
        }
        std::ignore = entry.rest();
    }
    if (length > limits::maxPlaytestTicks) {
        object.refuse("the runs last " + std::to_string(length.count()) +
                      " ticks together, and the limit is " +
                      std::to_string(limits::maxPlaytestTicks.count()));
    }
    std::ignore = object.rest();
    return playtest;
}

Json testerRunJson(const TesterRun& run) {
    Json json{{"id", run.key}, {"tester", run.tester}};
    if (!run.note.empty()) {
        json["note"] = run.note;
    }
    if (run.rating > 0) {
        json["rating"] = run.rating;
    }
    if (!run.played.empty()) {
        json["played"] = run.played;
    }
    json["run"] = savedRunJson({{run.id, run.chunkAlone, run.attempt}, run.attempt.outcome.tick});
    return json;
}

} // namespace

bool isNamedAsPlaytest(const std::filesystem::path& path) {
    return extensionOf(path) == ".json" && extensionOf(path.stem()).starts_with(".playtest");
}

std::string writePlaytest(const PlaytestFile& playtest) {
    Json json{{"format", 2}, {"type", playtestTypes.front()}, {"exports", Json::array()}};
    for (const auto& [pack, runs] : playtest.exports) {
        Json list = Json::array();
        std::ranges::transform(runs, std::back_inserter(list), testerRunJson);
        json["exports"].push_back({{"pack", packJson(pack)}, {"runs", std::move(list)}});
    }
    return json.dump();
}

Parsed<PlaytestFile> readPlaytest(std::string_view text, const std::string& file) {
    return readDocument(text, file, readPlaytestObject, limits::playtest);
}

Parsed<PlaytestFile> loadPlaytest(const std::filesystem::path& path) {
    return loadWith(readPlaytest, path, limits::playtest);
}

std::string placeOfRun(const PlaytestFile& playtest, std::size_t exportIndex, std::size_t run) {
    return playtest.isReplay
               ? ""
               : "export " + std::to_string(exportIndex + 1) + ": run " + std::to_string(run + 1);
}

} // namespace lanesmith

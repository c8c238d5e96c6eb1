#include "core/format/replay_file.h"

#include "core/format/attempt_json.h"
#include "core/format/pack_file.h"
#include "core/format/replay_json.h"
#include "core/format/text_file.h"
#include "core/format/versions.h"
#include "core/world/faults.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

constexpr std::array<std::string_view, 1> replayType{"lanesmith-replay"};
constexpr std::array<std::string_view, 2> runTypes{replayType.front(), "lanesmith-save"};

int narrowestChunkOf(const Project& content) {
    int width = content.chunks.empty() ? defaultWidth : limits::maxWidth;
    for (const auto& [id, chunk] : content.chunks) {
        width = std::min(width, chunk.width());
    }
    return width;
}

/// Gives what names the scenario or the chunk, for the caller to refuse.
ValueReader readRecording(ObjectReader& object, int width, Recording& recording) {
    const std::optional<ValueReader> chunk = object.optional("chunk");
    ValueReader id = chunk ? *chunk : object.required("scenario");
    recording.id = id.text();
    recording.chunkAlone = chunk.has_value();
    recording.attempt = readAttempt(object, width);
    if (const auto note = object.optional("note")) {
        recording.note = note->text();
        if (recording.note.size() > limits::maxNoteBytes) {
            note->refuse("at most " + std::to_string(limits::maxNoteBytes) + " bytes", Severity::Error);
        }
    }
    return id;
}

void expectHeld(const Recording& recording, const Project& pack, const ValueReader& id) {
    if (!(recording.chunkAlone ? pack.chunks.contains(recording.id)
                               : pack.scenarios.contains(recording.id))) {
        id.refuse("one that the replay's pack holds");
    }
}

/// `pack` is null if it is not known yet.
SavedRun readSavedRunObject(ObjectReader& object, const Project* pack) {
    std::ignore = object.required("type").keyword(runTypes);
    std::ignore = object.optional("pack");
    SavedRun saved;
    if (pack != nullptr) {
        expectHeld(saved, *pack, readRecording(object, narrowestChunkOf(*pack), saved));
    } else {
        readRecording(object, limits::maxWidth, saved);
    }
    const Tick last = saved.attempt.outcome.tick;
    const std::optional<ValueReader> clock = object.optional("clock", 2);
    saved.clock = clock ? readTickWithin(*clock, last, Tick(limits::maxTick)) : last;
    if (const auto hop = object.optional("held_hop", 2)) {
        saved.heldHop = allHops[hop->keyword(hopNames)];
    }
    std::ignore = object.rest();
    return saved;
}

Json recordingJson(const Recording& recording, int format, std::string_view type) {
    Json json{{"format", format}, {"type", type}};
    if (!recording.note.empty()) {
        json["note"] = recording.note;
    }
    json[recording.chunkAlone ? "chunk" : "scenario"] = recording.id;
    addAttempt(recording.attempt, json);
    return json;
}

} // namespace

Project readPlayablePack(const ValueReader& value) {
    Project content = readPack(value);
    for (const auto& [id, chunk] : content.chunks) {
        if (const std::vector<Fault> faults = faultsOf(chunk); !faults.empty()) {
            throw ReadError(Severity::Error,
                            "pack: chunk " + inQuotes(id) + ": lane " + std::to_string(faults.front().lane),
                            faults.front().cause);
        }
    }
    return content;
}

Replay readReplayObject(ObjectReader& object) {
    std::ignore = object.required("type").keyword(replayType);
    Replay replay{{}, readPlayablePack(object.required("pack"))};
    expectHeld(replay, replay.content, readRecording(object, narrowestChunkOf(replay.content), replay));
    std::ignore = object.rest();
    return replay;
}

Recording readRunOn(const ValueReader& value, const Project& pack) {
    ObjectReader object = value.object();
    object.readFormat();
    return readSavedRunObject(object, &pack);
}

std::string writeReplay(const Replay& replay) {
    const int format = std::max(formatOf(replay.content), replay.attempt.interventions.empty() ? 1 : 2);
    Json json = recordingJson(replay, format, replayType.front());
    json["pack"] = packJson(replay.content);
    return layOut(json);
}

Parsed<Replay> readReplay(std::string_view text, const std::string& file) {
    return readDocument(text, file, readReplayObject, limits::replay);
}

Parsed<Replay> loadReplay(const std::filesystem::path& path) {
    return loadWith(readReplay, path, limits::replay);
}

Json savedRunJson(const SavedRun& saved) {
    Json json = recordingJson(saved, 2, runTypes.back());
    json["clock"] = saved.clock.count();
    if (saved.heldHop) {
        json["held_hop"] = nameOf(*saved.heldHop);
    }
    return json;
}

std::string writeSavedRun(const SavedRun& saved) {
    return layOut(savedRunJson(saved));
}

Parsed<SavedRun> readSavedRun(std::string_view text, const std::string& file) {
    const auto read = [](ObjectReader& object) { return readSavedRunObject(object, nullptr); };
    return readDocument(text, file, read, limits::replay);
}

Parsed<SavedRun> loadSavedRun(const std::filesystem::path& path) {
    return loadWith(readSavedRun, path, limits::replay);
}

} // namespace lanesmith

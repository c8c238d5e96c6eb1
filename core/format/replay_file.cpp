#include "core/format/replay_file.h"

#include "core/format/attempt_json.h"
#include "core/format/pack_file.h"
#include "core/format/text_file.h"
#include "core/format/versions.h"
#include "core/world/faults.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

constexpr std::array<std::string_view, 1> replayType{"lanesmith-replay"};
constexpr std::array<std::string_view, 3> scrollStateNames{"waiting", "moving", "removed"};

Json startJson(const Start& start) {
    Json json{{"tick", start.tick.count()},
              {"row", start.row},
              {"scroll", scrollStateNames[static_cast<std::size_t>(start.scroll)]}};
    if (start.column) {
        json["column"] = *start.column;
    }
    return json;
}

Start readStart(const ValueReader& value, int width) {
    ObjectReader object = value.object();
    Start start{
        .tick = readTickWithin(object.required("tick"), Tick(-limits::maxTick), Tick(limits::maxTick)),
        .row = object.required("row").number(Unit::Count, {-1, limits::maxStartRow}),
        .scroll = static_cast<ScrollLine::State>(object.required("scroll").keyword(scrollStateNames))};
    if (const auto column = object.optional("column")) {
        start.column = column->number(Unit::Count, {0, width - 1});
    }
    std::ignore = object.rest();
    return start;
}

Route readHops(const ValueReader& list, Tick first, Tick last) {
    Route hops;
    for (const ValueReader& item : list.items("hop", limits::maxReplayHops)) {
        const std::vector<ValueReader> pair = readTuple(item, 2, "a tick and a direction");
        try {
            hops.push_back({readTickWithin(pair[0], first, last), allHops[pair[1].keyword(hopNames)]});
        } catch (ReadError& error) {
            error.place = "hop " + std::to_string(hops.size());
            throw;
        }
        first = hops.back().tick + oneTick;
    }
    return hops;
}

/// The content is a pack like any other, whose lanes must also be fit to play.
Project readContent(const ValueReader& value) {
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

int narrowestChunkOf(const Project& content) {
    int width = content.chunks.empty() ? defaultWidth : limits::maxWidth;
    for (const auto& [id, chunk] : content.chunks) {
        width = std::min(width, chunk.width());
    }
    return width;
}

Attempt readAttempt(ObjectReader& object, int width) {
    Attempt attempt;
    const ValueReader seed = object.required("seed");
    if (const std::optional<Seed> number = seedFromText(seed.text())) {
        attempt.seed = *number;
    } else {
        seed.refuse("a whole number from 0 to 18446744073709551615");
    }
    if (const auto start = object.optional("start")) {
        attempt.start = readStart(*start, width);
    }
    if (const auto rewound = object.optional("rewound")) {
        attempt.rewound = rewound->boolean();
    }
    attempt.outcome = readOutcome(object.required("outcome"), attempt.firstTick());
    attempt.hops = readHops(object.required("hops"), attempt.firstTick(), attempt.outcome.tick);
    return attempt;
}

Replay readReplayObject(ObjectReader& object) {
    std::ignore = object.required("type").keyword(replayType);
    Replay replay{.content = readContent(object.required("pack"))};

    const std::optional<ValueReader> chunk = object.optional("chunk");
    const ValueReader id = chunk ? *chunk : object.required("scenario");
    replay.id = id.text();
    replay.chunkAlone = chunk.has_value();
    if (!(chunk ? replay.content.chunks.contains(replay.id) : replay.content.scenarios.contains(replay.id))) {
        id.refuse("one that the replay's pack holds");
    }

    replay.attempt = readAttempt(object, narrowestChunkOf(replay.content));
    if (const auto note = object.optional("note")) {
        replay.note = note->text();
        if (replay.note.size() > limits::maxNoteBytes) {
            note->refuse("at most " + std::to_string(limits::maxNoteBytes) + " bytes", Severity::Error);
        }
    }
    std::ignore = object.rest();
    return replay;
}

} // namespace

std::string writeReplay(const Replay& replay) {
    const Attempt& attempt = replay.attempt;
    Json json{{"format", formatOf(replay.content)}, {"type", replayType.front()}};
    if (!replay.note.empty()) {
        json["note"] = replay.note;
    }
    json[replay.chunkAlone ? "chunk" : "scenario"] = replay.id;
    json["seed"] = std::to_string(attempt.seed);
    if (attempt.start) {
        json["start"] = startJson(*attempt.start);
    }
    if (attempt.rewound) {
        json["rewound"] = true;
    }
    json["outcome"] = outcomeJson(attempt.outcome);
    Json& hops = json["hops"] = Json::array();
    for (const auto& [tick, hop] : attempt.hops) {
        hops.push_back(Json::array({tick.count(), nameOf(hop)}));
    }
    json["pack"] = packJson(replay.content);
    return layOut(json);
}

Parsed<Replay> readReplay(std::string_view text, const std::string& file) {
    return readDocument(text, file, readReplayObject, limits::replay);
}

Parsed<Replay> loadReplay(const std::filesystem::path& path) {
    const Parsed<std::string> text = loadText(path, pathText(path), limits::replay);
    return text.value ? readReplay(*text.value, pathText(path))
                      : Parsed<Replay>{.diagnostics = text.diagnostics};
}

} // namespace lanesmith

#include "core/format/snippets.h"

#include "core/format/chunk_file.h"
#include "core/format/lane_json.h"
#include "core/format/property_json.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

constexpr std::string_view blanks = " \t\r\n";

/// Lines from the middle of a list are JSON once they are in brackets and have no comma at their end.
Json parseAsList(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    text.remove_suffix(text.ends_with(',') ? 1 : 0);
    return parseJson("[\n" + std::string(text) + "\n]", limits::sourceFile.nesting + 1, 0);
}

std::vector<Lane> lanesIn(const Json& list, const Catalogue& catalogue, Diagnostics& warnings) {
    if (list.size() == 1 && list.front().contains("lanes")) {
        ObjectReader chunk(list.front(), "", warnings);
        chunk.readFormat();
        return readChunkAloneObject(chunk, catalogue).lanes;
    }
    const ValueReader items(list.size() == 1 && list.front().is_array() ? list.front() : list, "", "the list",
                            warnings);
    std::vector<Lane> lanes;
    for (const ValueReader& item : items.items("lane", limits::maxLanes)) {
        lanes.push_back(readLane(item, static_cast<int>(lanes.size()), {catalogue}));
    }
    return lanes;
}

} // namespace

std::string writeLanes(std::vector<Lane> lanes, int width, const Catalogue& catalogue) {
    Chunk chunk{.statedWidth = width, .lanes = std::move(lanes)};
    for (int index = 0; index < chunk.laneCount(); ++index) {
        chunk.lanes[index].key = index;
    }
    return writeChunkAlone(chunk, catalogue);
}

Parsed<std::vector<Lane>> readLanes(std::string_view text, const std::string& name,
                                    const Catalogue& catalogue) {
    Parsed<std::vector<Lane>> parsed;
    parsed.diagnostics = diagnosed(text, name, limits::sourceFile.bytes, [&](Diagnostics& warnings) {
        std::vector<Lane> lanes = lanesIn(parseAsList(text), catalogue, warnings);
        if (lanes.empty()) {
            throw ReadError(Severity::Unreadable, "", "there are no lanes in it");
        }
        parsed.value = std::move(lanes);
    });
    return parsed;
}

std::string propertiesText(const Extras& extras) {
    const std::string_view json = propertiesIn(extras);
    return json.empty() ? "" : layOut(parseJson(json, limits::pack.nesting));
}

Parsed<Extras> withProperties(Extras extras, std::string_view text) {
    // A lane is three levels down in its file.
    constexpr std::size_t maxNesting = limits::sourceFile.nesting - 3;
    const std::string key(propertiesKey);

    Parsed<Extras> parsed;
    parsed.diagnostics = diagnosed(text, key, limits::mebibyte, [&](Diagnostics& warnings) {
        const bool blank = text.find_first_not_of(blanks) == std::string_view::npos;
        const Json json = blank ? Json::object() : parseJson(text, maxNesting);
        std::ignore = ValueReader(json, "", "this", warnings).object();
        putProperties(extras, json);
        parsed.value = std::move(extras);
    });
    return parsed;
}

} // namespace lanesmith

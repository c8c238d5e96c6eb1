#include "core/format/pack_file.h"

#include "core/format/attempt_json.h"
#include "core/format/chunk_file.h"
#include "core/format/lane_json.h"
#include "core/format/project_file.h"
#include "core/format/scenario_file.h"
#include "core/format/text_file.h"
#include "core/format/versions.h"

#include <nlohmann/json.hpp>

#include <limits>

namespace lanesmith {
namespace {

constexpr std::array<std::string_view, 1> packType{"lanesmith-pack"};
constexpr const char* hashKey = "content_hash";

void addDefaults(Json& json, std::string_view name, std::span<const FieldSpec> fields, int format) {
    for (const FieldSpec& spec : fields) {
        if (formatOf(spec.field) <= format) {
            json[std::string(name)][std::string(spec.key)] = settingJson(spec.byDefault, spec);
        }
    }
}

Json defaultsJson(int format) {
    Json json{{"width", defaultWidth}, {"difficulty", defaultDifficulty}};
    for (const LaneKind kind : allLaneKinds) {
        for (const Preset* preset : {&presetOf(kind), presetOf(kind).respaced}) {
            if (preset != nullptr && formatOf(kind) <= format) {
                addDefaults(json, nameOf(kind), preset->fields, format);
            }
        }
    }
    if (format > 1) {
        addDefaults(json, "rider", layers::riding.fields, format);
    }
    return json;
}

/// Defaults are fixed for a format, and a pack states them for those who port the rules. One that states
/// others would not play here as it claims to.
void checkDefaults(const ValueReader& stated, const Json& own) {
    if (!own.is_object() || !stated.isObject()) {
        if (own.is_string() ? !stated.isKeyword(own.get<std::string>()) : stated.json() != own) {
            stated.refuse(own.dump() + ": a pack cannot change the defaults", Severity::Error);
        }
        return;
    }
    ObjectReader object = stated.object();
    for (const auto& item : own.items()) {
        if (const auto value = object.optional(item.key())) {
            checkDefaults(*value, item.value());
        }
    }
}

/// Each file of the project is in the pack whole, so none of its keys can clash with the pack's own.
template <typename Read>
auto readEmbedded(const ValueReader& value, Read read) {
    ObjectReader object = value.object();
    object.readFormat();
    return read(object);
}

/// Reads a list of objects that each have an `id`.
template <typename T, typename Read>
void readById(const ValueReader& list, const std::string& noun, std::map<std::string, T>& values, Read read) {
    for (const ValueReader& item : list.items(noun, std::numeric_limits<int>::max())) {
        ObjectReader entry = item.object();
        const ValueReader id = entry.required("id");
        // A game may well name a file of records after an id.
        if (id.text().starts_with('.') || id.text().find_first_of("/\\") != std::string::npos) {
            id.refuse("the name of a file, not a path", Severity::Error);
        }
        if (!values.emplace(id.text(), read(entry)).second) {
            id.refuse("one that no other " + noun + " has", Severity::Error);
        }
        std::ignore = entry.rest();
    }
}

template <typename T, typename Write>
Json jsonById(const std::map<std::string, T>& values, const char* key, Write write) {
    Json list = Json::array();
    for (const auto& [id, value] : values) {
        list.push_back({{"id", id}, {key, write(value)}});
    }
    return list;
}

std::vector<Seed> readSeeds(ObjectReader& entry) {
    std::vector<Seed> seeds;
    for (const ValueReader& item : entry.required("seeds").items("seed", limits::maxFairRolls)) {
        const std::optional<Seed> seed = seedFromText(item.text());
        if (!seed) {
            item.refuse("a whole number from 0 to 18446744073709551615");
        }
        seeds.push_back(*seed);
    }
    return seeds;
}

Json seedsJson(const std::vector<Seed>& seeds) {
    Json list = Json::array();
    for (const Seed seed : seeds) {
        list.push_back(std::to_string(seed));
    }
    return list;
}

FairRolls readFairRolls(ObjectReader& entry) {
    FairRolls rolls;
    for (const ValueReader& item : entry.required("chunks").items("chunk", std::numeric_limits<int>::max())) {
        ObjectReader chunk = item.object();
        const ValueReader id = chunk.required("id");
        Serving serving(id.text());
        if (const auto stage = chunk.optional("stage", 2)) {
            serving.stage = static_cast<int>(stage->number(Unit::Count, {0, limits::maxStages - 1}));
        }
        if (!rolls.emplace(serving, readSeeds(chunk)).second) {
            id.refuse("one that no other chunk has", Severity::Error);
        }
        std::ignore = chunk.rest();
    }
    return rolls;
}

Json fairRollsJson(const FairRolls& rolls) {
    Json list = Json::array();
    for (const auto& [serving, seeds] : rolls) {
        Json entry{{"id", serving.chunk}};
        if (serving.stage > 0) {
            entry["stage"] = serving.stage;
        }
        entry["seeds"] = seedsJson(seeds);
        list.push_back(std::move(entry));
    }
    return list;
}

Project readPackObject(ObjectReader& pack) {
    std::ignore = pack.required("type").keyword(packType);
    // It is for telling packs apart. One that was changed by hand plays all the same.
    std::ignore = pack.optional(hashKey);
    checkDefaults(pack.required("defaults"), defaultsJson(pack.format()));

    Project project{.settings = readEmbedded(pack.required("project"), readSettingsObject)};
    // A pack states every rule, which says nothing of what its author typed.
    project.settings.restatedRules.clear();

    readById(pack.required("chunks"), "chunk", project.chunks, [&](ObjectReader& entry) {
        return readEmbedded(entry.required("chunk"), [&](ObjectReader& chunk) {
            return readChunkObject(chunk, project.settings.catalogue);
        });
    });
    if (const auto scenarios = pack.optional("scenarios")) {
        readById(*scenarios, "scenario", project.scenarios, [](ObjectReader& entry) {
            return readEmbedded(entry.required("scenario"), readScenarioObject);
        });
    }
    if (const auto rolls = pack.optional("fair_rolls")) {
        readById(*rolls, "scenario", project.fairRolls, readFairRolls);
    }
    std::ignore = pack.rest();
    return project;
}

/// The pack, with its hash still empty.
Json unhashedJson(const Project& project) {
    const int format = formatOf(project);
    return {{"format", format},
            {"type", packType.front()},
            {hashKey, ""},
            {"project", settingsJson(withEveryRuleStated(project.settings))},
            {"defaults", defaultsJson(format)},
            {"chunks", jsonById(project.chunks, "chunk", chunkJson)},
            {"scenarios", jsonById(project.scenarios, "scenario", scenarioJson)},
            {"fair_rolls", jsonById(project.fairRolls, "chunks", fairRollsJson)}};
}

/// 64-bit FNV-1a.
std::uint64_t hashOfBytes(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : bytes) {
        hash = (hash ^ byte) * 0x100000001b3;
    }
    return hash;
}

} // namespace

HashedPack writeHashedPack(const Project& project) {
    HashedPack pack{layOut(unhashedJson(project))};
    pack.contentHash = hashOfBytes(pack.text);
    // The hash is the first empty string, since nothing of the designer's comes before it.
    pack.text.insert(pack.text.find(R"("")") + 1, hashText(pack.contentHash));
    return pack;
}

std::string writePack(const Project& project) {
    return writeHashedPack(project).text;
}

Parsed<Project> loadPack(const std::filesystem::path& path) {
    return loadWith(readPack, path, limits::pack);
}

std::uint64_t contentHash(const Project& project) {
    return writeHashedPack(project).contentHash;
}

Project readPack(const ValueReader& value) {
    return readEmbedded(value, readPackObject);
}

Json packJson(const Project& project) {
    Json json = unhashedJson(project);
    json[hashKey] = hashText(hashOfBytes(layOut(json)));
    return json;
}

Parsed<Project> readPack(std::string_view text, const std::string& file) {
    return readDocument(text, file, readPackObject, limits::pack);
}

} // namespace lanesmith

#include "core/format/pack_file.h"

#include "core/format/chunk_file.h"
#include "core/format/lane_json.h"
#include "core/format/project_file.h"

#include <nlohmann/json.hpp>

#include <limits>

namespace lanesmith {
namespace {

constexpr std::array<std::string_view, 1> packType{"lanesmith-pack"};

Json defaultsJson() {
    Json json{{"width", defaultWidth}, {"difficulty", defaultDifficulty}};
    for (const LaneKind kind : allLaneKinds) {
        for (const FieldSpec& spec : fieldsOf(kind)) {
            json[std::string(nameOf(kind))][std::string(spec.key)] = settingJson(spec.byDefault, spec);
        }
    }
    return json;
}

/// Defaults are fixed for a format, and a pack states them for those who port the rules. One that states
/// others would not play here as it claims to.
void checkDefaults(const ValueReader& stated, const Json& own) {
    if (!own.is_object() || !stated.isObject()) {
        if (stated.json() != own) {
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
template <typename T>
T readEmbedded(const ValueReader& value, T (*read)(ObjectReader&)) {
    ObjectReader object = value.object();
    std::ignore = object.optional("format");
    return read(object);
}

Project readPackObject(ObjectReader& pack) {
    std::ignore = pack.required("type").keyword(packType);
    checkDefaults(pack.required("defaults"), defaultsJson());

    Project project{.settings = readEmbedded(pack.required("project"), readSettingsObject)};
    // A pack states every rule, which says nothing of what its author typed.
    project.settings.restatedRules.clear();

    for (const ValueReader& item : pack.required("chunks").items("chunk", std::numeric_limits<int>::max())) {
        ObjectReader entry = item.object();
        const ValueReader id = entry.required("id");
        if (!project.chunks.emplace(id.text(), readEmbedded(entry.required("chunk"), readChunkObject))
                 .second) {
            id.refuse("one that no other chunk has", Severity::Error);
        }
    }
    return project;
}

} // namespace

std::string writePack(const Project& project) {
    Json chunks = Json::array();
    for (const auto& [id, chunk] : project.chunks) {
        chunks.push_back({{"id", id}, {"chunk", chunkJson(chunk)}});
    }
    return layOut({{"format", formatVersion},
                   {"type", packType.front()},
                   {"project", settingsJson(withEveryRuleStated(project.settings))},
                   {"defaults", defaultsJson()},
                   {"chunks", std::move(chunks)}});
}

Parsed<Project> readPack(std::string_view text, const std::string& file) {
    return readDocument(text, file, readPackObject, limits::pack);
}

} // namespace lanesmith

#pragma once

#include "core/api/game_run.h"
#include "core/format/pack_file.h"
#include "core/format/property_json.h"

// What the C API's handles point to.

// NOLINTBEGIN(readability-identifier-naming): the C API names these.
struct ls_pack {
    /// Refuses an id that the pack lacks with `ifMissing`, and a scenario that cannot be played.
    [[nodiscard]] lanesmith::SharedPlan planOf(const std::string& id,
                                               ls_status ifMissing = LS_BAD_ARGUMENT) const;

    lanesmith::Project project;
    std::uint64_t hash = lanesmith::contentHash(project);
    lanesmith::api::GameProperties properties{project};
    std::string declarations = lanesmith::declarationsText(project.settings.declarations);
};

struct ls_replay : lanesmith::Replay {};

struct ls_run : lanesmith::api::GameRun {};

struct ls_world {
    /// Places the chunks that hold `rows`, and keeps some of those before them.
    [[nodiscard]] lanesmith::api::Scene sceneOver(lanesmith::RowSpan rows, std::int64_t tick);
    [[nodiscard]] lanesmith::api::Scene sceneAt(lanesmith::Row row, std::int64_t tick);

    lanesmith::Stream stream;
    lanesmith::api::GameProperties properties{*stream.plan()};
    lanesmith::Reserved<lanesmith::WorldObject> scratch{1024};
};
// NOLINTEND(readability-identifier-naming)

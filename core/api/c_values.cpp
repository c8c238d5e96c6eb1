#include "core/api/c_values.h"

#include "core/api/boundary.h"

namespace lanesmith::api {

// The C API's numbers never change, whatever becomes of the core's. A new enumerator there fails to compile
// here.
static_assert(static_cast<int>(Hop::Right) == LS_RIGHT);
static_assert(1 << static_cast<int>(Intervention::Kind::AddScore) == LS_ADD_SCORE);

ls_lane_kind codeOf(LaneKind kind) {
    switch (kind) {
    case LaneKind::Grass:
        return LS_GRASS;
    case LaneKind::Road:
        return LS_ROAD;
    case LaneKind::Police:
        return LS_POLICE;
    case LaneKind::Rail:
        return LS_RAIL;
    case LaneKind::River:
        return LS_RIVER;
    case LaneKind::Pond:
        return LS_POND;
    case LaneKind::Belt:
        break;
    }
    return LS_BELT;
}

ls_object_kind codeOf(ObjectKind kind) {
    switch (kind) {
    case ObjectKind::Tree:
        return LS_TREE;
    case ObjectKind::Rock:
        return LS_ROCK;
    case ObjectKind::Pad:
        return LS_PAD;
    case ObjectKind::Car:
        return LS_CAR;
    case ObjectKind::Truck:
        return LS_TRUCK;
    case ObjectKind::PoliceCar:
        return LS_POLICE_CAR;
    case ObjectKind::Train:
        return LS_TRAIN;
    case ObjectKind::Log:
        return LS_LOG;
    case ObjectKind::Hazard:
        return LS_HAZARD;
    case ObjectKind::Barrier:
        return LS_BARRIER;
    case ObjectKind::Coin:
        return LS_COIN;
    case ObjectKind::Checkpoint:
        return LS_CHECKPOINT;
    case ObjectKind::Bonus:
        return LS_BONUS;
    case ObjectKind::Prop:
        return LS_PROP;
    case ObjectKind::Goal:
        return LS_GOAL;
    case ObjectKind::Scenery:
        break;
    }
    return LS_SCENERY;
}

ls_ending codeOf(Death death) {
    switch (death) {
    case Death::Car:
        return LS_HIT_BY_CAR;
    case Death::Police:
        return LS_HIT_BY_POLICE;
    case Death::Train:
        return LS_HIT_BY_TRAIN;
    case Death::Water:
        return LS_DROWNED;
    case Death::CarriedAway:
        return LS_CARRIED_AWAY;
    case Death::LeftBehind:
        return LS_LEFT_BEHIND;
    case Death::OutOfTime:
        return LS_OUT_OF_TIME;
    case Death::Hazard:
        break;
    }
    return LS_HIT_BY_HAZARD;
}

ls_event_kind codeOf(RunEvent::Kind kind) {
    switch (kind) {
    case RunEvent::Kind::Hop:
        return LS_EVENT_HOP;
    case RunEvent::Kind::RefusedHop:
        return LS_EVENT_REFUSED_HOP;
    case RunEvent::Kind::Death:
        return LS_EVENT_DEATH;
    case RunEvent::Kind::Pickup:
        return LS_EVENT_PICKUP;
    case RunEvent::Kind::Checkpoint:
        return LS_EVENT_CHECKPOINT;
    case RunEvent::Kind::Finished:
        return LS_EVENT_FINISHED;
    case RunEvent::Kind::Warning:
        return LS_EVENT_WARNING;
    case RunEvent::Kind::Train:
        return LS_EVENT_TRAIN;
    case RunEvent::Kind::Siren:
        return LS_EVENT_SIREN;
    case RunEvent::Kind::ChunkPlaced:
        return LS_EVENT_CHUNK_PLACED;
    case RunEvent::Kind::ChunkRetired:
        return LS_EVENT_CHUNK_RETIRED;
    case RunEvent::Kind::Goal:
        return LS_EVENT_GOAL;
    case RunEvent::Kind::Restart:
        return LS_EVENT_RESTART;
    case RunEvent::Kind::Revived:
        return LS_EVENT_REVIVED;
    case RunEvent::Kind::Moved:
        return LS_EVENT_MOVED;
    case RunEvent::Kind::Shielded:
        return LS_EVENT_SHIELDED;
    case RunEvent::Kind::Landed:
        return LS_EVENT_LANDED;
    case RunEvent::Kind::NearMiss:
        return LS_EVENT_NEAR_MISS;
    case RunEvent::Kind::Notice:
        break;
    }
    return LS_EVENT_NOTICE;
}

ls_refusal codeOf(HopRefusal refusal) {
    switch (refusal) {
    case HopRefusal::TooSoon:
        return LS_TOO_SOON;
    case HopRefusal::Blocked:
        return LS_BLOCKED;
    case HopRefusal::OutOfReach:
        break;
    }
    return LS_OUT_OF_REACH;
}

ls_objection codeOf(Objection objection) {
    switch (objection) {
    case Objection::OtherScenario:
        return LS_OTHER_SCENARIO;
    case Objection::OtherStart:
        return LS_OTHER_START;
    case Objection::Rewound:
        return LS_REWOUND;
    case Objection::NotAllowed:
        return LS_NOT_ALLOWED;
    case Objection::TooLong:
        return LS_TOO_LONG;
    case Objection::OtherOutcome:
        break;
    }
    return LS_OTHER_OUTCOME;
}

double tilesPerSecond(Speed speed) {
    return inTiles(speed * Tick(ticksPerSecond));
}

ls_chunk chunkOf(const PlacedChunk* placed, const GameProperties& properties) {
    if (placed == nullptr || placed->source == nullptr) {
        return {.id = "", .properties = "", .index = -1};
    }
    return {.id = placed->source->id.c_str(),
            .properties = properties.of(Holder::Chunk, placed->source->chunk.extras),
            .index = placed->index,
            .first_row = placed->rows.begin,
            .end_row = placed->rows.end};
}

const char* textOf(std::string_view name) {
    return name.empty() ? "" : name.data(); // NOLINT(bugprone-suspicious-stringview-data-usage)
}

ls_ending endingCode(const Outcome& outcome) {
    if (outcome.death) {
        return codeOf(*outcome.death);
    }
    return outcome.finished ? LS_FINISHED : LS_STOPPED;
}

ls_ending endingCode(const Run& run) {
    return endingCode(Outcome{.death = run.death(), .finished = run.isFinished()});
}

ls_view viewOf(const Run& run) {
    const LogicalView view = run.view().withMargin();
    return {view.rows().begin, view.rows().end, inTiles(view.across.begin), inTiles(view.across.end)};
}

ls_rules rulesOf(const Rules& rules, const Scenario& scenario, int width) {
    return {.player_width = inTiles(rules.playerWidth),
            .scroll_start = inTiles(rules.scrollStart),
            .scroll_max_lead = inTiles(rules.scrollMaxLead),
            .view_depth = inTiles(rules.viewDepth),
            .view_side = inTiles(rules.viewSide),
            .hop_cooldown = static_cast<int32_t>(rules.hopCooldown.count()),
            .width = width,
            .start_column = rules.startColumnOf(width),
            .side_hops = static_cast<int32_t>(rules.sideHops),
            .scroll_line = static_cast<int32_t>(scenario.scrollLine),
            .gear_count = static_cast<int32_t>(rules.scrollGears.size())};
}

ls_usage usageOf(std::span<const Intervention> interventions, bool rewound,
                 const std::optional<Start>& start) {
    using Kind = Intervention::Kind;
    const Usage usage(interventions);
    return {.added_score = usage.amountOf(Kind::AddScore),
            .shield_ticks = usage.amountOf(Kind::Shield),
            .used = static_cast<int32_t>(usage.kinds.to_ulong()),
            .revives = usage.countOf(Kind::Revive),
            .moves = usage.countOf(Kind::Move),
            .collected = usage.countOf(Kind::Collect),
            .rewound = static_cast<int32_t>(rewound),
            .other_start = static_cast<int32_t>(start.has_value())};
}

std::optional<ls_level> levelOf(const Scenario& scenario) {
    const Level* level = scenario.asLevel();
    if (level == nullptr) {
        return std::nullopt;
    }
    const auto par = [&](std::size_t index) {
        return index < level->par.size() ? level->par[index].count() : 0;
    };
    return ls_level{.time_limit = level->timeLimit.value_or(Tick(0)).count(),
                    .par_one_star = par(0),
                    .par_two_stars = par(1),
                    .par_three_stars = par(2),
                    .order = level->order,
                    .lives = level->lives,
                    .goal_count = level->goals.size()};
}

std::optional<ls_progress> progressOf(const Run& run) {
    const std::optional<Trips>& trips = run.trips();
    if (!trips) {
        return std::nullopt;
    }
    const Player& player = run.player();
    return ls_progress{.time_left = trips->timeLeftAt(player.tick).value_or(-oneTick).count(),
                       .trip_ended = trips->endedAt().value_or(-oneTick).count(),
                       .lives = trips->lives(),
                       .goals = trips->filled().size(),
                       .stars = run.isFinished() ? run.plan().scenario.level->starsFor(player.tick) : 0,
                       .death = player.death ? codeOf(*player.death) : LS_PLAYING};
}

ls_object toC(const WorldObject& object) {
    return {.name = textOf(object.name),
            .id = object.id,
            .row = object.row,
            .x = inTiles(object.extent.begin + object.extent.end) / 2,
            .ahead = inTiles(object.ahead),
            .length = inTiles(object.extent.size()),
            .velocity = tilesPerSecond(object.velocity),
            .scale = static_cast<double>(object.scale) / wholeFraction,
            .kind = codeOf(object.kind),
            .variant = object.variant,
            .value = object.value};
}

ls_event toC(const RunEvent& event, const GameProperties& properties) {
    ls_event told{.tick = event.tick.count(),
                  .row = event.row,
                  .pickup = toC(event.pickup),
                  .chunk = chunkOf(&event.chunk, properties),
                  .kind = codeOf(event.kind)};
    if (!event.thing.empty()) {
        told.pickup.name = textOf(event.thing);
    }
    return told;
}

ls_event_detail detailOf(const RunEvent& event, const WorldObject* cause) {
    return {.cause = toC(cause != nullptr ? *cause : WorldObject()),
            .x = inTiles(event.x),
            .has_cause = static_cast<int32_t>(cause != nullptr),
            .hop = event.hop ? static_cast<int32_t>(*event.hop) : LS_NO_HOP,
            .refusal = event.refusal ? codeOf(*event.refusal) : LS_NOT_REFUSED,
            .death = event.death ? codeOf(*event.death) : LS_PLAYING,
            .margin = static_cast<int32_t>(event.margin.count())};
}

Hop hopOfCode(int32_t code) {
    require(code >= LS_UP && code <= LS_RIGHT, "hop is not an ls_hop");
    return static_cast<Hop>(code);
}

Holder holderOfCode(int32_t code) {
    switch (code) {
    case LS_OF_LAYER:
        return Holder::Layer;
    case LS_OF_OBJECT:
        return Holder::Object;
    case LS_OF_THING:
        return Holder::Thing;
    case LS_OF_SPAWN:
        return Holder::Spawn;
    case LS_OF_ITEM:
        return Holder::Item;
    case LS_OF_PROP:
        return Holder::Prop;
    default:
        throw Refusal(LS_BAD_ARGUMENT, "holder is not an ls_holder");
    }
}

} // namespace lanesmith::api

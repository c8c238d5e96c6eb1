#include "core/api/godot/extension/api.h"

namespace lanesmith::godot {
namespace {

struct Constant {
    const char* name;
    std::int64_t value;
};

// NOLINTNEXTLINE(cppcoreguidelines-macro-usage): so that a name cannot differ from its value.
#define LS(name)                                                                                             \
    Constant {                                                                                               \
        #name, LS_##name                                                                                     \
    }

void addConstants(const char* group, std::initializer_list<Constant> constants, bool areBits = false) {
    for (const auto& [name, value] : constants) {
        addConstant(scriptName<Library>, group, name, value, areBits);
    }
}

void addBits(const char* group, std::initializer_list<Constant> constants) {
    addConstants(group, constants, true);
}

template <typename E>
void addEnum(const char* group, std::initializer_list<Constant> constants) {
    scriptName<E> = scriptName<Library> + '.' + group;
    addConstants(group, constants);
}

} // namespace

void bindConstants() {
    addConstants("", {LS(API_VERSION), LS(TICKS_PER_SECOND)});
    addEnum<ls_hop>("Hop", {LS(NO_HOP), LS(UP), LS(DOWN), LS(LEFT), LS(RIGHT)});
    addEnum<ls_lane_kind>("LaneKind",
                          {LS(GRASS), LS(ROAD), LS(POLICE), LS(RAIL), LS(RIVER), LS(POND), LS(BELT)});
    addEnum<ls_object_kind>("ObjectKind", {LS(TREE), LS(ROCK), LS(PAD), LS(CAR), LS(TRUCK), LS(POLICE_CAR),
                                           LS(TRAIN), LS(LOG), LS(COIN), LS(CHECKPOINT), LS(BONUS), LS(PROP),
                                           LS(SCENERY), LS(HAZARD), LS(BARRIER), LS(GOAL)});
    addEnum<ls_ending>("Ending", {LS(PLAYING), LS(FINISHED), LS(HIT_BY_CAR), LS(HIT_BY_POLICE),
                                  LS(HIT_BY_TRAIN), LS(DROWNED), LS(CARRIED_AWAY), LS(LEFT_BEHIND),
                                  LS(STOPPED), LS(HIT_BY_HAZARD), LS(OUT_OF_TIME)});
    addEnum<ls_event_kind>("EventKind",
                           {LS(EVENT_HOP), LS(EVENT_REFUSED_HOP), LS(EVENT_DEATH), LS(EVENT_PICKUP),
                            LS(EVENT_CHECKPOINT), LS(EVENT_FINISHED), LS(EVENT_WARNING), LS(EVENT_TRAIN),
                            LS(EVENT_SIREN), LS(EVENT_CHUNK_PLACED), LS(EVENT_CHUNK_RETIRED),
                            LS(EVENT_NOTICE), LS(EVENT_GOAL), LS(EVENT_RESTART), LS(EVENT_REVIVED),
                            LS(EVENT_MOVED), LS(EVENT_SHIELDED), LS(EVENT_LANDED), LS(EVENT_NEAR_MISS)});
    addBits("Listening", {LS(LANDINGS), LS(NEAR_MISSES)});
    addEnum<ls_refusal>("Refusal", {LS(NOT_REFUSED), LS(TOO_SOON), LS(BLOCKED), LS(OUT_OF_REACH)});
    addBits("Intervention", {LS(REVIVE), LS(SHIELD), LS(MOVE), LS(END), LS(COLLECT), LS(ADD_SCORE)});
    addEnum<ls_objection>("Objection", {LS(VERIFIED), LS(OTHER_SCENARIO), LS(OTHER_START), LS(REWOUND),
                                        LS(NOT_ALLOWED), LS(TOO_LONG), LS(OTHER_OUTCOME)});
    addEnum<ls_holder>("Holder",
                       {LS(OF_LAYER), LS(OF_OBJECT), LS(OF_THING), LS(OF_SPAWN), LS(OF_ITEM), LS(OF_PROP)});
}

} // namespace lanesmith::godot

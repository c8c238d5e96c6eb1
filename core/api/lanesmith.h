/* Lanesmith's runtime: plays a pack tick for tick as the editor does. docs/runtime.md is its guide.
 *
 * - Every call that can fail returns a status, and `ls_last_error` says why. No exception leaves it.
 * - Text is UTF-8 and never null. It lives as long as the handle that it came from.
 * - A handle is for one thread at a time, but any number of threads may start runs from one pack.
 * - Only loading, starting, saving a replay and setting a ghost allocate memory.
 * - Lengths are in tiles. `x` is 0 at the field's left edge, and the middle of row `r` is at `r`.
 */
#ifndef LANESMITH_H
#define LANESMITH_H

#include <stddef.h>
#include <stdint.h>

#ifdef LANESMITH_DLL_EXPORTS
#define LS_API __declspec(dllexport)
#else
#define LS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C. */

/** Rises when a struct or a function changes. New functions and new enumerators do not raise it. */
#define LS_API_VERSION 1
#define LS_TICKS_PER_SECOND 300

typedef enum ls_status {
    LS_OK,
    LS_NONE,         /**< There is no further event, or no ghost. Not an error. */
    LS_TOO_SMALL,    /**< The buffer was filled as far as it goes; the count says what it takes. */
    LS_BAD_ARGUMENT, /**< A null pointer, a number out of range or an unknown id. Nothing was changed. */
    LS_BAD_CONTENT,  /**< The pack or the replay cannot be read, or cannot be played. */
    LS_FAILED        /**< Memory ran out. */
} ls_status;

/* Structs and arguments hold these as int32_t, whose size no compiler can change. */
enum ls_hop { LS_UP, LS_DOWN, LS_LEFT, LS_RIGHT };
enum ls_lane_kind { LS_GRASS, LS_ROAD, LS_POLICE, LS_RAIL, LS_RIVER, LS_POND, LS_BELT };

enum ls_object_kind {
    LS_TREE,
    LS_ROCK,
    LS_PAD,
    LS_CAR,
    LS_TRUCK,
    LS_POLICE_CAR,
    LS_TRAIN,
    LS_LOG,
    LS_COIN,
    LS_CHECKPOINT,
    LS_BONUS, /**< Any other pickup. This and the next two go by their `name`. */
    LS_PROP,
    LS_SCENERY,
    LS_HAZARD,  /**< Of a layer that kills. This and those after it, like LS_BELT, come only in a format 2
                   pack. */
    LS_BARRIER, /**< Of a layer that blocks. */
    LS_GOAL     /**< A slot of a level, between trees. Its `value` is 1 once it is filled. */
};

enum ls_ending {
    LS_PLAYING,
    LS_FINISHED,
    LS_HIT_BY_CAR,
    LS_HIT_BY_POLICE,
    LS_HIT_BY_TRAIN,
    LS_DROWNED,
    LS_CARRIED_AWAY,
    LS_LEFT_BEHIND,
    LS_STOPPED, /**< A replay of a run that was broken off has reached its end. */
    LS_HIT_BY_HAZARD,
    LS_OUT_OF_TIME
};

enum ls_event_kind {
    LS_EVENT_HOP,
    LS_EVENT_REFUSED_HOP,
    LS_EVENT_DEATH,
    LS_EVENT_PICKUP,
    LS_EVENT_CHECKPOINT,
    LS_EVENT_FINISHED,
    LS_EVENT_WARNING, /**< The red light of a rail in view came on. */
    LS_EVENT_TRAIN,   /**< A train is about to enter the field. */
    LS_EVENT_SIREN,   /**< A police car is a second away. */
    LS_EVENT_CHUNK_PLACED,
    LS_EVENT_CHUNK_RETIRED,
    LS_EVENT_NOTICE, /**< Something in view has begun to give notice that it will turn dangerous. */
    LS_EVENT_GOAL,   /**< A slot of a level was filled. It is the event's `pickup`. */
    LS_EVENT_RESTART /**< The player has been put back, after a goal or a death that only cost a life. */
};

/** What an object can have `properties` from. */
enum ls_holder {
    LS_OF_LAYER,  /**< The layer that adds it to its lane. */
    LS_OF_OBJECT, /**< Its entry in a pattern's `objects`. */
    LS_OF_THING,  /**< The thing that it is named as. */
    LS_OF_SPAWN,  /**< The spawn point of a pickup. */
    LS_OF_ITEM,   /**< The item of a pickup. */
    LS_OF_PROP
};

typedef struct ls_pack ls_pack;
typedef struct ls_run ls_run;
typedef struct ls_replay ls_replay;

/* Each `properties` is the designer's own JSON, or empty. It has every property that the project declares for
 * it, with the default where the designer gave no value. */

typedef struct ls_pack_info {
    const char* name;
    const char* properties;
    uint64_t content_hash;
    int32_t scenario_count;
} ls_pack_info;

typedef struct ls_scenario {
    const char* id;
    const char* name;
    const char* type;      /**< The first level of a menu. */
    const char* variation; /**< The second. */
    const char* properties;
    int32_t finite; /**< 1 for a course with an end. */
} ls_scenario;

/** Where the player or the ghost is. A hop takes effect at once, and its arc is drawn afterwards. */
typedef struct ls_pose {
    int64_t row;
    double x;
    double hop_progress; /**< From 0 at a hop to 1 once the next is allowed. */
    int32_t facing;      /**< An ls_hop. */
    int32_t ending;      /**< An ls_ending. */
} ls_pose;

/** The rows from `first_row` up to but not including `end_row`, from `left` to `right`. */
typedef struct ls_view {
    int64_t first_row;
    int64_t end_row;
    double left;
    double right;
} ls_view;

typedef struct ls_state {
    ls_pose player;
    int64_t tick; /**< The last that was played: -1 at the start, and then still once the run is over. */
    int64_t score;
    int64_t coins;
    uint64_t hash;      /**< The same on every platform for the same pack, seed and hops. */
    double scroll_line; /**< In rows. A camera follows this. */
    ls_view view; /**< What the rules take the player to see, with a margin. Nothing appears within it. */
    int32_t width;
    int32_t checkpoints;
    int32_t checkpoint_count; /**< 0 in an endless run. */
} ls_state;

/** One placed copy of a chunk. */
typedef struct ls_chunk {
    const char* id;
    const char* properties;
    int64_t index; /**< How many were placed before it; -1 for none, where the ground is open grass. */
    int64_t first_row;
    int64_t end_row;
} ls_chunk;

typedef struct ls_lane {
    ls_chunk chunk;
    const char* properties;
    double velocity; /**< In tiles a second toward higher columns. For police, of the slowest car. */
    int32_t kind;    /**< An ls_lane_kind. */
    int32_t warning; /**< 1 while a rail's red light is on. */
} ls_lane;

typedef struct ls_object {
    const char* name; /**< The designer's, for things, pickups, props and scenery. */
    uint64_t id;      /**< The same for as long as the object exists. */
    int64_t row;
    double x;     /**< Of its middle. */
    double ahead; /**< Of the middle of its row, by up to half a tile either way. */
    double length;
    double velocity;
    double scale;
    int32_t kind;    /**< An ls_object_kind. */
    int32_t variant; /**< From 0 to 7. */
    int32_t value;   /**< Of a pickup. */
} ls_object;

/** The state of an object that switches on and off. While off, it neither kills, bears nor blocks. */
typedef struct ls_pulse {
    int64_t ticks_since; /**< Since it last switched: 0 in that tick. */
    int64_t ticks_left;  /**< Until it next does: at least 1. */
    int32_t on;
    int32_t warning; /**< 1 while it gives notice that it will turn dangerous. */
} ls_pulse;

typedef struct ls_event {
    int64_t tick;
    int64_t row;      /**< Of the player, of the lane, or the chunk's first. */
    ls_object pickup; /**< For pickups and checkpoints. For a death or a notice, `name` is the thing's. */
    ls_chunk chunk;   /**< For chunks placed and retired. */
    int32_t kind;     /**< An ls_event_kind. */
} ls_event;

/** The stretch of a run that a row belongs to. A scenario without stages is one, with the index 0. */
typedef struct ls_stage {
    const char* name;
    const char* theme; /**< An id, or empty for the built-in look. */
    const char* properties;
    int32_t index;
} ls_stage;

/** What a level asks. Times are in ticks. */
typedef struct ls_level {
    int64_t time_limit;   /**< For each trip; 0 for none. */
    int64_t par_one_star; /**< For the whole level. Each is 0 if there is none. */
    int64_t par_two_stars;
    int64_t par_three_stars;
    int32_t order;
    int32_t lives;
    int32_t goal_count;
} ls_level;

typedef struct ls_progress {
    int64_t time_left;  /**< For this trip; -1 without a limit. */
    int64_t trip_ended; /**< The tick of the last goal or death until the player is put back, or else -1. */
    int32_t lives;
    int32_t goals; /**< How many slots are filled. */
    int32_t stars; /**< How many par times a finished level has met. */
    int32_t death; /**< The ls_ending of a life that has just been lost, or else LS_PLAYING. */
} ls_progress;

/** What a replay says of itself. */
typedef struct ls_replay_info {
    const char* scenario; /**< Empty for a run of one chunk alone. */
    const char* note;
    uint64_t seed;
    uint64_t hash;
    int64_t last_tick;
    int64_t score;
    int32_t ending; /**< An ls_ending. */
} ls_replay_info;

/** The library's LS_API_VERSION, to compare with the header's. */
LS_API int32_t ls_api_version(void);
/** Why the last call that failed on this thread did. It lasts until the next one fails. */
LS_API const char* ls_last_error(void);

/** The bytes may go once this returns. On failure, this and the like of it set the handle to null. */
LS_API ls_status ls_pack_load(const void* bytes, size_t size, ls_pack** pack);
/** Runs outlive their pack. Freeing null does nothing, here and below. */
LS_API void ls_pack_free(ls_pack* pack);
LS_API ls_status ls_pack_get_info(const ls_pack* pack, ls_pack_info* info);
/** Scenarios are in order of their ids. */
LS_API ls_status ls_pack_get_scenario(const ls_pack* pack, int32_t index, ls_scenario* scenario);
/** The project's `declared_properties` as a JSON list, each with its default. */
LS_API ls_status ls_pack_get_declarations(const ls_pack* pack, const char** json);
/** Of the scenario at that index. LS_NONE if it is no level. */
LS_API ls_status ls_pack_get_level(const ls_pack* pack, int32_t index, ls_level* level);

LS_API ls_status ls_run_start(const ls_pack* pack, const char* scenario_id, uint64_t seed, ls_run** run);
LS_API void ls_run_free(ls_run* run);
/** Hops in the next tick or, during the cooldown, as soon as that is over. The last one asked for wins. */
LS_API ls_status ls_run_hop(ls_run* run, int32_t hop);
/** Plays so many ticks. Once the run is over, the traffic and the ghost still move. */
LS_API ls_status ls_run_advance(ls_run* run, int32_t ticks);
/** Plays a frame's time, and carries over what is less than a tick. A stall counts as a tenth of a second. */
LS_API ls_status ls_run_update(ls_run* run, double seconds);

LS_API ls_status ls_run_get_state(const ls_run* run, ls_state* state);
/** Any row has a lane: those of no placed chunk are open grass. */
LS_API ls_status ls_run_get_lane(const ls_run* run, int64_t row, ls_lane* lane);
/** All that overlaps `view`, or the state's view if that is null. A view may reach 1,000 tiles either way. */
LS_API ls_status ls_run_get_objects(ls_run* run, const ls_view* view, ls_object* objects, size_t capacity,
                                    size_t* count);
/** Of an object that `ls_run_get_objects` gave at this tick. LS_NONE if it is always on, or is not there. */
LS_API ls_status ls_run_get_pulse(ls_run* run, const ls_object* object, ls_pulse* pulse);
/** The properties that an object has from one `ls_holder`. It is one that `ls_run_get_objects` gave at this
 *  tick, or the `pickup` of one of the newest 1,024 events. LS_NONE and empty text if it has no such holder.
 */
LS_API ls_status ls_run_get_properties(ls_run* run, const ls_object* object, int32_t holder,
                                       const char** properties);
/** Where one of the row's tiles begins, from 0 up to 1. Only on a belt is it ever other than 0. */
LS_API ls_status ls_run_get_tile_edge(const ls_run* run, int64_t row, double* x);
/** The name of the thing that struck the player or sank under them. Empty if there is none. */
LS_API ls_status ls_run_get_killer(const ls_run* run, const char** thing);
LS_API ls_status ls_run_get_stage(const ls_run* run, int64_t row, ls_stage* stage);
/** LS_NONE if the run is not of a level. */
LS_API ls_status ls_run_get_progress(const ls_run* run, ls_progress* progress);
/** Takes the oldest event, or gives LS_NONE. The newest 1,024 are kept. */
LS_API ls_status ls_run_next_event(ls_run* run, ls_event* event);

/** Every run is recorded. This writes it so far as a replay file, with no terminating zero. */
LS_API ls_status ls_run_save_replay(const ls_run* run, char* text, size_t capacity, size_t* size);
LS_API ls_status ls_replay_load(const void* bytes, size_t size, ls_replay** replay);
LS_API void ls_replay_free(ls_replay* replay);
LS_API ls_status ls_replay_get_info(const ls_replay* replay, ls_replay_info* info);
/** A run that makes the replay's hops by itself, on the content that the replay carries. */
LS_API ls_status ls_replay_start(const ls_replay* replay, ls_run** run);

/** Races a replay of the same scenario and seed; null for none. LS_BAD_CONTENT if the pack has changed so
 *  that the replay's hops end otherwise. */
LS_API ls_status ls_run_set_ghost(ls_run* run, const ls_replay* replay);
LS_API ls_status ls_run_get_ghost(const ls_run* run, ls_pose* pose);

/* NOLINTEND(modernize-use-using, readability-identifier-naming) */
#ifdef __cplusplus
}
#endif

#endif

/* Lanesmith's runtime: plays a pack tick for tick as the editor does. docs/runtime.md is its guide.
 *
 * - Every call that can fail returns a status, and `ls_last_error` says why. No exception leaves it.
 * - Text is UTF-8 and never null. It lives as long as the handle that it came from.
 * - A handle is for one thread at a time, but any number of threads may start runs from one pack.
 * - What a frame does allocates no memory: hopping, advancing, and reading a run's state, objects and events.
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
enum { LS_NO_HOP = -1 };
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
    LS_STOPPED, /**< The game has ended the run, or a replay of one that was broken off is at its end. */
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
    LS_EVENT_NOTICE,  /**< Something in view has begun to give notice that it will turn dangerous. */
    LS_EVENT_GOAL,    /**< A slot of a level was filled. It is the event's `pickup`. */
    LS_EVENT_RESTART, /**< The player has been put back, after a goal or a death that only cost a life. */
    LS_EVENT_REVIVED,
    LS_EVENT_MOVED,
    LS_EVENT_SHIELDED, /**< The shield has begun to keep off a death. */
    LS_EVENT_LANDED,   /**< The arc of a hop has ended. This and the next come only after `ls_run_listen`. */
    LS_EVENT_NEAR_MISS /**< A hop has left a place that turns deadly within 60 ticks. */
};

/** Bits for `ls_run_listen`. */
enum ls_listening { LS_LANDINGS = 1, LS_NEAR_MISSES = 2 };

enum ls_refusal {
    LS_NOT_REFUSED,
    LS_TOO_SOON,    /**< Within the cooldown. Only `ls_run_step` can ask then. */
    LS_BLOCKED,     /**< By a tree, a rock, a barrier or a slot that is filled. */
    LS_OUT_OF_REACH /**< Off the field, behind the start, or sideways where the rules have no side hops. */
};

/** Bits for the ways in which a game can step into a run. */
enum ls_intervention {
    LS_REVIVE = 1,
    LS_SHIELD = 2,
    LS_MOVE = 4,
    LS_END = 8,
    LS_COLLECT = 16,
    LS_ADD_SCORE = 32
};

/** Why a run does not verify. If there are several reasons, it is the first. */
enum ls_objection {
    LS_VERIFIED,
    LS_OTHER_SCENARIO, /**< The pack has none of that id, or the run is of one chunk alone. */
    LS_OTHER_START,
    LS_REWOUND,
    LS_NOT_ALLOWED, /**< An intervention that the terms do not allow. */
    LS_TOO_LONG,
    LS_OTHER_OUTCOME /**< On this pack, it does not end as it says. */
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
typedef struct ls_world ls_world;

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

/** Where to draw the player or the ghost, between two ticks. */
typedef struct ls_motion {
    double fraction; /**< Of a tick that `ls_run_update` has left over, from 0 up to 1. Draw an object at
                        `x + velocity * fraction / LS_TICKS_PER_SECOND`. */
    double row;      /**< On the way from where the hop began to where it ends. */
    double x;
    double
        from_row; /**< Where the last hop began. After anything else that moved the player, where they are. */
    double from_x;
    double hop_progress; /**< From 0 to 1, with the fraction. */
    double scroll_line;  /**< The run's, with the fraction. */
} ls_motion;

/** What an `ls_event` has no room for. */
typedef struct ls_event_detail {
    ls_object cause; /**< Of a death, a shielding or a near miss, if `has_cause`. */
    double x;        /**< Of the player. For a near miss, of the place that they left. */
    int32_t has_cause;
    int32_t hop;     /**< The ls_hop that was made, refused or has landed, or else LS_NO_HOP. */
    int32_t refusal; /**< An ls_refusal. */
    int32_t death;   /**< The ls_ending that was met, kept off or missed, or else LS_PLAYING. */
    int32_t margin;  /**< Of a near miss: how many ticks later the hop would have been too late. */
} ls_event_detail;

/** A scenario's rules. Times are in ticks. */
typedef struct ls_rules {
    double player_width;
    double scroll_start;    /**< How far behind the player the line starts. */
    double scroll_max_lead; /**< It is pulled up to at most this far behind them. */
    double view_depth;
    double view_side;
    int32_t hop_cooldown;
    int32_t width;
    int32_t start_column;
    int32_t side_hops;   /**< 1 if there are any. */
    int32_t scroll_line; /**< 1 if there is one. */
    int32_t gear_count;
} ls_rules;

/** From this lead of the player on, the scroll line moves at so many tiles a second. */
typedef struct ls_gear {
    double lead;
    double speed;
} ls_gear;

/** What a player would meet at one place and tick. */
typedef struct ls_footing {
    double x;        /**< Where a hop to here would put them: the middle of a tile, or of a part of a log. */
    double drift;    /**< How fast that is carried along, in tiles a second. */
    int32_t blocked; /**< 1 if no hop may end here. */
    int32_t death;   /**< The ls_ending of a player who is at the very place asked for, or else LS_PLAYING. */
} ls_footing;

typedef struct ls_hint {
    int64_t tick; /**< In which to make the hop: ask for it when the state's tick is one less. */
    int32_t hop;  /**< An ls_hop. */
} ls_hint;

/** All that makes a run other than an ordinary one. */
typedef struct ls_usage {
    int64_t added_score;
    int64_t shield_ticks; /**< The sum of what was asked for. */
    int32_t used;         /**< Bits of ls_intervention. */
    int32_t revives;
    int32_t moves;
    int32_t collected;
    int32_t rewound;     /**< 1 if it was rewound. */
    int32_t other_start; /**< 1 if it did not begin as its scenario does. */
} ls_usage;

/** What a server accepts. All zeros is an ordinary run of up to 24 hours. */
typedef struct ls_terms {
    int64_t max_ticks; /**< A run that says it is longer is not played. */
    int32_t allowed;   /**< Bits of ls_intervention. */
} ls_terms;

/** The figures are those that the hops really come to. They are 0 if the run was not played. */
typedef struct ls_verdict {
    ls_usage usage;
    const char* scenario; /**< Lives as long as the pack. Empty if that has no such scenario. */
    uint64_t seed;
    uint64_t hash;
    int64_t last_tick;
    int64_t score;
    int64_t coins;
    int32_t ending;    /**< An ls_ending. */
    int32_t objection; /**< An ls_objection. */
} ls_verdict;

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
LS_API ls_status ls_pack_get_rules(const ls_pack* pack, int32_t index, ls_rules* rules);
/** One of that scenario's gears, which are by rising lead. */
LS_API ls_status ls_pack_get_gear(const ls_pack* pack, int32_t index, int32_t which, ls_gear* gear);

LS_API ls_status ls_run_start(const ls_pack* pack, const char* scenario_id, uint64_t seed, ls_run** run);
LS_API void ls_run_free(ls_run* run);
/** Hops in the next tick or, during the cooldown, as soon as that is over. The last one asked for wins. */
LS_API ls_status ls_run_hop(ls_run* run, int32_t hop);
/** Plays one tick with this hop or LS_NO_HOP, and holds none: within the cooldown, a hop is refused. This is
 *  the call for the conformance runs, and for a game that brings its own input buffer. */
LS_API ls_status ls_run_step(ls_run* run, int32_t hop);
/** Plays so many ticks. Once the run is over, the traffic and the ghost still move. */
LS_API ls_status ls_run_advance(ls_run* run, int32_t ticks);
/** Plays a frame's time, and carries over what is less than a tick. A stall counts as a tenth of a second. */
LS_API ls_status ls_run_update(ls_run* run, double seconds);

LS_API ls_status ls_run_get_state(const ls_run* run, ls_state* state);
LS_API ls_status ls_run_get_motion(const ls_run* run, ls_motion* motion);
LS_API ls_status ls_run_get_rules(const ls_run* run, ls_rules* rules);
/** Any row has a lane: those of no placed chunk are open grass. An `ls_world` has the rest. */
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
/** Of the event that was last taken. LS_NONE before the first. */
LS_API ls_status ls_run_get_event_detail(const ls_run* run, ls_event_detail* detail);
/** Turns on the events of these bits of `ls_listening`, and off the others. */
LS_API ls_status ls_run_listen(ls_run* run, int32_t listening);
/** The hops that bring the player to a safe row ahead, with the widest timing window. LS_NONE if none do.
 *  It searches, so call it when asked and not in every frame. */
LS_API ls_status ls_run_get_hint(const ls_run* run, ls_hint* hops, size_t capacity, size_t* count);
/** After a death: the last `tick` after which the next safe row could still be reached, and the hops that
 *  would have done it. LS_NONE if there is none within 20 seconds. It plays the run again, and searches. */
LS_API ls_status ls_run_get_last_chance(const ls_run* run, int64_t* tick, ls_hint* hops, size_t capacity,
                                        size_t* count);

/* Interventions take effect at once, between two ticks, and are recorded. Each gives LS_NONE, and records
 * nothing, if it cannot be done now. All but a revive need a player who is alive, in a run that is not over.
 */

/** After a death that ended the run: back to the last safe tile that the player stood on, with score and
 * coins kept. The scroll line waits for the next hop. In a level, the next trip begins with one life. */
LS_API ls_status ls_run_revive(ls_run* run);
/** For the next `ticks`, up to 180,000, nothing but a level's clock kills. It replaces what shield there was,
 * so 0 takes that away. The player stands on open water, and is held at the edge of the field. */
LS_API ls_status ls_run_shield(ls_run* run, int32_t ticks);
/** To a column of a row up to 1,000 away, but not past the scroll line, the start, the end of a course or row
 * 1,000,000. LS_NONE if it is blocked or open water. Rows that are gained count for the score. */
LS_API ls_status ls_run_move(ls_run* run, int64_t row, int32_t column);
/** Its ending is LS_STOPPED. */
LS_API ls_status ls_run_end(ls_run* run);
/** Takes a pickup that `ls_run_get_objects` gave at this tick, as if the player stood on it. */
LS_API ls_status ls_run_collect(ls_run* run, const ls_object* pickup);
/** Up to a million either way. The score does not fall below 0. */
LS_API ls_status ls_run_add_score(ls_run* run, int32_t points);
/** For how many more ticks the shield holds. */
LS_API ls_status ls_run_get_shield(const ls_run* run, int32_t* ticks);
LS_API ls_status ls_run_get_usage(const ls_run* run, ls_usage* usage);

/** A run of its own from here on, with the same ghost and no unread event. */
LS_API ls_status ls_run_clone(const ls_run* run, ls_run** clone);
/** Rolls a run back, or forward, to a clone of it or of one of its clones. Unread events of the ticks that
 * are undone are dropped, and an event that has been taken is not told again if it happens again. */
LS_API ls_status ls_run_restore(ls_run* run, const ls_run* snapshot);
/** Plays the run again as far as `tick`, from -1 up to the state's, and forgets all since. From then on it is
 *  practice: it says that it was rewound, and does not verify. */
LS_API ls_status ls_run_rewind(ls_run* run, int64_t tick);
/** Writes the run so far without its pack or its ghost, and with no terminating zero. */
LS_API ls_status ls_run_save(const ls_run* run, char* text, size_t capacity, size_t* size);
/** Goes on where a saved run stood. Its first events are those of the chunks that are placed there, as at a
 * start. LS_BAD_CONTENT if the pack has changed so that its hops end otherwise. */
LS_API ls_status ls_run_resume(const ls_pack* pack, const void* bytes, size_t size, ls_run** run);

/** Every run is recorded. This writes it so far as a replay file, with no terminating zero. */
LS_API ls_status ls_run_save_replay(const ls_run* run, char* text, size_t capacity, size_t* size);
LS_API ls_status ls_replay_load(const void* bytes, size_t size, ls_replay** replay);
LS_API void ls_replay_free(ls_replay* replay);
LS_API ls_status ls_replay_get_info(const ls_replay* replay, ls_replay_info* info);
LS_API ls_status ls_replay_get_usage(const ls_replay* replay, ls_usage* usage);
/** Plays a replay file or a saved run on a pack that is trusted, whatever content the file carries. LS_OK if
 * it verifies; if not, LS_BAD_CONTENT, and the verdict has an objection. One that cannot be read has
 *  LS_OTHER_OUTCOME. `terms` may be null. */
LS_API ls_status ls_replay_verify(const ls_pack* pack, const void* bytes, size_t size, const ls_terms* terms,
                                  ls_verdict* verdict);
/** A run that makes the replay's hops by itself, on the content that the replay carries. */
LS_API ls_status ls_replay_start(const ls_replay* replay, ls_run** run);

/** Races a replay of the same scenario, seed and start; null for none. LS_BAD_CONTENT if the pack has changed
 * so that the replay's hops end otherwise. */
LS_API ls_status ls_run_set_ghost(ls_run* run, const ls_replay* replay);
LS_API ls_status ls_run_get_ghost(const ls_run* run, ls_pose* pose);
LS_API ls_status ls_run_get_ghost_motion(const ls_run* run, ls_motion* motion);

/* The world of a scenario and seed without a player, for a game that brings its own. Each call is as that of
 * a run, for any tick from 0 and any row up to 10,000,000, in any order. Nothing is ever collected. */

/** It outlives its pack. */
LS_API ls_status ls_world_open(const ls_pack* pack, const char* scenario_id, uint64_t seed, ls_world** world);
LS_API void ls_world_free(ls_world* world);
LS_API ls_status ls_world_get_lane(ls_world* world, int64_t row, int64_t tick, ls_lane* lane);
/** The view must be given, and may have up to 1,000 rows. */
LS_API ls_status ls_world_get_objects(ls_world* world, const ls_view* view, int64_t tick, ls_object* objects,
                                      size_t capacity, size_t* count);
LS_API ls_status ls_world_get_pulse(ls_world* world, const ls_object* object, int64_t tick, ls_pulse* pulse);
LS_API ls_status ls_world_get_properties(ls_world* world, const ls_object* object, int64_t tick,
                                         int32_t holder, const char** properties);
LS_API ls_status ls_world_get_tile_edge(ls_world* world, int64_t row, int64_t tick, double* x);
LS_API ls_status ls_world_get_stage(ls_world* world, int64_t row, ls_stage* stage);
LS_API ls_status ls_world_get_footing(ls_world* world, int64_t row, double x, int64_t tick,
                                      ls_footing* footing);

/* NOLINTEND(modernize-use-using, readability-identifier-naming) */
#ifdef __cplusplus
}
#endif

#endif

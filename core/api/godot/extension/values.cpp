#include "core/api/godot/extension/api.h"

namespace lanesmith::godot {
namespace {

void bindPackValues() {
    ScriptClass<ls_pack_info>()
        .field("name", &ls_pack_info::name)
        .field<Properties>("properties", &ls_pack_info::properties)
        .field("content_hash", &ls_pack_info::content_hash)
        .field("scenario_count", &ls_pack_info::scenario_count);
    ScriptClass<ls_scenario>()
        .field("id", &ls_scenario::id)
        .field("name", &ls_scenario::name)
        .field("type", &ls_scenario::type)
        .field("variation", &ls_scenario::variation)
        .field<Properties>("properties", &ls_scenario::properties)
        .field<bool>("finite", &ls_scenario::finite);
    ScriptClass<ls_level>()
        .field("time_limit", &ls_level::time_limit)
        .field("par_one_star", &ls_level::par_one_star)
        .field("par_two_stars", &ls_level::par_two_stars)
        .field("par_three_stars", &ls_level::par_three_stars)
        .field("order", &ls_level::order)
        .field("lives", &ls_level::lives)
        .field("goal_count", &ls_level::goal_count);
    ScriptClass<ls_rules>()
        .field("player_width", &ls_rules::player_width)
        .field("scroll_start", &ls_rules::scroll_start)
        .field("scroll_max_lead", &ls_rules::scroll_max_lead)
        .field("view_depth", &ls_rules::view_depth)
        .field("view_side", &ls_rules::view_side)
        .field("hop_cooldown", &ls_rules::hop_cooldown)
        .field("width", &ls_rules::width)
        .field("start_column", &ls_rules::start_column)
        .field<bool>("side_hops", &ls_rules::side_hops)
        .field<bool>("scroll_line", &ls_rules::scroll_line)
        .field("gear_count", &ls_rules::gear_count);
    ScriptClass<ls_gear>().field("lead", &ls_gear::lead).field("speed", &ls_gear::speed);
}

void bindWorldValues() {
    ScriptClass<ls_chunk>()
        .field("id", &ls_chunk::id)
        .field<Properties>("properties", &ls_chunk::properties)
        .field("index", &ls_chunk::index)
        .field("first_row", &ls_chunk::first_row)
        .field("end_row", &ls_chunk::end_row);
    ScriptClass<ls_stage>()
        .field("name", &ls_stage::name)
        .field("theme", &ls_stage::theme)
        .field<Properties>("properties", &ls_stage::properties)
        .field("index", &ls_stage::index);
    ScriptClass<ls_lane>()
        .field("chunk", &ls_lane::chunk)
        .field<Properties>("properties", &ls_lane::properties)
        .field("velocity", &ls_lane::velocity)
        .field<Code<ls_lane_kind>>("kind", &ls_lane::kind)
        .field<bool>("warning", &ls_lane::warning);
    ScriptClass<ls_object>()
        .field("name", &ls_object::name)
        .field("id", &ls_object::id)
        .field("row", &ls_object::row)
        .field("x", &ls_object::x)
        .field("ahead", &ls_object::ahead)
        .field("length", &ls_object::length)
        .field("velocity", &ls_object::velocity)
        .field("scale", &ls_object::scale)
        .field<Code<ls_object_kind>>("kind", &ls_object::kind)
        .field("variant", &ls_object::variant)
        .field("value", &ls_object::value);
    ScriptClass<ls_pulse>()
        .field("ticks_since", &ls_pulse::ticks_since)
        .field("ticks_left", &ls_pulse::ticks_left)
        .field<bool>("on", &ls_pulse::on)
        .field<bool>("warning", &ls_pulse::warning);
    ScriptClass<ls_footing>()
        .field("x", &ls_footing::x)
        .field("drift", &ls_footing::drift)
        .field<bool>("blocked", &ls_footing::blocked)
        .field<Code<ls_ending>>("death", &ls_footing::death);
}

void bindRunValues() {
    ScriptClass<ls_pose>()
        .field("row", &ls_pose::row)
        .field("x", &ls_pose::x)
        .field("hop_progress", &ls_pose::hop_progress)
        .field<Code<ls_hop>>("facing", &ls_pose::facing)
        .field<Code<ls_ending>>("ending", &ls_pose::ending);
    ScriptClass<ls_view>()
        .field("first_row", &ls_view::first_row)
        .field("end_row", &ls_view::end_row)
        .field("left", &ls_view::left)
        .field("right", &ls_view::right);
    ScriptClass<ls_state>()
        .field("player", &ls_state::player)
        .field("tick", &ls_state::tick)
        .field("score", &ls_state::score)
        .field("coins", &ls_state::coins)
        .field("hash", &ls_state::hash)
        .field("scroll_line", &ls_state::scroll_line)
        .field("view", &ls_state::view)
        .field("width", &ls_state::width)
        .field("checkpoints", &ls_state::checkpoints)
        .field("checkpoint_count", &ls_state::checkpoint_count);
    ScriptClass<ls_motion>()
        .field("fraction", &ls_motion::fraction)
        .field("row", &ls_motion::row)
        .field("x", &ls_motion::x)
        .field("from_row", &ls_motion::from_row)
        .field("from_x", &ls_motion::from_x)
        .field("hop_progress", &ls_motion::hop_progress)
        .field("scroll_line", &ls_motion::scroll_line);
    ScriptClass<ls_progress>()
        .field("time_left", &ls_progress::time_left)
        .field("trip_ended", &ls_progress::trip_ended)
        .field("lives", &ls_progress::lives)
        .field("goals", &ls_progress::goals)
        .field("stars", &ls_progress::stars)
        .field<Code<ls_ending>>("death", &ls_progress::death);
    ScriptClass<Event>()
        .field("tick", &Event::tick)
        .field("row", &Event::row)
        .field("pickup", &Event::pickup)
        .field("chunk", &Event::chunk)
        .field<Code<ls_event_kind>>("kind", &Event::kind)
        .field("x", &Event::x)
        .field<Code<ls_hop>>("hop", &Event::hop)
        .field<Code<ls_refusal>>("refusal", &Event::refusal)
        .field<Code<ls_ending>>("death", &Event::death)
        .field("margin", &Event::margin)
        .property("cause", [](const std::shared_ptr<Event>& event) {
            return event->has_cause == 0 ? nullptr : std::shared_ptr<ls_object>(event, &event->cause);
        });
    ScriptClass<ls_hint>().field("tick", &ls_hint::tick).field<Code<ls_hop>>("hop", &ls_hint::hop);
    ScriptClass<LastChance>()
        .field("tick", &LastChance::tick)
        .property("hops", [](const std::shared_ptr<LastChance>& chance) { return chance->hops; });
}

void bindReplayValues() {
    ScriptClass<ls_replay_info>()
        .field("scenario", &ls_replay_info::scenario)
        .field("note", &ls_replay_info::note)
        .field("seed", &ls_replay_info::seed)
        .field("hash", &ls_replay_info::hash)
        .field("last_tick", &ls_replay_info::last_tick)
        .field("score", &ls_replay_info::score)
        .field<Code<ls_ending>>("ending", &ls_replay_info::ending);
    ScriptClass<ls_usage>()
        .field("added_score", &ls_usage::added_score)
        .field("shield_ticks", &ls_usage::shield_ticks)
        .field("used", &ls_usage::used)
        .field("revives", &ls_usage::revives)
        .field("moves", &ls_usage::moves)
        .field("collected", &ls_usage::collected)
        .field<bool>("rewound", &ls_usage::rewound)
        .field<bool>("other_start", &ls_usage::other_start);
    ScriptClass<ls_verdict>()
        .field("usage", &ls_verdict::usage)
        .field("scenario", &ls_verdict::scenario)
        .field("seed", &ls_verdict::seed)
        .field("hash", &ls_verdict::hash)
        .field("last_tick", &ls_verdict::last_tick)
        .field("score", &ls_verdict::score)
        .field("coins", &ls_verdict::coins)
        .field<Code<ls_ending>>("ending", &ls_verdict::ending)
        .field<Code<ls_objection>>("objection", &ls_verdict::objection);
}

} // namespace

void bindValues() {
    declareClass<ls_pack_info>("LanesmithPackInfo");
    declareClass<ls_scenario>("LanesmithScenario");
    declareClass<ls_level>("LanesmithLevel");
    declareClass<ls_rules>("LanesmithRules");
    declareClass<ls_gear>("LanesmithGear");
    declareClass<ls_chunk>("LanesmithChunk");
    declareClass<ls_stage>("LanesmithStage");
    declareClass<ls_lane>("LanesmithLane");
    declareClass<ls_object>("LanesmithObject");
    declareClass<ls_pulse>("LanesmithPulse");
    declareClass<ls_footing>("LanesmithFooting");
    declareClass<ls_pose>("LanesmithPose");
    declareClass<ls_view>("LanesmithView");
    declareClass<ls_state>("LanesmithState");
    declareClass<ls_motion>("LanesmithMotion");
    declareClass<ls_progress>("LanesmithProgress");
    declareClass<Event>("LanesmithEvent");
    declareClass<ls_hint>("LanesmithHint");
    declareClass<LastChance>("LanesmithLastChance");
    declareClass<ls_replay_info>("LanesmithReplayInfo");
    declareClass<ls_usage>("LanesmithUsage");
    declareClass<ls_verdict>("LanesmithVerdict");

    bindPackValues();
    bindWorldValues();
    bindRunValues();
    bindReplayValues();
}

} // namespace lanesmith::godot

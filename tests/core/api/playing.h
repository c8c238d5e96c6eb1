#pragma once

#include "core/api/lanesmith.hpp"
#include "core/world/player.h"

// Playing through the API, as a game would.

namespace lanesmith::testing {

/// Of `courseOfLanes`.
[[nodiscard]] ls::Pack packOfLanes(std::string_view lanes);
/// A file of tests/fixtures.
[[nodiscard]] std::string fixture(const std::string& name);

/// Through `last`, with each hop asked for just before its tick.
void playThrough(Tick last, const Route& hops, ls::Run& run);
/// One hop after another, and then the cooldown of the last.
void hopAlong(std::initializer_list<ls_hop> hops, ls::Run& run);
void follow(const std::vector<ls_hint>& hops, ls::Run& run);
/// A few seconds of any hops and interventions. Only for use within a property.
void meddleWith(ls::Run& run);

struct Told : ls_event {
    ls_event_detail detail;
};

/// Takes every event, and gives those of one kind.
std::vector<Told> eventsOf(ls::Run& run, ls_event_kind kind);
/// Takes every event, and gives its tick, kind, row and pickup.
std::vector<std::tuple<std::int64_t, int, std::int64_t, std::uint64_t>> storyOf(ls::Run& run);
/// Those in view of one kind.
[[nodiscard]] std::vector<ls_object> objectsOf(ls::Run& run, ls_object_kind kind);

} // namespace lanesmith::testing

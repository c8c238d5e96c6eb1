#include "core/api/poses.h"

#include "core/api/c_values.h"

namespace lanesmith::api {
namespace {

ls_pose poseOf(const Footprint& place, const Track& track, const Play& play, int ending) {
    return {.row = place.row,
            .x = inTiles(place.x),
            .hop_progress = hopProgress(track, {play.now().tick}, play.run().plan().rules()),
            .facing = static_cast<int>(place.facing),
            .ending = ending};
}

double scrollLineIn(const Play& play) {
    const Run& run = play.run();
    const Player& player = run.player();
    ScrollLine next = player.line;
    if (!play.isOver() && !run.isOver() && !run.isBetweenTrips()) {
        next.advance(player.row, run.plan().rules());
    }
    const Distance now = run.view().along.begin;
    return std::lerp(inTiles(now), inTiles(std::max(now, next.position)), play.now().fraction);
}

/// From `last` on, whoever made the track is no longer carried along.
ls_motion motionOn(const Track& track, Tick last, const Play& play) {
    const Moment now = play.now();
    const std::size_t index = indexAt(track, now.tick);
    const Footprint& to = track[index];
    const double x = to.tilesAt(now.tick < last ? now : Moment{last});
    const bool hopped = index > 0 && !to.restarts;
    const auto fromRow = static_cast<double>(hopped ? track[index - 1].row : to.row);
    const double fromX = hopped ? track[index - 1].tilesAt({to.tick}) : x;
    const double progress = hopProgress(track, now, play.run().plan().rules());
    return {.fraction = now.fraction,
            .row = std::lerp(fromRow, static_cast<double>(to.row), progress),
            .x = std::lerp(fromX, x, progress),
            .from_row = fromRow,
            .from_x = fromX,
            .hop_progress = progress,
            .scroll_line = scrollLineIn(play)};
}

} // namespace

ls_pose playerPoseIn(const Play& play) {
    return poseOf(footprintOf(play.player(), play.run().terrain()), play.recorder().track(), play,
                  play.isOver() ? endingCode(play.run()) : LS_PLAYING);
}

ls_motion playerMotionIn(const Play& play) {
    const Run& run = play.run();
    const Tick end = play.isOver() || run.isOver() ? run.player().tick : eternity;
    return motionOn(play.recorder().track(), run.isBetweenTrips() ? *run.trips()->endedAt() : end, play);
}

std::optional<ls_pose> ghostPoseIn(const Play& play) {
    const Ghost* ghost = play.ghost();
    if (ghost == nullptr) {
        return std::nullopt;
    }
    const Tick now = play.now().tick;
    return poseOf(ghost->at(now), ghost->footprints, play,
                  now >= ghost->outcome.tick ? endingCode(ghost->outcome) : LS_PLAYING);
}

std::optional<ls_motion> ghostMotionIn(const Play& play) {
    const Ghost* ghost = play.ghost();
    return ghost == nullptr ? std::nullopt
                            : std::optional(motionOn(ghost->footprints, ghost->outcome.tick, play));
}

} // namespace lanesmith::api

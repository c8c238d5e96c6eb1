#include "app/playtest/feedback.h"

#include "app/playfield/figure.h"
#include "app/playfield/ground.h"

namespace lanesmith {
namespace {

/// A lane is heard the less the further off it is, and far less once it is behind.
float loudnessOf(Row row, const Player& player) {
    const auto ahead = static_cast<float>(row - player.row);
    return 1 / (1 + (ahead < 0 ? 0.5F : 0.04F) * ahead * ahead);
}

void markDeath(const Player& player, Spot feet, Tick landed, VoicePool& voices, Particles& particles) {
    switch (*player.death) {
    case Death::Car:
    case Death::Police:
    case Death::Train:
    case Death::Hazard:
        particles.add(Burst::Crash, feet.moved(0, 0, 0.3F), player.tick);
        return voices.play(Clip::Crash);
    case Death::Water:
        particles.add(Burst::Splash, feet, landed);
        return voices.play(Clip::Splash);
    case Death::CarriedAway:
        particles.add(Burst::Splash, feet, player.tick);
        return voices.play(Clip::Splash, 0.6F);
    case Death::LeftBehind:
    case Death::OutOfTime:
        particles.add(Burst::Dust, feet, player.tick + owlSwoop);
        return voices.play(Clip::Swoop);
    }
}

} // namespace

void giveFeedback(const RunEvent& event, const Run& run, VoicePool& voices, Particles& particles) {
    using Kind = RunEvent::Kind;
    const Player& player = run.player();
    const LaneKind ground = run.terrain()[player.row].kind;
    const Spot feet{inTiles(player.x), static_cast<double>(player.row), standingHeight(ground)};
    const Spot head = feet.moved(0, 0, 0.5F);
    const Tick landed = std::max(player.tick, player.nextHop);

    switch (event.kind) {
    case Kind::Hop:
        if (!player.death && ground != LaneKind::River) {
            particles.add(Burst::Dust, feet, landed);
        }
        return voices.play(Clip::Hop);
    case Kind::RefusedHop:
        return voices.play(Clip::Bump);
    case Kind::Death:
        return markDeath(player, feet, landed, voices, particles);
    case Kind::Pickup:
        particles.add(Burst::Sparkle, head, player.tick);
        return voices.play(Clip::Pickup);
    case Kind::Checkpoint:
    case Kind::Goal:
        particles.add(Burst::Confetti, head, player.tick);
        return voices.play(Clip::Checkpoint);
    case Kind::Finished:
        particles.add(Burst::Confetti, head, landed);
        return voices.play(Clip::Finish);
    case Kind::Warning:
        return voices.play(Clip::TrainBell, loudnessOf(event.row, player));
    case Kind::Train:
        return voices.play(Clip::TrainPass, loudnessOf(event.row, player));
    case Kind::Siren:
        return voices.play(Clip::Siren, loudnessOf(event.row, player));
    case Kind::Restart:
    case Kind::Revived:
    case Kind::Moved:
        return particles.add(Burst::Dust, feet, player.tick);
    case Kind::Shielded:
        return particles.add(Burst::Sparkle, head, player.tick);
    case Kind::Landed:
    case Kind::NearMiss:
    case Kind::Notice:
    case Kind::ChunkPlaced:
    case Kind::ChunkRetired:
        break;
    }
}

} // namespace lanesmith

#include "tests/core/api/playing.h"

#include "core/format/pack_file.h"
#include "tests/support/attempts.h"
#include "tests/support/files.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {
namespace {

void advanceThrough(std::int64_t tick, ls::Run& run) {
    run.advance(static_cast<int>(tick - run.state().tick));
}

int anyUpTo(int most) {
    return static_cast<int>(anyIn(0, most));
}

void interveneAnyhow(ls::Run& run) {
    const std::vector<ls_object> coins = objectsOf(run, LS_COIN);
    switch (anyUpTo(4)) {
    case 0:
        run.shield(anyUpTo(400));
        break;
    case 1:
        run.move(run.state().player.row + anyIn(-3, 40), anyUpTo(8));
        break;
    case 2:
        run.addScore(anyUpTo(40) - 20);
        break;
    case 3:
        std::ignore = !coins.empty() && run.collectPickup(coins[anyIndex(coins.size())]);
        break;
    default:
        run.revive();
    }
}

} // namespace

ls::Pack packOfLanes(std::string_view lanes) {
    Project project = courseOfLanes(lanes);
    project.settings.itemTables = {{"coins", {{.name = "coin"}}}};
    return ls::Pack(writePack(project));
}

std::string fixture(const std::string& name) {
    return contentsOf(sourcePath("tests/fixtures/" + QString::fromStdString(name))).toStdString();
}

void playThrough(Tick last, const Route& hops, ls::Run& run) {
    for (const auto& [tick, hop] : hops) {
        advanceThrough(tick.count() - 1, run);
        run.hop(static_cast<ls_hop>(hop));
    }
    advanceThrough(last.count(), run);
}

void hopAlong(std::initializer_list<ls_hop> hops, ls::Run& run) {
    for (const ls_hop hop : hops) {
        run.hop(hop);
        run.advance(run.rules().hop_cooldown);
    }
}

void follow(const std::vector<ls_hint>& hops, ls::Run& run) {
    for (const auto& [tick, hop] : hops) {
        advanceThrough(tick - 1, run);
        run.step(static_cast<ls_hop>(hop));
    }
}

void meddleWith(ls::Run& run) {
    for (int turns = anyUpTo(20) + 5; turns > 0; --turns) {
        run.hop(anyUpTo(2) > 0 ? LS_UP : static_cast<ls_hop>(anyUpTo(LS_RIGHT)));
        run.advance(anyUpTo(90));
        if (run.state().player.ending != LS_PLAYING && anyUpTo(2) > 0) {
            run.revive();
        }
        if (anyUpTo(1) > 0) {
            interveneAnyhow(run);
        }
    }
}

std::vector<Told> eventsOf(ls::Run& run, ls_event_kind kind) {
    std::vector<Told> events;
    while (const auto event = run.nextEvent()) {
        if (event->kind == kind) {
            events.push_back({*event, run.eventDetail().value()});
        }
    }
    return events;
}

std::vector<std::tuple<std::int64_t, int, std::int64_t, std::uint64_t>> storyOf(ls::Run& run) {
    decltype(storyOf(run)) story;
    while (const auto event = run.nextEvent()) {
        story.emplace_back(event->tick, event->kind, event->row, event->pickup.id);
    }
    return story;
}

std::vector<ls_object> objectsOf(ls::Run& run, ls_object_kind kind) {
    std::vector<ls_object> objects;
    run.collect(objects);
    std::erase_if(objects, [&](const ls_object& object) { return object.kind != kind; });
    return objects;
}

} // namespace lanesmith::testing

#include "core/review/lane_diff.h"

#include "core/edit/following.h"
#include "core/edit/lane_edits.h"
#include "core/format/lane_json.h"
#include "core/model/limits.h"

#include <map>
#include <set>

namespace lanesmith {
namespace {

nlohmann::json meaningOf(const Lane& written) {
    Lane lane = written;
    written.forEachPart([&](PartIndex at) {
        Part& part = lane.part(at);
        for (const FieldSpec& spec : fieldsOf(part)) {
            const Setting setting = part.effective(spec);
            const bool isOneValue = setting.hasNumbers() && setting.range.min == setting.range.max;
            part.settings[spec.field] = isOneValue ? Setting::fixed(setting.range.min) : setting;
        }
        lane.layer(at.layer) = detached(std::move(lane.layer(at.layer)));
    });

    nlohmann::json json = laneJson(lane, static_cast<int>(lane.key));
    json.erase("key");
    for (int index = 0; index < lane.layerCount(); ++index) {
        nlohmann::json& layer = index == 0 ? json : json["layers"][index - 1];
        if (index > 0) {
            layer["key"] = lane.layer(index).key;
        }
        if (const std::string& type = written.layer(index).type; !type.empty()) {
            layer["type"] = type;
        }
    }
    return json;
}

Alterations alterationsOf(const Lane& before, const Lane& after) {
    Alterations alterations =
        before == after ? Alterations() : alterationsBetween(meaningOf(before), meaningOf(after));
    // The fields of one kind mean nothing to another.
    if (before.kind() != after.kind()) {
        std::erase_if(alterations,
                      [](const Alteration& each) { return each.path != "kind" && each.path != "type"; });
    }
    return alterations;
}

/// Where each lane of `after` was. Lanes that share a key pair off in their order.
std::vector<std::optional<int>> originsOf(const Chunk& before, const Chunk& after) {
    std::multimap<std::int64_t, int> unmatched;
    for (int index = 0; const Lane& lane : before.lanes) {
        unmatched.emplace(lane.key, index++);
    }
    std::vector<std::optional<int>> origins;
    for (const Lane& lane : after.lanes) {
        const auto match = unmatched.lower_bound(lane.key);
        origins.push_back(match != unmatched.end() && match->first == lane.key
                              ? std::optional(unmatched.extract(match).mapped())
                              : std::nullopt);
    }
    return origins;
}

/// The most of these that have kept their order. The others are the ones that were moved.
std::set<int> unmovedAmong(const std::vector<std::optional<int>>& origins) {
    std::vector<std::set<int>> runs(1); // For each length, the rising run that ends lowest.
    for (const std::optional<int>& origin : origins) {
        if (!origin) {
            continue;
        }
        const auto longer = std::partition_point(
            runs.begin() + 1, runs.end(), [&](const std::set<int>& run) { return *run.rbegin() < *origin; });
        std::set<int> run = *std::prev(longer);
        run.insert(*origin);
        (longer == runs.end() ? runs.emplace_back() : *longer) = std::move(run);
    }
    return runs.back();
}

/// Between the unmoved lanes that lane `was` was between, and as near as can be to `wanted`.
std::ptrdiff_t placeAmong(const std::vector<std::optional<int>>& origins, int was, std::ptrdiff_t wanted) {
    const std::set<int> unmoved = unmovedAmong(origins);
    const auto next = unmoved.upper_bound(was);
    const auto placeOf = [&](int origin) { return std::ranges::find(origins, origin) - origins.begin(); };
    return std::clamp(wanted, next == unmoved.begin() ? 0 : placeOf(*std::prev(next)) + 1,
                      next == unmoved.end() ? std::ssize(origins) : placeOf(*next));
}

} // namespace

std::string_view nameOf(Fate fate) {
    return std::array{"added", "removed", "changed", "moved", "affected"}[static_cast<std::size_t>(fate)];
}

std::vector<LaneDiff> lanesBetween(const Chunk& before, const Chunk& after) {
    const std::vector<std::optional<int>> origins = originsOf(before, after);
    const std::set<int> unmoved = unmovedAmong(origins);
    std::vector<LaneDiff> diffs;
    for (int was = 0; was < before.laneCount(); ++was) {
        if (std::ranges::count(origins, was) == 0) {
            diffs.push_back({before.lanes[was].key, Fate::Removed, was});
        }
    }
    for (int now = 0; now < after.laneCount(); ++now) {
        LaneDiff diff{after.lanes[now].key, Fate::Added, origins[now], now};
        if (diff.was) {
            diff.hasMoved = !unmoved.contains(*diff.was);
            diff.alterations = alterationsOf(before.lanes[*diff.was], after.lanes[now]);
            diff.fate = diff.alterations.empty() ? Fate::Moved : Fate::Changed;
        }
        if (diff.fate != Fate::Moved || diff.hasMoved) {
            diffs.push_back(std::move(diff));
        }
    }
    std::ranges::stable_sort(diffs, {}, &LaneDiff::index);
    return diffs;
}

Chunk asItWas(Chunk before, const Catalogue& catalogue) {
    for (Lane& lane : before.lanes) {
        const Lane followed = following(lane, catalogue);
        lane =
            alterationsOf(lane, followed).empty() ? followed : detached(Chunk{.lanes = {lane}}).lanes.front();
    }
    return before;
}

Chunk withLaneTakenBack(Chunk chunk, const Chunk& before, const LaneDiff& diff, const Catalogue& catalogue) {
    const std::optional<int> was = diff.was;
    const std::optional<int> now = diff.now;
    if (now) {
        chunk.lanes.erase(chunk.lanes.begin() + *now);
    }
    if (!was || chunk.laneCount() >= limits::maxLanes) {
        return chunk;
    }

    const std::ptrdiff_t place =
        now && !diff.hasMoved ? *now : placeAmong(originsOf(before, chunk), *was, now.value_or(*was));
    chunk.lanes.insert(
        chunk.lanes.begin() + place,
        fitted(asItWas({.lanes = {before.lanes[*was]}}, catalogue).lanes.front(), chunk.width()));
    return chunk;
}

} // namespace lanesmith

#include "app/themes/look_checks.h"

#include "app/playfield/fitting.h"
#include "core/edit/project_edits.h"
#include "core/format/spelling.h"
#include "core/model/decimal.h"

#include <ranges>

namespace lanesmith {
namespace {

Problem warningAbout(const std::string& key, std::string cause, const char* check = themeCheck) {
    return {{Severity::Warning, "", joinPlaces("looks", key), std::move(cause)}, check};
}

std::optional<std::string> whyUnused(const std::string& key, const Look& look, const LookUses& uses) {
    if (!builtInTheme().looks.contains(key) && !uses.contains(key)) {
        std::vector<std::string_view> known;
        std::ranges::copy(std::views::keys(builtInTheme().looks), std::back_inserter(known));
        std::ranges::copy(std::views::keys(uses), std::back_inserter(known));
        if (const auto meant = likelyMeant(key, known)) {
            return "nothing in the project has this name; did you mean " + inQuotes(*meant) + '?';
        }
    }
    if ((key == playerKey || isGroundKey(key)) && std::ranges::any_of(look.models, builtInModel)) {
        return "a built-in model is not used here, since only objects can have one";
    }
    if ((!look.head.empty() || !look.tail.empty()) && std::ranges::all_of(look.models, builtInModel)) {
        return R"(a head or a tail is not used without a file as the "model" between them)";
    }
    return std::nullopt;
}

std::optional<std::string> whyMisfit(const Appearance& appearance, const WorldObject& object) {
    constexpr float tolerance = 0.3F;
    const PosedObject body(object, LaneKind::Grass, {});
    const Pieces pieces = piecesOf(appearance, body);
    const float drawn = pieces.size() == 1 ? pieces.front().size.x() : body.length;
    const bool tooLong = object.role != Role::Blocks && drawn > body.length * (1 + tolerance);
    const bool tooShort = object.role == Role::Kills && drawn < body.length * (1 - tolerance);
    if (!tooLong && !tooShort) {
        return std::nullopt;
    }
    const auto tiles = [](float length) { return thousandthsText(10 * qRound64(100 * length)); };
    return "the model is " + tiles(drawn) + " tiles long, and what " +
           (object.role == Role::Kills ? "kills" : "bears the player") + " is " + tiles(body.length) +
           (tooShort ? ", so players die of what they cannot see" : ", so players misjudge it");
}

} // namespace

Problems lookProblems(const Project& project, const std::string& id, const LoadedTheme& theme,
                      const LookUses& uses) {
    Problems problems;
    std::map<const LoadedLook*, std::string> misfits;
    for (const auto& [key, sorts] : uses) {
        for (const LookUse& use : sorts) {
            for (WorldObject object = use.objectOf(key); !isSpawn(use.kind) && object.variant < variantCount;
                 ++object.variant) {
                const Appearance appearance = theme.appearanceOf(object, project.settings.catalogue);
                if (const auto cause =
                        appearance.file != nullptr ? whyMisfit(appearance, object) : std::nullopt) {
                    misfits.emplace(appearance.look, *cause);
                }
            }
        }
    }
    for (const auto& [key, look] : theme.looks()) {
        if (const auto cause = whyUnused(key, look.written, uses)) {
            problems.push_back(warningAbout(key, *cause));
        }
        if (misfits.contains(&look)) {
            problems.push_back(warningAbout(key, misfits[&look], misfitCheck));
            if (look.written.scale != wholeFraction) {
                Theme mended = project.themes.at(id);
                mended.looks[key].scale = wholeFraction;
                problems.back().fix = {"Set the scale to 1", putTheme(id, std::move(mended))};
            }
        }
    }
    return problems;
}

} // namespace lanesmith

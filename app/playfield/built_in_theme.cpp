#include "app/playfield/built_in_theme.h"

namespace lanesmith {
namespace {

using Colours = std::vector<std::string>;

std::map<std::string, Colours> builtInColours() {
    const Colours vehicles{"#ff5a52", "#ffc933", "#3d9bff", "#a874ff",
                           "#2fd1a5", "#ff7eb6", "#ff9440", "#5fd4f5"};
    const Colours blossoms{"#ff6f91", "#ffffff", "#b48cff", "#ffa63d"};
    return {
        {"player", {"#ff8324"}},
        {"grass", {"#a9dd5e"}},
        {"road", {"#555b6e"}},
        {"police", {"#555b6e"}},
        {"rail", {"#858093"}},
        {"river", {"#4fc0f5"}},
        {"pond", {"#4ccbd9"}},
        {"belt", {"#5d6680"}},
        {"tree", {"#5cb947", "#2f9e5b", "#7cc63f", "#3aa86b"}},
        {"rock", {"#bfc3d4"}},
        {"pad", {"#2fa457"}},
        {"car", vehicles},
        {"truck", vehicles},
        {"police_car", {"#1d2742"}},
        {"train", {"#3f6fe0"}},
        {"log", {"#ab7148"}},
        {"hazard", {"#e8423f"}},
        {"barrier", {"#8e97ad"}},
        {"turtles", {"#1f7a68"}},
        {"crocodile", {"#4d9a48"}},
        {"jaws", {"#4d9a48"}},
        {"sinking pad", {"#b9c24a"}},
        {"snake", {"#8a3fc7"}},
        {"otter", {"#3d3442"}},
        {"spikes", {"#c3cad9"}},
        {"gate", {"#c3cad9"}},
        {"bollard", {"#56607a"}},
        {"crate", {"#d9a35f"}},
        {"coin", {"#ffd21f"}},
        {"checkpoint", {"#ff4f8b"}},
        {"goal", {"#ffc247"}},
        {"gem", {"#4fe3ff"}},
        {"bench", {"#c98a4b"}},
        {"bush", {"#4fb350"}},
        {"butterfly", blossoms},
        {"fence", {"#f6f7fb"}},
        {"flower", blossoms},
        {"hay", {"#f5d35c"}},
        {"lamp", {"#3b4560"}},
        {"signpost", {"#e8c48a"}},
        {"wild_flowers", {"#ffe066", "#ff9ec4", "#ffffff"}},
    };
}

const BuiltInModel* modelAmong(std::span<const BuiltInModel> models, std::string_view name) {
    const auto found = std::ranges::find(models, name, &BuiltInModel::name);
    return found == models.end() ? nullptr : &*found;
}

} // namespace

const Theme& builtInTheme() {
    static const Theme theme = [] {
        Theme built{.sky = "#00306b", .light = "#ffffff"};
        for (auto& [key, colours] : builtInColours()) {
            built.looks[key].colours = std::move(colours);
        }
        for (const auto models : {objectModels(), thingModels(), spawnModels()}) {
            for (const BuiltInModel& model : models) {
                built.looks[std::string(model.name)].models = {std::string(model.name)};
            }
        }
        return built;
    }();
    return theme;
}

const BuiltInModel* builtInModel(std::string_view name) {
    static constexpr BuiltInModel none{"none", [](Sketch&, const PosedObject&) {}};
    for (const auto models : {objectModels(), thingModels(), spawnModels(), std::span(&none, 1)}) {
        if (const BuiltInModel* model = modelAmong(models, name)) {
            return model;
        }
    }
    return nullptr;
}

const BuiltInModel* modelOfThing(std::string_view name, const Catalogue& catalogue) {
    const Thing* thing = findById(catalogue.things, name);
    return modelAmong(thingModels(), thing != nullptr && !thing->model.empty() ? thing->model : name);
}

std::string_view lookKeyOf(ObjectKind kind) {
    constexpr auto keys = std::to_array<std::string_view>(
        {"tree", "rock", "pad", "car", "truck", "police_car", "train", "log", "hazard", "barrier", "coin",
         "checkpoint", "bonus", "prop", "scenery", "goal"});
    return keys.at(static_cast<std::size_t>(kind));
}

std::string_view lookKeyOf(const WorldObject& object) {
    return object.name.empty() ? lookKeyOf(object.kind) : object.name;
}

} // namespace lanesmith

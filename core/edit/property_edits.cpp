#include "core/edit/property_edits.h"

#include "core/edit/difference.h"
#include "core/format/property_json.h"
#include "core/model/holders.h"

namespace lanesmith {
namespace {

/// Calls `visit(const StatedProperty&)` for each value by this name on what `declaration` applies to.
void forEachValue(const Project& project, const Declaration& declaration, const std::string& name,
                  const auto& visit) {
    forEachHolder(project, [&](const HolderSite& site, const Extras& extras) {
        if (const auto stated =
                declaration.appliesTo(site.holder) ? statedProperty(extras, name) : std::nullopt) {
            visit(*stated);
        }
    });
}

/// Edits the declaration of this name, and the extras of all that it applies to.
Patch withDeclarationEdited(const Project& project, const std::string& name,
                            const std::function<void(Declaration&)>& editDeclaration,
                            const std::function<void(Extras&)>& editExtras) {
    Project edited = project;
    Declaration& declaration = *std::ranges::find(edited.settings.declarations, name, &Declaration::name);
    forEachHolder(edited, [&](const HolderSite& site, Extras& extras) {
        if (declaration.appliesTo(site.holder)) {
            editExtras(extras);
        }
    });
    editDeclaration(declaration);
    return difference(project, edited);
}

bool isUsableName(const std::string& text) {
    return !text.empty() && text.size() <= limits::maxNameBytes;
}

PropertyType likelyTypeOf(const PropertyValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return isColourText(*text) ? PropertyType::Colour : PropertyType::Text;
    }
    return std::holds_alternative<bool>(value) ? PropertyType::Flag : PropertyType::Number;
}

} // namespace

int valuesNamed(const Project& project, const Declaration& declaration, const std::string& name) {
    int count = 0;
    forEachValue(project, declaration, name, [&](const StatedProperty&) { ++count; });
    return count;
}

Patch renameDeclaration(const Project& project, const std::string& from, const std::string& to) {
    return withDeclarationEdited(
        project, from, [&](Declaration& declaration) { declaration.name = to; },
        [&](Extras& extras) { renameProperty(extras, from, to); });
}

Patch renameOption(const Project& project, const std::string& name, const std::string& from,
                   const std::string& to) {
    return withDeclarationEdited(
        project, name,
        [&](Declaration& declaration) {
            std::ranges::replace(declaration.options, from, to);
            if (declaration.statedDefault == PropertyValue(from)) {
                declaration.statedDefault = to;
            }
        },
        [&](Extras& extras) {
            if (const auto stated = statedProperty(extras, name);
                stated && stated->value == PropertyValue(from)) {
                stateProperty(extras, name, to);
            }
        });
}

Declaration withType(Declaration declaration, PropertyType type, const Project& project) {
    Declaration changed{.name = std::move(declaration.name),
                        .type = type,
                        .on = std::move(declaration.on),
                        .help = std::move(declaration.help),
                        .extras = std::move(declaration.extras)};
    if (type == PropertyType::Choice) {
        const auto offer = [&options = changed.options](const std::optional<PropertyValue>& value) {
            const auto* text = value ? std::get_if<std::string>(&*value) : nullptr;
            if (text != nullptr && isUsableName(*text) && std::ranges::count(options, *text) == 0 &&
                options.size() < limits::maxDefinitions) {
                options.push_back(*text);
            }
        };
        offer(declaration.statedDefault);
        forEachValue(project, changed, changed.name, [&](const StatedProperty& each) { offer(each.value); });
        if (changed.options.empty()) {
            changed.options = {"none"};
        }
    }
    if (declaration.statedDefault && changed.takes(*declaration.statedDefault)) {
        changed.statedDefault = std::move(declaration.statedDefault);
    }
    return changed;
}

Declarations likelyDeclarations(const Project& project) {
    std::map<std::string, Declaration> byName;
    forEachHolder(project, [&](const HolderSite& site, const Extras& extras) {
        for (const StatedProperty& stated :
             statedProperties(extras).value_or(std::vector<StatedProperty>())) {
            if (!stated.value || !isUsableName(stated.name) ||
                findDeclaration(project.settings.declarations, stated.name) != nullptr) {
                continue;
            }
            Declaration& likely =
                byName.try_emplace(stated.name, Declaration{stated.name, likelyTypeOf(*stated.value)})
                    .first->second;
            if (!likely.appliesTo(site.holder)) {
                likely.on.insert(std::ranges::upper_bound(likely.on, site.holder), site.holder);
            }
        }
    });
    Declarations all;
    for (auto& [name, likely] : byName) {
        all.push_back(std::move(likely));
    }
    return all;
}

} // namespace lanesmith

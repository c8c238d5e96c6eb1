#include "core/api/godot/extension/api.h"

namespace lanesmith::godot {
namespace {

constexpr GDExtensionInitializationLevel ownLevel = GDEXTENSION_INITIALIZATION_SCENE;

void initialize(void* /*data*/, GDExtensionInitializationLevel level) {
    if (level == ownLevel) {
        declareClass<Library>("Lanesmith");
        bindConstants();
        bindValues();
        bindHandles();
    }
}

void deinitialize(void* /*data*/, GDExtensionInitializationLevel level) {
    if (level == ownLevel) {
        removeClasses();
    }
}

} // namespace

/// What lanesmith.gdextension names, and all that the library exports.
extern "C"
#ifdef _WIN32
    __declspec(dllexport)
#endif
    GDExtensionBool
    lanesmithGodotEntry(GDExtensionInterfaceGetProcAddress lookUp, GDExtensionClassLibraryPtr library,
                        GDExtensionInitialization* initialization) {
    static std::optional<Engine> found;
    engine = &found.emplace(lookUp, library);
    *initialization = {ownLevel, nullptr, initialize, deinitialize};
    return 1;
}

} // namespace lanesmith::godot

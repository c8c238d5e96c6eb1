#include "core/api/godot/extension/conversion.h"

namespace lanesmith::godot {

Variant objectHolding(std::shared_ptr<void> held, std::string& name) {
    if (!held) {
        return Variant::object(nullptr);
    }
    static constexpr GDExtensionInstanceBindingCallbacks noCallbacks{};
    auto* instance = new std::shared_ptr<void>(std::move(held)); // The class frees it.
    GDExtensionObjectPtr object = engine->newObject(Variant::name("RefCounted").bare());
    engine->setInstance(object, Variant::name(name).bare(), instance);
    engine->setBinding(object, &name, instance, &noCallbacks);
    return Variant::object(object);
}

std::shared_ptr<void> heldBy(const Variant& object, std::string& name) {
    auto* pointer =
        object.type() == GDEXTENSION_VARIANT_TYPE_OBJECT ? object.as<GDExtensionObjectPtr>() : nullptr;
    void* instance = pointer == nullptr ? nullptr : engine->bindingOf(pointer, &name, nullptr);
    return instance == nullptr ? nullptr : *static_cast<std::shared_ptr<void>*>(instance);
}

Variant parsedJson(const char* text, VariantType type) {
    const Variant parser = Variant::object(engine->newObject(Variant::name("JSON").bare()));
    Variant parsed = *text == 0 ? Variant() : parser.call("parse_string", Variant::text(text));
    return parsed.type() == type ? parsed : Variant::empty(type);
}

} // namespace lanesmith::godot

#include "core/api/godot/extension/variant.h"

#include <algorithm>

namespace lanesmith::godot {

Variant Variant::boxing(VariantType type, const void* value) {
    Variant boxed;
    engine->boxerOf(type)(&boxed, const_cast<void*>(value));
    return boxed;
}

Variant Variant::empty(VariantType type) {
    Variant made;
    GDExtensionCallError error{};
    engine->construct(type, &made, nullptr, 0, &error);
    return made;
}

// An empty text owns nothing, so another can be made in its place.
Variant Variant::text(const char* utf8) {
    Variant made = empty(GDEXTENSION_VARIANT_TYPE_STRING);
    engine->newString(made.bare(), utf8);
    return made;
}

Variant Variant::name(const std::string& utf8) {
    Variant made = empty(GDEXTENSION_VARIANT_TYPE_STRING_NAME);
    engine->newName(made.bare(), utf8.c_str());
    return made;
}

Variant Variant::bytes(std::string_view bytes) {
    Variant made = empty(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
    if (!bytes.empty()) {
        made.call("resize", integer(std::ssize(bytes)));
        std::ranges::copy(bytes, engine->byteAt(made.bare(), 0));
    }
    return made;
}

Variant Variant::convertedTo(VariantType type) const {
    const void* self = this;
    Variant converted;
    GDExtensionCallError error{};
    engine->construct(type, &converted, &self, 1, &error);
    return converted;
}

std::string Variant::asBytes() const {
    const auto size = call("size").as<std::int64_t>();
    return size == 0 ? std::string() : std::string(reinterpret_cast<char*>(engine->byteAt(bare(), 0)), size);
}

void Variant::unboxInto(VariantType type, void* value) const {
    if (type == GDEXTENSION_VARIANT_TYPE_OBJECT) {
        engine->setReference(value, as<GDExtensionObjectPtr>());
        return;
    }
    if (const auto destructor = engine->destructorOf(type)) {
        destructor(value);
    }
    engine->unboxerOf(type)(value, const_cast<Variant*>(this));
}

} // namespace lanesmith::godot

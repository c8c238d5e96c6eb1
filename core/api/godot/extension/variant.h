#pragma once

#include "core/api/godot/extension/engine.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace lanesmith::godot {

using VariantType = GDExtensionVariantType;

/// Owns a value of Godot's, and has its layout. All zeros is null.
class Variant {
public:
    Variant() = default;
    Variant(const Variant& other) { engine->copy(this, &other); }
    Variant(Variant&& other) noexcept : m_words(std::exchange(other.m_words, {})) {}
    Variant& operator=(Variant other) noexcept {
        std::swap(m_words, other.m_words);
        return *this;
    }
    ~Variant() { engine->destroy(this); }

    /// Copies a bare value of that type.
    static Variant boxing(VariantType type, const void* value);
    static Variant empty(VariantType type);
    static Variant integer(std::int64_t value) { return boxing(GDEXTENSION_VARIANT_TYPE_INT, &value); }
    static Variant object(GDExtensionObjectPtr value) {
        return boxing(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<const void*>(&value));
    }
    static Variant text(const char* utf8);
    static Variant name(const std::string& utf8);
    static Variant bytes(std::string_view bytes);

    [[nodiscard]] VariantType type() const { return engine->typeOf(this); }
    [[nodiscard]] Variant convertedTo(VariantType type) const;
    /// The bare value inside, which is what most of the interface takes. It must not be null.
    [[nodiscard]] void* bare() const { return engine->openerOf(type())(const_cast<Variant*>(this)); }
    template <typename T>
    [[nodiscard]] T as() const {
        return *static_cast<const T*>(bare());
    }
    [[nodiscard]] std::string asBytes() const;
    /// Writes over a bare value of that type.
    void unboxInto(VariantType type, void* value) const;

    template <typename... Variants>
    Variant call(const char* method, const Variants&... arguments) const { // NOLINT(modernize-use-nodiscard)
        const std::array<const void*, sizeof...(arguments)> list{&arguments...};
        Variant result;
        GDExtensionCallError error{};
        engine->call(const_cast<Variant*>(this), name(method).bare(), list.data(), std::ssize(list), &result,
                     &error);
        return result;
    }

private:
    std::array<std::uint64_t, 5> m_words{}; ///< Three are used, or five by a Godot of double precision.
};

} // namespace lanesmith::godot

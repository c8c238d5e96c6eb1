#pragma once

#include "core/api/godot/extension/variant.h"

#include <algorithm>
#include <concepts>
#include <limits>
#include <memory>
#include <vector>

namespace lanesmith::godot {

/// What a script calls a handle, a struct or an enum of the C API. Its address tells their objects apart.
template <typename T>
inline std::string scriptName;

/// A type as Godot describes it to scripts.
struct ScriptType {
    VariantType type = GDEXTENSION_VARIANT_TYPE_NIL;
    std::string name; ///< Of the class, of the enum, or of an array's elements.
};

/// One of the enum `E`, which C holds as an integer.
template <typename E>
struct Code {
    std::int32_t value;
};

struct Bytes {
    std::string bytes;
};

/// JSON, or empty text, which a script gets as a value of this type.
template <VariantType type>
struct Json {
    const char* text;
};
using Properties = Json<GDEXTENSION_VARIANT_TYPE_DICTIONARY>;

/// A new RefCounted of the class that `name` holds, which keeps a share of `held`. Null if that is.
Variant objectHolding(std::shared_ptr<void> held, std::string& name);
/// Null unless it is an object of that class.
std::shared_ptr<void> heldBy(const Variant& object, std::string& name);
Variant parsedJson(const char* text, VariantType type);

/// How a C++ type crosses to scripts: its `described` type, and `to` or `from` a Variant of that.
template <typename T>
struct Conversion;

template <>
struct Conversion<void> {
    static ScriptType described() { return {}; }
};

template <>
struct Conversion<bool> {
    static ScriptType described() { return {GDEXTENSION_VARIANT_TYPE_BOOL}; }
    static Variant to(bool value) { return Variant::boxing(GDEXTENSION_VARIANT_TYPE_BOOL, &value); }
};

/// Seeds, ids and hashes keep all their bits, and so may be negative in a script.
template <std::integral T>
struct Conversion<T> {
    static ScriptType described() { return {GDEXTENSION_VARIANT_TYPE_INT}; }
    static Variant to(T value) { return Variant::integer(static_cast<std::int64_t>(value)); }
    static T from(const Variant& value) {
        using Signed = std::numeric_limits<std::make_signed_t<T>>;
        // Wrapping could turn a number that the library refuses into one that it takes.
        return static_cast<T>(
            std::clamp<std::int64_t>(value.as<std::int64_t>(), Signed::min(), Signed::max()));
    }
};

template <>
struct Conversion<double> {
    static ScriptType described() { return {GDEXTENSION_VARIANT_TYPE_FLOAT}; }
    static Variant to(double value) { return Variant::boxing(GDEXTENSION_VARIANT_TYPE_FLOAT, &value); }
    static double from(const Variant& value) { return value.as<double>(); }
};

template <typename E>
struct Conversion<Code<E>> {
    static ScriptType described() { return {GDEXTENSION_VARIANT_TYPE_INT, scriptName<E>}; }
    static Variant to(Code<E> code) { return Variant::integer(code.value); }
    static Code<E> from(const Variant& value) { return {Conversion<std::int32_t>::from(value)}; }
};

template <>
struct Conversion<const char*> {
    static ScriptType described() { return {GDEXTENSION_VARIANT_TYPE_STRING}; }
    static Variant to(const char* text) { return Variant::text(text); }
};

template <>
struct Conversion<std::string> {
    static ScriptType described() { return {GDEXTENSION_VARIANT_TYPE_STRING}; }
    static std::string from(const Variant& value) { return value.call("to_utf8_buffer").asBytes(); }
};

template <>
struct Conversion<Bytes> {
    static ScriptType described() { return {GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY}; }
    static Variant to(const Bytes& value) { return Variant::bytes(value.bytes); }
    static Bytes from(const Variant& value) { return {value.asBytes()}; }
};

template <VariantType type>
struct Conversion<Json<type>> {
    static ScriptType described() { return {type}; }
    static Variant to(Json<type> json) { return parsedJson(json.text, type); }
};

template <typename T>
struct Conversion<std::shared_ptr<T>> {
    static ScriptType described() { return {GDEXTENSION_VARIANT_TYPE_OBJECT, scriptName<T>}; }
    static Variant to(std::shared_ptr<T> held) { return objectHolding(std::move(held), scriptName<T>); }
    static std::shared_ptr<T> from(const Variant& value) {
        return std::static_pointer_cast<T>(heldBy(value, scriptName<T>));
    }
};

template <typename T>
struct Conversion<std::vector<std::shared_ptr<T>>> {
    static ScriptType described() { return {GDEXTENSION_VARIANT_TYPE_ARRAY, scriptName<T>}; }
    static Variant to(const std::vector<std::shared_ptr<T>>& items) {
        Variant array = Variant::empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
        const Variant noScript;
        engine->setElementType(array.bare(), GDEXTENSION_VARIANT_TYPE_OBJECT,
                               Variant::name(scriptName<T>).bare(), &noScript);
        for (const std::shared_ptr<T>& item : items) {
            array.call("append", objectHolding(item, scriptName<T>));
        }
        return array;
    }
};

} // namespace lanesmith::godot

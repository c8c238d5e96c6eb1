#pragma once

#include "core/api/godot/extension/conversion.h"

#include <functional>
#include <optional>
#include <span>

namespace lanesmith::godot {

struct Parameter {
    Parameter(const char* name, std::optional<std::int64_t> byDefault = {})
        : name(name), byDefault(byDefault) {}

    const char* name;
    std::optional<std::int64_t> byDefault;
};

struct Method {
    std::string name;
    bool isStatic;
    std::vector<Parameter> parameters;
    std::vector<ScriptType> types; ///< Of the parameters.
    ScriptType result;
    /// Takes what its object holds, and arguments of those types.
    std::function<Variant(const std::shared_ptr<void>&, std::span<const Variant>)> body;
};

void addClass(const std::string& name);
void addMethod(const std::string& owner, Method method);
void addProperty(const std::string& owner, const std::string& name, Method getter);
void addConstant(const std::string& owner, const std::string& group, const std::string& name,
                 std::int64_t value, bool isBit);
void removeClasses();

/// Shows scripts a RefCounted that holds a `T`. The types of its methods are read off their lambdas.
template <typename T>
class ScriptClass {
public:
    using Self = const std::shared_ptr<T>&;

    /// The lambda takes `Self` first, unless the method is static.
    ScriptClass& method(const char* name, std::vector<Parameter> parameters, auto lambda) {
        addMethod(scriptName<T>, methodOf(name, std::move(parameters), +lambda));
        return *this;
    }

    template <typename Getter>
    ScriptClass& property(const std::string& name, Getter getter) {
        using Result = std::invoke_result_t<Getter, Self>;
        const auto body = [=](const std::shared_ptr<void>& self, std::span<const Variant>) {
            return Conversion<Result>::to(getter(std::static_pointer_cast<T>(self)));
        };
        addProperty(scriptName<T>, name,
                    {"get_" + name, false, {}, {}, Conversion<Result>::described(), body});
        return *this;
    }

    /// A member of the struct. `Shown` is for an integer or a text that means more than that.
    template <typename Shown = void, typename Field, typename Base>
    ScriptClass& field(const char* name, Field Base::* member) {
        return property(name, [=](Self self) {
            Field& value = *self.*member;
            if constexpr (std::is_class_v<Field>) {
                return std::shared_ptr<Field>(self, &value);
            } else {
                return std::conditional_t<std::is_void_v<Shown>, Field, Shown>(value);
            }
        });
    }

private:
    template <typename Result, typename... Arguments>
    static Method methodOf(const char* name, std::vector<Parameter> parameters,
                           Result (*function)(Self, Arguments...)) {
        return bound<Result, Arguments...>(name, false, std::move(parameters),
                                           [=](auto& self, const auto&... all) {
                                               return function(std::static_pointer_cast<T>(self), all...);
                                           });
    }

    template <typename Result, typename... Arguments>
    static Method methodOf(const char* name, std::vector<Parameter> parameters,
                           Result (*function)(Arguments...)) {
        return bound<Result, Arguments...>(name, true, std::move(parameters),
                                           [=](auto&, const auto&... all) { return function(all...); });
    }

    template <typename Result, typename... Arguments>
    static Method bound(const char* name, bool isStatic, std::vector<Parameter> parameters, auto call) {
        const auto body = [=](const std::shared_ptr<void>& self, std::span<const Variant> arguments) {
            const auto called = [&]<std::size_t... nth>(std::index_sequence<nth...>) {
                return call(self, Conversion<std::decay_t<Arguments>>::from(arguments[nth])...);
            };
            if constexpr (std::is_void_v<Result>) {
                called(std::index_sequence_for<Arguments...>());
                return Variant();
            } else {
                return Conversion<Result>::to(called(std::index_sequence_for<Arguments...>()));
            }
        };
        return {name,
                isStatic,
                std::move(parameters),
                {Conversion<std::decay_t<Arguments>>::described()...},
                Conversion<Result>::described(),
                body};
    }
};

/// A class is declared before any method is, since they name each other.
template <typename T>
void declareClass(const char* name) {
    addClass(scriptName<T> = name);
}

} // namespace lanesmith::godot

#include "core/api/godot/extension/script_class.h"

#include <deque>

namespace lanesmith::godot {
namespace {

std::vector<std::string> classes;
std::deque<Method> methods; // Godot keeps their addresses.

/// Owns the texts that Godot's description of a property or a parameter points to.
class Description {
public:
    Description(const std::string& name, const ScriptType& type)
        : m_type(type.type), m_isNamed(!type.name.empty()), m_name(Variant::name(name)),
          m_className(Variant::name(isArray() ? "" : type.name)),
          m_hint(Variant::text(isArray() ? type.name.c_str() : "")) {}

    [[nodiscard]] GDExtensionPropertyInfo info() const {
        // From Godot's PropertyHint and PropertyUsageFlags, which its C header lacks.
        constexpr std::uint32_t arrayType = 31;
        constexpr std::uint32_t shownInEditor = 1U << 2U;
        constexpr std::uint32_t classIsEnum = 1U << 16U;
        const bool isEnum = m_isNamed && m_type == GDEXTENSION_VARIANT_TYPE_INT;
        return {.type = m_type,
                .name = m_name.bare(),
                .class_name = m_className.bare(),
                .hint = m_isNamed && isArray() ? arrayType : 0,
                .hint_string = m_hint.bare(),
                .usage = shownInEditor | (isEnum ? classIsEnum : 0)};
    }

private:
    [[nodiscard]] bool isArray() const { return m_type == GDEXTENSION_VARIANT_TYPE_ARRAY; }

    VariantType m_type;
    bool m_isNamed;
    Variant m_name;
    Variant m_className;
    Variant m_hint;
};

Variant invoke(const Method& method, void* instance, std::span<const Variant> arguments) {
    static const std::shared_ptr<void> none;
    return method.body(method.isStatic ? none : *static_cast<std::shared_ptr<void>*>(instance), arguments);
}

/// For a script that did not know the types when it was compiled.
void callChecked(void* data, void* instance, const void* const* given, GDExtensionInt count, void* result,
                 GDExtensionCallError* error) {
    const Method& method = *static_cast<Method*>(data);
    const auto most = static_cast<std::int32_t>(method.types.size());
    if (count > most) {
        *error = {GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, most};
        return;
    }
    std::vector<Variant> arguments;
    for (std::int32_t nth = 0; nth < most; ++nth) {
        const std::optional<std::int64_t> byDefault = method.parameters[nth].byDefault;
        if (nth >= count && !byDefault) {
            *error = {GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, most};
            return;
        }
        const Variant argument =
            nth < count ? *static_cast<const Variant*>(given[nth]) : Variant::integer(*byDefault);
        const VariantType type = method.types[nth].type;
        if (engine->canConvert(argument.type(), type) == 0) {
            *error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, nth, static_cast<std::int32_t>(type)};
            return;
        }
        arguments.push_back(argument.convertedTo(type));
    }
    const Variant value = invoke(method, instance, arguments);
    engine->copy(result, &value);
}

void callTyped(void* data, void* instance, const void* const* given, void* result) {
    const Method& method = *static_cast<Method*>(data);
    std::vector<Variant> arguments;
    for (const ScriptType& type : method.types) {
        const void* value = given[arguments.size()];
        // A literal null comes as no pointer at all.
        arguments.push_back(value == nullptr ? Variant() : Variant::boxing(type.type, value));
    }
    const Variant value = invoke(method, instance, arguments);
    if (method.result.type != GDEXTENSION_VARIANT_TYPE_NIL) {
        value.unboxInto(method.result.type, result);
    }
}

} // namespace

void addClass(const std::string& name) {
    // Abstract, because only the library makes them.
    const GDExtensionClassCreationInfo4 info{
        .is_abstract = 1, .is_exposed = 1, .free_instance_func = [](void*, void* instance) {
            delete static_cast<std::shared_ptr<void>*>(instance);
        }};
    engine->addClass(engine->library, Variant::name(name).bare(), Variant::name("RefCounted").bare(), &info);
    classes.push_back(name);
}

void addMethod(const std::string& owner, Method method) {
    Method& kept = methods.emplace_back(std::move(method));
    std::deque<Description> descriptions;
    std::deque<Variant> defaults;
    std::vector<GDExtensionPropertyInfo> parameters;
    std::vector<void*> defaultPointers;
    for (const ScriptType& type : kept.types) {
        const Parameter& parameter = kept.parameters.at(parameters.size());
        parameters.push_back(descriptions.emplace_back(parameter.name, type).info());
        if (parameter.byDefault) {
            defaultPointers.push_back(&defaults.emplace_back(Variant::integer(*parameter.byDefault)));
        }
    }
    GDExtensionPropertyInfo result = descriptions.emplace_back("", kept.result).info();
    std::vector metadata(parameters.size(), GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE);
    const Variant name = Variant::name(kept.name);
    const GDExtensionClassMethodInfo info{
        .name = name.bare(),
        .method_userdata = &kept,
        .call_func = callChecked,
        .ptrcall_func = callTyped,
        .method_flags = kept.isStatic ? GDEXTENSION_METHOD_FLAG_STATIC : GDEXTENSION_METHOD_FLAG_NORMAL,
        .has_return_value = static_cast<GDExtensionBool>(result.type != GDEXTENSION_VARIANT_TYPE_NIL),
        .return_value_info = &result,
        .argument_count = static_cast<std::uint32_t>(parameters.size()),
        .arguments_info = parameters.data(),
        .arguments_metadata = metadata.data(),
        .default_argument_count = static_cast<std::uint32_t>(defaultPointers.size()),
        .default_arguments = defaultPointers.data()};
    engine->addMethod(engine->library, Variant::name(owner).bare(), &info);
}

void addProperty(const std::string& owner, const std::string& name, Method getter) {
    const Description description(name, getter.result);
    const GDExtensionPropertyInfo info = description.info();
    const Variant getterName = Variant::name(getter.name);
    addMethod(owner, std::move(getter));
    engine->addProperty(engine->library, Variant::name(owner).bare(), &info, Variant::name("").bare(),
                        getterName.bare());
}

void addConstant(const std::string& owner, const std::string& group, const std::string& name,
                 std::int64_t value, bool isBit) {
    engine->addConstant(engine->library, Variant::name(owner).bare(), Variant::name(group).bare(),
                        Variant::name(name).bare(), value, isBit);
}

void removeClasses() {
    for (const std::string& name : std::exchange(classes, {})) {
        engine->removeClass(engine->library, Variant::name(name).bare());
    }
    methods.clear();
}

} // namespace lanesmith::godot

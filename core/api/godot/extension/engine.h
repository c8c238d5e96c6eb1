#pragma once

#include <gdextension_interface.h>

namespace lanesmith::godot {

/// The few functions of Godot's C interface that this extension calls.
struct Engine {
    Engine(GDExtensionInterfaceGetProcAddress lookUp, GDExtensionClassLibraryPtr library)
        : lookUp(lookUp), library(library) {}

    GDExtensionInterfaceGetProcAddress lookUp;
    GDExtensionClassLibraryPtr library;

    template <typename Function>
    struct Entry {
        Entry(const Engine* engine, const char* name)
            : function(reinterpret_cast<Function>(engine->lookUp(name))) {}
        auto operator()(auto... arguments) const { return function(arguments...); }
        Function function;
    };

    // clang-format off
    Entry<GDExtensionInterfacePrintError> printError{this, "print_error"};

    Entry<GDExtensionInterfaceVariantConstruct> construct{this, "variant_construct"};
    Entry<GDExtensionInterfaceVariantNewCopy> copy{this, "variant_new_copy"};
    Entry<GDExtensionInterfaceVariantDestroy> destroy{this, "variant_destroy"};
    Entry<GDExtensionInterfaceVariantCall> call{this, "variant_call"};
    Entry<GDExtensionInterfaceVariantGetType> typeOf{this, "variant_get_type"};
    Entry<GDExtensionInterfaceVariantCanConvertStrict> canConvert{this, "variant_can_convert_strict"};
    Entry<GDExtensionInterfaceGetVariantFromTypeConstructor> boxerOf{this, "get_variant_from_type_constructor"};
    Entry<GDExtensionInterfaceGetVariantToTypeConstructor> unboxerOf{this, "get_variant_to_type_constructor"};
    Entry<GDExtensionInterfaceGetVariantGetInternalPtrFunc> openerOf{this, "variant_get_ptr_internal_getter"};
    Entry<GDExtensionInterfaceVariantGetPtrDestructor> destructorOf{this, "variant_get_ptr_destructor"};

    Entry<GDExtensionInterfaceStringNewWithUtf8Chars> newString{this, "string_new_with_utf8_chars"};
    Entry<GDExtensionInterfaceStringNameNewWithUtf8Chars> newName{this, "string_name_new_with_utf8_chars"};
    Entry<GDExtensionInterfacePackedByteArrayOperatorIndex> byteAt{this, "packed_byte_array_operator_index"};
    Entry<GDExtensionInterfaceArraySetTyped> setElementType{this, "array_set_typed"};

    Entry<GDExtensionInterfaceClassdbConstructObject> newObject{this, "classdb_construct_object"};
    Entry<GDExtensionInterfaceObjectSetInstance> setInstance{this, "object_set_instance"};
    Entry<GDExtensionInterfaceObjectSetInstanceBinding> setBinding{this, "object_set_instance_binding"};
    Entry<GDExtensionInterfaceObjectGetInstanceBinding> bindingOf{this, "object_get_instance_binding"};
    Entry<GDExtensionInterfaceRefSetObject> setReference{this, "ref_set_object"};

    Entry<GDExtensionInterfaceClassdbRegisterExtensionClass4> addClass{this, "classdb_register_extension_class4"};
    Entry<GDExtensionInterfaceClassdbUnregisterExtensionClass> removeClass{this, "classdb_unregister_extension_class"};
    Entry<GDExtensionInterfaceClassdbRegisterExtensionClassMethod> addMethod{this, "classdb_register_extension_class_method"};
    Entry<GDExtensionInterfaceClassdbRegisterExtensionClassProperty> addProperty{this, "classdb_register_extension_class_property"};
    Entry<GDExtensionInterfaceClassdbRegisterExtensionClassIntegerConstant> addConstant{this, "classdb_register_extension_class_integer_constant"};
    // clang-format on
};

/// Set before anything else runs.
inline const Engine* engine = nullptr;

} // namespace lanesmith::godot

#include "tests/schemas/validator.h"

#include "tests/support/files.h"
#include "tests/support/test.h"

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include <numeric>

namespace lanesmith::testing {
namespace {

using Adapter = valijson::adapters::NlohmannJsonAdapter;

nlohmann::json schemaFile(const std::string& name) {
    return nlohmann::json::parse(contentsOf(sourcePath("resources/schemas/") + name.c_str()).toStdString());
}

/// Follows every reference, since the validator cannot follow one within another file, and closes each
/// object.
nlohmann::json closed(nlohmann::json schema, const nlohmann::json& file) {
    if (schema.contains("$ref")) {
        const std::string target = schema["$ref"];
        const nlohmann::json& owner = target.starts_with('#') ? file : schemaFile(target);
        return closed(
            target.starts_with('#') ? file.at(nlohmann::json::json_pointer(target.substr(1))) : owner, owner);
    }
    if (schema.is_structured()) {
        for (nlohmann::json& part : schema) {
            part = closed(part, file);
        }
    }
    if (schema.contains("properties") && schema.contains("type") && schema["type"] == "object") {
        schema["additionalProperties"] = false;
    }
    return schema;
}

} // namespace

std::string schemaObjections(const std::string& kind, const std::string& text) {
    static std::map<std::string, valijson::Schema> schemas;
    if (!schemas.contains(kind)) {
        const nlohmann::json file = schemaFile(kind + ".schema.json");
        const nlohmann::json whole = closed(file, file);
        valijson::SchemaParser().populateSchema(Adapter(whole), schemas[kind]);
    }

    const nlohmann::json document = nlohmann::json::parse(text);
    valijson::Validator validator;
    valijson::ValidationResults results;
    if (validator.validate(schemas[kind], Adapter(document), nullptr)) {
        return "";
    }
    validator.validate(schemas[kind], Adapter(document), &results);
    std::string objections;
    for (const valijson::ValidationResults::Error& error : results) {
        objections += std::accumulate(error.context.begin(), error.context.end(), std::string()) + ": " +
                      error.description + '\n';
    }
    return objections;
}

} // namespace lanesmith::testing

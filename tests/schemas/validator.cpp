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

void closeObjects(nlohmann::json& schema) {
    if (schema.is_structured()) {
        std::for_each(schema.begin(), schema.end(), closeObjects);
    }
    if (schema.contains("properties") && schema.contains("type") && schema["type"] == "object") {
        schema["additionalProperties"] = false;
        for (const char* branch : {"then", "else"}) {
            const nlohmann::json keys = schema.contains(branch) ? schema[branch]["properties"] : nullptr;
            for (const auto& item : keys.items()) {
                schema["properties"][item.key()] = nlohmann::json::object();
            }
        }
    }
}

} // namespace

std::string schemaObjections(const std::string& kind, const std::string& text, UnknownKeys unknownKeys) {
    static std::map<std::pair<std::string, UnknownKeys>, valijson::Schema> schemas;
    const auto [entry, isNew] = schemas.try_emplace({kind, unknownKeys});
    if (isNew) {
        nlohmann::json file = schemaFile(kind + ".schema.json");
        if (unknownKeys == UnknownKeys::Refused) {
            closeObjects(file);
        }
        // It is given no way to fetch another file, so each schema must stand alone.
        valijson::SchemaParser().populateSchema(Adapter(file), entry->second);
    }

    const nlohmann::json document = nlohmann::json::parse(text);
    // It keeps the patterns that it has compiled.
    static valijson::Validator validator;
    valijson::ValidationResults results;
    if (validator.validate(entry->second, Adapter(document), nullptr)) {
        return "";
    }
    validator.validate(entry->second, Adapter(document), &results);
    std::string objections;
    for (const valijson::ValidationResults::Error& error : results) {
        objections += std::accumulate(error.context.begin(), error.context.end(), std::string()) + ": " +
                      error.description + '\n';
    }
    return objections;
}

} // namespace lanesmith::testing

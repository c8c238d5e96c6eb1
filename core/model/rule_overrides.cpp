#include "core/model/rule_overrides.h"

#include "core/model/rule_field.h"

namespace lanesmith {
namespace {

void copyRule(std::string_view key, const Rules& from, Rules& to) {
    for (const RuleField& field : ruleFields()) {
        if (field.key == key) {
            field.set(to, field.get(from));
        }
    }
    to.scrollGears = (key == gearsKey ? from : to).scrollGears;
    to.startColumn = (key == startColumnKey ? from : to).startColumn;
    to.sideHops = (key == sideHopsKey ? from : to).sideHops;
}

} // namespace

Rules RuleOverrides::appliedTo(Rules rules) const {
    for (const std::string& key : keys) {
        copyRule(key, values, rules);
    }
    return rules;
}

void RuleOverrides::add(std::string_view key, const Rules& rules) {
    copyRule(key, rules, values);
    keys.emplace(key);
}

void RuleOverrides::remove(std::string_view key) {
    copyRule(key, Rules(), values);
    keys.erase(std::string(key));
}

} // namespace lanesmith

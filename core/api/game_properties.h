#pragma once

#include "core/run/run_plan.h"

namespace lanesmith::api {

/// The `properties` that a game is handed: the designer's, with the declared defaults filled in. All are
/// worked out beforehand, so that asking allocates nothing.
class GameProperties {
public:
    /// For the project itself and its scenarios.
    explicit GameProperties(const Project& project);
    /// For all that a run can meet.
    explicit GameProperties(const RunPlan& plan);

    /// `stated` must be empty, or the whole of a string. The result lasts as long as both that and this do.
    [[nodiscard]] const char* of(Holder holder, std::string_view stated) const;
    [[nodiscard]] const char* of(Holder holder, const Extras& extras) const {
        return of(holder, propertiesIn(extras));
    }

private:
    void add(Holder holder, std::string_view stated, const Declarations& declarations);
    void addAllOf(const auto& file, const Declarations& declarations);

    /// For each holder, from what is stated to what is handed over.
    std::array<std::map<std::string, std::string, std::less<>>, holderNames.size()> m_completed;
};

} // namespace lanesmith::api

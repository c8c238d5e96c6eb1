#pragma once

#include "core/analysis/wording.h"
#include "core/format/project_folder.h"
#include "core/model/stages.h"

namespace lanesmith {

/// Gathers the problems of one scenario of a project.
class ScenarioReport {
public:
    ScenarioReport(const ProjectFolder& folder, std::string id) : m_folder(folder), m_id(std::move(id)) {}

    [[nodiscard]] const Project& project() const { return m_folder.project; }
    [[nodiscard]] const Scenario& scenario() const { return project().scenarios.at(m_id); }
    [[nodiscard]] Rules rules() const { return rulesIn(scenario(), project().settings.rules); }
    /// Nothing if the scenario has no stages.
    [[nodiscard]] Scope scopeOf(int stage) const { return scenario().stages.empty() ? Scope() : stage; }
    [[nodiscard]] const Problems& problems() const { return m_problems; }
    [[nodiscard]] bool hasErrors() const;
    /// Whether it is built in, and has no file.
    [[nodiscard]] bool isStandard() const;
    /// As `quotedChunk`.
    [[nodiscard]] std::string quoted(const std::string& chunkId);

    /// The caller may say more of the problem, until it adds the next.
    Problem& add(Severity severity, std::string check, std::string place, std::string cause);
    /// Offers `mended` as the fix of the last problem.
    void offer(std::string label, Scenario mended);

private:
    const ProjectFolder& m_folder;
    std::string m_id;
    Problems m_problems;
    std::optional<ChunkQuoter> m_quoter;
};

} // namespace lanesmith

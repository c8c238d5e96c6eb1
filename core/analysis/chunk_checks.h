#pragma once

#include "core/analysis/sample.h"
#include "core/analysis/wording.h"

#include <functional>

namespace lanesmith {

/// The chunk that is being checked.
struct CheckedChunk {
    const std::string& id;
    const Chunk& chunk;
    const Rules& rules;

    /// The file is left for the caller to name.
    [[nodiscard]] Problem problem(std::string check, Severity severity, std::optional<int> lane,
                                  std::string cause) const;
    [[nodiscard]] Fix fixLane(std::string label, int index, Lane lane) const;
    /// Raises one field no further than it takes for the lane to be without fault and `mended`.
    [[nodiscard]] std::optional<Fix> fixByRaising(int index, PartIndex at, Field field,
                                                  const std::function<bool(const Lane&)>& mended) const;
};

/// Has `problem` lead to a crossing of the sample.
[[nodiscard]] Problem seenIn(const Trial& trial, Problem problem);

// Each check has a file of its own. All but the first need lanes that are free of faults.

[[nodiscard]] Problems checkFaults(const CheckedChunk& checked);
[[nodiscard]] Problems checkCrossable(const CheckedChunk& checked, const Sample& sample);
[[nodiscard]] Problems checkWindow(const CheckedChunk& checked, const Sample& sample);
[[nodiscard]] Problems checkGaps(const CheckedChunk& checked, const Sample& sample);
[[nodiscard]] Problems checkLights(const CheckedChunk& checked, const Sample& sample);
[[nodiscard]] Problems checkPulses(const CheckedChunk& checked, const Sample& sample);
[[nodiscard]] Problems checkPockets(const CheckedChunk& checked, const Sample& sample);
[[nodiscard]] Problems checkHoldingForward(const CheckedChunk& checked, const Sample& sample);
[[nodiscard]] Problems checkTwins(const CheckedChunk& checked, const Sample& sample);

struct ChunkReport {
    std::optional<Sample> sample; ///< Unless a lane has a fault.
    Problems problems;
};

/// Runs them all. Nothing if stopped.
[[nodiscard]] std::optional<ChunkReport> checkChunk(const CheckedChunk& checked,
                                                    const std::stop_token& stop = {});

} // namespace lanesmith

#pragma once

#include "core/analysis/parallel.h"
#include "core/review/comparison.h"

namespace lanesmith {

// All are incomplete if stopped.

/// It is proven if each proven scenario that places it finds a roll to serve. Empty if there is no such
/// chunk.
[[nodiscard]] Figures figuresOfChunk(const Project& project, const std::string& id,
                                     const std::stop_token& stop = {});

/// With the proof of each scenario that is listed, and with those scenarios too whose proof has come or gone
/// through a change elsewhere.
[[nodiscard]] Comparison withProofs(Comparison comparison, const ProjectFolder& before,
                                    const ProjectFolder& after, const std::stop_token& stop = {});

/// The same, and the figures of each chunk.
[[nodiscard]] Comparison withFigures(Comparison comparison, const ProjectFolder& before,
                                     const ProjectFolder& after, const Progress& progress = {});

} // namespace lanesmith

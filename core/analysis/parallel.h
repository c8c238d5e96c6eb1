#pragma once

#include <functional>
#include <stop_token>

namespace lanesmith {

/// Told how many parts of a long piece of work are done. It is called from any thread, but one at a time.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// Calls `work(index)` for each index below `count` on all cores, and returns when all is done. Once stopped,
/// it starts no more. Called from within such work, it stays on its own thread. Calls from several threads
/// share one pool.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work,
                       const std::stop_token& stop = {}, const Progress& progress = {});

} // namespace lanesmith

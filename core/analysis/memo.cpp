#include "core/analysis/memo.h"

#include "core/format/chunk_file.h"
#include "core/format/project_file.h"
#include "core/format/scenario_file.h"

#include <mutex>

namespace lanesmith {
namespace {

// libc++ has no atomic shared_ptr.
std::mutex memoGuard;
std::shared_ptr<const Memo> memoInUse = std::make_shared<const Memo>();

std::shared_ptr<const Memo> currentMemo() {
    const std::scoped_lock lock(memoGuard);
    return memoInUse;
}

} // namespace

void useMemo(std::shared_ptr<const Memo> memo) {
    const std::scoped_lock lock(memoGuard);
    memoInUse.swap(memo);
}

Question& Question::with(std::string_view text) {
    // With its length, so that no two lists of parts run together alike.
    m_text.append(std::to_string(text.size())).append(":").append(text);
    return *this;
}

Question& Question::with(const Chunk& chunk) {
    with(writeChunk({.statedWidth = chunk.width(), .lanes = chunk.lanes}));
    for (const Lane& lane : chunk.lanes) {
        for (int layer = 0; layer < lane.layerCount(); ++layer) {
            with(lane.layer(layer).inherited);
        }
    }
    return *this;
}

Question& Question::with(const Rules& rules) {
    return with(writeProjectSettings({.rules = rules}));
}

Question& Question::with(const std::vector<LaneRule>& rules) {
    return with(writeScenario({.rules = rules}));
}

Answer Question::answer(const std::function<Answer()>& search, const std::stop_token& stop) const {
    const std::shared_ptr<const Memo> memo = currentMemo();
    if (std::optional<Answer> known = memo->recall(m_text)) {
        return std::move(*known);
    }
    Answer found = search();
    if (!stop.stop_requested()) {
        memo->remember(m_text, found);
    }
    return found;
}

void Question::checkUnlessClean(const std::function<bool()>& check) const {
    const std::shared_ptr<const Memo> memo = currentMemo();
    if (!memo->recall(m_text) && !check()) {
        memo->remember(m_text, {});
    }
}

} // namespace lanesmith

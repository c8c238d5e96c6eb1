#pragma once

#include "core/model/project.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace lanesmith {

/// What a search found, as plain numbers.
using Answer = std::vector<std::int64_t>;

/// Keeps answers from one check of a project to the next. It may forget any, and must never give a wrong one.
/// This one keeps none. It is used from many threads at once.
class Memo {
public:
    Memo() = default;
    Memo(const Memo&) = delete;
    Memo& operator=(const Memo&) = delete;
    virtual ~Memo() = default;

    [[nodiscard]] virtual std::optional<Answer> recall(std::string_view /*question*/) const { return {}; }
    virtual void remember(std::string_view /*question*/, const Answer& /*answer*/) const {}
};

/// Has every search in the program go by `memo` from now on. It changes no answer, only how long it takes.
void useMemo(std::shared_ptr<const Memo> memo);

/// All that an answer depends on, spelt out. Whatever is left out here can make an answer stale.
class Question {
public:
    explicit Question(std::string_view topic) { with(topic); }

    Question& with(std::string_view text);
    Question& with(std::int64_t number) { return with(std::to_string(number)); }
    /// Its lanes and its width.
    Question& with(const Chunk& chunk);
    Question& with(const Rules& rules);
    Question& with(const std::vector<LaneRule>& rules);
    /// A part that many questions share, and that is spelt out once for all of them.
    Question& with(const Question& part) { return with(part.m_text); }

    /// What is remembered, or else what `search` finds, which is then remembered unless it was stopped.
    [[nodiscard]] Answer answer(const std::function<Answer()>& search, const std::stop_token& stop) const;
    /// Runs `check`, which tells whether it found anything, unless it is remembered to find nothing.
    void checkUnlessClean(const std::function<bool()>& check) const;

private:
    std::string m_text;
};

} // namespace lanesmith

#pragma once

#include "app/document/latest_job.h"
#include "core/model/project.h"

namespace lanesmith {

/// Keeps the fair rolls of one scenario up to date, off the UI thread.
class LiveVetting {
public:
    explicit LiveVetting(std::function<void()> done) : m_done(std::move(done)) {}

    void follow(const Project& project, const Scenario& scenario);

    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }
    /// While it runs these are the last that it found, so that an edit does not make the preview flicker.
    [[nodiscard]] const FairRolls& rolls() const { return m_rolls; }

private:
    std::function<void()> m_done;
    Project m_subject;
    FairRolls m_rolls;
    LatestJob m_job;
};

} // namespace lanesmith

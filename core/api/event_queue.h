#pragma once

#include "core/api/lanesmith.h"
#include "core/model/reserved.h"
#include "core/world/objects.h"

#include <compare>

namespace lanesmith::api {

/// The newest events of a run: those that wait to be taken, and those before them. It never allocates.
class EventQueue {
public:
    /// How far a run has got. Several interventions can follow one tick.
    struct Stamp {
        Tick tick;
        std::size_t interventions = 0;

        auto operator<=>(const Stamp&) const = default;
    };

    struct Entry {
        ls_event event;
        ls_event_detail detail;
        SpawnProperties ofPickup; ///< It has left the world by the time that a game asks.
        Stamp stamp;
    };

    /// Unless it was taken before a rollback. If all that are kept are unread, the oldest gives way.
    void push(const Entry& entry);
    [[nodiscard]] bool isFull() const { return m_unread.size() == kept; }
    [[nodiscard]] std::optional<ls_event> take();
    /// Of the event that was last taken.
    [[nodiscard]] const std::optional<ls_event_detail>& detail() const { return m_detail; }
    /// Drops the unread ones since then.
    void dropAfter(Stamp stamp);
    /// As `dropAfter`, and those that were taken since then are not told again.
    void rollBackTo(Stamp stamp);
    /// Null if no event that is kept has this pickup.
    [[nodiscard]] const SpawnProperties* propertiesOf(const ls_object& pickup) const;

private:
    static constexpr std::size_t kept = 1024;

    [[nodiscard]] bool wasTakenBefore(const Entry& entry);

    struct Slot : Entry {
        bool mayRecur = false; ///< It was taken and then rolled back, and has not come again since.
    };

    Reserved<Slot> m_ring{kept};
    Span<std::size_t> m_unread;
    std::optional<ls_event_detail> m_detail;
    std::optional<Tick> m_lastToRecur;
};

} // namespace lanesmith::api

#include "core/api/event_queue.h"

#include <algorithm>
#include <tuple>

namespace lanesmith::api {
namespace {

auto identityOf(const EventQueue::Entry& entry) {
    const ls_event& event = entry.event;
    return std::tuple(event.tick, event.kind, event.row, event.pickup.id, entry.detail.hop,
                      entry.detail.death, std::string_view(event.pickup.name));
}

} // namespace

void EventQueue::push(const Entry& entry) {
    if (entry.stamp.tick <= m_lastToRecur && wasTakenBefore(entry)) {
        return;
    }
    m_unread.begin += isFull() ? 1 : 0;
    const std::size_t index = m_unread.end++ % kept;
    (index == m_ring.size() ? m_ring.emplace_back() : m_ring[index]) = {entry};
}

std::optional<ls_event> EventQueue::take() {
    if (m_unread.empty()) {
        return std::nullopt;
    }
    const Entry& entry = m_ring[m_unread.begin++ % kept];
    m_detail = entry.detail;
    return entry.event;
}

void EventQueue::dropAfter(Stamp stamp) {
    while (!m_unread.empty() && m_ring[(m_unread.end - 1) % kept].stamp > stamp) {
        // It was never told, so it must be if it comes again.
        m_ring[--m_unread.end % kept].stamp = {-eternity};
    }
}

void EventQueue::rollBackTo(Stamp stamp) {
    dropAfter(stamp);
    for (Slot& slot : m_ring) {
        if (slot.stamp > stamp) {
            slot.mayRecur = true;
            m_lastToRecur = std::max<std::optional<Tick>>(m_lastToRecur, slot.stamp.tick);
        }
    }
}

const SpawnProperties* EventQueue::propertiesOf(const ls_object& pickup) const {
    const auto told = std::ranges::find_if(m_ring, [&](const Entry& each) {
        return each.event.pickup.id == pickup.id && each.event.pickup.kind == pickup.kind;
    });
    return told == m_ring.end() ? nullptr : &told->ofPickup;
}

bool EventQueue::wasTakenBefore(const Entry& entry) {
    const auto earlier = std::ranges::find_if(
        m_ring, [&](const Slot& slot) { return slot.mayRecur && identityOf(slot) == identityOf(entry); });
    if (earlier == m_ring.end()) {
        return false;
    }
    earlier->mayRecur = false;
    earlier->stamp = entry.stamp;
    return true;
}

} // namespace lanesmith::api

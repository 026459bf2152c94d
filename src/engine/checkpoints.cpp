#include "engine/checkpoints.h"

#include <algorithm>

namespace pixelaula {

Checkpoints::Checkpoints(std::unique_ptr<World> start)
{
    m_copies.push_back({std::move(start), {}});
}

const World& Checkpoints::before(int ticks) const
{
    const auto after = std::ranges::upper_bound(m_copies, ticks, {},
                                                [](const Copy& copy) { return copy.world->tick; });
    return *std::prev(after)->world;
}

void Checkpoints::offer(const World& world, std::chrono::nanoseconds cost)
{
    m_reached += cost;
    if (m_reached - m_copies.constLast().reached < m_spacing || world.bytes() > budget) {
        return;
    }
    m_copies.push_back({world.clone(), m_reached});
    m_bytes += world.bytes();
    while (m_bytes > budget) {
        thin();
    }
}

void Checkpoints::dropAfter(int ticks)
{
    // The ticks after the last copy that stays will not be offered again, so their cost stays too.
    while (m_copies.back().world->tick > ticks) {
        m_reached = m_copies.back().reached;
        m_copies.pop_back();
    }
    recount();
}

void Checkpoints::thin()
{
    m_spacing += m_spacing / 2;
    QList<Copy> kept;
    for (Copy& copy : m_copies) {
        if (kept.empty() || copy.reached - kept.back().reached >= m_spacing) {
            kept.push_back(std::move(copy));
        }
    }
    m_copies = std::move(kept);
    recount();
}

void Checkpoints::recount()
{
    m_bytes = 0;
    for (qsizetype i = 1; i < m_copies.size(); ++i) {
        m_bytes += m_copies[i].world->bytes();
    }
}

} // namespace pixelaula

#include "engine/event_log.h"

#include <algorithm>
#include <climits>

namespace pixelaula {

EventLog::EventLog(Events events)
{
    std::ranges::stable_sort(events, {}, &Event::tick);
    for (Event& event : events) {
        append(std::move(event));
    }
}

Events EventLog::all() const
{
    return EventLog(*this).takeFrom(0);
}

qsizetype EventLog::chunkFrom(int tick) const
{
    const auto lastTick = [](const Chunk& chunk) { return chunk.last().tick; };
    return std::ranges::lower_bound(m_chunks, tick, {}, lastTick) - m_chunks.begin();
}

std::span<const Event> EventLog::at(int tick) const
{
    if (tick >= end()) {
        return {};
    }
    const Chunk& chunk = m_chunks[chunkFrom(tick)];
    return std::ranges::equal_range(std::span(chunk.constData(), chunk.size()), tick, {},
                                    &Event::tick);
}

int EventLog::end() const
{
    return m_chunks.isEmpty() ? 0 : m_chunks.last().last().tick + 1;
}

const Event* EventLog::lastAction() const
{
    for (qsizetype i = m_chunks.size() - 1; i >= 0; --i) {
        const Chunk& chunk = m_chunks[i];
        const auto found =
            std::find_if(chunk.rbegin(), chunk.rend(), std::mem_fn(&Event::isAction));
        if (found != chunk.rend()) {
            return &*found;
        }
    }
    return nullptr;
}

std::optional<int> EventLog::firstDifference(const EventLog& other) const
{
    // Chunks that are shared compare equal at once, so only the tails are looked into.
    const auto [mine, theirs] = std::ranges::mismatch(m_chunks, other.m_chunks);
    const auto tailOf = [](const QList<Chunk>& chunks, QList<Chunk>::const_iterator from) {
        Events tail;
        std::for_each(from, chunks.end(), [&](const Chunk& chunk) {
            tail.insert(tail.end(), chunk.begin(), chunk.end());
        });
        tail.push_back({.tick = INT_MAX});
        return tail;
    };
    const Events first = tailOf(m_chunks, mine);
    const Events second = tailOf(other.m_chunks, theirs);
    const auto [a, b] = std::ranges::mismatch(first, second);
    return a == first.end() ? std::nullopt : std::optional(std::min(a->tick, b->tick));
}

void EventLog::append(Event event)
{
    constexpr qsizetype usualChunk = 256;
    if (m_chunks.isEmpty() || (m_chunks.constLast().size() >= usualChunk && event.tick >= end())) {
        m_chunks.emplace_back();
    }
    m_chunks.last().append(std::move(event));
}

Events EventLog::takeFrom(int tick)
{
    if (tick >= end()) {
        return {};
    }
    const qsizetype first = chunkFrom(tick);
    const QList<Chunk> tail = m_chunks.mid(first);
    m_chunks = m_chunks.first(first);
    Events taken;
    for (const Chunk& chunk : tail) {
        for (const Event& event : chunk) {
            event.tick < tick ? append(event) : taken.push_back(event);
        }
    }
    return taken;
}

} // namespace pixelaula
